"""A sentence cut into the parts that a reader can point at, and its products in terms of those parts.

The page needs no offsets, which JavaScript would count differently: it has only numbered parts.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from obpipe.derivation import Piece, SentenceDerivation

_SPACE = re.compile(r"\s+")
_SPACE_OR_WORD = re.compile(r"\s+|\S+")


class Segment(NamedTuple):
    """Some text of a derived sentence and the parts that it copies: none if it is inserted or a space."""

    text: str
    first: int = 0
    stop: int = 0


class Words:
    def __init__(self, sentence: SentenceDerivation, text: str, token_edges: Iterable[int] = ()) -> None:
        start, end = sentence.start, sentence.end
        edges = {start, end, *token_edges}
        edges.update(edge for space in _SPACE.finditer(text, start, end) for edge in space.span())
        edges.update(edge for form in sentence.forms for piece in form for edge in piece[1:3] if edge)
        self._edges = sorted(edge for edge in edges if start <= edge <= end)
        self.parts = [text[first:stop] for first, stop in pairwise(self._edges)]
        """Words, marks and white space, which together make up the source sentence."""

    def under(self, start: int, end: int) -> tuple[int, int]:
        """The range of parts that a stretch of the source overlaps."""
        return max(bisect_right(self._edges, start) - 1, 0), min(
            bisect_left(self._edges, end), len(self.parts)
        )

    def segments(self, pieces: Iterable[Piece]) -> list[Segment]:
        return [segment for piece in pieces for segment in self._cut(piece) if segment.text]

    def _cut(self, piece: Piece) -> Iterator[Segment]:
        if piece.start is None or piece.end is None:
            yield from map(Segment, _SPACE_OR_WORD.findall(piece.text))
            return
        first, stop = self.under(piece.start, piece.end)
        words = [part for part in range(first, stop) if not self.parts[part].isspace()]
        whole = piece.text.strip()
        if piece.inflected or sum(len(self.parts[part]) for part in words) != len(_SPACE.sub("", whole)):
            before, _, after = piece.text.partition(whole) if whole else (piece.text, "", "")
            yield from (Segment(before), Segment(whole, first, stop), Segment(after))
            return
        position = 0
        for part in words:
            if space := _SPACE.match(piece.text, position):
                yield Segment(space[0])
                position = space.end()
            yield Segment(piece.text[position : position + len(self.parts[part])], part, part + 1)
            position += len(self.parts[part])
        yield Segment(piece.text[position:])
