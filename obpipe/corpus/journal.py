"""A record, kept beside the outputs, of what each was made from. It is what lets a run resume."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from obpipe import formats
from obpipe.errors import OutputError

JOURNAL_NAME = ".obpipe-journal"


class Entry(NamedTuple):
    """The name of an output, with checksums of its recipe, its input and itself."""

    name: str
    recipe: str
    input: str
    output: str


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / JOURNAL_NAME
        self._entries = {entry.name: entry for entry in self._read()}
        self._has_grown = False

    def intact(self, name: str) -> Entry | None:
        """The entry of an output, provided that the file is still as it was written."""
        entry = self._entries.get(name)
        return entry if entry and entry.output == self._checksum(name) else None

    def is_altered(self, name: str) -> bool:
        """Whether an output that was recorded is there, but no longer as it was written."""
        return name in self._entries and (self._folder / name).is_file() and not self.intact(name)

    def recording(self, name: str, recipe: str, source: str, parts: Iterable[str]) -> Iterator[str]:
        """The parts of an output, which is recorded after the last, so before its file can appear."""
        digest = hashlib.sha256()
        for part in parts:
            digest.update(part.encode())
            yield part
        self._add(Entry(name, recipe, source, digest.hexdigest()))

    def claim(self, name: str, recipe: str) -> None:
        """Record a file that the run made from no one input."""
        self._add(Entry(name, recipe, "", self._checksum(name)))

    def tidy(self) -> None:
        """Drop the lines that later ones replace. On a full disk they can stay."""
        if self._has_grown:
            with suppress(OutputError):
                formats.write_atomically(self._path, _lines(sorted(self._entries.values())))

    def _add(self, entry: Entry) -> None:
        self._entries[entry.name], self._has_grown = entry, True
        with self._path.open("a", encoding="ascii") as file:
            file.writelines(_lines([entry]))

    def _checksum(self, name: str) -> str:
        with suppress(OSError), (self._folder / name).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
        return "unreadable"

    def _read(self) -> Iterator[Entry]:
        with suppress(OSError), self._path.open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):
                    yield Entry(*map(str, json.loads(line)))


def _lines(entries: Iterable[Entry]) -> Iterator[str]:
    """The line end comes first, so that a line which a kill cut short spoils no other."""
    return (f"\n{json.dumps(entry)}" for entry in entries)
