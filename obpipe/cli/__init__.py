"""The ``obpipe`` command."""

import argparse
import atexit
import gc
import io
import logging
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from obpipe.cli.commands import Commands, add_commands
from obpipe.errors import ObpipeError, UsageError
from obpipe.version import __version__

COMMANDS: Commands = {
    "simplify": ("obpipe.cli.simplify", "Split long sentences into short ones."),
    "annotate": ("obpipe.cli.annotate", "Add the analysis layers and rewrite nothing."),
    "export": ("obpipe.cli.export", "Convert or render documents without running any stage."),
    "trace": ("obpipe.cli.trace", "Show how each output sentence was derived."),
    "validate": ("obpipe.cli.validate", "Check saved documents and replay their derivations."),
    "diff": ("obpipe.cli.diff", "Compare two sets of annotations."),
    "search": ("obpipe.cli.search", "Find a pattern and print a concordance."),
    "rules": ("obpipe.cli.rules", "List, test and explain the rewrite rules."),
    "train": ("obpipe.cli.train", "Rebuild a model."),
    "evaluate": ("obpipe.cli.evaluate", "Measure a model or a pipeline."),
}
FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130

log = logging.getLogger("obpipe")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. Without ``argv``, the process is taken to be ours."""
    if argv is None:
        _tune_process()
    parser = argparse.ArgumentParser(
        prog="obpipe", description="Split long English sentences into short ones that say the same."
    )
    parser.add_argument("--version", action="version", version=f"obpipe {__version__}")
    add_commands(parser, COMMANDS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    with _messages_on_stderr():
        try:
            args = parser.parse_args(argv)
            status: int = args.run(args)
            print(end="", flush=True)
        except ObpipeError as error:
            log.error("%s", error)
            return WRONG_USAGE if isinstance(error, UsageError) else FAILED
        except BrokenPipeError:
            _discard_stdout()
            return 0
        except OSError as error:
            log.error("%s: %s", error.filename or "standard output", error.strerror or error)
            _discard_stdout()
            return FAILED
        except MemoryError:
            log.error("ran out of memory")
            return FAILED
        except KeyboardInterrupt:
            return INTERRUPTED
    return status


def _tune_process() -> None:
    # Work is spread over processes, so numpy's own threads would only compete with them.
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # A run makes millions of small objects and hardly any cycles, so searches for them can be rare.
    gc.set_threshold(100_000, 50, 100)
    atexit.register(gc.freeze)
    # Ending by an exception lets the draft of an output be removed.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))


@contextmanager
def _messages_on_stderr() -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("obpipe: %(message)s"))
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


def _discard_stdout() -> None:
    """Python flushes standard output once more as it exits, and would report the same failure again."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
