"""``obpipe simplify``: run a whole pipeline."""

import argparse

from obpipe.cli.options import add_inputs, add_pipeline_options, pipeline_from
from obpipe.cli.running import add_run_options, run_and_report


def configure(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    add_pipeline_options(parser)
    add_run_options(parser, default_format="text")


def run(args: argparse.Namespace) -> int:
    return run_and_report(args, pipeline_from(args))
