"""Options of the commands that train or score the taggers and the parser."""

import argparse
from dataclasses import replace
from pathlib import Path

from obpipe.cli.options import add_input_options, positive, reading_from
from obpipe.errors import InputError
from obpipe.signs.features import FEATURE_SETS
from obpipe.signs.text import MODES
from obpipe.training.corpus import PARTS, Part
from obpipe.training.gold import SignedDocument, read_signed, sample
from obpipe.training.signs import Recipe
from obpipe.training.treebanks import TreebankSentence, read_treebanks


def add_treebank_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("treebanks", metavar="TREEBANKS", type=Path, help="a folder of treebanks")
    parser.add_argument("--part", choices=PARTS, default="test", help="which documents (default: test)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def sentences_from(args: argparse.Namespace) -> list[TreebankSentence]:
    if sentences := read_treebanks(args.treebanks, args.part):
        return sentences
    raise InputError(f"{args.treebanks}: no document is in the {args.part} part; choose another with --part")


def add_sign_options(parser: argparse.ArgumentParser, signs_per_register: int | None) -> None:
    add = parser.add_argument
    add("gold", metavar="GOLD", nargs="+", type=Path, help="a folder of treebanks, or sign-annotated files")
    add(
        "--register",
        metavar="NAME[=A,B]",
        action="append",
        default=[],
        help="use only this register, or registers A and B under one name; may be repeated",
    )
    add(
        "--sample",
        metavar="N",
        type=positive,
        default=signs_per_register,
        help=f"draw documents until each register has N signs (default: {signs_per_register or 'all'})",
    )
    add("--seed", type=int, default=0, help="for drawing documents and folds (default: 0)")
    add = parser.add_argument_group("training").add_argument
    add(
        "--mode",
        choices=MODES,
        help="chain the signs (the default), or all tokens in either of the paper's modes",
    )
    add("--features", choices=tuple(FEATURE_SETS), help=f"default: {Recipe.features}")
    add("--iterations", metavar="N", type=positive, help=f"default: {Recipe.iterations}")
    add_input_options(parser)


def add_text_options(parser: argparse.ArgumentParser, sample_size: int, unit: str) -> None:
    add = parser.add_argument
    add("--text", metavar="FOLDER", type=Path, help="also learn from these texts, as the parser tags them")
    add(
        "--text-sample",
        metavar="N",
        type=positive,
        default=sample_size,
        help=f"how many {unit} to take from each file of text (default: %(default)s)",
    )


def recipe_from(args: argparse.Namespace) -> Recipe:
    return Recipe(
        args.mode or Recipe.mode, args.features or Recipe.features, args.iterations or Recipe.iterations
    )


def signed_from(args: argparse.Namespace, part: Part) -> list[SignedDocument]:
    documents = read_signed(args.gold, part, reading_from(args))
    if args.register:
        groups = (given.partition("=") for given in args.register)
        names = {old: name for name, _, members in groups for old in (members or name).split(",")}
        present = {each.register for each in documents if len(each.signs)}
        if missing := sorted(names.keys() - present):
            raise InputError(
                f"there is no register {missing[0]!r}; the data has {', '.join(sorted(present))}"
            )
        documents = [
            replace(each, register=names[each.register]) for each in documents if each.register in names
        ]
    return sample(documents, args.sample, args.seed)
