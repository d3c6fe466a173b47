"""Match patterns by backtracking that never takes a choice twice, so never in exponential time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from obpipe.patterns.syntax import MAX_PARTS, Capture, Choice, Item, Part, Repeat, Series

T = TypeVar("T")
Lattice = tuple[Sequence[T], Sequence[int]]
"""Things in order of their start, and for each the position of the first thing after its end.

Of those that start together the longest comes first, and the last spans no other. Things that simply
follow each other need no ends.
"""

_Trail = tuple[Any, ...] | None
"""What has been captured so far, as a linked list of (names, thing, trail inside it, earlier trail)."""


class Subject(ABC, Generic[T]):
    """What a pattern is matched against: it says what its tokens and annotations are like."""

    trigger: T | None = None
    furthest = (-1, -1)
    """The furthest part of the pattern that failed to match: its number, and its place in the text."""

    @abstractmethod
    def has_label(self, thing: T, label: str) -> bool: ...

    @abstractmethod
    def feature(self, thing: T, name: str) -> str | None: ...

    @abstractmethod
    def inside(self, thing: T) -> Lattice[T]: ...


@dataclass(slots=True, eq=False)
class _Test:
    """Take one thing, and go on with ``then``."""

    label: str
    accepts: Callable[[Subject[Any], Any], bool] | None
    inside: "_Step"
    names: tuple[str, ...]
    place: tuple[int, int]
    then: "_Step"


@dataclass(slots=True, eq=False)
class _Fork:
    first: "_Step"
    second: "_Step"


_Step = _Test | _Fork | None
"""``None`` is the end of a pattern."""


class Pattern:
    """A compiled pattern. Where several matches are possible, earlier choices and greedy repeats win."""

    def __init__(self, part: Part, default_label: str = "") -> None:
        """``default_label`` is required of a thing whose kind the pattern leaves open."""
        self._start = _Compiler(default_label, count(MAX_PARTS, -1)).steps(part, (), None)

    def match(self, subject: Subject[T], lattice: Lattice[T]) -> dict[str, list[T]] | None:
        """Match the whole lattice. Gives the things under each name that matched any."""
        found = _run(self._start, subject, lattice, 0, True, set(), {})
        return None if found is None else _captures(found[1])

    def search(
        self, subject: Subject[T], lattice: Lattice[T], start: int = 0
    ) -> tuple[int, int, dict[str, list[T]]] | None:
        """The leftmost match that is not empty: its start, its end and its captures."""
        seen: set[tuple[_Step, int]] = set()
        insides: dict[tuple[_Step, int], Any] = {}
        for first in range(start, len(lattice[0])):
            if found := _run(self._start, subject, lattice, first, False, seen, insides):
                return first, found[0], _captures(found[1])
        return None


def _run(
    step: _Step,
    subject: Subject[T],
    lattice: Lattice[T],
    start: int,
    whole: bool,
    seen: set[tuple[_Step, int]],
    insides: dict[tuple[_Step, int], Any],
) -> tuple[int, _Trail] | None:
    """The end and the trail of the best match at ``start``.

    ``seen`` holds the choices that were taken in this lattice, and ``insides`` the matches within things.
    """
    things, ends = lattice
    size, position = len(things), start
    trail: _Trail = None
    untried: list[tuple[_Step, int, _Trail]] = []
    while True:
        if step is None:
            if position == size if whole else position > start:
                return position, trail
        elif isinstance(step, _Fork):
            if (step, position) not in seen:
                seen.add((step, position))
                untried.append((step.second, position, trail))
                step = step.first
                continue
        elif position == size:
            if step.place > subject.furthest:
                subject.furthest = step.place
        elif not ends or (step, position) not in seen:
            thing, end = things[position], position + 1
            if ends:
                seen.add((step, position))
                if ends[position] > end:
                    untried.append((step, end, trail))
                    end = ends[position]
            fits = (not step.label or subject.has_label(thing, step.label)) and (
                step.accepts is None or step.accepts(subject, thing)
            )
            found = None
            if fits and step.inside:
                key = (step, id(thing))
                if key not in insides:
                    insides[key] = _run(step.inside, subject, subject.inside(thing), 0, True, set(), insides)
                fits = found = insides[key]
            if fits:
                if step.names or found:
                    trail = (step.names, thing, found and found[1], trail)
                step, position = step.then, end
                continue
            if step.place > subject.furthest:
                subject.furthest = step.place
        if not untried:
            return None
        step, position, trail = untried.pop()


@dataclass
class _Compiler:
    """Works from the right, so that each step can point to the next; the ``numbers`` count down."""

    default_label: str
    numbers: Iterator[int]

    def steps(self, part: Part, names: tuple[str, ...], then: _Step) -> _Step:
        match part:
            case Item():
                inside = self.steps(part.inside, (), None) if part.inside else None
                label = part.label if part.names_kind else self.default_label
                return _Test(label, _acceptor(part), inside, names, (next(self.numbers), part.position), then)
            case Capture():
                return self.steps(part.part, (*names, part.name), then)
            case Series():
                for each in reversed(part.parts):
                    then = self.steps(each, names, then)
                return then
            case Choice():
                rest = self.steps(part.parts[-1], names, then)
                for each in reversed(part.parts[:-1]):
                    rest = _Fork(self.steps(each, names, then), rest)
                return rest
            case Repeat():
                again = _Fork(None, None)
                body = self.steps(part.part, names, again if part.many else then)
                again.first, again.second = (then, body) if part.lazy else (body, then)
                return _Fork(again.first, again.second) if part.optional else body


def _acceptor(item: Item) -> Callable[[Subject[Any], Any], bool] | None:
    """The test of what an item asks beyond its label, if it asks anything."""
    is_trigger = item.is_trigger
    constraints = [(each.feature, each.values, each.prefixes, each.negated) for each in item.constraints]

    def accepts(subject: Subject[Any], thing: Any) -> bool:
        if is_trigger and thing is not subject.trigger:
            return False
        for feature, values, prefixes, negated in constraints:
            value = subject.feature(thing, feature)
            if (value is not None and (value in values or value.startswith(prefixes))) == negated:
                return False
        return True

    return accepts if is_trigger or constraints else None


def _captures(trail: _Trail) -> dict[str, list[Any]]:
    captures: dict[str, list[Any]] = {}
    trails = [trail]
    while trails:
        trail = trails.pop()
        if trail:
            names, thing, within, earlier = trail
            trails += (earlier, within)
            for name in names:
                captures.setdefault(name, []).append(thing)
    for things in captures.values():
        things.reverse()
    return captures
