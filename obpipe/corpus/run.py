"""A run over files and folders: read, process and write each, and carry on past those that fail."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from obpipe.corpus.destinations import Destination, destination_for
from obpipe.corpus.executors import CrashError, Executor, RunError, reportable, usable_cores
from obpipe.corpus.inputs import Inputs, Reading, Source
from obpipe.corpus.recipe import File, Product, Recipe, Tally
from obpipe.corpus.shards import SHARDED_CHARACTERS
from obpipe.decisions import Decisions
from obpipe.errors import InputError, ObpipeError, UsageError
from obpipe.pipeline import Pipeline

SMALL_RUN_BYTES = 50_000
"""Below this, starting workers costs more than it saves."""

Progress = Callable[[int, int], None]
"""Hears how many bytes of input are done, and how many there are."""

log = logging.getLogger("obpipe")


@dataclass
class Report:
    written: int = 0
    up_to_date: int = 0
    failures: dict[str, str] = field(default_factory=dict)
    """For the path of each input that failed, the message that was logged."""
    tally: Tally = field(default_factory=Tally)
    """The sentences of the documents that were written."""
    seconds: float = 0.0

    def __str__(self) -> str:
        sentences, split, outputs = self.tally
        parts = [
            f"{self.written:,} document{'' if self.written == 1 else 's'} written in {self.seconds:.1f} s"
        ]
        if self.up_to_date:
            parts.append(f"{self.up_to_date:,} up to date")
        if self.failures:
            parts.append(f"{len(self.failures):,} failed")
        if split:
            parts.append(f"{split:,} of {sentences:,} sentences split, giving {outputs:,} in all")
        return "; ".join(parts)


def run_corpus(
    inputs: Inputs,
    pipeline: Pipeline | None,
    output: str | Path | None = None,
    *,
    to: str = "text",
    view: str | None = None,
    reading: Reading | None = None,
    decisions: str | Path | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    resume: bool = False,
    progress: Progress = lambda done, total: None,
) -> Report:
    """Run a pipeline over files and folders, or with ``None`` only convert them.

    Results go to a file, a mirrored folder or, without ``output``, standard output. An input that fails is
    logged and listed in the report. ``jobs`` counts processes, by default one for each core;
    ``scheduler`` is the address of a Dask cluster to use instead.
    """
    if not isinstance(pipeline, Pipeline | None):
        raise UsageError(f"{pipeline!r} is no pipeline; Pipeline.load makes one from a name or a file")
    started = time.perf_counter()
    recipe = Recipe(
        reading or Reading(), pipeline, to, view, Decisions.load(decisions) if decisions else None
    )
    destination = destination_for(inputs, output, recipe, resume)
    with closing(_executor(recipe, jobs, scheduler)) as executor:
        report = _Run(executor, destination, progress, is_automatic=not (jobs or scheduler)).complete()
    report.seconds = time.perf_counter() - started
    return report


def _executor(recipe: Recipe, jobs: int | None, scheduler: str | None) -> Executor[Recipe]:
    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs must be 1 or more, not {jobs}")
    if scheduler:
        from obpipe.corpus.cluster import Cluster

        return Cluster(recipe, scheduler)
    if (workers := jobs or usable_cores()) > 1:
        from obpipe.corpus.processes import Processes

        return Processes(recipe, workers)
    return Executor(recipe)


class _Run:
    def __init__(
        self, executor: Executor[Recipe], destination: Destination, progress: Progress, is_automatic: bool
    ) -> None:
        self._executor, self._destination, self._progress = executor, destination, progress
        self._report = Report()
        self._done, self._total = 0, sum(map(_size, destination.sources))
        is_small = len(destination.sources) == 1 or self._total < SMALL_RUN_BYTES
        self._is_local = type(executor) is Executor or (is_automatic and is_small)

    def complete(self) -> Report:
        for stays_here, files in groupby(self._files(), self._stays_here):
            if stays_here:
                for file in files:
                    self._settle(file, None)
            else:
                self._send_away(files)
        self._destination.finish()
        return self._report

    def _files(self) -> Iterator[File]:
        for source in self._destination.sources:
            try:
                file = File(source, source.read_bytes())
            except InputError as error:
                self._fail(source, error)
            else:
                if not self._destination.already_holds(file):
                    yield file
                    continue
                self._report.up_to_date += 1
            self._advance(source)

    def _stays_here(self, file: File) -> bool:
        """A file that would keep one worker busy long after the others is cut into shards for them all."""
        size = len(file.data) * (3 if file.source.path.lower().endswith(".gz") else 1)
        is_outsized = size > max(SHARDED_CHARACTERS, self._total / (4 * self._executor.workers))
        return self._is_local or (is_outsized and self._executor.context.sharding is not None)

    def _send_away(self, files: Iterable[File]) -> None:
        sent: deque[File] = deque()

        def noted(file: File) -> File:
            sent.append(file)
            return file

        for product in self._executor.map(Recipe.apply_alone, map(noted, files)):
            self._settle(sent.popleft(), product)

    def _settle(self, file: File, product: Product | ObpipeError | None) -> None:
        """Write what a worker made of a file or, given ``None``, make it here first."""
        try:
            if isinstance(product, ObpipeError):
                raise product
            product = product or self._executor.context.apply(
                file,
                self._executor,
                lambda share: self._progress(self._done + int(share * _size(file.source)), self._total),
            )
            self._destination.write(file, product.parts)
        except (UsageError, RunError, BrokenPipeError):
            raise
        except Exception as error:
            self._fail(file.source, reportable(error))
        else:
            self._report.written += 1
            self._report.tally = self._report.tally.plus(product.tally)
        self._advance(file.source)

    def _fail(self, source: Source, error: ObpipeError) -> None:
        message = f"{source}: {error}" if isinstance(error, CrashError) else str(error)
        self._report.failures[source.path] = message
        log.error("%s", message)

    def _advance(self, source: Source) -> None:
        self._done += _size(source)
        self._progress(self._done, self._total)


def _size(source: Source) -> int:
    status = source.stat()
    return status.st_size if status else 0
