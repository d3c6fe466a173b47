"""Whether a mark links conjoins on its own, and which siblings the conjoins are."""

from obpipe.signs._categories import (
    ADJECTIVES,
    CLAUSES,
    FINITE_VERBS,
    NAMES,
    NOUN_PHRASES,
    NOUNS,
    PLAIN_CATEGORIES,
    category,
    first_verb,
)
from obpipe.signs._sentence import Junction, edge_word, parts
from obpipe.signs._speech import reports
from obpipe.tree import Node

_LINKS = frozenset({"CC", "CONJP"})
_LINKING_WORDS = frozenset({"so", "yet", "for", "then", "nor", "plus"})


def conjoin_kind(node: Node) -> str:
    """What two conjoins must share to be alike."""
    if node.label == "SBAR":
        return "SBAR"
    if node.label in CLAUSES and len(inner := parts(node)) > 1:
        return "MV" if inner[0].label == "S" and category(node) == "MV" else "EV"
    return category(node)


def right_conjoin(junction: Junction) -> Node:
    """The conjoin after the sign, past anything like "then", "not" or "in turn"."""
    rest = junction.siblings[junction.right :]
    wanted = conjoin_kind(junction.before)
    for sibling in rest:
        if conjoin_kind(sibling) == wanted and sibling.text.lower() not in _LINKING_WORDS:
            return sibling
        if sibling.label not in ("ADVP", "RB", "PP", "PRN", "IN", "SBAR", "INTJ", "LST", *_LINKS):
            return sibling
    return next((sibling for sibling in rest if sibling.label not in ("RB", *_LINKS)), rest[0])


def is_listed(junction: Junction) -> bool:
    """Whether a conjunction follows further on, as it does in a list."""
    return any(sibling.label in _LINKS for sibling in junction.siblings[junction.right + 1 :])


def follows_link(junction: Junction) -> bool:
    """Whether the mark ends an aside between a conjunction and its conjoin: "and, in turn, the mill"."""
    is_aside = junction.before.label in ("ADVP", "RB", "PP", "PRN")
    return (
        is_aside
        and junction.left > 0
        and junction.siblings[junction.left - 1].label in _LINKS
        and junction.before.label != junction.parent.label
    )


def coordinates(junction: Junction, mark: str) -> bool:
    """Whether a mark without a conjunction links conjoins, as in a list or a run of clauses."""
    parent, left, right = junction.parent, junction.before, junction.after
    if left.label in _LINKS or follows_link(junction):
        return False
    if right.label in _LINKS:
        return edge_word(right, 0).text not in ("along", "together")
    if mark == ";":
        return conjoin_kind(left) == conjoin_kind(right_conjoin(junction)) or parent.label in CLAUSES
    if left.label in CLAUSES and parent.label != "VP" and parent.label not in NOUN_PHRASES:
        return _links_clauses(left, junction.siblings[junction.right :])
    if mark == ":":
        return False
    listed = is_listed(junction)
    if parent.label in NOUN_PHRASES:
        return _links_in_noun_phrase(junction, listed)
    if parent.label in ("UCP", "QP"):
        return listed
    if right.label == "VP" and parent.label == "VP" and _repeats_verb_form(junction):
        return True
    if left.label == "VP":
        return parent.label == "VP" and right_conjoin(junction).label == "VP"
    if left.label != right.label:
        return listed and parent.label not in CLAUSES and conjoin_kind(left) == conjoin_kind(right)
    if left.label in ("PP", "SBAR") and not listed:
        return edge_word(left, 0).text.lower() == edge_word(right, 0).text.lower()
    return listed or not left.children or (parent.label == left.label and left.label not in ("INTJ", "PRN"))


def _repeats_verb_form(junction: Junction) -> bool:
    """Whether a finite verb phrase follows one that has no bracket of its own."""
    verb = first_verb(junction.after)
    is_after_complement = junction.left > 0 and junction.before.label not in ("ADVP", "PRN")
    return is_after_complement and verb is not None and verb.label in FINITE_VERBS


def _links_clauses(left: Node, rest: list[Node]) -> bool:
    if any(sibling.label == "VP" for sibling in rest):
        return False
    right = next((sibling for sibling in rest if sibling.label in CLAUSES), None)
    if right is None:
        return rest[0].label == "SBAR" and _is_result_clause(rest[0])
    if right is rest[-1] and reports(right):
        return False
    if right is not rest[0] and rest[0].label not in ("ADVP", "RB", "IN", "PP", "INTJ", "LST"):
        return False
    return conjoin_kind(left) == conjoin_kind(right) or {category(left), category(right)} == {"EV"}


def _is_result_clause(clause: Node) -> bool:
    return [part.text.lower() for part in parts(clause)[:2]] == ["so", ""]


def _links_in_noun_phrase(junction: Junction, listed: bool) -> bool:
    siblings = junction.siblings
    left, right = junction.before, junction.after
    if _is_modifier(left) and (_is_modifier(right) or right.label in NOUNS):
        return siblings[0].label != "NP" and (right is not siblings[-1] or _is_modifier(right))
    if conjoin_kind(left) != conjoin_kind(right):
        return listed and not left.children and not right.children
    if conjoin_kind(left) != "MN":
        return listed
    if listed or edge_word(siblings[-1], -1).text.rstrip(".") == "etc":
        return True
    heads = [edge_word(sibling, -1) for sibling in siblings]
    if all(head.label == "CD" for head in heads):
        return True
    # A name, its place and its region make a chain of appositions, not a list.
    names = sum(head.label in NAMES or head.label == "CD" for head in heads)
    all_nominal = all(PLAIN_CATEGORIES.get(sibling.label) == "MN" for sibling in siblings)
    return all_nominal and left.label == "NP" and len(siblings) >= (5 if names else 3)


def _is_modifier(node: Node) -> bool:
    return node.label in ADJECTIVES or node.label in ("ADJP", "VBN", "VBG")
