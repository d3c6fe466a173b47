"""The tags that a document's parse and words imply, and how they are weighed against the CRF's."""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.signs._surface import surface_tag
from obpipe.signs.finding import Indices
from obpipe.signs.from_tree import tags_from_tree
from obpipe.signs.model import Floats
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import TaggedText
from obpipe.tree import Brackets, Node, build_tree

_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


class Votes(NamedTuple):
    rows: Indices
    """The signs that a tree or their neighbouring words give a tag."""
    tags: Indices
    """The number of that tag in ``TAGS``."""
    confidences: Floats
    """The parser's confidence in the least certain phrase that starts or ends at the sign."""


def rule_votes(doc: Document, text: TaggedText) -> Votes:
    """A tag for every sign of a parsed sentence, and elsewhere for those that the words alone settle."""
    tokens, sentences, phrases = doc.layers["Token"], doc.layers["Sentence"], doc.layers.get("Parse", Layer())
    brackets = Brackets(phrases, tokens, sentences)
    spans = tokens.starting_in(sentences)
    signs = list(zip(text.sign_firsts.tolist(), text.sign_stops.tolist(), strict=True))
    numbers = np.full(len(signs), -1)
    for sentence, (low, high) in enumerate(np.searchsorted(text.sign_firsts, spans).tolist()):
        if low == high:
            continue
        first, stop = spans[sentence]
        words, labels = text.words[first:stop], text.parts_of_speech[first:stop]
        if brackets.covers(sentence):
            leaves = list(map(Node, labels, repeat(()), repeat(""), repeat(1.0), words, range(first, stop)))
            places = [(start - first, end - first) for start, end in signs[low:high]]
            tags = tags_from_tree(build_tree(leaves, brackets.of(sentence)), places)
            numbers[low:high] = [_TAG_NUMBERS[tag] for tag in tags]
            continue
        for row in range(low, high):
            if tag := surface_tag(words, labels, signs[row][0] - first, signs[row][1] - first):
                numbers[row] = _TAG_NUMBERS[tag]
    rows = np.flatnonzero(numbers >= 0)
    return Votes(rows, numbers[rows], _least_confidences(phrases, tokens, text)[rows])


def _least_confidences(phrases: Layer, tokens: Layer, text: TaggedText) -> Floats:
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
