"""``obpipe annotate``: run a pipeline without its rewriters."""

import argparse

from obpipe.cli.options import add_inputs, add_pipeline_options, pipeline_from
from obpipe.cli.running import add_run_options, run_and_report


def configure(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--until", metavar="STAGE", help="stop after this stage, such as sign-tagger")
    add_pipeline_options(parser)
    add_run_options(parser, default_format="xml")


def run(args: argparse.Namespace) -> int:
    pipeline = pipeline_from(args)
    return run_and_report(args, (pipeline.until(args.until) if args.until else pipeline).analysis())
