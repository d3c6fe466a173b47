"""``obpipe evaluate readability``: readability before and after rewriting."""

import argparse

from obpipe.cli.options import add_inputs, add_pipeline_options, documents_from, pipeline_from
from obpipe.evaluation.readability import evaluate_readability
from obpipe.evaluation.report import render


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_inputs(parser)
    add_pipeline_options(parser)


def run(args: argparse.Namespace) -> int:
    documents = documents_from(args)
    print(render(evaluate_readability(pipeline_from(args).pipe(documents)), args.json))
    return documents.status
