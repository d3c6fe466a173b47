"""``obpipe evaluate pos``: score a pipeline's part-of-speech tags."""

import argparse

from obpipe.cli.gold_options import add_treebank_options, sentences_from
from obpipe.cli.options import add_pipeline_options, pipeline_from
from obpipe.evaluation.pos import evaluate_pos
from obpipe.evaluation.report import render


def configure(parser: argparse.ArgumentParser) -> None:
    add_treebank_options(parser)
    add_pipeline_options(parser, rewriting=False)


def run(args: argparse.Namespace) -> int:
    pipeline = pipeline_from(args)
    print(render({"pipeline": pipeline.name, **evaluate_pos(sentences_from(args), pipeline)}, args.json))
    return 0
