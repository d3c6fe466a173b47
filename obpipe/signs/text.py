"""What the CRF reads: words, parts of speech, sentences and signs, all counted in tokens."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from obpipe.columns import Column, Indices
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.signs.finding import find_signs

Codes = NDArray[np.uint32]
"""Hashes of words, tags or features."""

Mode = Literal["signs", "simple", "bio"]
"""What a chain links: the signs alone, or all tokens, as in the two tagging modes of the paper."""
MODES: tuple[Mode, ...] = ("signs", "simple", "bio")


class Items(NamedTuple):
    """The things that get a label, in order. A sign of two tokens is one item."""

    firsts: Indices
    stops: Indices
    sign_rows: Indices
    """Which items are the signs."""


@dataclass(frozen=True)
class TaggedText:
    words: list[str]
    word_column: Column
    parts_of_speech: list[str]
    edges: Indices
    """Where sentences start and end, from 0 to the number of words."""
    sign_firsts: Indices
    sign_stops: Indices

    @classmethod
    def of(cls, doc: Document) -> Self:
        tokens, sentences, pos = doc.layers["Token"], doc.layers["Sentence"], doc.layers["Pos"]
        words = doc.words()
        limits = np.concatenate((sentences.starts, sentences.ends, [0, len(doc.text) + 1]))
        edges = np.unique(np.searchsorted(tokens.starts, limits))
        firsts, stops = find_signs(words, edges)
        real = ~_between_digits(doc.text, tokens, firsts)
        return cls(words, doc.word_column(), _tags_of(tokens, pos), edges, firsts[real], stops[real])

    def items(self, mode: Mode) -> Items:
        if mode == "signs":
            return Items(self.sign_firsts, self.sign_stops, np.arange(len(self.sign_firsts)))
        joined = self.sign_stops[self.sign_stops - self.sign_firsts > 1] - 1
        limits = np.delete(np.arange(len(self.words) + 1), joined)
        return Items(limits[:-1], limits[1:], np.searchsorted(limits, self.sign_firsts))

    def chain_lengths(self, firsts: Indices) -> Indices:
        """How many of the given items each sentence has, leaving out the sentences with none."""
        lengths = np.diff(np.searchsorted(firsts, self.edges))
        return lengths[lengths > 0]


def _tags_of(tokens: Layer, pos: Layer) -> list[str]:
    """A user's own layer may leave tokens untagged."""
    tags = pos.column("tag")
    if np.array_equal(tokens.starts, pos.starts) and all(tags):
        return tags
    by_start = dict(zip(pos.starts.tolist(), tags, strict=True))
    return [by_start.get(start) or "NN" for start in tokens.starts.tolist()]


def _between_digits(text: str, tokens: Layer, firsts: Indices) -> NDArray[np.bool_]:
    """Other tools' tokens may cut a number or a time at its marks, which are still no signs."""
    starts = tokens.starts[firsts]
    hemmed: NDArray[np.bool_] = tokens.starts[np.minimum(firsts + 1, len(tokens) - 1)] == starts + 1
    for row in np.flatnonzero(hemmed).tolist():
        start = int(starts[row])
        hemmed[row] = text[start - 1 : start].isdigit() and text[start + 1].isdigit()
    return hemmed
