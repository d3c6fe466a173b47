"""Running a pipeline on a large document piece by piece, which bounds memory and spreads over workers.

The cuts depend on the document alone, so the result is the same however many workers there are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from obpipe.derivation import Piece, SentenceDerivation, Span, Trigger
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline

SHARD_CHARACTERS = 64_000

# None of these looks beyond a block. Any other stage might, and is given the whole document.
_BLOCKWISE = frozenset(
    {"parser", "brill-tagger", "sign-tagger", "chunker", "cev-rewriter", "ssev-rewriter", "phrase-rewriter"}
)


class Shard(NamedTuple):
    """A stretch of a document as a document of its own, whose offsets count from ``start``."""

    start: int
    doc: Document


class Analysis(NamedTuple):
    """What the stages added to a shard, with the offsets of the whole document."""

    layers: dict[str, Layer]
    derivation: list[SentenceDerivation] | None


class Sharding:
    """A pipeline in two parts: the tokeniser, which needs the whole text to find blocks, and the rest."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._tokeniser = Pipeline(pipeline.stages[:1])
        self._rest = Pipeline(pipeline.stages[1:])

    @staticmethod
    def suits(pipeline: Pipeline) -> bool:
        names = [stage.name for stage in pipeline.stages]
        are_ours = all(type(stage).__module__.startswith("obpipe.") for stage in pipeline.stages)
        return are_ours and len(names) > 1 and names[0] == "tokeniser" and _BLOCKWISE.issuperset(names[1:])

    @staticmethod
    def pays_for(doc: Document) -> bool:
        """Layers from an earlier run are worth keeping, and only the whole document shows if they can be."""
        return len(doc.text) >= 2 * SHARD_CHARACTERS and not any(layer.maker for layer in doc.layers.values())

    def split(self, doc: Document) -> tuple[int, Iterator[Shard]]:
        """How many shards there are, and the shards, each made when it is needed."""
        cuts = _cuts(self._tokeniser(doc))
        return len(cuts) - 1, (_shard(doc, start, end) for start, end in pairwise(cuts))

    def analyse(self, shard: Shard) -> Analysis:
        given = set(shard.doc.layers)
        doc = self._rest(shard.doc)
        layers = {name: layer for name, layer in doc.layers.items() if name not in given}
        for layer in layers.values():
            layer.starts, layer.ends = layer.starts + shard.start, layer.ends + shard.start
        for sentence in doc.derivation or ():
            _shift(sentence, shard.start)
        return Analysis(layers, doc.derivation)

    def merge(self, doc: Document, parts: Sequence[Analysis]) -> None:
        """Leave the document as one run of the pipeline would, with makers that a rerun recognises."""
        digests = {name: layer.digest() for name, layer in doc.layers.items()}
        for name, first in parts[0].layers.items():
            layer = doc.layers[name] = _joined([part.layers[name] for part in parts])
            digests[name] = layer.digest()
            if first.maker:
                inputs = {source: digests[source] for source in first.maker.inputs}
                layer.maker = replace(first.maker, inputs=inputs, digest=digests[name])
        if parts[0].derivation is not None:
            doc.derivation = [sentence for part in parts for sentence in part.derivation or ()]
        self._pipeline.record_provenance(doc)


def _cuts(doc: Document) -> list[int]:
    """Both ends of the text and, about a shard apart, starts of blocks that no annotation runs over."""
    free = doc.layers["Block"].starts
    for layer in doc.layers.values():
        reach = np.concatenate(([0], np.maximum.accumulate(layer.ends)))
        free = free[reach[np.searchsorted(layer.starts, free)] <= free]
    cuts = [0]
    for start in free.tolist():
        if start - cuts[-1] >= SHARD_CHARACTERS:
            cuts.append(start)
    return [*cuts, len(doc.text) + 1]


def _shard(doc: Document, start: int, end: int) -> Shard:
    layers = {}
    for name, layer in doc.layers.items():
        rows = slice(*np.searchsorted(layer.starts, np.array([start, end], dtype=layer.starts.dtype)))
        features = {feature: values[rows] for feature, values in layer.features.items()}
        layers[name] = Layer(layer.starts[rows] - start, layer.ends[rows] - start, **features)
    return Shard(start, Document(doc.text[start:end], doc.name, layers=layers, by_line=doc.by_line))


def _joined(layers: Sequence[Layer]) -> Layer:
    names = dict.fromkeys(name for layer in layers for name in layer.features)
    return Layer(
        np.concatenate([layer.starts for layer in layers]),
        np.concatenate([layer.ends for layer in layers]),
        **{name: list(chain.from_iterable(layer.column(name) for layer in layers)) for name in names},
    )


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
