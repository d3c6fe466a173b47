"""Where jobs run: in this process, or elsewhere. A job that fails costs nothing but itself."""

import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from obpipe.errors import ObpipeError

Context = TypeVar("Context")
Job = TypeVar("Job")
Result = TypeVar("Result")

log = logging.getLogger("obpipe")


class CrashError(ObpipeError):
    """A job ended in a way that nothing foresaw. The message gives the cause but not the file."""


class RunError(ObpipeError):
    """No further job can succeed."""


class Executor(Generic[Context]):
    """Runs jobs in this process; subclasses run them elsewhere.

    Every job is given the same context, which a worker keeps, so that it loads its models once.
    """

    workers = 1

    def __init__(self, context: Context) -> None:
        self.context = context

    def map(
        self, work: Callable[[Context, Job], Result], jobs: Iterable[Job]
    ) -> Iterator[Result | ObpipeError]:
        """The result or error of each job, in order. Jobs are drawn only shortly before they run."""
        return (_attempt(work, self.context, job) for job in jobs)

    def close(self) -> None:
        """Give up whatever is still running."""


class Reply(NamedTuple):
    """What a worker sends back: the result or error of a job, and what was logged meanwhile."""

    result: Any
    messages: tuple[tuple[int, str], ...] = ()

    def delivered(self) -> Any:
        for level, message in self.messages:
            log.log(level, "%s", message)
        return self.result


def reply_to(work: Callable[[Context, Job], Result], context: Context, job: Job) -> Reply:
    messages = []

    def hold_back(record: logging.LogRecord) -> bool:
        messages.append((record.levelno, record.getMessage()))
        return False

    log.addFilter(hold_back)
    try:
        return Reply(_attempt(work, context, job), tuple(messages))
    finally:
        log.removeFilter(hold_back)


def reportable(error: Exception) -> ObpipeError:
    """An error of ours, without the traceback that would keep the whole document alive."""
    if isinstance(error, ObpipeError):
        return type(error)(str(error))
    if isinstance(error, MemoryError):
        return CrashError("ran out of memory")
    return CrashError(f"{type(error).__name__}: {' '.join(str(error).split())}")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _attempt(work: Callable[[Context, Job], Result], context: Context, job: Job) -> Result | ObpipeError:
    try:
        return work(context, job)
    except Exception as error:
        return reportable(error)
