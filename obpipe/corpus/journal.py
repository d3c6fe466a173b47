"""A record, kept beside the outputs, of what each was made from. It is what lets a run resume."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from obpipe import formats
from obpipe.corpus.recipe import Product, Tally
from obpipe.errors import OutputError

JOURNAL_NAME = ".obpipe-journal"


class Entry(NamedTuple):
    """The name of an output, with checksums of its recipe, its input and itself."""

    name: str
    recipe: str
    input: str
    output: str
    tally: Tally


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / JOURNAL_NAME
        self._entries = {entry.name: entry for entry in self._read()}
        self._has_grown = False

    def intact(self, name: str) -> Entry | None:
        """The entry of an output, provided that the file is still as it was written."""
        if entry := self._entries.get(name):
            with suppress(OSError), (self._folder / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() == entry.output:
                    return entry
        return None

    def recording(self, name: str, recipe: str, source: str, product: Product) -> Iterator[str]:
        """The parts of a product. It is recorded after the last, so before its file can appear."""
        digest = hashlib.sha256()
        for part in product.parts:
            digest.update(part.encode())
            yield part
        self._entries[name] = Entry(name, recipe, source, digest.hexdigest(), product.tally)
        self._has_grown = True
        with self._path.open("a", encoding="ascii") as file:
            file.writelines(_lines([self._entries[name]]))

    def tidy(self) -> None:
        """Drop the lines that later ones replace. On a full disk they can stay."""
        if self._has_grown:
            with suppress(OutputError):
                formats.write_atomically(self._path, _lines(sorted(self._entries.values())))

    def _read(self) -> Iterator[Entry]:
        with suppress(OSError), self._path.open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):
                    name, recipe, source, output, counts = json.loads(line)
                    yield Entry(str(name), recipe, source, output, Tally(*map(int, counts)))


def _lines(entries: Iterable[Entry]) -> Iterator[str]:
    """The line end comes first, so that a line which a kill cut short spoils no other."""
    return (f"\n{json.dumps(entry)}" for entry in entries)
