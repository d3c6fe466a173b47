"""The shallow chunker: trees for the rewriters from tags and signs alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from obpipe.chunking.grammar import shallow_tree
from obpipe.chunking.units import Sign, Units, letter_of
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.shipped import RESOURCES
from obpipe.signs.scheme import canonical_tag
from obpipe.stages.base import Stage
from obpipe.tree import Bracket

LONGEST_SENTENCE = 150
"""In tokens. Longer sentences seldom get a right analysis, and the limit bounds recursion and look-ahead."""
_RELATIVE_WORDS = frozenset(("who", "which", "that", "where", "when"))
_NOT_SIGNS = frozenset(("whom", "whose"))
_WORD_LISTS = (
    "calendar-names",
    "group-nouns",
    "measure-nouns",
    "person-nouns",
    "reporting-verbs",
    "speech-verbs",
    "time-nouns",
)


@dataclass(frozen=True)
class Chunker(Stage):
    """Give a tree to each unparsed sentence that may have coordinated clauses or a relative clause."""

    name = "chunker"
    requires = frozenset({"Sentence", "Token", "Pos", "Sign"})
    uses = frozenset({"Parse"})
    provides = frozenset({"Chunk"})

    def files(self) -> Sequence[Path]:
        return [RESOURCES / "words" / f"{name}.txt" for name in _WORD_LISTS]

    def __call__(self, doc: Document) -> None:
        tokens = doc.layers["Token"]
        rows: list[Bracket] = []
        offsets: list[int] = []
        for first, units in _promising_sentences(doc):
            brackets = shallow_tree(units)
            rows += reversed(brackets)
            offsets += [first] * len(brackets)
        firsts, stops, labels, roles, confidences = zip(*rows, strict=True) if rows else ((),) * 5
        starts = tokens.starts[np.add(firsts, offsets).astype(np.intp)]
        ends = tokens.ends[np.add(stops, offsets).astype(np.intp) - 1]
        order = np.lexsort((-ends, starts))
        doc.layers["Chunk"] = Layer(
            starts[order],
            ends[order],
            label=np.array(labels, dtype=object)[order].tolist(),
            role=np.array([role or None for role in roles], dtype=object)[order].tolist(),
            confidence=np.round(confidences, 3)[order].tolist(),
        )


def _promising_sentences(doc: Document) -> Iterator[tuple[int, Units]]:
    """The first token and the units of each sentence that is worth analysing."""
    tokens, sentences = doc.layers["Token"], doc.layers["Sentence"]
    words, tags = doc.words(), _tags(doc)
    signs, is_trigger = _signs(doc, words)
    parses = doc.layers.get("Parse", Layer()).starting_in(sentences)
    for (first, stop), (parse, parse_stop) in zip(tokens.starting_in(sentences), parses, strict=True):
        if parse == parse_stop and stop - first <= LONGEST_SENTENCE and any(is_trigger[first + 1 : stop]):
            own_words, own_tags = words[first:stop], tags[first:stop]
            yield (
                first,
                Units("".join(map(letter_of, own_words, own_tags)), own_words, own_tags, signs[first:stop]),
            )


def _tags(doc: Document) -> list[str]:
    """A user's tags may cover only some of the tokens."""
    tokens, pos = doc.layers["Token"], doc.layers["Pos"]
    tags = pos.column("tag")
    if np.array_equal(tokens.starts, pos.starts):
        return [tag or "" for tag in tags] if None in tags else tags
    by_start = dict(zip(pos.starts.tolist(), tags, strict=True))
    return [by_start.get(start) or "" for start in tokens.starts.tolist()]


def _signs(doc: Document, words: list[str]) -> tuple[list[Sign | None], list[bool]]:
    """The sign that each token is part of, and whether the token could start a rewrite."""
    layer = doc.layers["Sign"]
    signs: list[Sign | None] = [None] * len(words)
    is_trigger = list(map(_NOT_SIGNS.__contains__, words))
    places = doc.layers["Token"].starting_in(layer)
    for (first, stop), tag, confidence in zip(
        places, layer.column("tag"), layer.column("confidence"), strict=True
    ):
        if first < stop:
            tag = canonical_tag(tag or "")
            signs[first] = signs[stop - 1] = (tag, 1.0 if confidence is None else confidence)
            is_trigger[first] = tag == "CEV" or (tag == "SSEV" and words[stop - 1] in _RELATIVE_WORDS)
    return signs, is_trigger
