"""An endless supply of new sentences, cut and joined along the teacher's parses of a corpus.

They need no labels and may be odd: the teacher parses each of them afresh.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from obpipe.limits import MAX_PARSED_TOKENS
from obpipe.parsing.model import Analysis
from obpipe.training.parser.material import GLUE, SUBORDINATORS, Material, Numbers
from obpipe.training.parser.substitutes import Substitutes

Places = list[int]
"""A sentence, as places in the corpus."""

_FINITE = ("VBD", "VBZ", "VBP", "MD")
_OPTIONAL = frozenset(("PP", "SBAR", "ADVP", "PRN", "S"))
_COORDINATORS = (", and", ", and", "and", "and", ", but", "but", ", or", "or", ", and then", ", yet")
_CLAUSE_LINKS = (
    *_COORDINATORS,
    ";",
    ";",
    ":",
    "--",
    "-",
    ", so",
    ",",
    *SUBORDINATORS,
    ", while",
    ", although",
)
_ASIDE_MARKS = (*[(",", ",")] * 4, ("(", ")"), ("--", "--"))
_SHORT = 14


class _Phrase(NamedTuple):
    first: int
    stop: int
    label: str
    kind: tuple[str, str, str]
    """Phrases of one kind can stand in for each other."""


class Augmenter:
    def __init__(
        self, material: Material, analysis: Analysis, substitutes: Substitutes, weights: Mapping[str, float]
    ) -> None:
        """``analysis`` and ``substitutes`` cover ``material.texts``, in order."""
        self._vocabulary = material.vocabulary
        sentences = material.sentences()
        self._edges = np.cumsum([0, *map(len, sentences)]).tolist()
        self._glue = {word: self._edges[-1] + number for number, word in enumerate(GLUE)}
        glue = self._vocabulary.numbers(GLUE)
        self._words = np.concatenate([*sentences, glue])
        self._substitutes = np.concatenate(
            [substitutes, np.repeat(glue[:, None], substitutes.shape[1], 1)], dtype=np.int32
        )
        self._tags = [*analysis.tags, *GLUE]
        # Openers lose their capital, as they may end up anywhere.
        openers = [first for first in self._edges[:-1] if self._is_common_word(first)]
        self._words[openers] = self._vocabulary.lowered[self._words[openers]]
        self._substitutes[openers] = self._vocabulary.lowered[self._substitutes[openers]]
        self._chances = np.cumsum(_chances(material.texts, weights)).tolist()
        firsts, stops, labels, roles, _ = analysis.phrases
        self._phrases = [
            _Phrase(first, stop, label, (label, role, self._tags[first] if label != "NP" else ""))
            for first, stop, label, role in zip(firsts.tolist(), stops.tolist(), labels, roles, strict=True)
        ]
        self._phrase_edges = np.searchsorted(firsts, self._edges).tolist()
        self._index()

    def _is_common_word(self, place: int) -> bool:
        word = self._vocabulary.spellings[self._words[place]]
        return not self._tags[place].startswith("NNP") and word != "I" and word.istitle()

    def _index(self) -> None:
        """Keep a sample of phrases by kind, with each register as often in it as in training."""
        self._by_kind: dict[tuple[str, str, str], list[_Phrase]] = defaultdict(list)
        self._clauses: list[_Phrase] = []
        self._asides: list[_Phrase] = []
        for sentence in self._draw(Random(0), len(self._chances)):
            phrases = self._phrases_of(sentence)
            noun_ends = {each.stop for each in phrases if each.label == "NP"}
            subjects = {each.first for each in phrases if each.kind[1] == "SBJ"}
            predicates = {each.stop for each in phrases if each.label == "VP" and each.kind[2] in _FINITE}
            for each in phrases:
                if each.stop - each.first <= 2 * _SHORT:
                    self._by_kind[each.kind].append(each)
                stop = each.stop - (self._tags[each.stop - 1] == ".")
                if each.label == "S" and each.first in subjects and stop in predicates:
                    self._clauses.append(each._replace(stop=stop))
                elif each.first - 1 in noun_ends and self._is_aside(each, phrases):
                    self._asides.append(each)

    def _is_aside(self, phrase: _Phrase, others: list[_Phrase]) -> bool:
        """Whether a phrase after a noun phrase and a comma closes the noun phrase around both."""
        return (
            self._tags[phrase.first - 1] == ","
            and phrase.label != "PP"
            and any(
                each.label == "NP" and each.first < phrase.first and each.stop == phrase.stop
                for each in others
            )
        )

    def _draw(self, random: Random, count: int) -> list[int]:
        return random.choices(range(len(self._chances)), cum_weights=self._chances, k=count)

    def _phrases_of(self, sentence: int) -> list[_Phrase]:
        return self._phrases[self._phrase_edges[sentence] : self._phrase_edges[sentence + 1]]

    def sentences(self, count: int, seed: int) -> list[Numbers]:
        random, numbers = Random(seed), np.random.default_rng(seed)
        made = [self._tidied(self._rebuilt(sentence, random)) for sentence in self._draw(random, count)]
        lengths = [len(places) for places in made]
        places = np.concatenate(made)
        rates = np.repeat(numbers.uniform(-0.15, 0.6, count), lengths)
        others = self._substitutes[places, numbers.integers(self._substitutes.shape[1], size=len(places))]
        words = np.where(numbers.random(len(places)) < rates, others, self._words[places])
        return [self._retyped(each, random) for each in np.split(words, np.cumsum(lengths)[:-1])]

    def _rebuilt(self, sentence: int, random: Random) -> Places:
        places = list(range(self._edges[sentence], self._edges[sentence + 1]))
        phrases = self._phrases_of(sentence)[1:]
        lot = random.random()
        if lot < 0.45 or not phrases or not self._clauses:
            return places
        if lot < 0.6:
            return self._joined(random)
        if lot < 0.75:
            clause = self._short(self._clauses, random)
            places = [*range(clause.first, clause.stop), self._glue["."]]
            own = self._phrases_of(bisect_right(self._edges, clause.first) - 1)
            phrases = [each for each in own if clause.first <= each.first and each.stop <= clause.stop][1:]
        return self._edited(places, phrases, random) if phrases else places

    def _edited(self, places: Places, phrases: list[_Phrase], random: Random) -> Places:
        """Drop, replace, coordinate or add to up to three phrases that lie apart, last first."""
        offset, limit = places[0], places[-1] + 1
        for phrase in sorted(random.choices(phrases, k=random.randint(1, 3)), reverse=True):
            if phrase.stop <= limit:
                places[phrase.first - offset : phrase.stop - offset] = self._changed(phrase, random)
                limit = phrase.first
        return places

    def _changed(self, phrase: _Phrase, random: Random) -> Places:
        own = self._inner(phrase)
        other = self._inner(random.choice(self._by_kind.get(phrase.kind) or [phrase]))
        lot = random.random()
        if lot < 0.5 and phrase.label in _OPTIONAL and phrase.kind[2] not in ("DT", "PRP", "NNP"):
            return []
        if lot < 0.5 and phrase.label == "VP":
            return own + self._glued(random.choice(_COORDINATORS)) + other
        if (
            lot < 0.35
            and phrase.label == "NP"
            and self._asides
            and self._tags[phrase.stop - 1].startswith("NN")
        ):
            opening, closing = random.choice(_ASIDE_MARKS)
            return [
                *own,
                self._glue[opening],
                *self._inner(self._short(self._asides, random)),
                self._glue[closing],
            ]
        return other

    def _joined(self, random: Random) -> Places:
        first, second, third = (self._inner(self._short(self._clauses, random)) for _ in range(3))
        lot = random.random()
        if lot < 0.2:
            places = self._glued(random.choice(SUBORDINATORS)) + first + self._glued(",") + second
        elif lot < 0.3:
            places = first + self._glued(",") + second + self._glued(", and") + third
        else:
            places = first + self._glued(random.choice(_CLAUSE_LINKS)) + second
        return places + self._glued(".")

    def _short(self, phrases: list[_Phrase], random: Random) -> _Phrase:
        return min(random.choices(phrases, k=2), key=lambda each: each.stop - each.first)

    def _glued(self, words: str) -> Places:
        return [self._glue[word] for word in words.split()]

    def _inner(self, phrase: _Phrase) -> Places:
        return list(range(phrase.first, phrase.stop))

    def _tidied(self, places: Places) -> Places:
        """Without the commas that editing leaves at the start or before another mark."""
        tags = [*map(self._tags.__getitem__, places), "."]
        kept = [
            place
            for row, place in enumerate(places)
            if tags[row] != "," or (row and tags[row + 1] not in ",.:")
        ]
        return kept[:MAX_PARSED_TOKENS] or self._glued(".")

    def _retyped(self, words: Numbers, random: Random) -> Numbers:
        """Give a sentence its capital, but now and then type it carelessly or as a headline."""
        lot = random.random()
        if lot < 0.015:
            return self._vocabulary.lowered[words]
        if lot < 0.025:
            return self._vocabulary.capitalised[words]
        words[0] = self._vocabulary.capitalised[words[0]]
        return words[:-1] if lot < 0.05 and len(words) > 1 else words


def _chances(texts: Mapping[str, Sequence[Numbers]], weights: Mapping[str, float]) -> list[float]:
    """A register counts by the square root of its size, and a very short sentence teaches little."""
    chances: list[float] = []
    for name, sentences in texts.items():
        share = weights.get(name, 1.0) / max(sum(map(len, sentences)), 1) ** 0.5
        chances += [share * min(len(sentence) / _SHORT, 1.0) for sentence in sentences]
    return chances
