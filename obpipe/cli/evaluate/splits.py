"""``obpipe evaluate splits``: score the span that is chosen for removal."""

import argparse
from pathlib import Path

from obpipe.cli.options import positive
from obpipe.errors import UsageError
from obpipe.evaluation.examples import spread
from obpipe.evaluation.report import render
from obpipe.evaluation.splits import evaluate_splits, made_triplets
from obpipe.evaluation.systems import document_of
from obpipe.pipeline import Pipeline
from obpipe.training.split_data import read_triplets, save_triplets


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("gold", metavar="GOLD", type=Path, help="one-to-two pairs as JSON Lines, or triplet XML")
    add("--json", action="store_true", help="print one JSON object")
    add("--limit", metavar="N", type=positive, help="score only N evenly spaced sentences")
    add("--unfiltered", action="store_true", help="also score pairs that fail the 75%% overlap filter")
    add("--pipeline", metavar="NAME|FILE", default="lee-don", help="one that makes the Split layer")
    add("--tree", metavar="FILE", help="a decision tree from 'obpipe train splits'")
    add("--triplets", metavar="PATH", type=Path, help="write the pipeline's own splits as triplet XML")


def run(args: argparse.Namespace) -> int:
    pipeline = Pipeline.load(args.pipeline, tree=args.tree)
    if args.triplets and args.triplets.resolve() == args.gold.resolve():
        raise UsageError(f"{args.triplets}: that is the input; name another file")
    triplets = spread(read_triplets(args.gold, not args.unfiltered), args.limit)
    print(render(evaluate_splits(triplets, pipeline), args.json))
    if args.triplets:
        save_triplets(made_triplets(pipeline(document_of([each.source for each in triplets]))), args.triplets)
    return 0
