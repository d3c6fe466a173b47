"""An executor whose workers are processes on this machine.

The standard library's pool fails every job when one worker dies, and outlives a parent that is killed.
Here each worker holds one job at a time, so a death is charged to that job alone.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from typing import Any

from obpipe.corpus.executors import Context, CrashError, Executor, Job, Reply, Result, reply_to
from obpipe.errors import ObpipeError

LOOKAHEAD = 16
"""Jobs per worker that may finish ahead of a slow one. Their results wait in memory."""

# A forked worker starts with the parent's imports done, and can run stages that a script defined.
_PROCESSES: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


class Processes(Executor[Context]):
    def __init__(self, context: Context, workers: int) -> None:
        super().__init__(context)
        self.workers = workers
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, int] = {}

    def map(
        self, work: Callable[[Context, Job], Result], jobs: Iterable[Job]
    ) -> Iterator[Result | ObpipeError]:
        waiting = enumerate(jobs)
        finished: dict[int, Reply] = {}
        for turn in count():
            while True:
                self._hand_out(work, waiting, room=LOOKAHEAD * self.workers - len(finished))
                if turn in finished or not self._busy:
                    break
                finished.update(self._collect())
            if turn not in finished:
                return
            yield finished.pop(turn).delivered()

    def close(self) -> None:
        for worker in [*self._idle, *self._busy]:
            worker.stop()
        self._idle, self._busy = [], {}

    def _hand_out(self, work: Callable[..., Any], waiting: Iterator[tuple[int, Any]], room: int) -> None:
        while len(self._busy) < min(self.workers, room) and (numbered := next(waiting, None)):
            self._idle = [worker for worker in self._idle if worker.process.is_alive()]
            worker = self._idle.pop() if self._idle else _Worker(self.context)
            self._busy[worker] = numbered[0]
            # If the worker has just died, collecting its result says so.
            with suppress(ConnectionError):
                worker.pipe.send((work, numbered[1]))

    def _collect(self) -> Iterator[tuple[int, Reply]]:
        ready = wait([worker.pipe for worker in self._busy])
        for worker in [worker for worker in self._busy if worker.pipe in ready]:
            try:
                reply = worker.pipe.recv()
                self._idle.append(worker)
            except (EOFError, OSError):
                worker.stop()
                reply = Reply(CrashError(_cause_of_death(worker.process.exitcode)))
            yield self._busy.pop(worker), reply


class _Worker:
    def __init__(self, context: object) -> None:
        self.pipe, theirs = _PROCESSES.Pipe()
        self.process = _PROCESSES.Process(target=_serve, args=(theirs, context), daemon=True)
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        """Only the parent writes results, so a worker has nothing to tidy up."""
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection, context: object) -> None:
    # Ctrl-C reaches the whole process group; the parent answers it by stopping the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            work, job = pipe.recv()
            pipe.send(reply_to(work, context, job))


def _exit_with_parent() -> None:
    _PROCESSES.parent_process().join()
    os._exit(1)


def _cause_of_death(exit_code: int) -> str:
    if exit_code >= 0:
        return f"its worker exited with status {exit_code}"
    hint = ", perhaps for lack of memory" if exit_code == -signal.SIGKILL else ""
    return f"its worker was killed by signal {-exit_code} ({signal.strsignal(-exit_code)}){hint}"
