"""``obpipe train parser``: train a teacher on treebanks, and distil the parser from it."""

import argparse
import logging
from pathlib import Path

from obpipe.cli.options import positive
from obpipe.errors import UsageError
from obpipe.evaluation.report import render
from obpipe.formats import write_atomically

_SIZE_OPTIONS = {
    "layers": (5, "transformer blocks"),
    "width": (144, "the width of a word's state"),
    "hidden": (352, "the width inside each feed-forward block"),
    "heads": (4, "attention heads"),
    "attention": (128, "the width of all attention heads together"),
    "rank": (96, "the width of the vectors that score spans"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("treebanks", metavar="FOLDER", type=Path, help="a folder of treebanks; its training part is used")
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="where to write the model")
    add("--text", metavar="FOLDER", type=Path, help="the student also learns from these plain texts")
    add(
        "--splits",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="and from the sources in this JSON Lines file",
    )
    add(
        "--share",
        metavar="NAME=P",
        type=_share,
        action="append",
        default=[],
        help="use only this share of a register or treebank",
    )
    add(
        "--encoder",
        metavar="NAME|FOLDER",
        default="FacebookAI/roberta-base",
        help="the RoBERTa model to start from (default: %(default)s)",
    )
    add("--epochs", metavar="N", type=positive, default=5, help="for the teacher (default: %(default)s)")
    add("--steps", metavar="N", type=positive, default=20_000, help="for the student (default: %(default)s)")
    group = parser.add_argument_group("the student's size")
    for name, (default, meaning) in _SIZE_OPTIONS.items():
        group.add_argument(
            f"--{name}", metavar="N", type=positive, default=default, help=f"{meaning} (default: {default})"
        )


def run(args: argparse.Namespace) -> int:
    if args.attention % args.heads:
        raise UsageError("--attention must be a multiple of --heads")
    if not args.output.parent.is_dir():
        raise UsageError(f"{args.output.parent}: there is no such folder for the model")
    try:
        from obpipe.training.parser.network import Size
        from obpipe.training.parser.recipe import Recipe, train_parser
    except ModuleNotFoundError as error:
        raise UsageError(f"training the parser needs {error.name}; install obpipe[parser]") from error

    logging.getLogger("obpipe.training").setLevel(logging.INFO)
    size = Size(**{name: getattr(args, name) for name in _SIZE_OPTIONS})
    recipe = Recipe(args.encoder, args.epochs, args.steps, size, dict(args.share))
    model, figures = train_parser(args.treebanks, args.text, args.splits, recipe)
    write_atomically(args.output, model)
    print(render(figures))
    return 0


def _share(text: str) -> tuple[str, float]:
    name, _, amount = text.partition("=")
    if not amount.replace(".", "", 1).isdecimal() or not 0 < float(amount) <= 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a name, = and a number above 0 and at most 1")
    return name, float(amount)
