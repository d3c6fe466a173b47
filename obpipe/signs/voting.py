"""The tags that a document's parse and words imply, and how they are weighed against the CRF's."""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from obpipe.columns import Indices
from obpipe.document import Document
from obpipe.layers import Layer, Offsets
from obpipe.signs._surface import surface_tag
from obpipe.signs.from_tree import tags_from_tree
from obpipe.signs.model import Floats, normalised
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import TaggedText
from obpipe.tree import Brackets, Node, build_tree

_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}

# The weights of a log-linear mixture, chosen on development documents for accuracy and macro recall.
_CRF_WEIGHT, _TREE_WEIGHT, _CONFIDENCE_WEIGHT, _RARITY_WEIGHT = 0.72, -0.7, 3.15, 2.5
_LEAST_CHANCE = 1e-4
_SETTLED = 0.9
"""The share of the probability that goes to a vote which the CRF may not overrule."""
# The CRF meets these tags seldom, and the next ones hardly ever, so it is too slow to believe in them.
_IS_RARE = np.isin(TAGS, ("CMV2", "CMN2", "CIN", "CMA1", "CMAdv", "CLAdv", "CLP", "SSMI", "SSMA", "ESMA"))
_IS_UNLEARNABLE = np.isin(TAGS, ("CMV3", "CMN3", "CMN4", "CPA", "STQ", "COMBINATORY"))


class Votes(NamedTuple):
    rows: Indices
    """The signs that a tree or their neighbouring words give a tag."""
    tags: Indices
    """The number of that tag in ``TAGS``."""
    confidences: Floats
    """The parser's mean confidence in the sentence's phrases; NaN where the parser had no say."""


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
    return Votes(
        rows, numbers[rows], _mean_confidences(phrases, sentences, tokens.starts[text.sign_firsts[rows]])
    )


def _mean_confidences(phrases: Layer, sentences: Layer, offsets: Offsets) -> Floats:
    """Over the phrases of the sentence at each offset; NaN where no phrase has a confidence."""
    values = np.array(phrases.column("confidence"), np.float32)
    known = ~np.isnan(values)
    owners = np.searchsorted(sentences.starts, phrases.starts[known], "right")
    sums, counts = (np.bincount(owners, weights, len(sentences) + 1) for weights in (values[known], None))
    means: Floats = np.where(counts, sums / np.maximum(counts, 1), np.nan).astype(np.float32)
    return means[np.searchsorted(sentences.starts, offsets, "right")]


def combined(chances: Floats, votes: Votes) -> Floats:
    """The CRF's probabilities, moved towards the tags that have a vote."""
    crf, voted = chances[votes.rows], np.eye(len(TAGS), dtype=np.float32)[votes.tags]
    weights = _TREE_WEIGHT + _CONFIDENCE_WEIGHT * votes.confidences + _RARITY_WEIGHT * _IS_RARE[votes.tags]
    weighed = normalised((crf + _LEAST_CHANCE) ** _CRF_WEIGHT * np.exp(voted * weights[:, None]))
    is_settled = np.isnan(votes.confidences) | _IS_UNLEARNABLE[votes.tags]
    result = chances.copy()
    result[votes.rows] = np.where(is_settled[:, None], _SETTLED * voted + (1 - _SETTLED) * crf, weighed)
    return result
