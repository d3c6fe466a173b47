"""Options that several commands share, and what they turn into."""

import argparse
from typing import TYPE_CHECKING

from obpipe.corpus.inputs import Documents, Reading

if TYPE_CHECKING:
    from obpipe.pipeline import Pipeline

REWRITER_SETTINGS = ("constructs", "skip_rules", "rules", "keep_quotations", "max_words", "threshold")


def add_inputs(parser: argparse.ArgumentParser) -> None:
    """Add ``INPUT...`` and the options that say how to read it."""
    parser.add_argument(
        "inputs",
        metavar="INPUT",
        nargs="+",
        help="a file, a folder (searched recursively) or - for standard input",
    )
    add_input_options(parser)


def add_input_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading")
    group.add_argument(
        "--from",
        dest="format",
        metavar="FORMAT",
        help="the input format, if the extension and root element do not name it",
    )
    group.add_argument("--encoding", metavar="NAME", help="the encoding of plain text (default: UTF-8)")
    group.add_argument("--lines", action="store_true", help="no sentence runs over a line end")
    group.add_argument("--content", metavar="XPATH", help="the elements of inline XML that hold the prose")
    group.add_argument(
        "--use",
        metavar="WHAT",
        type=_names,
        action="extend",
        default=[],
        help="let the file's own sentences, tokens, pos or signs stand in for ours; signs:SET names a set",
    )


def add_pipeline_options(parser: argparse.ArgumentParser, *, rewriting: bool = True) -> None:
    """Add ``--pipeline`` and, for a command that rewrites, the rewriters' settings."""
    group = parser.add_argument_group("pipeline")
    group.add_argument(
        "--pipeline", metavar="NAME|FILE", default="default", help="default, ob1, lee-don or a TOML file"
    )
    if not rewriting:
        return
    group.add_argument(
        "--constructs",
        metavar="NAMES",
        type=_names,
        action="extend",
        help="split only these: coordination, adjectival, participial, appositive, subordination, "
        "punctuation, prepositional",
    )
    group.add_argument(
        "--skip-rule",
        dest="skip_rules",
        metavar="RULE",
        type=_names,
        action="extend",
        help="never apply this rule",
    )
    group.add_argument("--rules", metavar="FILE", action="append", help="load your own rules as well")
    group.add_argument(
        "--keep-quotations", action="store_true", default=None, help="leave quotations untouched"
    )
    group.add_argument(
        "--max-words",
        metavar="N",
        type=positive,
        help="stop splitting a sentence once it has N words or fewer",
    )
    group.add_argument(
        "--threshold",
        metavar="P",
        type=_probability,
        help="the least confidence in a sentence's rewrite (0 to 1)",
    )


def reading_from(args: argparse.Namespace) -> Reading:
    return Reading(args.format, args.encoding, args.lines, args.content, tuple(args.use))


def documents_from(args: argparse.Namespace) -> Documents:
    """The documents of ``INPUT...``, one at a time. Return their ``status`` after going through them."""
    return Documents(args.inputs, reading_from(args))


def pipeline_from(args: argparse.Namespace) -> "Pipeline":
    from obpipe.pipeline import Pipeline

    return Pipeline.load(args.pipeline, **{name: getattr(args, name, None) for name in REWRITER_SETTINGS})


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _probability(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1")


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]
