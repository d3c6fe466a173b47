"""The tags that a document's parse implies, and how they are weighed against the CRF's."""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from obpipe.document import Document
from obpipe.signs.finding import Indices
from obpipe.signs.from_tree import tags_from_tree
from obpipe.signs.model import Floats
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import TaggedText
from obpipe.tree import Brackets, Node, build_tree

_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


class Votes(NamedTuple):
    rows: Indices
    """The signs that stand in parsed sentences."""
    tags: Indices
    """The number in ``TAGS`` of the tag that the tree gives each."""
    confidences: Floats
    """The parser's confidence in the least certain phrase that starts or ends at each."""


def tree_votes(doc: Document, text: TaggedText) -> Votes:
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
    numbers = np.array([_TAG_NUMBERS[tag] for tag in tags], np.intp)
    return Votes(np.array(rows, np.intp), numbers, _least_confidences(doc, text)[rows])


def _least_confidences(doc: Document, text: TaggedText) -> Floats:
    tokens, phrases = doc.layers["Token"], doc.layers["Parse"]
    confidences = np.nan_to_num(np.array(phrases.column("confidence"), np.float32), nan=1.0)
    least = np.ones(len(tokens) + 1, np.float32)
    for offsets in (phrases.starts, phrases.ends):
        np.minimum.at(least, np.searchsorted(tokens.starts, offsets), confidences)
    around: Floats = least[[text.sign_firsts, text.sign_firsts + 1, text.sign_stops]].min(axis=0)
    return around


def combined(chances: Floats, votes: Votes) -> Floats:
    """The CRF's probabilities, with those of the parsed signs moved towards the tree's tags."""
    chances[votes.rows, votes.tags] += 1.01
    chances[votes.rows] /= 2.01
    return chances
