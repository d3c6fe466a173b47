"""``obpipe export``: convert or render documents."""

import argparse

from obpipe.cli.options import add_inputs
from obpipe.cli.running import add_run_options, run_and_report


def configure(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    add_run_options(parser, default_format=None)


def run(args: argparse.Namespace) -> int:
    return run_and_report(args, None)
