"""Heads and Stanford-style dependency relations, derived from a phrase-structure tree.

Content words head their auxiliaries and copulas, and the first conjoin heads a coordination.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from obpipe.tree import Node

MARKS = frozenset((",", ".", ":", "``", "''", "-LRB-", "-RRB-"))
FINITE = frozenset(("VBD", "VBP", "VBZ", "MD"))

_CLAUSES = ("S", "SINV", "SQ", "SBARQ", "FRAG")
_NOMINALS = ("NP", "NML", "NAC")
_COORDINATORS = ("CC", "CONJP")
_BE = frozenset(("be", "am", "is", "are", "was", "were", "been", "being", "'m", "'re", "'s"))
# For each kind of phrase: the kinds of child that can head it, best first. A name covers its extensions.
_HEADS: dict[str, tuple[str | tuple[str, ...], ...]] = {
    **dict.fromkeys(_CLAUSES, ("VP", _CLAUSES, "VB", "ADJP", "NP")),
    "VP": ("VP", "VB", "MD", "TO"),
    "SBAR": (_CLAUSES,),
    "PP": ("IN", "TO", "VB", "PP"),
    "WHPP": ("IN",),
    "ADJP": ("JJ", "VBN", "VBG", "ADJP"),
    "ADVP": ("RB", "ADVP"),
}


@dataclass(eq=False, slots=True)
class Dependent:
    """A word, with the largest phrase that it heads. Its span is in token numbers, end excluded."""

    word: Node
    phrase: Node
    first: int
    stop: int
    relation: str = "root"
    parent: "Dependent | None" = None
    children: list["Dependent"] = field(default_factory=list)
    confidence: float = 1.0
    """The parser's, in this phrase and the one that holds it."""

    def child(self, *relations: str) -> "Dependent | None":
        return next((child for child in self.children if child.relation in relations), None)

    @property
    def is_finite(self) -> bool:
        helpers = (child for child in self.children if child.relation in ("aux", "cop"))
        return any(each.word.label in FINITE for each in (self, *helpers))


def dependencies(tree: Node) -> Dependent:
    """The head of a tree, with all the other words under it."""
    nodes = [tree]
    for node in nodes:
        nodes.extend(node.children)
    heads: dict[Node, Dependent] = {}
    for node in reversed(nodes):
        parts = [heads[child] for child in node.children]
        heads[node] = _attached(node, parts) if parts else Dependent(node, node, node.token, node.token + 1)
    return heads[tree]


def _attached(node: Node, parts: Sequence[Dependent]) -> Dependent:
    """The head of one phrase, given those of its children."""
    position = _head_position(node)
    head = parts[position]
    relations = [_relation(node, parts, n, position) for n in range(len(parts))]
    for part, relation in zip(parts, relations, strict=True):
        if part is not head:
            part.relation, part.parent = relation, head
            part.confidence = node.confidence * part.phrase.confidence
            head.children.append(part)
    head.children.sort(key=lambda child: child.first)
    head.phrase, head.first, head.stop = node, parts[0].first, parts[-1].stop
    return head


def _head_position(node: Node) -> int:
    children = node.children
    labels = [child.label for child in children]
    if node.label in _NOMINALS:
        return _noun_position(labels)
    if node.label == "VP" and "VP" not in labels and any(each.text.lower() in _BE for each in children):
        for position, child in enumerate(children):
            if child.label in ("NP", "ADJP", "UCP") and child.role in ("PRD", ""):
                return position
    for kind in _HEADS.get(node.label, ()):
        for position, label in enumerate(labels):
            if label in kind if isinstance(kind, tuple) else label.startswith(kind):
                return position
    return next((position for position, label in enumerate(labels) if label not in MARKS), 0)


def _noun_position(labels: Sequence[str]) -> int:
    nouns = [position for position, label in enumerate(labels) if label.startswith("NN")]
    if nouns:
        return nouns[-1]
    nominals = [position for position, label in enumerate(labels) if label in _NOMINALS]
    others = [position for position, label in enumerate(labels) if label not in MARKS]
    return nominals[0] if nominals else (others or [0])[-1]


def _relation(node: Node, parts: Sequence[Dependent], position: int, head: int) -> str:
    part = parts[position]
    label = part.phrase.label
    if label in MARKS:
        return "punct"
    if label in _COORDINATORS:
        return "cc"
    if label == "PRN":
        return "parataxis"
    if position > head and _is_conjoin(node, position, head):
        return "conj"
    if part.phrase.role == "SBJ":
        return "nsubj"
    if label == "PP":
        return "prep"
    if node.label in _NOMINALS:
        return _noun_modifier(part, position > head)
    if node.label == "SBAR":
        return "mark"
    if node.label in ("PP", "WHPP") and position > head:
        return "pobj" if label in _NOMINALS else "pcomp"
    return _clause_member(node, part, position > head)


def _is_conjoin(node: Node, position: int, head: int) -> bool:
    """Whether a child follows a coordinator, or is a like member of a list that one closes."""
    labels = [child.label for child in node.children]
    before = [
        label for label in labels[head + 1 : position] if label not in MARKS and label not in ("ADVP", "RB")
    ]
    if before and before[-1] in _COORDINATORS:
        return labels[position] not in ("ADVP", "RB") or position == len(labels) - 1
    is_listed = any(label in _COORDINATORS for label in labels[position:]) or node.label == "VP"
    return labels[position] == labels[head] and is_listed


def _noun_modifier(part: Dependent, follows: bool) -> str:
    label = part.phrase.label
    if not follows:
        return "det" if label == "DT" else "amod"
    if label == "SBAR":
        return "rcmod"
    if label in (*_NOMINALS, "UCP") or (label == "RRC" and part.word.label.startswith(("NN", "CD"))):
        return "appos"
    if label in _CLAUSES and part.is_finite:
        return "parataxis"
    return "vmod" if label in (*_CLAUSES, "VP", "RRC", "ADJP") else "dep"


def _clause_member(node: Node, part: Dependent, follows: bool) -> str:
    label = part.phrase.label
    if label.startswith(("VB", "MD", "TO")):
        return (
            "cop" if part.word.text.lower() in _BE and "VP" not in (c.label for c in node.children) else "aux"
        )
    if label == "SBAR":
        return _finite_clause(node, part)
    if label in (*_CLAUSES, "VP") and part.is_finite:
        return "parataxis"
    if label in (*_CLAUSES, "VP", "ADJP", "RRC"):
        return "xcomp" if follows else "vmod"
    if label == "NP" and not part.phrase.role:
        return "dobj" if follows else "nsubj"
    return "advmod" if label in ("ADVP", "RB", "NP") else "dep"


def _finite_clause(node: Node, part: Dependent) -> str:
    mark = part.child("mark")
    opener = mark.word.text.lower() if mark else "that"
    if opener in ("which", "who", "whom", "whose") or (mark and mark.phrase.label == "WHPP"):
        return "rcmod"
    is_complement = opener in ("that", "whether", "what", "how", "why") and node.label != "S"
    return "ccomp" if is_complement and part.phrase.role in ("", "PRD", "NOM") else "advcl"
