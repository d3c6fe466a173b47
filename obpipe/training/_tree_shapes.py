"""Give the trees of different treebanks one set of labels and one shape for each construction."""

import re
from dataclasses import dataclass
from functools import cache

from obpipe.tree import Node, build_tree

ROLES = ("SBJ", "PRD", "TPC", "VOC", "CLF", "IMP", "TMP", "LOC", "PRP", "ADV", "NOM")
"""The function tags that are kept. A phrase with several keeps the one listed first."""
PUNCTUATION = frozenset((",", ".", ":", "``", "''", "-LRB-", "-RRB-"))
_LABELS = frozenset(
    (
        *("S", "SBAR", "SBARQ", "SINV", "SQ", "FRAG", "NP", "NML", "VP", "PP", "ADJP", "ADVP", "QP", "PRT"),
        *("PRN", "UCP", "CONJP", "INTJ", "LST", "NAC", "RRC", "X", "WHNP", "WHPP", "WHADVP", "WHADJP"),
    )
)
_RENAMED = {"NX": "NML", "EDITED": "X", "EQUA": "X"}
_POSTMODIFIERS = frozenset(("PP", "SBAR", "S", "VP", "RRC", "PRN"))
_VERBS = ("VB", "MD", "TO")


@dataclass(eq=False, slots=True)
class Phrase:
    """A phrase as a treebank gives it, over leaves."""

    first: int
    stop: int
    label: str


def shaped_tree(
    words: list[str], tags: list[str], phrases: list[Phrase], boundaries: list[int | None]
) -> Node:
    """Build a tree in which no phrase starts or ends with punctuation, but for two kinds.

    The outermost phrase holds the whole sentence, and a ``PRN`` holds its brackets.
    """
    spans = []
    for phrase in phrases:
        first, stop = boundaries[phrase.first], boundaries[phrase.stop]
        label, role = _label_and_role(phrase.label)
        if label and first is not None and stop is not None:
            first, stop = _without_punctuation(tags, first, stop)
            if first < stop:
                spans.append((first, stop, label, role))
    core = _without_punctuation(tags, 0, len(words))
    if not spans or spans[0][:2] != core:
        spans.insert(0, (*core, "FRAG", ""))
    spans = _with_asides([(0, len(words), *spans[0][2:]), *spans[1:]], tags)
    leaves = [
        Node(tag, text=word, token=row) for row, (word, tag) in enumerate(zip(words, tags, strict=True))
    ]
    root = build_tree(leaves, [(*span, 1.0) for span in spans])
    _reshape(root)
    return root


@cache
def _label_and_role(name: str) -> tuple[str, str]:
    """Roots, wrappers such as ``CAPTION`` and tags misused as phrase labels get no label."""
    label, *functions = re.split(r"[-=]", name)
    label = _RENAMED.get(label, label)
    return label if label in _LABELS else "", next((role for role in ROLES if role in functions), "")


def _without_punctuation(tags: list[str], first: int, stop: int) -> tuple[int, int]:
    while first < stop and tags[first] in PUNCTUATION:
        first += 1
    while first < stop and tags[stop - 1] in PUNCTUATION:
        stop -= 1
    return first, stop


_Span = tuple[int, int, str, str]


def _with_asides(spans: list[_Span], tags: list[str]) -> list[_Span]:
    """Make each pair of brackets a ``PRN``, inside any phrase that holds both its words and others."""
    opened = []
    for position, tag in enumerate(tags):
        if tag == "-LRB-":
            opened.append(position)
        elif tag == "-RRB-" and opened:
            spans = _with_aside(spans, tags, opened.pop(), position + 1)
    return spans


def _with_aside(spans: list[_Span], tags: list[str], start: int, end: int) -> list[_Span]:
    inner = _without_punctuation(tags, start, end)
    if inner[0] == inner[1] or inner == _without_punctuation(tags, 0, len(tags)):
        return spans
    adjusted = [(start, end, "PRN", "")]
    for first, stop, label, role in spans:
        if stop <= start or first >= end:
            adjusted.append((first, stop, label, role))
        elif start < first and stop < end:
            if label != "PRN" or (first, stop) != inner:
                adjusted.append((first, stop, label, role))
        elif first <= inner[0] and stop >= inner[1]:
            adjusted.append((min(first, start), max(stop, end), label, role))
        else:
            return spans
    return sorted(adjusted, key=lambda span: (span[0], -span[1]))


def _reshape(node: Node) -> None:
    for child in node.children:
        if child.children:
            _reshape(child)
    node.children = [
        part
        for position, child in enumerate(node.children)
        for part in (child.children if _is_redundant(node, position) else [child])
    ]
    if node.label == "NP":
        _wrap_base_phrase(node)
    elif node.label == "VP":
        _nest_auxiliary(node)
    elif node.label == "SBAR":
        _mark_wh_phrase(node)


def _is_redundant(parent: Node, position: int) -> bool:
    child, siblings = parent.children[position], parent.children
    if child.label == parent.label and len(siblings) == 1:
        parent.role = parent.role or child.role
        return True
    if len(child.children) != 1 or child.children[0].children:
        return False
    is_last = position == len(siblings) - 1
    if child.label == "NML" or (child.label == "ADJP" and parent.label in ("NP", "NML") and not is_last):
        return child.label == "NML" or not siblings[-1].children
    if child.label == "NP" and child.children[0].label == "POS":
        return True
    # MCTB wraps a head verb or preposition in a phrase of its own.
    is_alone = sum(each.label in (child.label, "CC", "CONJP") for each in siblings) == 1
    return child.label == parent.label in ("VP", "PP") and position == 0 and is_alone


def _wrap_base_phrase(phrase: Node) -> None:
    """Put the words before a postmodifier in a noun phrase of their own."""
    children = phrase.children
    stop = len(children)
    while stop and (children[stop - 1].label in _POSTMODIFIERS or children[stop - 1].label in PUNCTUATION):
        stop -= 1
    has_postmodifier = any(child.children for child in children[stop:])
    if stop and has_postmodifier and not children[stop - 1].children:
        phrase.children = [Node("NP", children[:stop]), *children[stop:]]


def _nest_auxiliary(phrase: Node) -> None:
    children = phrase.children
    if len(children) > 1 and children[0].label.startswith(_VERBS):
        second = 2 if children[1].label == "RB" and len(children) > 2 else 1
        if children[second].label in ("VB", "VBN", "VBG"):
            inner = Node("VP", children[second:])
            _nest_auxiliary(inner)
            phrase.children = [*children[:second], inner]


def _mark_wh_phrase(clause: Node) -> None:
    first, *rest = clause.children
    if not rest or rest[-1].label != "S":
        return
    if first.label in ("WDT", "WP", "WRB"):
        clause.children = [Node("WHADVP" if first.label == "WRB" else "WHNP", [first]), *rest]
    elif first.label in ("NP", "PP", "ADVP", "ADJP") and any(word.label[0] == "W" for word in first.words()):
        first.label, first.role = f"WH{first.label}", ""
