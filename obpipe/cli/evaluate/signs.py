"""``obpipe evaluate signs``: score a pipeline's sign tags, or run an experiment on the CRF."""

import argparse
from pathlib import Path

from obpipe.cli.gold_options import add_sign_options, recipe_from, signed_from
from obpipe.cli.options import add_pipeline_options, pipeline_from, positive
from obpipe.errors import UsageError
from obpipe.evaluation.plots import plot_confusion
from obpipe.evaluation.report import Report, render
from obpipe.evaluation.sign_experiments import across_registers, cross_validate
from obpipe.evaluation.signs import sign_report, tag_with
from obpipe.training.corpus import PARTS
from obpipe.training.signs import examples_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_sign_options(parser, None)
    add = parser.add_argument
    add("--part", choices=PARTS, help="which treebank documents (default: test, but train for an experiment)")
    add("--folds", metavar="N", type=positive, help="cross-validate new models, in place of a pipeline")
    add("--cross-register", action="store_true", help="train on each register and test on each (10 folds)")
    add("--json", action="store_true", help="print one JSON object")
    add("--plot", metavar="PATH", type=Path, help="draw the confusion matrix")
    add_pipeline_options(parser, rewriting=False)


def run(args: argparse.Namespace) -> int:
    if args.plot and args.cross_register:
        raise UsageError("--cross-register has no confusion matrix for --plot to draw")
    report = _experiment(args) if args.folds or args.cross_register else _score_pipeline(args)
    print(render(report, args.json))
    if args.plot:
        plot_confusion(report["confusion"], args.plot)
    return 0


def _score_pipeline(args: argparse.Namespace) -> Report:
    if args.mode or args.features or args.iterations:
        raise UsageError("--mode, --features and --iterations train new models, so they need --folds")
    pipeline = pipeline_from(args)
    return {
        "pipeline": pipeline.name,
        **sign_report(tag_with(pipeline, signed_from(args, args.part or "test"))),
    }


def _experiment(args: argparse.Namespace) -> Report:
    examples = list(examples_from(signed_from(args, args.part or "train")))
    experiment = across_registers if args.cross_register else cross_validate
    return experiment(examples, recipe_from(args), args.folds or 10, args.seed)
