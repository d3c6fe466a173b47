"""Transformation rules, and the table of integer columns to which they apply."""

from collections.abc import Container, Iterable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from obpipe.columns import Column, Indices

REACH = 3
"""The furthest offset that a condition may have."""

ANCHORS = ("word", "class", "ending")
"""Features that never change and have many values. A rule that tests one first is found through an index."""

Condition = tuple[str, int, str]
"""A feature, the offset of the token that must have it, and its value."""


class Rule(NamedTuple):
    old: str
    new: str
    conditions: tuple[Condition, ...]

    def __str__(self) -> str:
        tests = " ".join(f"{feature}[{offset}]={value}" for feature, offset, value in self.conditions)
        return f"{self.old} -> {self.new} if {tests}"

    @classmethod
    def parse(cls, line: str, features: Container[str], reach: int) -> Self:
        words = line.split()
        if words[1:4:2] != ["->", "if"] or len(words) < 5:
            raise ValueError("a rule looks like: NN -> VB if tag[-1]=TO")
        conditions = []
        for test in words[4:]:
            feature, _, rest = test.partition("[")
            offset, _, value = rest.partition("]=")
            if feature not in features or not value or abs(int(offset)) > reach:
                raise ValueError(f"no rule of this section can test {test}")
            conditions.append((feature, int(offset), value))
        return cls(words[0], words[2], tuple(conditions))


class Table:
    """Items with features, among them the ``tag`` that rules change.

    Each item has a kind, and ``permitted[tag, kind]`` says whether a rule may give it that tag. An item
    that has a choice of tags lies at least ``REACH`` rows from either end, unless no rule looks aside.
    """

    def __init__(self, columns: dict[str, Column], kinds: Indices, permitted: NDArray[np.bool_]) -> None:
        self.columns = columns
        self.tags = columns["tag"]
        self.kinds = kinds
        self.permitted = permitted
        self._ambiguous = np.flatnonzero((permitted.sum(axis=0) > 1)[kinds])
        self._permitting: dict[str, Indices] = {}
        self._torn: dict[tuple[str, str], Indices] = {}
        self._indexes: dict[str, tuple[Indices, list[int]]] = {}

    def rows_permitting(self, tag: str) -> Indices:
        if tag not in self._permitting:
            self._permitting[tag] = self._that_permit(self._ambiguous, tag)
        return self._permitting[tag]

    def matches(self, rule: Rule) -> Indices:
        old, new, conditions = rule
        feature, offset, value = conditions[0]
        if is_anchored := feature in ANCHORS:
            if value not in self.columns[feature].numbers:
                return self._ambiguous[:0]
            rows = self._rows_with(feature, value) - offset
            rows = rows.compress(self.tags.values.take(rows, mode="clip") == self.tags.numbers[old])
        else:
            rows = self._rows_between(old, new)
        for feature, offset, value in conditions[1:] if is_anchored else (*conditions, ("tag", 0, old)):
            values, numbers = self.columns[feature]
            if not len(rows) or value not in numbers:
                return rows[:0]
            rows = rows.compress(values.take(rows + offset if offset else rows) == numbers[value])
        return self._that_permit(rows, new) if is_anchored and len(rows) else rows

    def apply(self, rules: Iterable[Rule]) -> None:
        """Apply each rule in turn, at all its matches at once."""
        # A short text lacks what most rules test for, and a look in a set is cheaper than one in the table.
        used = np.bincount(self.tags.values, minlength=len(self.tags.numbers))
        tags = {tag for tag, number in self.tags.numbers.items() if used[number]}
        present: dict[str, Container[str]] = {name: each.numbers for name, each in self.columns.items()}
        present["tag"] = tags
        for rule in rules:
            if rule.old not in tags:
                continue
            for feature, _, value in rule.conditions:
                if value not in present[feature]:
                    break
            else:
                if len(rows := self.matches(rule)):
                    self.tags.values[rows] = self.tags.numbers[rule.new]
                    tags.add(rule.new)

    def tag_names(self, rows: Indices | slice = slice(None)) -> list[str]:
        return Column(self.tags.values[rows], self.tags.numbers).strings()

    def _rows_between(self, tag: str, other: str) -> Indices:
        """The rows that may have either tag."""
        if (tag, other) not in self._torn:
            self._torn[tag, other] = self._that_permit(self.rows_permitting(other), tag)
        return self._torn[tag, other]

    def _rows_with(self, feature: str, value: str) -> Indices:
        values, numbers = self.columns[feature]
        if feature not in self._indexes:
            # numpy sorts small integers in linear time.
            order = np.argsort(values.astype(np.min_scalar_type(len(numbers))), kind="stable")
            self._indexes[feature] = (
                order,
                [0, *np.bincount(values, minlength=len(numbers)).cumsum().tolist()],
            )
        order, bounds = self._indexes[feature]
        return order[bounds[numbers[value]] : bounds[numbers[value] + 1]]

    def _that_permit(self, rows: Indices, tag: str) -> Indices:
        return rows.compress(self.permitted[self.tags.numbers[tag]].take(self.kinds.take(rows)))
