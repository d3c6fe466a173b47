"""Plain-text corpora, split by document into training, development and test parts."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from obpipe.errors import InputError

Part = Literal["train", "dev", "test"]
PARTS: tuple[Part, ...] = ("train", "dev", "test")


@dataclass(frozen=True)
class CorpusDocument:
    register: str
    """The name of the file that holds it, without suffixes."""
    number: int
    text: str
    """One paragraph on each line."""

    @property
    def name(self) -> str:
        return f"{self.register}-{self.number}"


def read_corpus(folder: Path, part: Part) -> Iterator[CorpusDocument]:
    """The documents of one part, from ``*.txt`` and ``*.txt.gz`` files with a blank line between documents.

    Of every eight documents in a file, the first is for testing and the second for development.
    """
    for path in data_files(folder, (".txt",)):
        for number, text in enumerate(read_text(path).strip("\n").split("\n\n")):
            if {0: "test", 1: "dev"}.get(number % 8, "train") == part:
                yield CorpusDocument(path.name.partition(".")[0], number, text)


def data_files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """The files under a folder that have one of these suffixes, compressed or not."""
    paths = sorted(path for path in folder.rglob("*") if path.name.removesuffix(".gz").endswith(suffixes))
    if not paths:
        raise InputError(f"{folder}: found no {', '.join(suffixes)} files, with or without .gz")
    return paths


def read_text(path: Path) -> str:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            return file.read()
    except (OSError, EOFError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: {error}") from error
