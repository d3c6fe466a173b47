"""``obpipe trace``: show how each output sentence was derived."""

import argparse
import logging
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from obpipe.cli import options
from obpipe.corpus.inputs import Documents
from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.formats import write_atomically
from obpipe.records import json_line
from obpipe.spelling import suggestion
from obpipe.tracing import FORMATS, Selection, trace_parts
from obpipe.tracing.statistics import rule_statistics, statistics_table


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument("--to", choices=FORMATS, default="tree", help="what to write (default: tree)")
    parser.add_argument("-o", "--output", metavar="FILE", help="write here instead of to standard output")
    parser.add_argument(
        "--stats", action="store_true", help="count how often each rule fired and was declined instead"
    )
    only = parser.add_argument_group("show only")
    only.add_argument(
        "--sentence",
        metavar="N",
        type=options.positive,
        action="append",
        default=[],
        help="this source sentence, counted from 1; may be repeated",
    )
    only.add_argument(
        "--rule", action="append", default=[], help="sentences in which this rule fired or was declined"
    )
    only.add_argument("--words", metavar="TEXT", default="", help="sentences that have these words")
    only.add_argument("--changed", action="store_true", help="sentences that were rewritten")
    options.add_pipeline_options(parser)
    # A saved derivation is shown as it is, unless some pipeline option asks for a new one.
    parser.set_defaults(pipeline=None)


def run(args: argparse.Namespace) -> int:
    if args.stats and args.to not in ("tree", "json"):
        raise UsageError(f"--stats gives a table, or JSON with --to json, but not {args.to}")
    documents = options.documents_from(args)
    if args.output and Path(args.output).is_file():
        inputs = [Path(source.path) for source in documents.sources]
        if any(path.is_file() and path.samefile(args.output) for path in inputs):
            raise UsageError(f"{args.output}: is an input; choose another place with -o")
    parts = _report(_derived(documents, args), args)
    if args.output:
        write_atomically(args.output, parts)
    else:
        sys.stdout.writelines(parts)
    return documents.status


def _report(documents: Iterable[Document], args: argparse.Namespace) -> Iterable[str]:
    only = Selection(args.sentence, args.rule, args.words, args.changed)
    if not args.stats:
        return trace_parts(documents, args.to, only)
    counts = rule_statistics(documents, only)
    return [json_line(counts) + "\n" if args.to == "json" else statistics_table(counts)]


def _derived(documents: Documents, args: argparse.Namespace) -> Iterator[Document]:
    rerun = any(getattr(args, name) is not None for name in ("pipeline", *options.REWRITER_SETTINGS))
    args.pipeline = args.pipeline or "default"
    pipeline = cache(lambda: options.pipeline_from(args))
    tried: set[str] = set()
    for doc in documents:
        if rerun or doc.derivation is None:
            pipeline()(doc)
        wanted, last = max(args.sentence, default=0), len(doc.derivation or ())
        if wanted > last and len(documents.sources) == 1:
            raise InputError(f"{doc.name}: has no sentence {wanted}; the last is {last}")
        for sentence in doc.derivation or ():
            tried.update([each.rule for each in sentence.applications], [e.rule for e in sentence.declined])
        yield doc
    if untried := {*args.rule} - tried:
        from obpipe.rewriting.rule_files import load_rules

        # Only a warning, since a saved document may have been made with rules that are not loaded now.
        known = tried | {rule.name for rule in load_rules(tuple(map(Path, args.rules or ())))}
        for name in sorted(untried - known):
            logging.getLogger("obpipe").warning("there is no rule %s%s", name, suggestion(name, known))
