"""A stage that annotates the entries of word lists, as GATE's gazetteer does."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.layers import Layer
from obpipe.stages.base import Stage


@dataclass(frozen=True)
class Gazetteer(Stage):
    """A list has one entry on each line, and its file's name is the ``majorType``. The longest entry wins."""

    name = "gazetteer"
    requires = frozenset({"Sentence", "Token"})

    lists: tuple[Path, ...]
    layer: str = "Lookup"
    case_sensitive: bool = False

    def __post_init__(self) -> None:
        self._entries  # noqa: B018 (an unreadable list is reported when the pipeline loads)

    @property
    def provides(self) -> frozenset[str]:
        return frozenset({self.layer})

    def files(self) -> Sequence[Path]:
        return self.lists

    def _key(self, text: str) -> str:
        """Without spaces, so that an entry fits however it is cut into tokens or lines."""
        # A list and a text from different systems may spell "é" as one character or as two.
        text = unicodedata.normalize("NFC", "".join(text.split())).replace("’", "'")
        return text if self.case_sensitive else text.casefold()

    @cached_property
    def _entries(self) -> dict[str, list[tuple[str, int]]]:
        """The list and the number of words of each entry. A mere beginning of an entry has none."""
        entries: dict[str, list[tuple[str, int]]] = {}
        for path in self.lists:
            for line in _lines(path):
                key = self._key(line)
                for size in range(1, len(key) + 1):
                    entries.setdefault(key[:size], [])
                entries[key].append((path.stem, len(line.split())))
        return entries

    def __call__(self, doc: Document) -> None:
        tokens, keys = doc.layers["Token"], list(map(self._key, doc.words()))
        spans, found = tokens.spans(), list[Annotation]()
        for first, stop in tokens.starting_in(doc.layers["Sentence"]):
            while first < stop:
                key, longest, following = "", list[Annotation](), first + 1
                for last in range(first, stop):
                    key += keys[last]
                    if key not in self._entries:
                        break
                    start, end = spans[first][0], spans[last][1]
                    size = len(doc.text[start:end].split())
                    if kinds := dict.fromkeys(kind for kind, words in self._entries[key] if words == size):
                        longest = [Annotation(self.layer, start, end, {"majorType": kind}) for kind in kinds]
                        following = last + 1
                found += longest
                first = following
        doc.layers[self.layer] = Layer.of(found)


def _lines(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path}: byte {error.start} is not UTF-8; save the file as UTF-8") from error
    return [line for line in lines if line.strip() and not line.startswith("#")]
