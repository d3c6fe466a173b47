"""``obpipe evaluate rewrites``: score a pipeline, or another system's output, against references."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from obpipe.cli.options import add_pipeline_options, pipeline_from, positive
from obpipe.errors import InputError, UsageError
from obpipe.evaluation import systems
from obpipe.evaluation.examples import Example, read_examples, spread
from obpipe.evaluation.plots import plot_curve
from obpipe.evaluation.report import render
from obpipe.evaluation.rewrites import evaluate_rewrites, threshold_curve
from obpipe.pipeline import Pipeline


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("gold", metavar="GOLD", type=Path, help="JSON Lines with source and references; may be gzipped")
    add("--json", action="store_true", help="print one JSON object")
    add("--limit", metavar="N", type=positive, help="score only N evenly spaced records")
    add("--type", type=int, choices=systems.TYPES, help="only compound (1) or only complex (2) sentences")
    add(
        "--signs",
        action="append",
        choices=systems.SIGN_KINDS,
        help="where sign tags come from; repeat to compare further kinds with the first",
    )
    add("--system", metavar="FILE", type=Path, help="score this output, one line a record, not a pipeline")
    add("--against", metavar="PIPELINE", action="append", default=[], help="compare with another pipeline")
    add(
        "--against-system",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="compare with another system's output",
    )
    add("--curve", action="store_true", help="add precision and coverage over confidence thresholds")
    add("--plot", metavar="PATH", type=Path, help="draw that curve")
    add_pipeline_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.system and (args.signs or args.curve or args.plot):
        raise UsageError("--signs, --curve and --plot need a pipeline, so they cannot go with --system")
    records = read_examples(args.gold)
    pipeline, *rivals = pipeline_from(args), *map(Pipeline.load, args.against)
    if args.type:
        pipeline, *rivals = (systems.for_type(each, args.type) for each in (pipeline, *rivals))
    rows = _chosen_rows(records, pipeline, args)
    examples = [records[row] for row in rows]
    files = [systems.read_output(path, records).at(rows) for path in args.against_system]
    if args.system:
        ours = [systems.read_output(args.system, records).at(rows)]
    else:
        ours = [systems.run_pipeline(pipeline, examples, kind) for kind in args.signs or ["automatic"]]
    others = [*ours[1:], *(systems.run_pipeline(rival, examples) for rival in rivals), *files]
    report = evaluate_rewrites(examples, ours[0], others)
    if args.curve or args.plot:
        report["curve"] = threshold_curve(examples, ours[0], pipeline)
    print(render(report, args.json))
    if args.plot:
        plot_curve(report["curve"], "share_split", "place_precision", "threshold", args.plot)
    return 0


def _chosen_rows(records: Sequence[Example], pipeline: Pipeline, args: argparse.Namespace) -> list[int]:
    rows = spread(range(len(records)), args.limit)
    if not args.type:
        return rows
    analysis = pipeline.analysis()
    signs = (systems.best_signs(records[row], analysis) for row in rows)
    if chosen := [row for row, each in zip(rows, signs, strict=True) if systems.has_type(each, args.type)]:
        return chosen
    raise InputError(f"{args.gold}: no source is of type {args.type}")
