"""What the decision tree knows about a candidate. A feature that is left out counts as 0."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from obpipe.splits.candidates import SEPARATORS, Candidate, ParsedSentence
from obpipe.splits.dependencies import FINITE, MARKS, Dependent
from obpipe.tree import Node

Features = dict[str, float]

FEATURE_SETS = ("paper", "confidence", "all")
"""Lee and Don's Table 5; that and the parser's confidence; all of ours, with open spans too."""

_LEADS = frozenset((",", ";", ":", "and", "but", "or"))
_LINKING_TAGS = frozenset(("IN", "TO", "WP", "WRB", "WP$", "WDT"))


def describe(candidate: Candidate, sentence: ParsedSentence, feature_set: str = "all") -> Features:
    features = _table_5(candidate, sentence)
    if feature_set != "paper":
        features["parser_confidence"] = round(candidate.head.confidence, 3)
    if feature_set == "all":
        features |= _place(candidate, sentence) | _make_up(candidate, sentence)
    return features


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
        "comma": any(word.label == "," for word in sentence.words[left:right]),
        "det": subject is not None and subject.word.label == "DT",
        "length": _count(sentence.words[candidate.first : candidate.stop]),
    }


def _place(candidate: Candidate, sentence: ParsedSentence) -> Features:
    words, span = sentence.words, range(candidate.first, candidate.stop)
    before, after = words[: span.start], words[span.stop :]
    share = 1 - (_count(before) + _count(after)) / max(_count(words), 1)
    links = (each for each in sentence.depths if each.relation not in ("punct", "cc"))
    return {
        "open": candidate.is_open,
        "depth": sentence.depths[candidate.head],
        "words_before": _count(before),
        "words_after": _count(after),
        "share": round(share, 2),
        "imbalance": round(abs(2 * share - 1), 2),
        "verbs_outside": sum(word.label in FINITE for word in (*before, *after)),
        "links_cut": sum(
            (each.word.token in span) != (each.parent.word.token in span) for each in links if each.parent
        ),
    }


def _make_up(candidate: Candidate, sentence: ParsedSentence) -> Features:
    words = sentence.words[candidate.first : candidate.stop]
    lead = list(takewhile(lambda word: word.label in SEPARATORS, words))
    body = words[len(lead) :]
    verbs = [position for position, word in enumerate(body) if word.label in FINITE]
    names = [
        f"sign={sentence.signs.get(candidate.first, 'none')}",
        *(f"lead={word.text.lower()}" for word in lead if word.text.lower() in _LEADS),
        *(f"opener={word.label}" for word in body[:1] if word.label[:1].isalpha()),
    ]
    return {
        **dict.fromkeys(names, 1),
        "lead_length": len(lead),
        "finite": candidate.head.is_finite,
        "subject": candidate.head.child("nsubj") is not None,
        "verbs_inside": len(verbs),
        "first_verb": verbs[0] + 1 if verbs else 0,
    }


def _word_classes(dependent: Dependent) -> list[str]:
    tag = dependent.word.label
    return [name for name in ("JJ", "N*", "VBN", "VBG", "V*") if tag.startswith(name.removesuffix("*"))]


def _linking_tags(dependents: Iterable[Dependent]) -> list[str]:
    return [each.word.label for each in dependents if each.word.label in _LINKING_TAGS]


def _count(words: Sequence[Node]) -> int:
    return sum(word.label not in MARKS for word in words)
