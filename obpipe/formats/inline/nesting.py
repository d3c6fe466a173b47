"""Arranging annotations as a tree. Where two cross, the one of lower standing is cut into parts."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise

from obpipe import limits
from obpipe.annotations import Annotation
from obpipe.errors import OutputError
from obpipe.formats.inline.tags import remark
from obpipe.markup import PARENT, is_token


@dataclass(slots=True, eq=False)
class Part:
    """One element of the output: an annotation, or a stretch of one."""

    annotation: Annotation
    start: int
    end: int
    tier: int
    rank: int
    """Of two parts with the same span, the one of lower rank holds the other."""


Event = tuple[Part, bool]
"""A part, and whether this is where it opens."""


def nest(tiers: Sequence[Sequence[Annotation]], root: Annotation) -> Iterator[Event]:
    """The tags in order. Tier 0 is the file's own markup, with ``root``; no tier cuts an earlier one."""
    placed: list[Part] = []
    empty: list[Part] = []
    rank = 0
    for tier, annotations in enumerate(tiers):
        parts = [Part(each, each.start, each.end, tier, rank + n) for n, each in enumerate(annotations)]
        rank += len(parts)
        empty += [part for part in parts if part.start == part.end]
        if filled := [part for part in parts if part.start < part.end]:
            budget = len(filled) + limits.MAX_INLINE_PARTS
            placed = sorted(
                placed + _uncrossed(_fitted(filled, Tree(placed), budget), budget), key=_outer_first
            )
    _keep_tokens_innermost(placed)
    return _events(placed, empty, root)


class Tree:
    """Spans that do not cross, outer ones first, searchable by position."""

    def __init__(self, spans: Sequence[Part] | Sequence[Annotation]) -> None:
        self._spans = [(each.start, each.end) for each in spans]
        self._parents: list[int] = []
        stack = [-1]
        for row, (start, _) in enumerate(self._spans):
            while stack[-1] >= 0 and self._spans[stack[-1]][1] <= start:
                stack.pop()
            self._parents.append(stack[-1])
            stack.append(row)

    def around(self, position: int) -> Iterator[tuple[int, int]]:
        """The spans that have the position strictly inside them, innermost first."""
        row = bisect_left(self._spans, (position, 0)) - 1
        while row >= 0:
            if self._spans[row][1] > position:
                yield self._spans[row]
            row = self._parents[row]


def _outer_first(part: Part) -> tuple[int, int, int]:
    return part.start, -part.end, part.rank


def _fitted(parts: list[Part], tree: Tree, budget: int) -> list[Part]:
    """Cut parts at the edges of the tree's spans that they cross."""
    fitted = []
    for part in parts:
        cuts = {end for _, end in tree.around(part.start) if end < part.end}
        cuts |= {start for start, _ in tree.around(part.end) if start > part.start}
        edges = pairwise([part.start, *sorted(cuts), part.end])
        fitted += [Part(part.annotation, *span, part.tier, part.rank) for span in edges] if cuts else [part]
        _check(len(fitted), budget)
    return fitted


def _uncrossed(parts: list[Part], budget: int) -> list[Part]:
    """Cut each part where one that began earlier ends."""
    waiting = sorted((*_outer_first(part), part) for part in parts)
    done: list[Part] = []
    stack: list[Part] = []
    while waiting:
        part = heappop(waiting)[-1]
        while stack and stack[-1].end <= part.start:
            stack.pop()
        if stack and stack[-1].end < part.end:
            rest = Part(part.annotation, stack[-1].end, part.end, part.tier, part.rank)
            heappush(waiting, (*_outer_first(rest), rest))
            part.end = rest.start
        stack.append(part)
        done.append(part)
        if len(stack) > limits.MAX_XML_DEPTH:
            raise OutputError(too_deep(part))
        _check(len(done), budget)
    return done


def too_deep(part: Part) -> str:
    return (
        f"more than {limits.MAX_XML_DEPTH} annotations overlap at offset {part.start}, which is too deep "
        "for inline XML; use --to xml"
    )


def _check(parts: int, budget: int) -> None:
    if parts > budget:
        raise OutputError(
            f"crossing annotations need more than {limits.MAX_INLINE_PARTS:,} parts in inline XML; "
            "use --to xml"
        )


def _keep_tokens_innermost(placed: list[Part]) -> None:
    """Move a part of a later tier outside a token element with the same span, as schemas demand."""
    token_row = None
    for row, part in enumerate(placed):
        if token_row is not None and (placed[token_row].start, placed[token_row].end) != (
            part.start,
            part.end,
        ):
            token_row = None
        if token_row is None:
            token_row = row if part.tier == 0 and is_token(part.annotation) else None
        elif part.tier:
            placed[token_row : row + 1] = [part, *placed[token_row:row]]
            token_row += 1


def _events(placed: list[Part], empty: list[Part], root: Annotation) -> Iterator[Event]:
    opening = defaultdict(list)
    for part in placed:
        opening[part.start].append(part)
    held = _Empties(placed, empty, root)
    stack: list[Part] = []
    for position in sorted({*opening, *(part.end for part in placed), *held.positions}):
        has_empties = position in held.positions
        while stack and stack[-1].end == position:
            if has_empties:
                yield from held.release(stack[-1], position)
            yield stack.pop(), False
        if has_empties:
            yield from held.release(None, position)
        for part in opening.get(position, ()):
            stack.append(part)
            yield part, True
            if has_empties:
                yield from held.release(part, position)


class _Empties:
    """Empty parts, each under the part that it must stand in although it lies at that part's very edge."""

    def __init__(self, placed: list[Part], empty: list[Part], root: Annotation) -> None:
        self.positions = {part.start for part in empty}
        self._inside: dict[tuple[Part | None, int], list[Part]] = defaultdict(list)
        own = [part for part in placed if part.tier == 0]
        at_edge = {(part.annotation.id, edge): part for part in own for edge in (part.start, part.end)}
        top = next(part for part in (*placed, *empty) if part.annotation is root)
        for part in empty:
            annotation, position = part.annotation, part.start
            parent_id = annotation.features.get(PARENT) if part.tier == 0 else None
            parent = at_edge.get((parent_id, position)) if isinstance(parent_id, int) else None
            is_remark = part.tier == 0 and remark(annotation, before_root=True) is not None
            if not parent and position in (root.start, root.end) and not is_remark:
                parent = top
            self._inside[None if part is top else parent, position].append(part)
            if part.tier == 0 and not is_remark:
                at_edge[annotation.id, position] = part

    def release(self, holder: Part | None, position: int) -> Iterator[Event]:
        waiting = [(part, True) for part in reversed(self._inside.get((holder, position), ()))]
        while waiting:
            part, opens = waiting.pop()
            yield part, opens
            if opens:
                waiting.append((part, False))
                waiting += [(child, True) for child in reversed(self._inside.get((part, position), ()))]
