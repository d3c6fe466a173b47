"""Running a pipeline on a large document piece by piece, which bounds memory and spreads over workers.

The cuts depend on the document alone, so the result is the same however many workers there are.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from obpipe.derivation import Piece, SentenceDerivation, Span, Trigger
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.rewriting import lead_ins

SHARD_CHARACTERS = 160_000
"""About the most that a shard holds. Stages have a fixed cost for each, and workers need several."""
SHARDED_CHARACTERS = 100_000
"""A shorter document is run whole."""
_MARGIN = 80
"""Text without annotations on each side of a shard, since stages glance at a sentence's surroundings."""

# None of these looks beyond a sentence and its lead-in. Any other might, and is given the whole document.
_SENTENCEWISE = frozenset(
    {
        "parser",
        "brill-tagger",
        "sign-tagger",
        "chunker",
        "split-finder",
        "cev-rewriter",
        "ssev-rewriter",
        "phrase-rewriter",
    }
)


class Shard(NamedTuple):
    """A stretch of a document as a document of its own, whose offsets count from ``start``."""

    start: int
    doc: Document


class Analysis(NamedTuple):
    """What the stages added to a shard, with the offsets of the whole document."""

    layers: dict[str, Layer]
    derivation: list[SentenceDerivation] | None


class _ShardPipeline(Pipeline):
    """The stages after the tokeniser, less the checksums that only the whole document has a use for."""

    def __init__(self, whole: Pipeline) -> None:
        super().__init__(whole.stages[1:])
        self._recipes = whole.describe()["stages"][1:]

    def _digest(self, layer: Layer) -> str:
        return ""


class Sharding:
    """A pipeline in two parts: the tokeniser, which needs the whole text to find blocks, and the rest.

    If only some of the rest's layers are ``wanted``, they come back without makers and the others not at all.
    """

    def __init__(self, pipeline: Pipeline, wanted: Collection[str] | None = None) -> None:
        self._pipeline, self._wanted = pipeline, wanted
        self._tokeniser = Pipeline(pipeline.stages[:1])
        self._rest = _ShardPipeline(pipeline)
        # To leave quotations alone, a rewriter follows them from sentence to sentence of a block.
        follows_quotations = any(getattr(stage, "keep_quotations", False) for stage in pipeline.stages)
        self._unit = "Block" if follows_quotations else "Sentence"

    @staticmethod
    def suits(pipeline: Pipeline) -> bool:
        names = [stage.name for stage in pipeline.stages]
        are_ours = all(type(stage).__module__.startswith("obpipe.") for stage in pipeline.stages)
        return are_ours and len(names) > 1 and names[0] == "tokeniser" and _SENTENCEWISE.issuperset(names[1:])

    @staticmethod
    def pays_for(doc: Document) -> bool:
        """Layers from an earlier run are worth keeping, and only the whole document shows if they can be."""
        return len(doc.text) >= SHARDED_CHARACTERS and not any(layer.maker for layer in doc.layers.values())

    def split(self, doc: Document) -> tuple[int, Iterator[Shard]]:
        """How many shards there are, and the shards, each made when it is needed."""
        cuts = _cuts(self._tokeniser(doc), self._unit)
        return len(cuts) - 1, (_shard(doc, start, end) for start, end in pairwise(cuts))

    def analyse(self, shard: Shard) -> Analysis:
        given = set(shard.doc.layers)
        doc = self._rest(shard.doc)
        wanted = doc.layers if self._wanted is None else self._wanted
        layers = {name: layer for name, layer in doc.layers.items() if name in wanted and name not in given}
        for layer in layers.values():
            layer.starts, layer.ends = layer.starts + shard.start, layer.ends + shard.start
        for sentence in doc.derivation or ():
            _shift(sentence, shard.start)
        return Analysis(layers, doc.derivation)

    def merge(self, doc: Document, parts: Sequence[Analysis]) -> None:
        """Leave the document as one run of the pipeline would."""
        for name in parts[0].layers:
            doc.layers[name] = _joined([part.layers[name] for part in parts])
        if self._wanted is None:
            _set_makers(doc, parts[0])
        if parts[0].derivation is not None:
            doc.derivation = [sentence for part in parts for sentence in part.derivation or ()]
        self._pipeline.record_provenance(doc)


def _cuts(doc: Document, unit: str) -> list[int]:
    """Both ends of the text and, about a shard apart, starts of units that no annotation or list spans."""
    free = doc.layers[unit].starts
    for name, layer in doc.layers.items():
        if name != "Block" or unit == "Block":
            reach = np.concatenate(([0], np.maximum.accumulate(layer.ends)))
            free = free[reach[np.searchsorted(layer.starts, free)] <= free]
    sentences = doc.layers["Sentence"].starts
    listed = [row for lead_in, members in lead_ins.lists(doc) for row in range(lead_in + 1, members[-1] + 1)]
    free = free[~np.isin(free, sentences[listed])]
    # Equal shards in fours keep two or four workers busy to the end.
    count = 4 * math.ceil(len(doc.text) / (4 * SHARD_CHARACTERS))
    rows = np.searchsorted(free, np.arange(1, count) * len(doc.text) // count)
    return sorted({0, *free[rows[rows < len(free)]].tolist(), len(doc.text) + 1})


def _shard(doc: Document, start: int, end: int) -> Shard:
    origin, layers = max(0, start - _MARGIN), {}
    for name, layer in doc.layers.items():
        first, stop = np.searchsorted(layer.starts, np.array([start, end], dtype=layer.starts.dtype))
        if name == "Block":
            first = min([first, *np.flatnonzero(layer.ends > start)[:1]])
        starts, ends = (edges[first:stop].clip(start, end) - origin for edges in (layer.starts, layer.ends))
        layers[name] = Layer(
            starts, ends, **{key: values[first:stop] for key, values in layer.features.items()}
        )
    return Shard(
        origin, Document(doc.text[origin : end + _MARGIN], doc.name, layers=layers, by_line=doc.by_line)
    )


def _joined(layers: Sequence[Layer]) -> Layer:
    names = dict.fromkeys(name for layer in layers for name in layer.features)
    return Layer(
        np.concatenate([layer.starts for layer in layers]),
        np.concatenate([layer.ends for layer in layers]),
        **{name: list(chain.from_iterable(layer.column(name) for layer in layers)) for name in names},
    )


def _set_makers(doc: Document, part: Analysis) -> None:
    """Give the merged layers the makers of their parts, with digests that a rerun recognises."""
    digests = {name: layer.digest() for name, layer in doc.layers.items()}
    for name, layer in part.layers.items():
        if layer.maker:
            inputs = {source: digests[source] for source in layer.maker.inputs}
            doc.layers[name].maker = replace(layer.maker, inputs=inputs, digest=digests[name])


def _shift(sentence: SentenceDerivation, by: int) -> None:
    def spans(found: tuple[Span, ...]) -> tuple[Span, ...]:
        return tuple([(start + by, end + by) for start, end in found])

    def trigger(found: Trigger) -> Trigger:
        return Trigger(found.start + by, found.end + by, found.tag)

    def piece(found: Piece) -> Piece:
        text, start, end, inflected = found
        return found if start is None or end is None else Piece(text, start + by, end + by, inflected)

    sentence.start += by
    sentence.end += by
    sentence.forms = [tuple(map(piece, form)) for form in sentence.forms]
    for application in sentence.applications:
        application.trigger = trigger(application.trigger)
        application.matched = {name: spans(found) for name, found in application.matched.items()}
        application.dropped = spans(application.dropped)
    for declined in sentence.declined:
        declined.trigger = declined.trigger and trigger(declined.trigger)
