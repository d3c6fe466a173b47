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
        return thing.children, ()


def all_levels(nodes: Sequence[Node]) -> Lattice[Node]:
    """Every word and phrase, so that the largest that fits is tried first."""
    things: list[Node] = []
    ends: list[int] = []
    _enter(nodes, things, ends)
    return things, ends


def _enter(nodes: Sequence[Node], things: list[Node], ends: list[int]) -> None:
    for node in nodes:
        things.append(node)
        ends.append(position := len(things))
        if node.children:
            _enter(node.children, things, ends)
            ends[position - 1] = len(things)
