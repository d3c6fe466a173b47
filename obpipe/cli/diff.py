"""``obpipe diff``: compare the annotations of two files, or of two folders file by file."""

import argparse
import logging
from pathlib import PurePosixPath

from obpipe.cli.options import add_input_options, reading_from
from obpipe.corpus.inputs import Reading, Source, find_sources, is_folder
from obpipe.errors import InputError, UsageError
from obpipe.evaluation.annotation_diff import AnnotationDiff
from obpipe.evaluation.report import render

log = logging.getLogger("obpipe")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("key", metavar="KEY", help="the file or folder that is taken to be right")
    add("response", metavar="RESPONSE", help="the file or folder to score")
    add(
        "--type",
        dest="types",
        metavar="TYPE",
        action="append",
        default=[],
        help="compare only this type; may be repeated",
    )
    add(
        "--key-set",
        metavar="NAME",
        help='take the key from this set; "" is the default set, obpipe the layers',
    )
    add("--response-set", metavar="NAME", help="the same for the response")
    add(
        "--features",
        metavar="NAMES",
        default="all",
        help="those that must agree: all, none or a list with commas",
    )
    add("--beta", metavar="B", type=float, default=1.0, help="the weight of recall in F (default: 1)")
    add("--summary", action="store_true", help="leave out the list of differences")
    add("--json", action="store_true", help="print one JSON object")
    add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.beta <= 1000:
        raise UsageError("--beta must be a number from 0 to 1000")
    features = {"all": None, "none": []}.get(
        args.features, [name.strip() for name in args.features.split(",") if name.strip()]
    )
    diff = AnnotationDiff(args.types, args.key_set, args.response_set, features, args.beta)
    reading = reading_from(args)
    pairs, faults = _paired_files(args.key, args.response, reading)
    for pair in pairs:
        try:
            diff.add(*(reading(source, source.read_bytes()) for source in pair))
        except InputError as error:
            faults.append(str(error))
    for fault in faults:
        log.error("%s", fault)
    report = diff.report()
    if report["documents"] and len(report["counts"]) == 1:
        log.warning("neither side has any annotations, so the scores say nothing")
    if args.summary:
        del report["differences"]
    if report["documents"]:
        print(render(report, args.json))
    return 1 if faults or not report["documents"] else 0


def _paired_files(key: str, response: str, reading: Reading) -> tuple[list[tuple[Source, Source]], list[str]]:
    """Files pair by their path below each folder or, failing that, by that path without its extension."""
    if is_folder(key) != is_folder(response):
        raise UsageError(f"{key} and {response} must be two files or two folders")
    keys, responses = (find_sources(given, reading) for given in (key, response))
    if not is_folder(key):
        return [(keys[0], responses[0])], []
    pairs = []
    for name_of in (lambda source: source.name), _stem:
        waiting = {name_of(source): source for source in responses}
        pairs += [(source, waiting.pop(name_of(source))) for source in keys if name_of(source) in waiting]
        paired_keys, paired_responses = ({pair[side] for pair in pairs} for side in (0, 1))
        keys = [source for source in keys if source not in paired_keys]
        responses = [source for source in responses if source not in paired_responses]
    alone = [*((source, response) for source in keys), *((source, key) for source in responses)]
    return pairs, [
        f"{source}: has no counterpart in {folder}, so it is not counted" for source, folder in alone
    ]


def _stem(source: Source) -> str:
    return str(PurePosixPath(source.name.removesuffix(".gz")).with_suffix(""))
