"""``obpipe search``: a concordance of the matches of a pattern."""

import argparse
import dataclasses
import json
import re

from obpipe.cli import options
from obpipe.concordance import Line, search

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pattern", metavar="PATTERN", help="""such as '"the" JJ+ [pos=NN*]'""")
    options.add_inputs(parser)
    options.add_pipeline_options(parser, rewriting=False)
    # Saved layers are searched as they are, unless a pipeline is named.
    parser.set_defaults(pipeline=None)
    parser.add_argument(
        "--width", type=options.positive, default=40, help="characters of context on each side"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object for each match")
    form.add_argument("--count", action="store_true", help="print only the number of matches")


def run(args: argparse.Namespace) -> int:
    documents = options.documents_from(args)
    pipeline = options.pipeline_from(args) if args.pipeline else None
    lines = search(args.pattern, documents, pipeline, args.width)
    if args.count:
        print(sum(1 for _ in lines))
    else:
        for line in lines:
            print(
                json.dumps(dataclasses.asdict(line), ensure_ascii=False)
                if args.json
                else _row(line, args.width)
            )
    return documents.status


def _row(line: Line, width: int) -> str:
    left, match, right = (_UNPRINTABLE.sub(" ", text) for text in (line.left, line.match, line.right))
    return f"{line.doc}:{line.start}-{line.end}\t{left:>{width}}[{match}]{right}"
