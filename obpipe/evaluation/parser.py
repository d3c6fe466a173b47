"""Score parses against treebanks: labelled brackets, function tags, parts of speech and gaps."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

import numpy as np

from obpipe.evaluation.labels import score_row
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import bootstrap_interval, ratio, scores
from obpipe.layers import Layer
from obpipe.stages.parser import Parser
from obpipe.training._tree_shapes import PUNCTUATION
from obpipe.training.gold import by_document, treebank_document
from obpipe.training.treebanks import TreebankSentence
from obpipe.tree import Brackets, Node

Phrase = tuple[int, int, str, str]
"""A phrase's first token, the token after its last, its label and its function tag."""
Tally = Counter[tuple[str, str]]
"""For each thing scored, how many are ``correct``, ``predicted`` and ``gold``."""

_COUNTS = ("correct", "predicted", "gold")


def evaluate_parser(sentences: Sequence[TreebankSentence], parser: Parser) -> Report:
    """Brackets are compared with punctuation left out. A sentence that the parser skips counts as missed."""
    documents: list[Tally] = []
    sources: defaultdict[str, Tally] = defaultdict(Counter)
    for group in by_document(sentence for sentence in sentences if sentence.tree):
        documents.append(_tally_document(group, parser))
        sources[group[0].source].update(documents[-1])
    total: Tally = sum(documents, Counter())
    phrases = [name for (name, count), _ in total.most_common() if name.isupper() and count == "gold"]
    return {
        "documents": len(documents),
        **_summary(total),
        "f1_interval": bootstrap_interval(
            [_counts(each, "brackets") for each in documents], lambda totals: scores(*totals).f1
        ),
        "sources": {name: _summary(tally) for name, tally in sources.items()},
        "details": {name: score_row(*_counts(total, name)) for name in ("function_tags", "gaps")},
        "labels": {name: score_row(*_counts(total, name)) for name in phrases},
    }


def _counts(tally: Tally, name: str) -> list[int]:
    return [tally[name, count] for count in _COUNTS]


def _summary(tally: Tally) -> Report:
    return {
        "sentences": tally["trees", "gold"],
        **scores(*_counts(tally, "brackets"))._asdict(),
        "exact_match": ratio(tally["trees", "correct"], tally["trees", "gold"]),
        "tag_accuracy": ratio(tally["tags", "correct"], tally["tags", "gold"]),
    }


def _tally_document(sentences: Sequence[TreebankSentence], parser: Parser) -> Tally:
    doc = treebank_document(sentences)
    parser(doc)
    tokens = doc.layers["Token"]
    brackets = Brackets(doc.layers["Parse"], tokens, doc.layers["Sentence"])
    tags = dict(
        zip(_rows(tokens, doc.layers["ParserTag"]), doc.layers["ParserTag"].column("tag"), strict=True)
    )
    gaps = set(_rows(tokens, doc.layers["Gap"]))
    tally: Tally = Counter()
    for number, (offset, stop) in enumerate(tokens.starting_in(doc.layers["Sentence"])):
        sentence, rows = sentences[number], range(offset, stop)
        predicted = [
            (first - offset, end - offset, label, role) for first, end, label, role, _ in brackets.of(number)
        ]
        _add_phrases(tally, sentence, predicted)
        _add(tally, "tags", enumerate(sentence.tags), enumerate(map(tags.get, rows)))
        if sentence.marks_gaps:
            _add(tally, "gaps", sentence.gaps, (row - offset for row in rows if row in gaps))
    return tally


def _rows(tokens: Layer, layer: Layer) -> list[int]:
    rows: list[int] = np.searchsorted(tokens.starts, layer.starts).tolist()
    return rows


def _add_phrases(tally: Tally, sentence: TreebankSentence, predicted: list[Phrase]) -> None:
    place = list(accumulate((tag not in PUNCTUATION for tag in sentence.tags), initial=0))
    sides = [
        [(place[first], place[stop], label, role) for first, stop, label, role in phrases]
        for phrases in (_phrases(sentence.tree), predicted)
    ]
    plain = [sorted(phrase[:3] for phrase in side) for side in sides]
    _add(tally, "brackets", *plain)
    _add(tally, "trees", *([tuple(side)] for side in plain))
    for label in sorted({phrase[2] for side in plain for phrase in side}):
        _add(tally, label, *([phrase for phrase in side if phrase[2] == label] for side in plain))
    if sentence.marks_roles:
        _add(tally, "function_tags", *([phrase for phrase in side if phrase[3]] for side in sides))


def _phrases(node: Node | None) -> Iterator[Phrase]:
    """The phrases below a node."""
    for child in node.children if node else ():
        if child.children:
            words = child.words()
            yield words[0].token, words[-1].token + 1, child.label, child.role
            yield from _phrases(child)


def _add(tally: Tally, name: str, gold: Iterable[object], predicted: Iterable[object]) -> None:
    ours, theirs = Counter(predicted), Counter(gold)
    for count, items in zip(_COUNTS, (ours & theirs, ours, theirs), strict=True):
        tally[name, count] += items.total()
