"""``obpipe train pos``: train the Brill tagger."""

import argparse
import sys
from pathlib import Path

from obpipe.cli.gold_options import add_text_options
from obpipe.cli.options import positive
from obpipe.formats import write_atomically
from obpipe.training.corpus import read_corpus
from obpipe.training.pos import LEAST_GAIN, train_tagger
from obpipe.training.silver import parsed_tags
from obpipe.training.treebanks import read_treebanks


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("treebanks", metavar="FOLDER", type=Path, help="a folder of treebanks; its training part is used")
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="where to write the model")
    add_text_options(parser, 250_000, "words")
    add("--seed", type=int, default=0, help="for drawing sentences and folds (default: 0)")
    add(
        "--least-gain",
        metavar="N",
        type=positive,
        default=LEAST_GAIN,
        help="keep a rule only if it mends N more tags than it spoils (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    sentences = read_treebanks(args.treebanks, "train")
    if args.text:
        sentences += parsed_tags(list(read_corpus(args.text, "train")), args.text_sample, args.seed)
    print(f"training on {sum(len(each.words) for each in sentences):,} words", file=sys.stderr)
    write_atomically(args.output, train_tagger(sentences, args.seed, args.least_gain).to_text())
    return 0
