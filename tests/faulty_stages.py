"""A stage that fails on request, in the way that a document's text names."""

import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path

from obpipe import Document, Layer, Stage


@dataclass(frozen=True)
class Saboteur(Stage):
    name = "saboteur"
    provides = frozenset({"Whole"})
    folder: Path
    """On ``STALL`` it leaves a file here, named after its process, and waits for one called ``go``."""

    def __call__(self, doc: Document) -> None:
        if "KILL" in doc.text:
            os.kill(os.getpid(), signal.SIGKILL)
        if "EXIT" in doc.text:
            os._exit(3)
        if "RAISE" in doc.text:
            raise ValueError("a fault\nin a stage")
        if "MEMORY" in doc.text:
            raise MemoryError
        if "STALL" in doc.text:
            (self.folder / f"{os.getpid()}.pid").touch()
            wait_until((self.folder / "go").exists)
        doc.layers["Whole"] = Layer([0], [len(doc.text)])


def write_pipeline(folder: Path) -> Path:
    path = folder / "faulty.toml"
    path.write_text(
        '[[stage]]\nname = "tokeniser"\n[[stage]]\nname = "faulty_stages:Saboteur"\nfolder = "."\n'
    )
    return path


def write_files(folder: Path, files: dict[str, str | bytes]) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def files_in(folder: Path) -> dict[str, str]:
    """Everything but the journal, so that a stray draft shows."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".obpipe-journal")
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in paths}


def stalled_process(folder: Path) -> int:
    wait_until(lambda: any(folder.glob("*.pid")))
    return int(next(folder.glob("*.pid")).stem)


def wait_until(condition) -> None:
    """The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def environment(**extra: str) -> dict[str, str]:
    """For a process that has to import this module."""
    return {**os.environ, "PYTHONPATH": str(Path(__file__).parent), **extra}
