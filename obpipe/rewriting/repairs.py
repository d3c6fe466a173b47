"""Mend the slips that a parser makes when it decides on each bracket by itself.

Each repair fires only on a shape that English does not have, and adds the one phrase that would explain it.
"""

from collections.abc import Sequence

from obpipe.rewriting.clauses import CLAUSES, is_statement, main_verb, subject_of, tense_of, verbs_of
from obpipe.rewriting.words import SEPARATORS, Word, child, first_word, spelling, with_children
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma, may_be_past_tense

_GUESSED = 0.85
"""The confidence of a phrase that a repair adds."""
_AUXILIARIES = ("be", "have", "do")
REPAIRABLE = frozenset({"S", "VP", "SBAR", "ROOT"})


def repaired(node: Node) -> Node:
    parts = node.children
    if (
        node.label == "SBAR"
        and spelling(parts[0]) in ("who", "which", "whom", "that")
        and parts[0].label[0] == "W"
    ):
        return with_children(node, [Node("WHNP", parts[:1]), *parts[1:]])
    if node.label == "ROOT" and child(node, "VP") and child(node, "NP"):
        return with_children(node, [Node("S", parts, confidence=_GUESSED)])
    if node.label == "VP" and len(parts) > 2 and parts[-1].label == "VP":
        return _with_first_predicate(node)
    if node.label == "S" and parts[-1].label == "VP":
        node = _with_clause_outside(node) if subject_of(node) else _with_predicate_inside(node)
        parts = node.children
    if node.label == "S" and len(parts) > 2 and subject_of(node):
        return _with_missing_clause(_with_joined_predicates(_with_participle_clause(node)))
    return node


def _is_link(node: Node) -> bool:
    return node.label == "CC" or node.text in SEPARATORS


def _link_start(parts: Sequence[Node], stop: int) -> int:
    while stop > 1 and (_is_link(parts[stop - 1]) or parts[stop - 1].label == "ADVP"):
        stop -= 1
    while stop < len(parts) and parts[stop].label == "ADVP":
        stop += 1
    return stop


def _with_first_predicate(phrase: Node) -> Node:
    """(VP sold the barn and (VP left)) lacks the bracket around "sold the barn"."""
    parts = phrase.children
    start = _link_start(parts, len(parts) - 1)
    links, theirs = parts[start:-1], verbs_of(parts[-1])
    own = [each for each in parts[:start] if isinstance(each, Word) and each.label[:2] in ("VB", "MD")]
    if not any(each.label == "CC" for each in links) or not theirs:
        return phrase
    if not own:
        _settle_past_tense(verbs_of(parts[0])[:1], theirs[0])
        return phrase
    is_finite = theirs[0].label in ("VBZ", "MD") or theirs[0].lower in ("was", "were", "are", "had", "did")
    if start < 2 or (parts[start - 1].label == "VP" and not is_finite):
        return phrase
    return with_children(phrase, [Node("VP", parts[:start], confidence=_GUESSED), *parts[start:]])


def _settle_past_tense(first: Sequence[Word], second: Word) -> None:
    """In "joined in May and left in June", "left" has no auxiliary to make it a participle."""
    is_plain_past = first and first[0].label == "VBD" and lemma(first[0].lower) not in _AUXILIARIES
    if is_plain_past and second.label == "VBN" and may_be_past_tense(second.lower):
        second.label = "VBD"


def _with_clause_outside(clause: Node) -> Node:
    """In (S he (VP came and (S she left))), the second clause is no part of the verb phrase."""
    predicate = clause.children[-1]
    parts = predicate.children
    start = _link_start(parts, len(parts) - 1)
    if (
        len(parts) < 3
        or parts[-2].label != "CC"
        or not _is_main_clause(parts[-1])
        or parts[start - 1].label in ("S", "SBAR")
    ):
        return clause
    rest = parts[0] if start == 1 and parts[0].label == "VP" else with_children(predicate, parts[:start])
    return with_children(
        clause, [Node("S", [*clause.children[:-1], rest], confidence=_GUESSED), *parts[start:]]
    )


def _with_predicate_inside(clause: Node) -> Node:
    """In (S (S he came) and (VP left)), the second verb phrase shares the subject."""
    first, *rest = clause.children
    joins = any(each.label == "CC" for each in rest) and all(
        _is_link(each) or each.label == "ADVP" for each in rest[:-1]
    )
    if not (
        joins and first.label == "S" and subject_of(first) and tense_of(rest[-1]) not in ("none", "base")
    ):
        return clause
    place = next((place for place, each in enumerate(first.children) if each.label == "VP"), 0)
    if not place:
        return clause
    own = Node(
        "VP", [*first.children[place].children, *first.children[place + 1 :]], confidence=first.confidence
    )
    return with_children(clause, [*first.children[:place], Node("VP", [own, *rest], confidence=_GUESSED)])


def _with_participle_clause(clause: Node) -> Node:
    """(S he , (VP carrying a box) , (VP left)) lacks the clause around the participle."""
    phrases = [each for each in clause.children if each.label == "VP"]
    if len(phrases) != 2 or tense_of(phrases[0]) != "none" or child(clause, "CC"):
        return clause
    wrapped = Node("S", phrases[:1], "ADV", _GUESSED)
    return with_children(clause, [wrapped if each is phrases[0] else each for each in clause.children])


def _with_joined_predicates(clause: Node) -> Node:
    """(S he (VP came) and (VP left)) lacks the bracket around both verb phrases."""
    parts = clause.children
    places = [place for place, each in enumerate(parts) if each.label == "VP"]
    if (
        len(places) != 2
        or parts[places[1] - 1].label != "CC"
        or _link_start(parts, places[1]) != places[0] + 1
    ):
        return clause
    both = Node("VP", parts[places[0] : places[1] + 1], confidence=_GUESSED)
    return with_children(clause, [*parts[: places[0]], both, *parts[places[1] + 1 :]])


def _with_missing_clause(clause: Node) -> Node:
    """(S (S he came) and she (VP left)) lacks the bracket around "she left", and likewise the other way."""
    parts, predicate = clause.children, child(clause, "VP")
    if (
        predicate is None
        or tense_of(predicate) in ("none", "base")
        or sum(each.label == "VP" for each in parts) > 1
    ):
        return clause
    verb = main_verb(predicate)
    if verb in word_list("reporting-verbs") or verb in word_list("speech-verbs"):
        has_complement = len(predicate.children) > 1 and predicate.children[-1].label == "SBAR"
        if not has_complement and not child(clause, "CC"):
            return clause
    if _is_main_clause(parts[0]) and _is_link(parts[1]):
        stop = 3 if parts[2].label == "CC" else 2
        return with_children(clause, [*parts[:stop], Node("S", parts[stop:], confidence=_GUESSED)])
    start = _link_start(parts, len(parts) - 1)
    if _is_main_clause(parts[-1]) and parts.index(predicate) < start < len(parts) - 1:
        return with_children(clause, [Node("S", parts[:start], confidence=_GUESSED), *parts[start:]])
    return clause


def _is_main_clause(node: Node) -> bool:
    return (
        node.label in CLAUSES
        and node.role in ("", "TPC")
        and is_statement(node)
        and first_word(node).label != "WDT"
    )
