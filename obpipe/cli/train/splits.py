"""``obpipe train splits``: train the decision tree of the lee-don pipeline."""

import argparse
from pathlib import Path

from obpipe.errors import UsageError
from obpipe.evaluation.report import render
from obpipe.formats import write_atomically
from obpipe.pipeline import Pipeline
from obpipe.splits.features import FEATURE_SETS
from obpipe.training.split_data import analyse, read_triplets, save_triplets
from obpipe.training.split_tree import train_tree


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", metavar="DATA", type=Path, help="one-to-two pairs as JSON Lines, or triplet XML")
    add("-o", "--output", metavar="PATH", type=Path, required=True, help="where to write the rules")
    add(
        "--features",
        choices=FEATURE_SETS,
        default="all",
        help="paper is Lee and Don's Table 5 (default: all)",
    )
    add("--pipeline", metavar="NAME|FILE", default="lee-don", help="the one that parses the sentences")
    add("--triplets", metavar="PATH", type=Path, help="also write the training data as triplet XML")
    add("--seed", metavar="N", type=int, default=0, help="decides the folds and breaks ties")
    add("--json", action="store_true", help="print the cross-validated scores as one JSON object")


def run(args: argparse.Namespace) -> int:
    if args.data.resolve() in (path.resolve() for path in (args.output, args.triplets) if path):
        raise UsageError(f"{args.data}: that is the input; name another file to write")
    _, instances = analyse(read_triplets(args.data), Pipeline.load(args.pipeline))
    tree, trial = train_tree(instances, args.features, args.seed)
    write_atomically(args.output, tree.as_text())
    if args.triplets:
        save_triplets([each.triplet for each in instances], args.triplets)
    settings = {"rules": len(tree.leaves), "leaf_size": trial.leaf_size, "threshold": trial.threshold}
    print(
        render(
            {"sentences": len(instances), **settings, "cross_validation": trial.scores._asdict()}, args.json
        )
    )
    return 0
