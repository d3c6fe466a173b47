"""Which parts may follow each other in a phrase.

The network scores each span by itself, so its likeliest spans need not add up: a clause may lack its verb
phrase. The grammar only penalises sequences that the treebanks hardly ever show.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Self

from obpipe.shipped import RESOURCES
from obpipe.tree import Node

GRAMMAR = RESOURCES / "models" / "grammar.txt"
START, END = "^", "$"
_USUAL = 0.02
"""A step that is at least this likely costs nothing."""
_WEIGHT = 0.8
_UNSEEN = 4.0
_MARKS = frozenset({",", ":", ".", "``", "''", "-LRB-", "-RRB-", "NFP", "HYPH"})
_COARSE = {"NN": "N", "VB": "V", "MD": "V", "JJ": "J", "RB": "R"}

Choices = tuple[int, "Choices", "Choices"] | None
"""The rows of some spans, as a linked tree; -1 is no row."""
Option = tuple[int, float, str, Choices]
"""Something that can start at a token: its stop, its score, its symbol and the spans that it stands for."""


@cache
def tag_symbol(tag: str) -> str:
    """Nothing for punctuation, which may stand anywhere."""
    return "" if tag in _MARKS else _COARSE.get(tag[:2], tag)


def phrase_symbol(label: str, role: str) -> str:
    return "SBJ" if role == "SBJ" else label


def _after(state: str, symbol: str) -> str:
    """A state is the last symbol, marked once the phrase has had a subject or a verb."""
    return symbol + "+" if state[-1] == "+" or symbol in ("SBJ", "V") else symbol


class Grammar:
    def __init__(self, lines: Iterable[str]) -> None:
        self._steps: dict[str, dict[str, dict[str, tuple[float, str]]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        self.lines = list(lines)
        """One for each step: the phrase, the state, the next symbol and the cost."""
        for label, state, symbol, cost in map(str.split, self.lines):
            self._steps[label][state][symbol] = float(cost), _after(state, symbol)

    @classmethod
    def learn(cls, trees: Iterable[Node]) -> Self:
        counts = Counter(step for tree in trees for step in _steps_of(tree))
        totals: Counter[tuple[str, str]] = Counter()
        for (label, state, _), count in counts.items():
            totals[label, state] += count
        costs = {
            step: _WEIGHT * math.log(_USUAL * (totals[step[:2]] + 20) / count)
            for step, count in counts.items()
        }
        return cls(
            f"{' '.join(step)} {max(cost, 0):.1f}" for step, cost in sorted(costs.items()) if cost < _UNSEEN
        )

    def fill(
        self, label: str, first: int, stop: int, options: Mapping[int, Sequence[Option]]
    ) -> tuple[float, Choices] | None:
        """The best run of options from ``first`` to ``stop`` as the parts of a phrase, if any fits."""
        steps = self._steps[label]
        chart: dict[int, dict[str, tuple[float, Choices]]] = {first: {START: (0.0, None)}}
        position = first
        while position < stop:
            states = chart.pop(position)
            for end, gain, symbol, chosen in options.get(position, ()):
                if end > stop:
                    continue
                cell = chart.setdefault(end, {})
                for state, (score, earlier) in states.items():
                    cost, following = (
                        (steps[state].get(symbol) or (_UNSEEN, _after(state, symbol)))
                        if symbol
                        else (0.0, state)
                    )
                    score += gain - cost
                    if following not in cell or score > cell[following][0]:
                        cell[following] = score, (-1, chosen, earlier) if chosen else earlier
            if not chart:
                return None
            position = min(chart)
        endings = [
            (score - steps[state].get(END, (_UNSEEN,))[0], chosen)
            for state, (score, chosen) in chart[stop].items()
        ]
        return max(endings, key=itemgetter(0))


@cache
def shipped_grammar() -> Grammar:
    return Grammar(GRAMMAR.read_text(encoding="utf-8").splitlines())


def _steps_of(node: Node) -> Iterator[tuple[str, str, str]]:
    while len(node.children) == 1 and node.children[0].children and node.label != "ROOT":
        node = node.children[0]
    state = START
    for part in node.children:
        if part.children:
            yield from _steps_of(part)
        if symbol := phrase_symbol(part.label, part.role) if part.children else tag_symbol(part.label):
            yield node.label, state, symbol
            state = _after(state, symbol)
    yield node.label, state, END
