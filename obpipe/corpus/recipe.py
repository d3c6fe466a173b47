"""What is done to each file of a run, from its bytes to the text of its output."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import NamedTuple, Self

from obpipe import formats
from obpipe.corpus.executors import Executor
from obpipe.corpus.inputs import Reading, Source
from obpipe.corpus.shards import Analysis, Shard, Sharding
from obpipe.decisions import Decisions
from obpipe.document import Document
from obpipe.errors import ObpipeError, UsageError
from obpipe.pipeline import Pipeline
from obpipe.version import __version__

_LAYERS_WRITTEN = {"text": (), "jsonl": ("Sign",)}
"""Formats that need little but the derivation, so that most layers need not be gathered from shards."""


class File(NamedTuple):
    source: Source
    data: bytes


class Tally(NamedTuple):
    """Source sentences, how many of them were split, and the sentences of the result."""

    sentences: int = 0
    split: int = 0
    outputs: int = 0

    @classmethod
    def of(cls, doc: Document) -> Self:
        sentences = len(doc.derivation or doc.layers.get("Sentence", ()))
        split = [len(each.outputs()) for each in doc.derivation or () if each.applications]
        return cls(sentences, len(split), sentences - len(split) + sum(split))

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


class Product(NamedTuple):
    parts: Iterable[str]
    tally: Tally


@dataclass(frozen=True)
class Recipe:
    reading: Reading
    pipeline: Pipeline | None
    to: str
    view: str | None
    decisions: Decisions | None = None

    def __post_init__(self) -> None:
        for value, choices, kind in (
            (self.reading.format, formats.READERS, "input format"),
            (self.to, formats.WRITERS, "output format"),
            (self.view, formats.VIEWS, "view"),
        ):
            if value is not None and value not in choices:
                raise UsageError(f"there is no {kind} {value!r}; use one of {', '.join(choices)}")

    @cached_property
    def checksum(self) -> str:
        """Covers all that an output depends on, other than its input."""
        pipeline = self.pipeline and self.pipeline.describe()
        decided = self.decisions and [file[1:] for file in self.decisions.files]
        described = json.dumps([__version__, asdict(self.reading), pipeline, self.to, self.view, decided])
        return hashlib.sha256(described.encode()).hexdigest()

    @cached_property
    def sharding(self) -> Sharding | None:
        if self.pipeline and Sharding.suits(self.pipeline):
            return Sharding(self.pipeline, _LAYERS_WRITTEN.get(self.to))
        return None

    def apply(
        self, file: File, executor: Executor["Recipe"], advance: Callable[[float], None] = lambda share: None
    ) -> Product:
        """The executor runs the shards of a large document, and ``advance`` hears what share is done."""
        doc = self.reading(*file)
        if self.sharding and self.sharding.pays_for(doc):
            count, shards = self.sharding.split(doc)
            parts = []
            for part in executor.map(Recipe.analyse, shards):
                parts.append(part)
                advance(len(parts) / count)
            self.sharding.merge(doc, _all_sound(parts))
        elif self.pipeline:
            self.pipeline(doc)
        if self.decisions:
            self.decisions.apply(doc)
        return Product(formats.render_parts(doc, self.to, self.view), Tally.of(doc))

    def apply_alone(self, file: File) -> Product:
        """All the work on a file as one job, whose product can travel between processes."""
        parts, tally = self.apply(file, Executor(self))
        return Product(list(parts), tally)

    def analyse(self, shard: Shard) -> Analysis:
        assert self.sharding
        return self.sharding.analyse(shard)


def _all_sound(parts: Sequence[Analysis | ObpipeError]) -> list[Analysis]:
    sound = []
    for part in parts:
        if isinstance(part, ObpipeError):
            raise part
        sound.append(part)
    return sound
