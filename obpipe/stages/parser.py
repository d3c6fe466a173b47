"""The parser: phrases, tags and gaps, with confidences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.limits import MAX_PARSED_TOKENS
from obpipe.parsing.decoding import Indices
from obpipe.parsing.grammar import GRAMMAR
from obpipe.parsing.model import Analysis, load_model
from obpipe.shipped import RESOURCES, word_list
from obpipe.signs.scheme import CONJUNCTIONS, MARKS, SUBORDINATORS
from obpipe.stages.base import Stage

_OTHER_SUBORDINATORS = (
    *("because", "although", "though", "after", "before", "since", "so"),
    *("once", "whereas", "whilst", "yet", "as", "whose", "whom"),
)
_ASIDE_MARKS = ("-", "--", "---", "–", "—", "——", "―", "(", "[", "-LRB-", "-LSB-")
_TRIGGERS = frozenset(
    form
    for word in (
        *MARKS,
        *CONJUNCTIONS,
        *SUBORDINATORS,
        *_OTHER_SUBORDINATORS,
        *_ASIDE_MARKS,
        *word_list("defining-participles"),
    )
    for form in (word, word.title(), word.upper())
)
_LONG = 24
"""In a sentence of so many tokens, even a title or a phrase may be worth splitting off."""
_WINDOW_TOKENS = 40_000
"""So many words are parsed at a time, which bounds the working memory."""
_LEAST_GAP = 0.3


@dataclass(frozen=True)
class Parser(Stage):
    """Add a constituency tree to each sentence that is not too long for it."""

    name = "parser"
    requires = frozenset({"Sentence", "Token"})
    provides = frozenset({"Parse", "ParserTag", "Gap"})

    model: Path = RESOURCES / "models" / "parser.onnx"
    skip_simple: bool = True
    """Leave out short sentences with no word or mark at which a clause could start."""

    def files(self) -> Sequence[Path]:
        return [self.model, GRAMMAR]

    def __call__(self, doc: Document) -> None:
        words, tokens = doc.words(), doc.layers["Token"]
        sentences = [
            range(first, stop)
            for first, stop in tokens.starting_in(doc.layers["Sentence"])
            if 0 < stop - first <= MAX_PARSED_TOKENS
            and not (self.skip_simple and stop - first < _LONG and _TRIGGERS.isdisjoint(words[first:stop]))
        ]
        parts = [self._parse(words, tokens, window) for window in _windows(sentences)]
        for name in sorted(self.provides):
            doc.layers.setdefault(name, _joined([part[name] for part in parts]))

    def analyse(self, words: Sequence[str], lengths: Indices) -> Analysis:
        return load_model(self.model)(words, lengths)

    def _parse(self, words: list[str], tokens: Layer, sentences: list[range]) -> dict[str, Layer]:
        rows = list(chain.from_iterable(sentences))
        lengths = np.array([len(sentence) for sentence in sentences])
        phrases, tags, gaps = self.analyse([words[row] for row in rows], lengths)
        starts, ends = tokens.starts[rows], tokens.ends[rows]
        has_gap = gaps >= _LEAST_GAP
        return {
            "Parse": Layer(
                starts[phrases.firsts],
                ends[phrases.stops - 1],
                label=phrases.labels,
                role=[role or None for role in phrases.roles],
                confidence=phrases.confidences,
            ),
            "ParserTag": Layer(starts, ends, tag=tags),
            "Gap": Layer(
                starts[has_gap], ends[has_gap], confidence=gaps[has_gap].astype(float).round(3).tolist()
            ),
        }


def _windows(sentences: list[range]) -> Iterator[list[range]]:
    start = size = 0
    for stop, sentence in enumerate(sentences, 1):
        size += len(sentence)
        if size >= _WINDOW_TOKENS or stop == len(sentences):
            yield sentences[start:stop]
            start, size = stop, 0


def _joined(parts: list[Layer]) -> Layer:
    if not parts:
        return Layer()
    features = {
        name: list(chain.from_iterable(part.features[name] for part in parts)) for name in parts[0].features
    }
    return Layer(
        np.concatenate([part.starts for part in parts]),
        np.concatenate([part.ends for part in parts]),
        **features,
    )
