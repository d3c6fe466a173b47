"""Show a sentence's tree to the pattern matcher."""

from collections.abc import Sequence

from obpipe.patterns.matcher import Lattice, Subject
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Word
from obpipe.tree import Node
from obpipe.verbs import lemma


class TreeSubject(Subject[Node]):
    def __init__(self, site: Site) -> None:
        self.trigger = site.trigger
        self._signs = site.source.signs

    def has_label(self, thing: Node, label: str) -> bool:
        return thing.label == label or (label == "Token" and not thing.children)

    def feature(self, thing: Node, name: str) -> str | None:
        if name == "role":
            return thing.role
        if name == "label":
            return thing.label
        if not isinstance(thing, Word):
            return None
        if name == "word":
            return thing.lower
        if name == "sign":
            sign = self._signs.get(thing.token)
            return sign.trigger.tag if sign else None
        return lemma(thing.lower) if name == "lemma" else {"pos": thing.label, "text": thing.text}.get(name)

    def inside(self, thing: Node) -> Lattice[Node]:
        return [((each, end),) for end, each in enumerate(thing.children, 1)]


def all_levels(nodes: Sequence[Node]) -> Lattice[Node]:
    """Every word and phrase, by the word at which it starts. The largest that fits is tried first."""
    lattice: list[list[tuple[Node, int]]] = []

    def enter(node: Node) -> None:
        start = len(lattice)
        if not node.children:
            lattice.append([])
        for each in node.children:
            enter(each)
        lattice[start].append((node, len(lattice)))

    for node in nodes:
        enter(node)
    return lattice
