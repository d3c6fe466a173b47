"""Trees for plain text, kept only where earlier parsers agree on them.

They show a new parser the words and registers that the treebanks lack, with few errors.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np

from obpipe.parsing.model import Analysis, load_model
from obpipe.training.treebanks import TreebankSentence
from obpipe.tree import Bracket, Node, build_tree

SOURCE = "agreed"
_SENTENCES_EACH = 13_000
_LENGTHS = range(8, 50)
_BATCH_SENTENCES = 1000
_LEAST_OVERLAP = 0.92
"""Asking for equal trees would leave only short, easy sentences."""


def agreed_trees(
    registers: Mapping[str, Sequence[list[str]]], models: Sequence[Path]
) -> Iterator[TreebankSentence]:
    """The first model's trees for a seeded sample of each register."""
    for register, sentences in registers.items():
        distinct = [list(each) for each in dict.fromkeys(map(tuple, sentences)) if len(each) in _LENGTHS]
        sample = Random(0).sample(distinct, min(len(distinct), _SENTENCES_EACH))
        for start in range(0, len(sample), _BATCH_SENTENCES):
            yield from _agreed(sample[start : start + _BATCH_SENTENCES], register, models)


def _agreed(
    sentences: Sequence[list[str]], register: str, models: Sequence[Path]
) -> Iterator[TreebankSentence]:
    lengths = np.array([len(each) for each in sentences])
    edges = np.cumsum([0, *lengths]).tolist()
    analyses = [load_model(model)([word for each in sentences for word in each], lengths) for model in models]
    opinions = zip(*(_by_sentence(each, edges) for each in analyses), strict=True)
    for words, first, (ours, *others) in zip(sentences, edges, opinions, strict=False):
        if all(_overlap(ours, theirs) >= _LEAST_OVERLAP for theirs in others):
            span = slice(first, first + len(words))
            tags, gaps = analyses[0].tags[span], np.flatnonzero(analyses[0].gaps[span] > 0.5).tolist()
            leaves = [
                Node(tag, text=word, token=n) for n, (word, tag) in enumerate(zip(words, tags, strict=True))
            ]
            yield TreebankSentence(
                SOURCE, register, SOURCE, words, tags, build_tree(leaves, ours), tuple(gaps), True, True
            )


def _by_sentence(analysis: Analysis, edges: Sequence[int]) -> Iterator[list[Bracket]]:
    firsts, stops, labels, roles, confidences = analysis.phrases
    brackets = list(zip(firsts.tolist(), stops.tolist(), labels, roles, confidences, strict=True))
    rows = np.searchsorted(firsts, edges).tolist()
    for first, row, stop in zip(edges, rows, rows[1:], strict=False):
        yield [
            (start - first, end - first, label, role, 1.0)
            for start, end, label, role, _ in brackets[row:stop]
        ]


def _overlap(ours: Sequence[Bracket], theirs: Sequence[Bracket]) -> float:
    shared = Counter(each[:3] for each in ours) & Counter(each[:3] for each in theirs)
    return 2 * shared.total() / (len(ours) + len(theirs))
