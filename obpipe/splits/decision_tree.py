"""A decision tree as readable rules: each line is one leaf, with its score and the tests that lead to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from obpipe.errors import RuleError
from obpipe.splits.features import Features

_NUMBER = r"-?\d+(?:\.\d+)?"
_THRESHOLD = re.compile(rf"threshold ({_NUMBER})")
_LEAF = re.compile(rf"({_NUMBER})(?: if (.+))?")
_TEST = re.compile(rf"(not )?(\S+)|(\S+) (<=|>) ({_NUMBER})")
FLAG = 0.5
"""The limit that parts false from true."""
_HEADER = """\
# A decision tree, one leaf a line: how likely editors are to remove such a span, and its tests.
# A span scores by the first rule that holds. The best of a sentence is removed if it reaches the threshold.
"""


class Condition(NamedTuple):
    feature: str
    is_above: bool
    limit: float

    def __str__(self) -> str:
        if self.limit == FLAG:
            return self.feature if self.is_above else f"not {self.feature}"
        return f"{self.feature} {'>' if self.is_above else '<='} {self.limit:g}"


class Leaf(NamedTuple):
    score: float
    """How likely editors are to remove such a candidate."""
    conditions: tuple[Condition, ...]

    def __str__(self) -> str:
        return f"{self.score:.3f}" + (
            f" if {' and '.join(map(str, self.conditions))}" if self.conditions else ""
        )


@dataclass(frozen=True)
class DecisionTree:
    leaves: Sequence[Leaf]
    threshold: float
    """No span with a lower score is removed."""

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeDecodeError) as error:
            raise RuleError(f"{path}: {error}") from error
        leaves, threshold = [], 0.0
        for number, line in enumerate(lines, 1):
            text = " ".join(line.partition("#")[0].split())
            if setting := _THRESHOLD.fullmatch(text):
                threshold = float(setting[1])
            elif text:
                leaves.append(_leaf(text, f"{path}, line {number}"))
        if not leaves:
            raise RuleError(f"{path}: there are no rules; 'obpipe train splits' writes them")
        return cls(leaves, threshold)

    def as_text(self) -> str:
        return _HEADER + "".join(f"{line}\n" for line in (f"threshold {self.threshold:g}", *self.leaves))

    def score(self, features: Features) -> float:
        """That of the first rule that holds, or 0."""
        for score, conditions in self.leaves:
            for name, is_above, limit in conditions:
                if (features.get(name, 0) > limit) != is_above:
                    break
            else:
                return score
        return 0.0

    def choose(self, candidates: Sequence[Features]) -> tuple[int, float] | None:
        """The number and score of the best candidate, the first among equals, if it is good enough."""
        best = max(enumerate(map(self.score, candidates)), key=lambda pair: pair[1], default=None)
        return best if best and best[1] >= self.threshold else None


def _leaf(text: str, place: str) -> Leaf:
    leaf = _LEAF.fullmatch(text)
    if not leaf:
        raise RuleError(f"{place}: expected 'threshold NUMBER' or 'SCORE if TEST and TEST ...'")
    return Leaf(
        float(leaf[1]), tuple(_condition(test, place) for test in (leaf[2] or "").split(" and ") if test)
    )


def _condition(text: str, place: str) -> Condition:
    test = _TEST.fullmatch(text)
    if not test:
        raise RuleError(f"{place}: {text!r} is not 'NAME', 'not NAME', 'NAME > NUMBER' or 'NAME <= NUMBER'")
    return (
        Condition(test[2], not test[1], FLAG)
        if test[2]
        else Condition(test[3], test[4] == ">", float(test[5]))
    )
