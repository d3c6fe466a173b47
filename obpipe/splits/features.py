"""What the decision tree knows about a candidate. A feature that is left out counts as 0."""

from collections.abc import Iterable, Sequence

from obpipe.splits.candidates import Candidate, ParsedSentence
from obpipe.splits.dependencies import MARKS, Dependent
from obpipe.tree import Node

Features = dict[str, float]

FEATURE_SETS = ("paper", "confidence", "all")
"""Lee and Don's Table 5; that and the parser's confidence; those and the span's place in the sentence."""

_LINKING_TAGS = frozenset(("IN", "TO", "WP", "WRB", "WP$", "WDT"))


def describe(sentence: ParsedSentence, feature_set: str = "all") -> list[Features]:
    """The features of each candidate."""
    rows = [_table_5(candidate, sentence) for candidate in sentence.candidates]
    for row, candidate in zip(rows, sentence.candidates, strict=True):
        if feature_set != "paper":
            row["parser_confidence"] = round(candidate.head.confidence, 3)
    return rows


def _table_5(candidate: Candidate, sentence: ParsedSentence) -> Features:
    head = candidate.head
    parent = head.parent or head
    subject = sentence.root.child("nsubj")
    left, right = sorted((head.word.token, parent.word.token))
    siblings = (each for each in parent.children if each is not head)
    names = [
        f"relation={head.relation}",
        *(f"pos={name}" for name in _word_classes(head)),
        *(f"parent_pos={name}" for name in _word_classes(parent)),
        *(f"sibling_pos={tag}" for tag in _linking_tags(siblings)),
        *(f"child_pos={tag}" for tag in _linking_tags(head.children)),
    ]
    return {
        **dict.fromkeys(names, 1),
        "root": parent is sentence.root,
        "comma": any(word.label == "," for word in sentence.between(left, right)),
        "det": subject is not None and subject.word.label == "DT",
        "length": _count(sentence.between(candidate.first, candidate.stop)),
    }


def _word_classes(dependent: Dependent) -> list[str]:
    tag = dependent.word.label
    return [name for name in ("JJ", "N*", "VBN", "VBG", "V*") if tag.startswith(name.removesuffix("*"))]


def _linking_tags(dependents: Iterable[Dependent]) -> list[str]:
    return [each.word.label for each in dependents if each.word.label in _LINKING_TAGS]


def _count(words: Sequence[Node]) -> int:
    return sum(word.label not in MARKS for word in words)
