"""From the files and folders that a user names to documents."""

import logging
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from obpipe import formats
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.checks import warn_of_stray_sign_tags
from obpipe.formats.files import read_bytes, read_stream

STDIN = "-"

Inputs = str | Path | Iterable[str | Path]

# What Word and the macOS archiver leave beside real files, under the same extensions.
_HIDDEN = (".", "~$", "__MACOSX")

log = logging.getLogger("obpipe")


@dataclass(frozen=True, slots=True)
class Source:
    path: str
    """As it would be typed; ``-`` is standard input."""
    name: str
    """What tells it from the other sources: usually its path below the folder that was named."""

    def __str__(self) -> str:
        return self.name if self.path == STDIN else self.path

    def read_bytes(self) -> bytes:
        if self.path != STDIN:
            return read_bytes(Path(self.path))
        if sys.stdin is None:
            raise InputError("standard input is closed")
        return read_stream(sys.stdin.buffer)

    def stat(self) -> os.stat_result | None:
        try:
            return os.fstat(0) if self.path == STDIN else Path(self.path).stat()
        except OSError:
            return None


@dataclass(frozen=True)
class Reading:
    """How to read input files."""

    format: str | None = None
    encoding: str | None = None
    lines: bool = False
    content: str | None = None
    """An XPath for the elements of inline XML that hold the prose."""
    use: tuple[str, ...] = ()
    """Which of a file's own annotations stand in for ours, as ``obpipe.formats.adopt`` takes them."""

    def __call__(self, source: Source, data: bytes) -> Document:
        doc = formats.read(data, str(source), self.format, self.encoding, self.lines, self.content)
        if doc.name == Path(str(source)).name:
            doc.name = os.fsencode(source.name).decode(errors="replace")
        return warn_of_stray_sign_tags(formats.adopt(doc, self.use), str(source))


class Documents:
    """The documents in some files and folders, read one at a time.

    A file that cannot be read is logged, kept in ``failures`` and passed over.
    """

    def __init__(self, inputs: Inputs, reading: Reading | None = None) -> None:
        self.reading = reading or Reading()
        self.sources = find_sources(inputs, self.reading)
        self.failures: list[InputError] = []

    def __iter__(self) -> Iterator[Document]:
        return (doc for _, doc in self.with_sources())

    def with_sources(self) -> Iterator[tuple[Source, Document]]:
        for source in self.sources:
            try:
                yield source, self.reading(source, source.read_bytes())
            except InputError as error:
                log.error("%s", error)
                self.failures.append(InputError(str(error)))

    @property
    def status(self) -> int:
        """The exit status of a command that has gone through them."""
        return 1 if self.failures else 0


def listed(inputs: Inputs) -> list[str]:
    return [str(inputs)] if isinstance(inputs, str | Path) else [str(each) for each in inputs]


def is_folder(given: str) -> bool:
    return given != STDIN and os.path.isdir(given)  # noqa: PTH112 (Path.is_dir raises on overlong names)


def find_sources(
    inputs: Inputs, reading: Reading, is_result: Callable[[Path, Path], bool] = lambda path, folder: False
) -> list[Source]:
    """Each file once, in the order given, with folders in order of name and without earlier results."""
    found: dict[str, Source] = {}
    for given in listed(inputs):
        if is_folder(given):
            folder = Path(given)
            sources = (
                Source(str(path), path.relative_to(folder).as_posix())
                for path in _search(folder, reading)
                if not is_result(path, folder)
            )
            for source in sources:
                found.setdefault(_location(source), source)
        else:
            source = Source(given, "stdin" if given == STDIN else Path(given).name)
            found.setdefault(_location(source), source)
    return _named_apart(list(found.values()))


def _location(source: Source) -> str:
    """Links are not followed, since a link has a name, and so an output, of its own."""
    return STDIN if source.path == STDIN else os.path.abspath(source.path)  # noqa: PTH100


def _named_apart(sources: list[Source]) -> list[Source]:
    """If two files have one name, name them all from the folder that they have in common."""
    names = [source.name for source in sources if source.path != STDIN]
    if len(set(names)) == len(names):
        return sources
    common = os.path.commonpath([_location(source) for source in sources if source.path != STDIN])
    return [
        source
        if source.path == STDIN
        else replace(source, name=Path(_location(source)).relative_to(common).as_posix())
        for source in sources
    ]


def _search(folder: Path, reading: Reading) -> Iterator[Path]:
    passed_over: Counter[str] = Counter()
    is_empty = True
    for path in _walk(folder):
        if kind := _unwanted(path, reading):
            passed_over[kind] += 1
        else:
            is_empty = False
            yield path
    if passed_over:
        kinds = ", ".join(f"{count} {kind}" for kind, count in passed_over.most_common(5))
        log.warning("%s: passed over %s%s", folder, kinds, ", and more" if len(passed_over) > 5 else "")
    if is_empty:
        log.warning("%s: found nothing to read; --from reads files with any extension", folder)


def _walk(folder: Path) -> Iterator[Path]:
    try:
        with os.scandir(folder) as entries:
            inside = sorted((entry.name, entry.is_dir(follow_symlinks=False)) for entry in entries)
    except OSError:
        # Reading it fails in the same way, and is reported as for any other input.
        yield folder
        return
    for name, is_dir in inside:
        if not name.startswith(_HIDDEN):
            yield from _walk(folder / name) if is_dir else [folder / name]


def _unwanted(path: Path, reading: Reading) -> str | None:
    """The kind of thing that a path is, unless it is to be read."""
    if is_folder(str(path)):
        return "linked folder" if path.is_symlink() else None
    if not (reading.format or formats.format_of(path)):
        return f"{path.suffix.lower()} file" if path.suffix else "file without an extension"
    return "special file" if os.access(path, os.F_OK) and not path.is_file() else None
