"""An executor whose workers belong to a Dask cluster. Files travel as bytes, so no disk need be shared."""

import logging
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from functools import lru_cache
from itertools import islice
from typing import Any

from obpipe.corpus.executors import Context, CrashError, Executor, Job, Reply, Result, RunError, reply_to
from obpipe.corpus.packing import packed
from obpipe.errors import ObpipeError, UsageError

PATIENCE = 60
"""Seconds for which the cluster may be without any worker before the run gives up."""
CONNECT_SECONDS = 10
JOBS_PER_WORKER = 3

_one_job_at_a_time = threading.Lock()


class Cluster(Executor[Context]):
    def __init__(self, context: Context, address: str) -> None:
        super().__init__(context)
        try:
            import distributed
        except ImportError:
            raise UsageError('--scheduler needs Dask; install it with: pip install ".[dask]"') from None
        self._dask: Any = distributed
        self._address = address
        self._packed = packed(context)
        # What goes wrong is reported here in one line; Dask would add its own tracebacks.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot reach a Dask scheduler at {address}: {error}") from error
        self.workers = max(1, self._count_workers())

    def map(
        self, work: Callable[[Context, Job], Result], jobs: Iterable[Job]
    ) -> Iterator[Result | ObpipeError]:
        waiting = iter(jobs)
        running: deque[tuple[Job, Any]] = deque()
        while True:
            room = max(0, JOBS_PER_WORKER * self.workers - len(running))
            running.extend((job, self._submit(work, job)) for job in islice(waiting, room))
            if not running:
                return
            job, future = running.popleft()
            reply = self._reply(future)
            if self._killed_workers(future):
                # Dask blames every job that a dying worker held, so this one gets a turn on its own.
                for _, other in running:
                    self._reply(other)
                reply = self._reply(self._submit(work, job))
            yield reply.delivered()

    def close(self) -> None:
        self._client.close()

    def _submit(self, work: Callable[..., Any], job: object) -> Any:
        # As bytes, a job is safe from Dask's search through arguments for keys and tasks.
        return self._client.submit(_run, self._packed, pickle.dumps((work, job)), pure=False)

    def _killed_workers(self, future: Any) -> bool:
        return future.status == "error" and isinstance(future.exception(), self._dask.KilledWorker)

    def _reply(self, future: Any) -> Reply:
        last_staffed = time.monotonic()
        while time.monotonic() - last_staffed < PATIENCE:
            try:
                return Reply(*future.result(timeout=2))
            except TimeoutError:
                if workers := self._count_workers():
                    self.workers, last_staffed = workers, time.monotonic()
            except self._dask.KilledWorker:
                return Reply(CrashError("every worker that tried it died"))
            except (CancelledError, OSError) as error:
                raise self._lost() from error
            except Exception as error:
                raise UsageError(
                    f"the workers of {self._address} cannot run this pipeline: {error}"
                ) from error
        raise RunError(f"the scheduler at {self._address} has had no workers for {PATIENCE} seconds")

    def _count_workers(self) -> int:
        if self._client.status != "running":
            raise self._lost()
        try:
            return len(self._client.nthreads())
        except OSError as error:
            raise self._lost() from error

    def _lost(self) -> RunError:
        return RunError(f"lost the scheduler at {self._address}; --resume carries on from here")


def _run(context: bytes, task: bytes) -> Reply:
    """Stages are not written for threads, which would gain nothing under the interpreter's lock."""
    work, job = pickle.loads(task)
    with _one_job_at_a_time:
        return reply_to(work, _unpacked(context), job)


@lru_cache(maxsize=4)
def _unpacked(context: bytes) -> object:
    return pickle.loads(context)
