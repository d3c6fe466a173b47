"""Bring trees to the few shapes that the rules expect, whichever stage made them.

Conjuncts get a phrase of their own, an aside hangs alone from its noun phrase, and adverbials that end
a verb phrase move up to the clause.
"""

from collections.abc import Sequence

from obpipe.rewriting.attachment import reattached
from obpipe.rewriting.clauses import CLAUSES, is_sentence, subject_of, verbs_of
from obpipe.rewriting.lifting import without_final_adverbials
from obpipe.rewriting.nouns import has_aside, is_time, kind_of
from obpipe.rewriting.repairs import REPAIRABLE, repaired, repaired_fragment, repaired_noun_phrase
from obpipe.rewriting.words import (
    BRACKETS,
    SEPARATORS,
    child,
    first_word,
    last_word,
    lowered,
    spelling,
    trimmed,
    with_children,
    words_of,
)
from obpipe.tree import Node

_RELATIVE_OPENERS = frozenset({"WHNP", "WHPP"})
_ASIDES = frozenset({"SBAR", "VP", "PP", "ADJP", "S", "RRC"})


def reshape_tree(node: Node) -> Node:
    """Reshape a freshly built tree, in place and from the bottom up."""
    parts: list[Node] = []
    has_bracket = False
    for each in node.children:
        if each.children:
            each = reshape_tree(each)
        elif each.text in BRACKETS:
            has_bracket = True
        parts.append(each)
    node.children = parts
    if len(parts) == 1:
        only = parts[0]
        if node.label == "ROOT":
            return repaired_fragment(node)
        if only.children and (
            only.label == node.label or (node.label == "PRN" and only.label not in CLAUSES)
        ):
            return Node(
                only.label, only.children, node.role or only.role, max(node.confidence, only.confidence)
            )
        return node
    if node.label == "NP":
        node = repaired_noun_phrase(node)
    if has_bracket and node.label != "PRN":
        node.children = _with_brackets_grouped(parts)
    if node.label == "NP":
        return reattached(reshape(_with_ages_grouped(node) if len(parts) > 2 else node))
    if node.label == "UCP" and all(each.label in CLAUSES for each in parts if each.children):
        node.label = "S"
    if node.label not in REPAIRABLE:
        return reshape(node)
    mended = repaired(node)
    if mended is not node:
        # What a repair adds is not in shape yet.
        mended.children = [each if each in node.children else reshape(each) for each in mended.children]
    return reshape(mended)


def reshape(node: Node) -> Node:
    """Reshape one phrase whose parts are in shape already."""
    label = node.label
    if label == "NP":
        return _noun_phrase(node) if len(node.children) > 2 or node.children[-1].label == "PRN" else node
    if label in CLAUSES:
        return _clause(node)
    if label == "VP" and len(node.children) > 2 and _glosses_last_noun(node.children[-2], node.children[-1]):
        return _with_last_noun_extended(with_children(node, node.children[:-1]), node.children[-1:])
    if label in ("VP", "SBAR") and len(node.children) > 2 and (child(node, label) or child(node, "CC")):
        return _with_conjuncts_grouped(_as_one_list(node), frozenset({label}))
    return node


def _glosses_last_noun(phrase: Node, bracket: Node) -> bool:
    is_gloss = bracket.label == "PRN" and lowered(bracket)[1:2] in (["a"], ["an"])
    return is_gloss and last_word(phrase).label.startswith("NN")


def _as_one_list(node: Node) -> Node:
    """Neither the first two members of a list nor the last two need a bracket of their own."""
    first, *rest, last = node.children
    label = node.label
    if (
        [each.label for each in first.children] == [label, ",", label]
        and not first.role
        and child(node, "CC")
    ):
        return with_children(node, [*first.children, *rest, last])
    is_open = first.label == last.label == label == "VP" and [*map(spelling, rest)] == [","]
    if is_open and [spelling(each) or each.label for each in last.children] == [label, "and", label]:
        return with_children(node, [first, *rest, *last.children])
    return node


def _with_brackets_grouped(parts: Sequence[Node]) -> list[Node]:
    grouped: list[Node] = []
    opened: list[int] = []
    for part in parts:
        grouped.append(part)
        if part.text in BRACKETS:
            opened.append(len(grouped) - 1)
        elif opened and part.text == BRACKETS[grouped[opened[-1]].text]:
            start = opened.pop()
            grouped[start:] = [Node("PRN", grouped[start:])]
    return grouped


def _with_ages_grouped(phrase: Node) -> Node:
    """In "Ann Lee, 24, and Tom Reed, 23", each number goes with the name before it."""
    parts = phrase.children
    if not last_word(phrase).text.isdecimal() or "and" not in lowered(phrase):
        return phrase
    flat: list[Node] = []
    pending = [*parts]
    while pending:
        part = pending.pop(0)
        if part.label == "NP" and (child(part, ",") or child(part, "CC")):
            pending[:0] = part.children
        elif part.label == "NP" and lowered(part)[0].isdecimal() and len(flat) > 1 and flat[-1].text == ",":
            flat[-2:] = [Node("NP", [*flat[-2:], part])]
        else:
            flat.append(part)
    members = [each for each in flat if each.children]
    are_aged = all(has_aside(each) and kind_of(each) == "name" and not is_time(each) for each in members)
    return Node("NP", flat, phrase.role) if are_aged and len(members) > 1 else phrase


def _noun_phrase(node: Node) -> Node:
    parts = node.children
    if len(parts) == 3 and parts[1].text == "," and _continues_place(parts[0], parts[2]):
        return with_children(node, _with_last_noun_extended(parts[0], parts[1:]).children)
    if len(parts) > 3 and parts[1].text == "," and _goes_on_describing(parts):
        return with_children(node, [*parts[:2], Node("NP", parts[2:], confidence=node.confidence)])
    if len(parts) > 4 and parts[0].label == "NP" and parts[1].text == ":" and child(node, "CC"):
        return with_children(node, [*parts[:2], Node("NP", parts[2:], confidence=node.confidence)])
    if parts[-1].label == "PRN" and len(parts) > 1:
        return with_children(node, [_as_noun_phrase(parts[:-1], node), parts[-1]])
    if len(parts) > 2 and parts[-2].text in SEPARATORS and parts[-3].text not in SEPARATORS:
        last, commas = parts[-1], sum(each.text == "," for each in parts)
        is_age = last.label == "NP" and len(last.children) == 1 and last.children[0].label == "CD"
        follows_aside = len(parts) > 4 and (
            parts[-3].label in _ASIDES or first_word(parts[-3]).text.isdecimal()
        )
        listing = child(node, "CC") or child(node, "CONJP") or (commas > 1 and not follows_aside)
        if last.label in _ASIDES or is_age or (last.label == "NP" and not listing):
            return with_children(node, [_as_noun_phrase(parts[:-2], node), *parts[-2:]])
    if len(parts) > 2 and parts[-1].label in ("SBAR", "VP") and parts[0].label == "NP":
        is_plain = all(each.label in ("PP", "VP", "ADJP", "PRN") for each in parts[1:-1])
        return with_children(node, [_as_noun_phrase(parts[:-1], node), parts[-1]]) if is_plain else node
    return node


def _goes_on_describing(parts: Sequence[Node]) -> bool:
    """In "Ann Lee, a lecturer in law at York", each last phrase belongs to the description."""
    labels = [each.label for each in parts]
    return (
        labels[0] == labels[2] == "NP"
        and {*labels[3:]} == {"PP"}
        and kind_of(parts[0]) == "name" != kind_of(parts[2])
    )


def _continues_place(phrase: Node, name: Node) -> bool:
    """In "Ann, who lives in Bury, Lancashire", the last name belongs to the one before it."""
    has_clause = phrase.label == "NP" and phrase.children[-1].label in ("SBAR", "VP") and child(phrase, ",")
    return bool(has_clause) and all(word.label == "NNP" for word in (last_word(phrase), *words_of(name)))


def _with_last_noun_extended(phrase: Node, extra: Sequence[Node]) -> Node:
    last = phrase.children[-1]
    if last.children:
        return with_children(phrase, [*phrase.children[:-1], _with_last_noun_extended(last, extra)])
    return with_children(
        phrase, [Node("NP", phrase.children), *extra] if phrase.label == "NP" else [*phrase.children, *extra]
    )


def _as_noun_phrase(parts: Sequence[Node], whole: Node) -> Node:
    if len(parts) == 1 and parts[0].label == "NP":
        return parts[0]
    return reshape(Node("NP", parts, confidence=whole.confidence))


def _clause(node: Node) -> Node:
    parts = node.children
    if len([each for each in parts if each.label in CLAUSES]) > 1:
        parts = _as_one_list(node).children
        node = _with_conjuncts_grouped(with_children(node, _with_connectives_inside(parts)), CLAUSES)
        node = _with_semicolons_outermost(node)
    if node.label == "S" and (predicate := child(node, "VP")):
        node = _with_whole_subject(node, predicate)
        if node.children[-1] is predicate and (subject_of(node) or is_sentence(node)):
            predicate, adverbials = without_final_adverbials(predicate)
            if adverbials:
                node = with_children(node, [*node.children[:-1], predicate, *adverbials])
    return node


def _with_connectives_inside(parts: Sequence[Node]) -> list[Node]:
    """In "A; however, B" and "A, and in May B", what stands before B is part of it."""
    result: list[Node] = []
    for part in parts:
        result.append(part)
        if part.label not in CLAUSES or not is_sentence(part):
            continue
        links = [n for n, each in enumerate(result[:-1]) if each.label in CLAUSES and is_sentence(each)]
        start = links[-1] + 1 if links else len(result)
        while start < len(result) and (result[start].text in SEPARATORS or _is_coordinator(result[start])):
            start += 1
        openers = result[start:-1]
        if openers and not any(
            _is_coordinator(each) or each.label in ("VP", "NP", "CONJP") for each in openers
        ):
            result[start:] = [with_children(part, [*openers, *part.children])]
    return result


def _is_coordinator(node: Node) -> bool:
    return node.label == "CC" and node.text.lower() not in ("so", "for", "yet")


def _with_conjuncts_grouped(node: Node, labels: frozenset[str]) -> Node:
    parts = node.children
    places = [n for n, each in enumerate(parts) if each.label in labels]
    if labels is CLAUSES:
        places = [n for n in places if is_sentence(parts[n])]
    coordinators = [n for n, each in enumerate(parts) if each.label == "CC"]
    if coordinators and places and places[0] < coordinators[-1] < places[-1]:
        # What follows the last conjunct, such as a participial phrase, belongs to them all.
        places = [n for n in places if n < coordinators[-1]] + [
            min(n for n in places if n > coordinators[-1])
        ]
    if len(places) < 2 or (places[0] == 0 and places[-1] == len(parts) - 1):
        return node
    first, stop = places[0], places[-1] + 1
    if any(each.role == "SBJ" or each.label.startswith("VB") for each in parts[first:stop]):
        return node
    group = Node("S" if labels is CLAUSES else node.label, parts[first:stop], confidence=node.confidence)
    return with_children(node, [*parts[:first], group, *parts[stop:]])


def _with_semicolons_outermost(node: Node) -> Node:
    """A semicolon binds more loosely than "and", so it is split first."""
    parts = node.children
    places = [n for n, each in enumerate(parts) if each.text in SEPARATORS and each.text != ","]
    places = [n for n in places if parts[n].text == ";"] or places
    if not places or parts[0].label not in CLAUSES or parts[-1].label not in CLAUSES:
        return node
    stop = places[-1] + 1
    while parts[stop].label == "CC":
        stop += 1
    left, right = trimmed(parts[: places[-1]]), trimmed(parts[stop:])
    sides = [
        side[0] if len(side) == 1 else reshape(Node("S", side, confidence=node.confidence))
        for side in (left, right)
    ]
    return with_children(node, [sides[0], *parts[len(left) : -len(right)], sides[1]])


def _with_whole_subject(clause: Node, predicate: Node) -> Node:
    """Mark the subject, and put into it the asides that stand between it and the verb."""
    parts = list(clause.children)
    verb = parts.index(predicate)
    subject = subject_of(clause) or next((each for each in parts[:verb][::-1] if each.label == "NP"), None)
    if subject is None or subject.label != "NP" or (place := parts.index(subject)) > verb:
        return clause
    stop = place + 1
    while parts[stop].label == "PRN" and parts[stop].children[0].text in BRACKETS:
        stop += 1
    while parts[stop].text in SEPARATORS and parts[stop + 1] is not predicate and _describes(parts[stop + 1]):
        stop += 2
    if stop == place + 1 and subject.role == "SBJ":
        return clause
    asides = [(child(each, "VP") or each) if each.label == "S" else each for each in parts[place + 1 : stop]]
    whole = (
        [Node("NP", subject.children, confidence=subject.confidence), *asides] if asides else subject.children
    )
    parts[place:stop] = [reshape(Node("NP", whole, "SBJ", subject.confidence))]
    return with_children(clause, parts)


def _describes(node: Node) -> bool:
    if node.label == "SBAR":
        return node.children[0].label in _RELATIVE_OPENERS
    if node.label == "PP":
        return first_word(node).lower == "from" and node.role != "TMP"
    verbs = verbs_of(node) if node.label == "S" and len(node.children) == 1 else []
    return bool(verbs) and verbs[0].label in ("VBG", "VBN")
