"""The shallow chunker: trees for the rewriters from tags and signs alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from obpipe.chunking.grammar import add_phrases
from obpipe.chunking.units import Sign, Units
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.layers import Layer
from obpipe.shipped import RESOURCES
from obpipe.signs.scheme import canonical_tag
from obpipe.stages.base import Stage
from obpipe.tree import Bracket

LONGEST_SENTENCE = 150
"""In tokens. Longer sentences seldom get a right analysis, and the limit bounds recursion and look-ahead."""
_BRACKET = np.dtype(
    [("first", int), ("stop", int), ("label", object), ("role", object), ("confidence", float)]
)
_WORD_LISTS = (
    "calendar-names",
    "clause-takers",
    "content-nouns",
    "effect-verbs",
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

    triggers: tuple[str, ...] = ("CEV", "SSEV", "whom", "whose")
    """The sign tags, and the words in lower case, that make a sentence worth analysing."""

    def files(self) -> Sequence[Path]:
        return [RESOURCES / "words" / f"{name}.txt" for name in _WORD_LISTS]

    def __call__(self, doc: Document) -> None:
        tokens = doc.layers["Token"]
        rows: list[Bracket] = []
        origins, counts = [], []
        for first, units in _promising_sentences(doc, self.triggers):
            if add_phrases(units):
                origins.append(first)
                counts.append(len(units.phrases))
                rows += [(0, len(units.words), *units.phrases.pop()[2:]), *reversed(units.phrases)]
        table = np.array(rows, _BRACKET)
        offsets = np.array(origins, np.intp).repeat(counts)
        starts, ends = tokens.starts[table["first"] + offsets], tokens.ends[table["stop"] + offsets - 1]
        order = np.lexsort((-ends, starts))
        doc.layers["Chunk"] = Layer(
            starts[order],
            ends[order],
            label=table["label"][order].tolist(),
            role=[role or None for role in table["role"][order].tolist()],
            confidence=table["confidence"][order].round(3).tolist(),
        )


def _promising_sentences(doc: Document, triggers: Sequence[str]) -> Iterator[tuple[int, Units]]:
    """The first token and the units of each sentence that is worth analysing."""
    tokens, sentences = doc.layers["Token"], doc.layers["Sentence"]
    words, tags = doc.words(), _tags(doc)
    signs: list[Sign | None] = [None] * len(tokens)
    offsets = _word_offsets(doc, [word for word in triggers if word == word.lower()])
    for first, stop, sign in _signs(doc):
        signs[first] = signs[stop - 1] = sign
        if sign[0] in triggers and (
            sign[0] != "SSEV" or _may_be_relative(" ".join(words[first:stop]), tags[stop - 1 : stop + 1])
        ):
            offsets.append(int(tokens.starts[first]))
    is_parsed = _holding(sentences, doc.layers.get("Parse", Layer()).starts)
    is_wanted = _holding(sentences, sorted(offsets)) & ~is_parsed
    for first, stop in compress(tokens.starting_in(sentences), is_wanted.tolist()):
        if 2 < stop - first <= LONGEST_SENTENCE:
            yield first, Units(words[first:stop], tags[first:stop], signs[first:stop])


def _signs(doc: Document) -> Iterator[tuple[int, int, Sign]]:
    """Each sign with its first token and the token after its last. A gold sign is certain."""
    layer = doc.layers["Sign"]
    places = doc.layers["Token"].starting_in(layer)
    for (first, stop), tag, confidence in zip(
        places, layer.column("tag"), layer.column("confidence"), strict=True
    ):
        if first < stop:
            yield first, stop, (canonical_tag(tag or ""), 1.0 if confidence is None else confidence)


def _word_offsets(doc: Document, words: Sequence[str]) -> list[int]:
    """Where a token starts with one of the words."""
    forms = {form for word in words for form in (word, word.title())}
    found = [match.start() for form in forms for match in re.finditer(re.escape(form), doc.text)]
    return list(compress(found, np.isin(found, doc.layers["Token"].starts).tolist()))


def _holding(spans: Layer, offsets: ArrayLike) -> NDArray[np.bool_]:
    """Which spans hold one of the offsets, given in order."""
    return np.less(np.searchsorted(offsets, spans.starts), np.searchsorted(offsets, spans.ends))


def _tags(doc: Document) -> list[str]:
    pos = doc.layers["Pos"]
    if not np.array_equal(pos.starts, doc.layers["Token"].starts):
        raise InputError(f"{doc.name or 'the text'}: the Pos layer does not have one tag for each Token")
    tags = pos.column("tag")
    return tags if all(tags) else [tag or "" for tag in tags]


def _may_be_relative(sign: str, tags: list[str]) -> bool:
    """``tags`` are those of the sign's last word and of the word after it."""
    if sign.endswith("that"):
        return tags[0] == "WDT" or tags[-1].startswith(("VB", "MD"))
    return sign != "when" and sign.endswith(("who", "which", "where", "when"))
