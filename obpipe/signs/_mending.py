"""Supply the bracket that a parser left out after a sign, where the loose words show what it was."""

from itertools import takewhile

from obpipe.signs._categories import ADJECTIVES, CLAUSES, FINITE_VERBS, NOUN_PHRASES, NOUNS, VERBS, first_verb
from obpipe.signs._sentence import Junction
from obpipe.tree import Node

_NOMINAL_WORDS = NOUNS | ADJECTIVES | {"DT", "PRP$", "CD", "POS", "NML"}


def mended(junction: Junction) -> Junction:
    """The junction with the siblings after it gathered into one phrase, if they plainly are one."""
    parent, siblings, first = junction.parent, junction.siblings, junction.right
    if first + 1 == len(siblings):
        return junction
    children = parent.children[parent.children.index(siblings[first]) :]
    run = list(takewhile(lambda child: child.label not in (",", ":", ".", "CC", "''"), children))
    label = _missing_label(junction, run) if len(run) > 1 else None
    if label is None:
        return junction
    rest = [sibling for sibling in siblings[first:] if sibling not in run]
    return junction._replace(siblings=[*siblings[:first], Node(label, run), *rest])


def _missing_label(junction: Junction, run: list[Node]) -> str | None:
    parent, left, opener = junction.parent, junction.before, run[0]
    has_predicate = any(_is_predicate(node) for node in run[1:])
    if opener.label in ("NP", "PRP"):
        earlier = junction.siblings[: junction.right]
        is_second = parent.label not in CLAUSES or any(map(_is_predicate, earlier))
        return "S" if has_predicate and is_second and parent.label not in ("SBAR", "FRAG") else None
    if opener.children:
        return None
    if opener.label == "IN" and left.label not in ("IN", "PRT") and left.children:
        if opener.text in ("so", "for", "yet") and (has_predicate or run[1].label == "S"):
            return None
        return "SBAR" if has_predicate or run[1].label == "S" else "PP"
    if opener.text == "including":
        return "PP"
    if opener.label in VERBS and left.label == "VP":
        return "VP"
    is_loose = parent.label not in NOUN_PHRASES or left.label in ("NP", "PP")
    return "NP" if is_loose and left.children and run[-1].label in NOUNS and _are_nominal(run) else None


def _is_predicate(node: Node) -> bool:
    verb = first_verb(node) if node.label == "VP" else node
    return verb is not None and verb.label in FINITE_VERBS


def _are_nominal(nodes: list[Node]) -> bool:
    return all(node.label in _NOMINAL_WORDS for node in nodes)
