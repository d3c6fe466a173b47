"""``obpipe evaluate parser``: score the parser's trees."""

import argparse
from pathlib import Path

from obpipe.cli.gold_options import add_treebank_options, sentences_from
from obpipe.evaluation.parser import evaluate_parser
from obpipe.evaluation.report import render
from obpipe.stages.parser import Parser


def configure(parser: argparse.ArgumentParser) -> None:
    add_treebank_options(parser)
    parser.add_argument(
        "--model", metavar="FILE", type=Path, default=Parser.model, help="a model of your own"
    )


def run(args: argparse.Namespace) -> int:
    print(render(evaluate_parser(sentences_from(args), Parser(args.model, skip_simple=False)), args.json))
    return 0
