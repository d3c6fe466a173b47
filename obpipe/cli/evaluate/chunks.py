"""``obpipe evaluate chunks``: score the shallow chunker."""

import argparse

from obpipe.cli.gold_options import add_treebank_options, sentences_from
from obpipe.evaluation.chunks import score_chunks
from obpipe.evaluation.report import render


def configure(parser: argparse.ArgumentParser) -> None:
    add_treebank_options(parser)
    parser.add_argument("--gold", action="store_true", help="give the chunker the treebank's tags and signs")


def run(args: argparse.Namespace) -> int:
    print(render(score_chunks(sentences_from(args), args.gold), args.json))
    return 0
