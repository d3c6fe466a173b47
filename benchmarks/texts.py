"""Benchmark inputs, cut from the user's text so that no sentence occurs twice."""

import random
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from obpipe.errors import InputError
from obpipe.training.corpus import data_files, read_text

SENTENCE = "The kiln, which dates from 1840, is cold, and the potters have gone home.\n"
_PARAGRAPHS_IN_A_PASSAGE = 5


class Texts:
    """Passages are shuffled, with a fixed seed, so that inputs of every size mix the files alike."""

    def __init__(self, source: Path, scratch: Path) -> None:
        self._source, self.scratch = source, scratch

    def sentence(self) -> Path:
        return self.saved("sentence.txt", SENTENCE)

    def words(self, count: int) -> Path:
        chosen, total = [], 0
        for paragraph in self._paragraphs:
            chosen.append(paragraph)
            total += len(paragraph.split())
            if total >= count:
                return self.saved(f"{count}-words.txt", "\n\n".join(chosen) + "\n")
        raise InputError(f"{self._source}: has {total:,} words without repeats, and {count:,} are needed")

    def bytes(self, count: int) -> Path:
        text = "\n\n".join(self._paragraphs).encode()
        if len(text) < count:
            raise InputError(
                f"{self._source}: has {len(text):,} bytes without repeats, and {count:,} are needed"
            )
        return self.saved(f"{count}-bytes.txt", text[:count].decode(errors="ignore"))

    def files(self, count: int) -> Path:
        """A folder with one paragraph in each file."""
        if len(self._paragraphs) < count:
            raise InputError(
                f"{self._source}: has {len(self._paragraphs):,} paragraphs, and {count:,} are needed"
            )
        for number, paragraph in enumerate(self._paragraphs[:count]):
            self.saved(f"{count}-files/{number // 100}/{number}.txt", paragraph + "\n")
        return self.scratch / f"{count}-files"

    def saved(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    @cached_property
    def _paragraphs(self) -> list[str]:
        lines, size = list(self._lines_without_repeats()), _PARAGRAPHS_IN_A_PASSAGE
        passages = [lines[start : start + size] for start in range(0, len(lines), size)]
        random.Random(0).shuffle(passages)
        return [line for passage in passages for line in passage]

    def _lines_without_repeats(self) -> Iterator[str]:
        seen: set[str] = set()
        for path in data_files(self._source, (".txt",)) if self._source.is_dir() else [self._source]:
            for line in read_text(path).splitlines():
                sentences = dict.fromkeys(re.split(r"(?<=[.!?])\s+(?=[A-Z])", line.strip()))
                if fresh := " ".join(sentence for sentence in sentences if sentence not in seen):
                    yield fresh
                seen.update(sentences)
