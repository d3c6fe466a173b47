"""From the files and folders that a user names to documents."""

import logging
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from obpipe import formats
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.limits import MAX_DOCUMENT_BYTES

STDIN = "-"

log = logging.getLogger("obpipe")


@dataclass(frozen=True, slots=True)
class Source:
    path: str
    """As it would be typed; ``-`` is standard input."""
    name: str
    """The path below the folder that was named, or else the file's own name."""

    def read_bytes(self) -> bytes:
        return sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1)


@dataclass(frozen=True)
class Reading:
    """How to read input files."""

    format: str | None = None
    encoding: str | None = None
    lines: bool = False
    content: str | None = None
    """An XPath for the elements of inline XML that hold the prose."""
    use: tuple[str, ...] = ()
    """The layers to take from a file's own annotations."""

    def __call__(self, source: Source) -> Document:
        options = {"content": self.content} if self.content else {}
        if source.path == STDIN:
            doc = formats.read(
                source.read_bytes(), source.name, self.format, self.encoding, self.lines, **options
            )
        else:
            doc = formats.load(source.path, self.format, self.encoding, self.lines, **options)
        if self.use:
            from obpipe.formats.adopt import adopt

            adopt(doc, self.use)
        return doc


class Documents:
    """The documents in some files and folders, read one at a time.

    A file that cannot be read is logged, kept in ``failures`` and passed over.
    """

    def __init__(self, inputs: Iterable[str | Path], reading: Reading | None = None) -> None:
        self.reading = reading or Reading()
        self.sources = find_sources(inputs, self.reading)
        self.failures: list[InputError] = []

    def __iter__(self) -> Iterator[Document]:
        for source in self.sources:
            try:
                yield self.reading(source)
            except InputError as error:
                log.error("%s", error)
                self.failures.append(error)

    @property
    def status(self) -> int:
        """The exit status of a command that has gone through them."""
        return 1 if self.failures else 0


def find_sources(inputs: Iterable[str | Path], reading: Reading) -> list[Source]:
    sources = []
    for given in map(str, inputs):
        if given == STDIN:
            sources.append(Source(STDIN, "stdin"))
        elif Path(given).is_dir():
            sources.extend(
                Source(str(path), path.relative_to(given).as_posix()) for path in _walk(Path(given))
            )
        else:
            sources.append(Source(given, Path(given).name))
    return sources


def _walk(folder: Path) -> Iterator[Path]:
    for name in sorted(os.listdir(folder)):
        path = folder / name
        if name.startswith("."):
            continue
        if path.is_dir():
            yield from _walk(path)
        elif path.suffix.lower() in formats.SUFFIXES:
            yield path
