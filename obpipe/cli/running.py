"""What ``simplify``, ``annotate`` and ``export`` share: options for output, and a run that reports itself."""

import argparse
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from obpipe import formats
from obpipe.cli.options import positive, reading_from
from obpipe.corpus.run import Progress, run_corpus
from obpipe.pipeline import Pipeline

LONG_RUN_SECONDS = 2


def add_run_options(parser: argparse.ArgumentParser, default_format: str | None) -> None:
    writing = parser.add_argument_group("writing")
    writing.add_argument(
        "--to",
        choices=formats.WRITERS,
        default=default_format,
        required=default_format is None,
        help="the output format" + (f" (default: {default_format})" if default_format else ""),
    )
    writing.add_argument(
        "--view",
        choices=formats.VIEWS,
        help="the source (the default of xml, gate, bdoc and inline) or the result (the default of text)",
    )
    writing.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="a file for one input, a folder for many (default: standard output)",
    )
    writing.add_argument(
        "--decisions",
        metavar="PATH",
        help="undo what this file from the review page, or folder of them, lists",
    )
    corpus = parser.add_argument_group("corpus runs")
    where = corpus.add_mutually_exclusive_group()
    where.add_argument(
        "-j", "--jobs", metavar="N", type=positive, help="use N processes (default: all cores)"
    )
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster at this address")
    corpus.add_argument(
        "--resume", action="store_true", help="redo only outputs that are missing or out of date"
    )
    corpus.add_argument("-q", "--quiet", action="store_true", help="show no progress bar and no summary")


def run_and_report(args: argparse.Namespace, pipeline: Pipeline | None) -> int:
    # Results that go to the terminal would tear the bar.
    is_watched = os.isatty(2) and bool(args.output or not os.isatty(1)) and not args.quiet
    with _progress_bar() if is_watched else nullcontext(lambda done, total: None) as progress:
        report = run_corpus(
            args.inputs,
            pipeline,
            args.output,
            to=args.to,
            view=args.view,
            reading=reading_from(args),
            decisions=args.decisions,
            jobs=args.jobs,
            scheduler=args.scheduler,
            resume=args.resume,
            progress=progress,
        )
    is_long = report.written > 0 and report.seconds >= LONG_RUN_SECONDS
    is_many = report.written + report.up_to_date + len(report.failures) > 1
    if (is_long or (is_many and args.output) or args.resume) and not args.quiet:
        print(f"obpipe: {report}", file=sys.stderr)
    return 1 if report.failures else 0


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from tqdm import tqdm
    from tqdm.contrib.logging import logging_redirect_tqdm

    # Its monitor is a thread, and a process with threads should not fork.
    tqdm.monitor_interval = 0
    with (
        tqdm(unit="B", unit_scale=True, miniters=1, leave=False, dynamic_ncols=True) as bar,
        logging_redirect_tqdm([logging.getLogger("obpipe")]),
    ):

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show
