"""``obpipe train confidence``: calibrate the rewriters' confidence on judged rewrites."""

import argparse
import json
import logging
from pathlib import Path

from obpipe.formats import write_atomically
from obpipe.pipeline import Pipeline
from obpipe.training.confidence import fit, judged_applications, read_judgements, read_weights


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "judgements", type=Path, help="JSON Lines with source, outputs and right (true or false)"
    )
    parser.add_argument(
        "--pipeline", metavar="NAME|FILE", default="default", help="the one that made the rewrites"
    )
    parser.add_argument(
        "--start", metavar="FILE", type=Path, help="weights to adjust, instead of starting anew"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, help="the file for the weights")


def run(args: argparse.Namespace) -> int:
    earlier = read_weights(args.start) if args.start else {}
    examples = judged_applications(
        read_judgements(args.judgements), Pipeline.load(args.pipeline, threshold=0.0)
    )
    write_atomically(args.output, json.dumps(fit(examples, earlier), indent=0) + "\n")
    logging.getLogger("obpipe").info("fitted to %d rewrites", len(examples))
    return 0
