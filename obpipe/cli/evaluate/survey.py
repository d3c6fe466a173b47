"""``obpipe evaluate survey``: write a reader survey, or score the answers to one."""

import argparse
from pathlib import Path

from obpipe.cli.options import add_inputs, add_pipeline_options, documents_from, pipeline_from, positive
from obpipe.evaluation.examples import read_examples
from obpipe.evaluation.report import render
from obpipe.evaluation.survey import draw_items, score_survey
from obpipe.evaluation.survey_sheets import read_sheet, write_sheet


def configure(parser: argparse.ArgumentParser) -> None:
    steps = parser.add_subparsers(metavar="STEP", required=True, parser_class=argparse.ArgumentParser)
    write = steps.add_parser("write", help="write a workbook for readers to fill in")
    write.set_defaults(run=_write)
    write.add_argument("-o", "--output", metavar="PATH", type=Path, required=True, help="a new .xlsx file")
    write.add_argument("--sample", metavar="N", type=positive, default=150, help="items (default: 150)")
    write.add_argument("--seed", metavar="N", type=int, default=0, help="another seed draws another sample")
    add_inputs(write)
    add_pipeline_options(write)

    score = steps.add_parser("score", help="score the workbooks that readers return")
    score.set_defaults(run=_score)
    score.add_argument("sheets", metavar="SHEET", type=Path, nargs="+", help="one reader's .xlsx or CSV file")
    score.add_argument("--gold", type=Path, help="also correlate with similarity to these references")
    score.add_argument("--json", action="store_true", help="print one JSON object")


def _write(args: argparse.Namespace) -> int:
    documents = documents_from(args)
    write_sheet(draw_items(pipeline_from(args).pipe(documents), args.sample, args.seed), args.output)
    return documents.status


def _score(args: argparse.Namespace) -> int:
    responses = [response for path in args.sheets for response in read_sheet(path)]
    print(render(score_survey(responses, read_examples(args.gold) if args.gold else ()), args.json))
    return 0
