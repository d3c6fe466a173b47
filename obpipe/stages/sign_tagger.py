"""The sign tagger."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path

import numpy as np

from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.shipped import RESOURCES
from obpipe.signs.finding import Indices
from obpipe.signs.from_tree import tags_from_tree
from obpipe.signs.model import SignModel
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import TaggedText
from obpipe.stages.base import Stage
from obpipe.tree import Brackets, Node, build_tree

SHIPPED_MODEL = RESOURCES / "models" / "signs.npz"

_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}
_load = cache(SignModel.load)


@dataclass(frozen=True)
class SignTagger(Stage):
    """Label each sign of syntactic complexity with the link or boundary that it marks."""

    name = "sign-tagger"
    requires = frozenset({"Sentence", "Token", "Pos"})
    uses = frozenset({"Parse"})
    provides = frozenset({"Sign"})

    model: Path = SHIPPED_MODEL

    def files(self) -> Sequence[Path]:
        return [self.model]

    def __call__(self, doc: Document) -> None:
        text, tokens = TaggedText.of(doc), doc.layers["Token"]
        chances = _load(self.model).probabilities(text)
        if "Parse" in doc.layers:
            rows, tags = _tree_votes(doc, text)
            chances[rows, tags] += 1
            chances[rows] /= 2
        doc.layers["Sign"] = Layer(
            tokens.starts[text.sign_firsts],
            tokens.ends[text.sign_stops - 1],
            tag=[TAGS[number] for number in chances.argmax(axis=1).tolist()],
            confidence=chances.max(axis=1).astype(float).round(3).tolist(),
        )


def _tree_votes(doc: Document, text: TaggedText) -> tuple[Indices, Indices]:
    """The signs in parsed sentences, and the number of the tag that the tree gives each."""
    tokens, sentences = doc.layers["Token"], doc.layers["Sentence"]
    brackets = Brackets(doc.layers["Parse"], tokens, sentences)
    spans = tokens.starting_in(sentences)
    signs = list(zip(text.sign_firsts.tolist(), text.sign_stops.tolist(), strict=True))
    rows: list[int] = []
    tags: list[str] = []
    for sentence, (low, high) in enumerate(np.searchsorted(text.sign_firsts, spans).tolist()):
        if low < high and brackets.covers(sentence):
            first, stop = spans[sentence]
            labels, words = text.parts_of_speech[first:stop], text.words[first:stop]
            leaves = list(map(Node, labels, repeat(()), repeat(""), repeat(1.0), words, range(first, stop)))
            tree = build_tree(leaves, brackets.of(sentence))
            tags += tags_from_tree(tree, [(start - first, end - first) for start, end in signs[low:high]])
            rows += range(low, high)
    return np.array(rows, np.intp), np.array([_TAG_NUMBERS[tag] for tag in tags], np.intp)
