"""Phrase-structure trees: one shape for treebanks, the parser, the chunker and the rules."""

from collections.abc import Iterable, Sequence

import numpy as np

from obpipe.layers import Layer


class Node:
    """A phrase or, without children, a word whose label is its part of speech.

    ``role`` is a Penn function tag such as ``SBJ``. ``token`` numbers a word; an inserted word has -1.
    """

    __slots__ = ("children", "confidence", "label", "role", "text", "token")

    def __init__(
        self,
        label: str,
        children: Sequence["Node"] = (),
        role: str = "",
        confidence: float = 1.0,
        text: str = "",
        token: int = -1,
    ) -> None:
        self.label = label
        self.children = children
        self.role = role
        self.confidence = confidence
        self.text = text
        self.token = token

    def __repr__(self) -> str:
        name = f"{self.label}-{self.role}" if self.role else self.label
        return f"({name} {' '.join(map(repr, self.children)) or self.text})"

    def words(self) -> list["Node"]:
        words, stack = [], [self]
        while stack:
            node = stack.pop()
            if node.children:
                stack += node.children[::-1]
            else:
                words.append(node)
        return words


Bracket = tuple[int, int, str, str, float]
"""A phrase: its first token, the token after its last, its label, its role and its confidence."""


def build_tree(words: Sequence[Node], brackets: Iterable[Bracket]) -> Node:
    """Put consecutively numbered words under brackets, given outermost first, and all under ``ROOT``.

    A bracket that crosses an earlier one is cut short.
    """
    offset = words[0].token
    children: list[Node] = []
    root = Node("ROOT", children)
    enclosing: list[tuple[list[Node], int]] = []
    position, limit = 0, len(words)
    for first, stop, label, role, confidence in brackets:
        first, stop = first - offset, stop - offset
        while first >= limit and enclosing:
            if position < limit:
                children += words[position:limit]
                position = limit
            children, limit = enclosing.pop()
        if first >= limit or stop <= first:
            continue
        if position < first:
            children += words[position:first]
        enclosing.append((children, limit))
        inner: list[Node] = []
        children.append(Node(label, inner, role, confidence))
        children, position = inner, first
        if stop < limit:
            limit = stop
    while True:
        children += words[position:limit]
        if not enclosing:
            return root
        position = limit
        children, limit = enclosing.pop()


class Brackets:
    """A layer of phrases (``Parse`` or ``Chunk``), read sentence by sentence in token numbers."""

    def __init__(self, phrases: Layer, tokens: Layer, sentences: Layer) -> None:
        self._rows = phrases.starting_in(sentences)
        self._firsts = np.searchsorted(tokens.starts, phrases.starts)
        self._stops = np.searchsorted(tokens.starts, phrases.ends)
        self._labels = phrases.column("label")
        self._roles = [role or "" for role in phrases.column("role")]
        self._confidences = [1.0 if value is None else value for value in phrases.column("confidence")]

    def covers(self, sentence: int) -> bool:
        first, stop = self._rows[sentence]
        return stop > first

    def of(self, sentence: int) -> Iterable[Bracket]:
        rows = slice(*self._rows[sentence])
        firsts, stops = self._firsts[rows].tolist(), self._stops[rows].tolist()
        return zip(firsts, stops, self._labels[rows], self._roles[rows], self._confidences[rows], strict=True)
