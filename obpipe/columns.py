"""Strings as numbers, so that work on a word is done once for each distinct word."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]


class Column(NamedTuple):
    """One string for each of many items. ``numbers`` counts the distinct strings from 0, in its own order."""

    values: Indices
    numbers: dict[str, int]

    @classmethod
    def of(cls, strings: Iterable[str]) -> Self:
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        values = np.fromiter(map(numbers.__getitem__, strings), np.intp)
        return cls(values, dict(numbers))

    def at(self, rows: Indices) -> "Column":
        return Column(self.values.take(rows), self.numbers)

    def rows_among(self, strings: Iterable[str]) -> Indices:
        is_wanted = np.zeros(len(self.numbers), bool)
        is_wanted[[self.numbers[string] for string in strings if string in self.numbers]] = True
        return np.flatnonzero(is_wanted.take(self.values))

    def strings(self) -> list[str]:
        strings: list[str] = np.array(list(self.numbers), object).take(self.values).tolist()
        return strings

    def with_strings(self, rows: Indices, strings: Iterable[str]) -> "Column":
        """A copy that has other strings in some rows."""
        values, numbers = self.values.copy(), self.numbers.copy()
        values[rows] = [numbers.setdefault(string, len(numbers)) for string in strings]
        return Column(values, numbers)

    def compact(self) -> "Column":
        """A copy that numbers only the strings which its items have, in the order of their first rows."""
        firsts = np.full(len(self.numbers), len(self.values))
        np.minimum.at(firsts, self.values, np.arange(len(self.values)))
        used = self.at(np.sort(firsts[firsts < len(self.values)]))
        renumbered = np.zeros(len(self.numbers), np.intp)
        renumbered[used.values] = np.arange(len(used.values))
        return Column(renumbered.take(self.values), dict(zip(used.strings(), count())))
