"""``obpipe train signs``: train the sign tagger's CRF."""

import argparse
import sys
from pathlib import Path

from obpipe.cli.gold_options import add_sign_options, add_text_options, recipe_from, signed_from
from obpipe.errors import UsageError
from obpipe.formats import write_atomically
from obpipe.training.corpus import read_corpus
from obpipe.training.signs import examples_from, train_model
from obpipe.training.silver import parsed_signs

_SIGNS_PER_REGISTER = 35_000
"""One treebank of journal articles is larger than all the others together, and must not drown them."""


def configure(parser: argparse.ArgumentParser) -> None:
    add_sign_options(parser, _SIGNS_PER_REGISTER)
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="where to write the model (.npz)")
    add_text_options(parser, 30_000, "signs")


def run(args: argparse.Namespace) -> int:
    if args.output.suffix != ".npz":
        raise UsageError(f"{args.output}: the name of a sign model ends in .npz")
    documents = signed_from(args, "train")
    if args.text:
        documents += parsed_signs(list(read_corpus(args.text, "train")), args.text_sample, args.seed)
    signs = sum(len(each.signs) for each in documents)
    print(f"training on {signs:,} signs in {len(documents):,} documents", file=sys.stderr)
    write_atomically(args.output, train_model(list(examples_from(documents)), recipe_from(args)).to_bytes())
    return 0
