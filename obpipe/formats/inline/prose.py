"""Finding the running prose of a marked-up file: the Block and Opaque layers."""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from obpipe.annotations import Annotation
from obpipe.formats.inline.nodes import Markup, Node
from obpipe.formats.inline.opaque import Stretch, atom_ends_sentence, line_ends_block
from obpipe.formats.inline.vocabulary import Role, Vocabulary, vocabulary, vocabulary_from
from obpipe.layers import Layer

_OPAQUE = (Role.ATOM, Role.MARKER, Role.ASIDE, Role.CITATION)
_BREAKS = (Role.BREAK, Role.LINE_BREAK)
_INLINE = (Role.INLINE, Role.WORD, Role.POSSIBLE_MARKER, *_BREAKS)
_ENGLISH = re.compile(r"(en|eng|english|und|mul)([-_].*)?|", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


class _Context(NamedTuple):
    """What an element hands down to those inside it."""

    vocabulary: Vocabulary
    wanted: bool
    english: bool = True
    kind: Role = Role.PARAGRAPH

    @property
    def is_prose(self) -> bool:
        return self.wanted and self.english


def prose_layers(markup: Markup, content: Container[Node] | None = None) -> dict[str, Layer]:
    """The layers for the ``content`` elements, or else for what the vocabulary counts as prose."""
    walk = _Walk(markup, content or ())
    root = markup.elements[0]
    outside = _Context(vocabulary(), wanted=content is None)
    walk.block(root, Role.PARAGRAPH, _entered(root, outside), outside)
    layers = {"Block": Layer.of(walk.blocks)}
    return layers | {"Opaque": Layer.of(walk.opaque)} if walk.opaque else layers


class _Walk:
    """One pass over the tree, which ends a stretch of text at each edge of a block element."""

    def __init__(self, markup: Markup, content: Container[Node]) -> None:
        self.blocks: list[Annotation] = []
        self.opaque: list[Annotation] = []
        self._text = markup.text
        self._content = content
        self._mostly_inline = _mostly_in_mixed_content(markup.elements)
        self._stretch = Stretch(self._text, 0)

    def block(self, node: Node, role: Role | None, context: _Context, outer: _Context) -> None:
        if node in self._content:
            context = context._replace(wanted=True, english=True)
        elif role in (Role.PASSAGE, Role.ATOM, Role.MARKER, Role.CITATION):
            context = context._replace(wanted=False)
        if role in (Role.HEADING, Role.ITEM):
            context = context._replace(kind=role)
        self._end_stretch(node.annotation.start, outer)
        self._children(node, context, running=node.has_text or role in _INLINE)
        self._end_stretch(node.annotation.end, context)

    def _children(self, parent: Node, outer: _Context, running: bool) -> None:
        """``running`` tells that the children stand in running text, not in a mere container."""
        roles = [outer.vocabulary.role(child.name, child.annotation.features) for child in parent.children]
        running = running or any(
            role in _INLINE and child.annotation.start < child.annotation.end
            for child, role in zip(parent.children, roles, strict=True)
        )
        for child, role in zip(parent.children, roles, strict=True):
            if role is None and (running or child.name in self._mostly_inline):
                role = Role.INLINE
            context = _entered(child, outer)
            if outer.is_prose and (role in _INLINE or (role in _OPAQUE and running)):
                self._inline(child, role, context, outer)
            else:
                self.block(child, role, context, outer)

    def _inline(self, node: Node, role: Role, context: _Context, outer: _Context) -> None:
        if not context.english and role in _INLINE:
            role = Role.ATOM
        if role in _BREAKS and line_ends_block(self._text, node, role):
            self._end_stretch(node.annotation.start, outer)
        elif self._stretch.note(node, role) and node.children:
            self._children(node, context, running=True)
        elif role is Role.ATOM and atom_ends_sentence(self._text, node):
            self._end_stretch(node.annotation.end, outer)

    def _end_stretch(self, end: int, context: _Context) -> None:
        if context.is_prose and self._stretch.start < end:
            opaque = self._stretch.opaque(end)
            blocks = self._stretch.blocks(end, opaque, _BLANK_LINE if _is_unknown(context) else None)
            self.blocks += [Annotation("Block", *span, {"kind": context.kind.value}) for span in blocks]
            self.opaque += opaque if blocks else []
        self._stretch = Stretch(self._text, end)


def _entered(node: Node, outer: _Context) -> _Context:
    features = node.annotation.features
    language = features.get("xml:lang", features.get("lang"))
    if language is not None:
        outer = outer._replace(english=bool(_ENGLISH.fullmatch(language.strip())))
    if node.children and (found := vocabulary_from(node.annotation, {each.name for each in node.children})):
        outer = outer._replace(vocabulary=found)
    return outer


def _is_unknown(context: _Context) -> bool:
    """In such a vocabulary one element may hold a whole text, with blank lines between its paragraphs."""
    return context.vocabulary is vocabulary()


def _mostly_in_mixed_content(elements: list[Node]) -> set[str]:
    """Names that are inline even where no text stands beside them, as in ``<p><x>A</x> <x>B</x></p>``."""
    votes: Counter[str] = Counter()
    for parent in elements:
        for child in parent.children:
            votes[child.name] += 1 if parent.has_text else -1
    return {name for name, balance in votes.items() if balance > 0}
