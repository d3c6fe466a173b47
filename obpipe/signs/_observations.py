"""What can be observed around each item of a chain, as one column of numbers for each observation.

A name ends in how far its token lies from the item: ``tag-1`` is the part of speech just before it.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from obpipe.columns import Indices
from obpipe.signs._columns import PADDING, Columns, Mask, Symbol
from obpipe.signs.text import Items, TaggedText

Observations = Iterator[tuple[str, NDArray[Any]]]

_LENGTH_STEPS = (1, 2, 3, 4, 6, 9, 14)


def observe(text: TaggedText, items: Items) -> dict[str, NDArray[Any]]:
    observer = _Observer(text, items)
    groups = (observer.neighbours, observer.outline, observer.stretches, observer.verbs, observer.context)
    return {name: column for group in groups for name, column in group()}


class _Marked:
    """Some of the rows, for counting them in a range and finding the nearest."""

    def __init__(self, mask: Mask) -> None:
        # Row 0 is blank, and is what a search finds when it runs off either end.
        self._rows = np.append(np.flatnonzero(mask), [0] * PADDING)
        self._before = np.append(0, np.cumsum(mask, dtype=np.int32))

    def count(self, firsts: Indices, stops: Indices, most: int = 2) -> Indices:
        counts: Indices = np.clip(self._before[stops] - self._before[firsts], 0, most)
        return counts

    def left_of(self, rows: Indices, skip: int = 0) -> Indices:
        found: Indices = self._rows[self._before[rows] - 1 - skip]
        return found

    def right_from(self, rows: Indices, skip: int = 0) -> Indices:
        found: Indices = self._rows[self._before[rows] + skip]
        return found


class _Observer:
    def __init__(self, text: TaggedText, items: Items) -> None:
        self._columns = columns = Columns(text)
        self._first, self._stop = columns.rows[items.firsts], columns.rows[items.stops - 1] + 1
        sentence = np.searchsorted(text.edges, items.firsts, "right")
        self._start = columns.rows[text.edges[sentence - 1]]
        self._end = columns.rows[text.edges[sentence] - 1] + 1
        symbol = columns.symbol
        self._heads, self._skeleton = _Marked(columns.heads), _Marked(columns.skeleton)
        self._finite = _Marked(symbol == Symbol.FINITE)
        self._verbs = _Marked(columns.heads & columns.within(Symbol.FINITE, Symbol.TO))
        self._openers = _Marked(columns.within(Symbol.SUBORDINATOR, Symbol.WH_WORD))
        self._breaks = _Marked(columns.within(Symbol.CONJUNCTION, Symbol.BREAK) | (symbol == Symbol.EDGE))

    def _inside(self, rows: Indices) -> Indices:
        return np.where((rows >= self._start) & (rows < self._end), rows, 0)

    def neighbours(self) -> Observations:
        columns, first, last = self._columns, self._first, self._stop - 1
        yield "sign", columns.word[last] + (first < last) * columns.word[first] * 3
        yield "tag", columns.tag[last]
        yield "type", columns.symbol[last] + (first < last) * 32
        yield "shape", columns.shape[last]
        for distance in (1, 2, 3):
            for name, rows in ((f"-{distance}", first - distance), (f"+{distance}", last + distance)):
                yield "word" + name, columns.word[rows]
                yield "tag" + name, columns.tag[rows]
                yield "kind" + name, columns.kind[rows]
                yield "shape" + name, columns.shape[rows]
        yield "ending-1", columns.ending[first - 1]
        yield "ending+1", columns.ending[last + 1]
        yield "same-ending", columns.ending[first - 1] == columns.ending[last + 1]

    def outline(self) -> Observations:
        columns = self._columns
        for name, marked in (("head", self._heads), ("bone", self._skeleton)):
            for skip in range(4):
                yield f"{name}-{skip + 1}", columns.symbol[marked.left_of(self._first, skip)]
                yield f"{name}+{skip + 1}", columns.symbol[marked.right_from(self._stop, skip)]
        head, second = (self._heads.right_from(self._stop, skip) for skip in (0, 1))
        yield "head-word+1", columns.word[head]
        yield "head-kind+1", columns.kind[head]
        yield "head-word+2", columns.word[second]
        yield "head-kind+2", columns.kind[second]
        yield "head-length+1", np.clip(head - self._stop, 0, 3)
        yield "same-head", columns.word[head] == columns.word[self._first - 1]
        previous = self._heads.left_of(self._first, 1)
        yield "head-word-2", columns.word[previous]
        yield "head-length-1", np.clip(self._first - previous, 0, 4)
        yield "head-opener-1", columns.kind[previous + 1]
        yield "same-opener", columns.word[previous + 1] == columns.word[self._stop]

    def stretches(self) -> Observations:
        """The two stretches on each side of the item that marks and conjunctions bound."""
        columns, breaks = self._columns, self._breaks
        first, stop = self._first, self._stop
        for distance in (1, 2):
            before, after = breaks.left_of(first), breaks.right_from(stop)
            yield from self._stretch(f"-{distance}", before + 1, first, before)
            yield from self._stretch(f"+{distance}", stop, after, after)
            if distance == 1:
                yield "parallel", columns.word[before + 1] == columns.word[stop]
            # A comma and a conjunction bound one stretch between them.
            first = before - (columns.symbol[before - 1] == Symbol.COMMA)
            stop = after + 1 + (columns.symbol[after + 1] == Symbol.CONJUNCTION)

    def _stretch(self, name: str, first: Indices, stop: Indices, bound: Indices) -> Observations:
        columns = self._columns
        verbs = 2 * self._finite.count(first, stop) + self._verbs.count(first, stop, 1)
        yield "verbs" + name, verbs + 8 * self._openers.count(first, stop, 1)
        yield "length" + name, np.searchsorted(_LENGTH_STEPS, stop - first, "right")
        yield "lead" + name, columns.kind[first]
        yield "lead-word" + name, columns.word[first]
        yield "lead-ending" + name, columns.ending[first]
        yield "lead-head" + name, columns.symbol[self._heads.right_from(first)]
        yield "tail" + name, columns.kind[stop - 1]
        yield "bound" + name, columns.symbol[bound] + 32 * (columns.symbol[bound + 1] == Symbol.CONJUNCTION)

    def verbs(self) -> Observations:
        columns, first, stop = self._columns, self._first, self._stop
        for name, marked in (("verb", self._verbs), ("finite", self._finite)):
            left, right = self._inside(marked.left_of(first)), self._inside(marked.right_from(stop))
            yield f"{name}-left", columns.kind[left]
            yield f"{name}-right", columns.kind[right]
            yield f"{name}-word-left", columns.word[left]
            yield f"{name}-word-right", columns.word[right]
        yield "before-finite-right", columns.kind[right - 1]
        yield "breaks-to-finite", self._breaks.count(stop, right, 3)
        yield "openers-to-finite", self._openers.count(stop, right, 1)
        # Each subordinator claims one finite verb; any verb left over heads a main clause.
        for name, span in (("left", (self._start, first)), ("right", (stop, self._end))):
            finite = self._finite.count(*span, 9)
            yield (
                f"main-{name}",
                np.clip(finite - self._openers.count(*span, 9), -1, 2) + 1 + 4 * (finite > 0),
            )
        opener = self._inside(self._openers.left_of(first))
        yield "opener-left", columns.word[opener]
        yield "since-opener", (opener > 0) * (1 + self._finite.count(opener, first))

    def context(self) -> Observations:
        columns, first, stop, start = self._columns, self._first, self._stop, self._start
        symbol = columns.symbol
        opening = start + (symbol[start] == Symbol.OPEN_QUOTE)
        opening += symbol[opening] == Symbol.CONJUNCTION
        yield "opening", columns.kind[opening]
        yield "opening-word", columns.word[opening]
        yield "opening-head", symbol[self._heads.right_from(opening)]
        yield "closing", columns.word[self._end - 1]
        yield "breaks-left", self._breaks.count(start, first, 3)
        yield "breaks-right", self._breaks.count(stop, self._end, 3)
        yield "position", np.minimum(first - start, 3)
        for name, kinds in (
            ("quote", (Symbol.OPEN_QUOTE, Symbol.CLOSE_QUOTE)),
            ("bracket", (Symbol.OPEN_BRACKET, Symbol.CLOSE_BRACKET)),
        ):
            yield name, symbol[self._inside(_Marked(columns.within(*kinds)).left_of(first))]
        conjunction = self._inside(_Marked(symbol == Symbol.CONJUNCTION).right_from(stop))
        clear_way = (conjunction > 0) * (1 + self._breaks.count(stop, conjunction))
        yield "to-conjunction", clear_way + 4 * self._finite.count(stop, conjunction, 1)
        yield "after-conjunction", columns.kind[conjunction + 1]
        yield "matches-conjoin", columns.tag[conjunction + 1] == columns.tag[stop]
        prepositions = _Marked(symbol == Symbol.PREPOSITION)
        earlier = [columns.word[self._inside(prepositions.left_of(first, skip))] for skip in range(3)]
        yield "repeats-preposition", np.any(np.equal(earlier, columns.word[stop]), axis=0)
        yield "preposition-left", earlier[0]
