"""Turn a document's layers into sentences that are ready for the rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from obpipe.derivation import Trigger
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.limits import MAX_SENTENCE_TOKENS
from obpipe.rewriting.quotations import QUOTE_MARKS, without_quotation_marks
from obpipe.rewriting.shapes import reshape_tree
from obpipe.rewriting.speakers import with_speaker_outermost
from obpipe.rewriting.typography import (
    check_stop_is_last,
    with_broken_words_joined,
    without_citations,
    without_enclosing_brackets,
    without_opening_emphasis,
)
from obpipe.rewriting.words import EMPHASIS, MARKS, VERBATIM, Decline, Word, word_set
from obpipe.shipped import word_list
from obpipe.tree import Bracket, Brackets, Node, build_tree

_ENGLISH = word_set(
    "and are as at but by from has he his it not of she that the they this were which who with you"
)
VISIBLE = re.compile(r"\S(?:.*\S)?", re.DOTALL)
_MAX_DEPTH = 100


@dataclass(slots=True)
class Sign:
    trigger: Trigger
    confidence: float
    last_token: int


@dataclass(slots=True)
class Source:
    """One source sentence."""

    text: str
    """The text of the whole document."""
    tree: Node
    words: list[Word]
    """The words of the tree: all but quotation marks and the ``ending``."""
    ending: list[Word]
    signs: dict[int, Sign]
    """By token number, for the whole document."""
    gaps: dict[int, float] | None
    """The tokens after which a parser found a gap, if the sentence was parsed."""
    markers: dict[int, list[Word]] = field(default_factory=dict)
    """Footnote marks and other text outside the tokens, by the token of the word that they go with."""


class Analysis:
    """The layers of one document, as the rewriters read them."""

    def __init__(self, doc: Document) -> None:
        layers, self._text = doc.layers, doc.text
        tokens, sentences = layers["Token"], layers["Sentence"]
        if not np.array_equal(layers["Pos"].starts, tokens.starts):
            raise InputError(f"{doc.name}: the Pos layer does not have one tag for each Token")
        self.spans = sentences.spans()
        self._ranges = tokens.starting_in(sentences)
        self._starts, self._ends = tokens.starts.tolist(), tokens.ends.tolist()
        self._tags = [tag or "" for tag in layers["Pos"].column("tag")]
        self._phrases: dict[str, Brackets] = {
            name: Brackets(layers[name], tokens, sentences) for name in ("Parse", "Chunk") if name in layers
        }
        self._phrase_layers = [""] * len(sentences)
        for name, phrases in reversed(self._phrases.items()):
            for sentence in filter(phrases.covers, range(len(sentences))):
                self._phrase_layers[sentence] = name
        self._signs = _signs_by_token(doc, self._tags)
        self._sign_tags = [""] * (len(tokens) + 1)  # A user's sign may start after the last token.
        for token, sign in self._signs.items():
            self._sign_tags[token] = sign.trigger.tag
        opaque = doc.select("Opaque") if "Opaque" in layers else ()
        self._atoms = {each.start for each in opaque if each.features == {"kind": "atom"}}
        self._gaps: dict[int, float] = {}
        if gaps := layers.get("Gap"):
            places = np.searchsorted(tokens.starts, gaps.starts).tolist()
            self._gaps = {
                place: value or 1.0 for place, value in zip(places, gaps.column("confidence"), strict=True)
            }

    def has_phrases(self, sentence: int) -> bool:
        return bool(self._phrase_layers[sentence])

    def has_trigger(self, sentence: int, tags: frozenset[str], words: frozenset[str]) -> bool:
        first, stop = self._ranges[sentence]
        if not tags.isdisjoint(self._sign_tags[first:stop]):
            return True
        return bool(words) and not words.isdisjoint(map(str.lower, self._texts(first, stop)))

    def is_outsized(self, sentence: int) -> bool:
        first, stop = self._ranges[sentence]
        return stop - first > MAX_SENTENCE_TOKENS

    def source(self, sentence: int) -> Source:
        """Raises ``Decline`` if no rule may touch the sentence."""
        first, stop = self._ranges[sentence]
        texts = self._texts(first, stop)
        tokens = list(
            map(
                Word,
                texts,
                self._tags[first:stop],
                range(first, stop),
                self._starts[first:stop],
                self._ends[first:stop],
            )
        )
        _check_language(texts)
        if texts[0] in ("”", "’", "»"):
            raise Decline("the sentence starts with a closing quotation mark, so its start is elsewhere")
        for word in tokens if self._atoms else ():
            word.label = VERBATIM if word.start in self._atoms else word.label
        if "\n" in self._text[slice(*self.spans[sentence])]:
            tokens = with_broken_words_joined(tokens, self._text)
        if "]" in texts:
            tokens = without_citations(tokens)
            texts = [word.text for word in tokens]
        words = tokens if QUOTE_MARKS.isdisjoint(texts) else without_quotation_marks(tokens, self._text)
        words = without_opening_emphasis(without_enclosing_brackets(words))
        size = len(words)
        if size > 1 and words[-1].text in EMPHASIS and words[-2].text in MARKS:
            size -= 1
        while size and words[size - 1].text in MARKS:
            size -= 1
        words, ending = words[:size], words[size:]
        check_stop_is_last(words, self._text)
        if not words:
            raise Decline("there are no words")
        for word in words:
            word.cue = word.token
        name = self._phrase_layers[sentence]
        brackets = _refitted(self._phrases[name].of(sentence), words) if name else ()
        tree = reshape_tree(with_speaker_outermost(build_tree(words, brackets), words))
        source = Source(self._text, tree, words, ending, self._signs, self._gaps if name == "Parse" else None)
        start, end = self.spans[sentence]
        if "".join(self._text[start:end].split()) != "".join(texts):
            source.markers = _markers(self._text, tokens, words, start, end)
        return source

    def _texts(self, first: int, stop: int) -> list[str]:
        text = self._text
        return [
            text[start:end]
            for start, end in zip(self._starts[first:stop], self._ends[first:stop], strict=True)
        ]


def _signs_by_token(doc: Document, tags: Sequence[str]) -> dict[int, Sign]:
    signs, starts = doc.layers["Sign"], doc.layers["Token"].starts
    firsts, stops = (
        np.searchsorted(starts, signs.starts).tolist(),
        np.searchsorted(starts, signs.ends).tolist(),
    )
    found = {}
    for (start, end), tag, confidence, first, stop in zip(
        signs.spans(), signs.column("tag"), signs.column("confidence"), firsts, stops, strict=True
    ):
        # In "; that debate", the last word belongs to the next clause.
        last = stop - 1 - (stop - first > 1 and tags[stop - 1] == "DT")
        found[first] = found[last] = Sign(
            Trigger(start, end, tag or ""), 1.0 if confidence is None else confidence, last
        )
    return found


def _check_language(texts: Sequence[str]) -> None:
    foreign = word_list("foreign-function-words")
    if foreign.isdisjoint(texts):
        return
    # Capitalised, or between capitals, such words are mostly parts of names.
    count = sum(
        text in foreign and not (before.istitle() and after.istitle())
        for before, text, after in zip(["", *texts], texts, [*texts[1:], ""], strict=False)
    )
    if count and count >= sum(text.lower() in _ENGLISH for text in texts):
        raise Decline("the sentence does not look like English")


def _refitted(brackets: Iterable[Bracket], words: Sequence[Word]) -> list[Bracket]:
    """Brackets over the words that remain, and never starting or ending with a punctuation mark."""
    places = {word.token: place for place, word in enumerate(words, words[0].token) if word.text not in MARKS}
    refitted, final = [], max(places)
    for first, stop, label, role, confidence in brackets:
        # A user's bracket may run on far beyond the sentence.
        last = stop - 1 if stop <= final else final
        while first not in places and first <= last:
            first += 1
        if first <= last:
            while last not in places:
                last -= 1
            refitted.append((places[first], places[last] + 1, label, role, confidence))
    if len(refitted) > _MAX_DEPTH:
        _check_depth(refitted)
    return refitted


def _check_depth(brackets: Iterable[Bracket]) -> None:
    open_until: list[int] = []
    for first, stop, *_ in brackets:
        while open_until and open_until[-1] <= first:
            open_until.pop()
        open_until.append(stop)
        if len(open_until) > _MAX_DEPTH:
            raise Decline(f"phrases are nested more than {_MAX_DEPTH} deep")


def _markers(
    text: str, tokens: Sequence[Word], words: Sequence[Word], start: int, end: int
) -> dict[int, list[Word]]:
    owners = {word.token for word in words if word.text not in MARKS}
    markers: dict[int, list[Word]] = {}
    if text[start : tokens[0].start].strip():
        raise Decline("the sentence starts with a note or marker")
    owner = min(owners, default=-1)
    for token, following in zip(tokens, [*(each.start for each in tokens[1:]), end], strict=True):
        owner = token.token if token.token in owners else owner
        if found := VISIBLE.search(text, token.end, following):
            markers.setdefault(owner, []).append(Word(found[0], "MARKER", token.token, *found.span()))
    return markers
