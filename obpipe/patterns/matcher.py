"""Match patterns by backtracking that never visits a state twice, so never in exponential time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from obpipe.patterns.syntax import Capture, Choice, Item, Part, Repeat, Series

T = TypeVar("T")
Lattice = Sequence[Sequence[tuple[T, int]]]
"""For each position, the things that start there, each with the position at which it ends."""

_TEST, _FORK, _JUMP, _DONE = range(4)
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


class Pattern:
    """A compiled pattern. Where several matches are possible, earlier choices and greedy repeats win."""

    def __init__(self, part: Part, default_label: str = "", numbers: Iterator[int] | None = None) -> None:
        """``default_label`` is required of a thing whose kind the pattern leaves open."""
        self._default_label, self._numbers = default_label, numbers or count()
        self._program: list[list[Any]] = []
        self._compile(part, ())
        self._program.append([_DONE])

    def match(self, subject: Subject[T], lattice: Lattice[T]) -> dict[str, list[T]] | None:
        """Match the whole lattice. Gives the things under each name that matched any."""
        found = self._run(subject, lattice, (0,), True, {})
        return None if found is None else _captures(found[2])

    def search(
        self, subject: Subject[T], lattice: Lattice[T], start: int = 0
    ) -> tuple[int, int, dict[str, list[T]]] | None:
        """The leftmost match that is not empty: its start, its end and its captures."""
        found = self._run(subject, lattice, range(start, len(lattice)), False, {})
        return None if found is None else (found[0], found[1], _captures(found[2]))

    def _run(
        self,
        subject: Subject[T],
        lattice: Lattice[T],
        starts: Sequence[int],
        whole: bool,
        insides: dict[tuple[int, int], Any],
    ) -> tuple[int, int, _Trail] | None:
        program, size = self._program, len(lattice)
        width = len(program)
        seen: set[int] = set()
        for start in starts:
            stack: list[tuple[int, int, _Trail]] = [(0, start, None)]
            while stack:
                step, position, trail = stack.pop()
                while (state := position * width + step) not in seen:
                    seen.add(state)
                    instruction = program[step]
                    kind = instruction[0]
                    if kind == _FORK:
                        stack.append((instruction[2], position, trail))
                        step = instruction[1]
                    elif kind == _JUMP:
                        step = instruction[1]
                    elif kind == _DONE:
                        if position == size if whole else position > start:
                            return start, position, trail
                    else:
                        _, accepts, inner, names, place = instruction
                        depth = len(stack)
                        for thing, end in lattice[position] if position < size else ():
                            if not accepts(subject, thing):
                                continue
                            within = None
                            if inner:
                                key = (id(inner), id(thing))
                                if key not in insides:
                                    insides[key] = inner._run(
                                        subject, subject.inside(thing), (0,), True, insides
                                    )
                                if insides[key] is None:
                                    continue
                                within = insides[key][2]
                            stack.append(
                                (step + 1, end, (names, thing, within, trail) if names or within else trail)
                            )
                        if len(stack) == depth and place > subject.furthest:
                            subject.furthest = place
        return None

    def _compile(self, part: Part, names: tuple[str, ...]) -> None:
        program = self._program
        match part:
            case Item():
                place = (next(self._numbers), part.position)
                inner = Pattern(part.inside, self._default_label, self._numbers) if part.inside else None
                program.append([_TEST, _acceptor(part, self._default_label), inner, names, place])
            case Capture():
                self._compile(part.part, (*names, part.name))
            case Series():
                for each in part.parts:
                    self._compile(each, names)
            case Choice():
                self._compile_choice(part, names)
            case Repeat():
                self._compile_repeat(part, names)

    def _compile_choice(self, choice: Choice, names: tuple[str, ...]) -> None:
        program, exits = self._program, []
        for option in choice.parts[:-1]:
            program.append(fork := [_FORK, len(program) + 1])
            self._compile(option, names)
            program.append(jump := [_JUMP])
            exits.append(jump)
            fork.append(len(program))
        self._compile(choice.parts[-1], names)
        for jump in exits:
            jump.append(len(program))

    def _compile_repeat(self, repeat: Repeat, names: tuple[str, ...]) -> None:
        program, forks = self._program, []
        if repeat.optional:
            program.append(fork := [_FORK])
            forks.append(fork)
        body = len(program)
        self._compile(repeat.part, names)
        if repeat.many:
            program.append(fork := [_FORK])
            forks.append(fork)
        for fork in forks:
            fork += [len(program), body] if repeat.lazy else [body, len(program)]


def _acceptor(item: Item, default_label: str) -> Callable[[Subject[Any], Any], bool]:
    label, is_trigger = item.label if item.names_kind else default_label, item.is_trigger
    constraints = [(each.feature, each.values, each.prefixes, each.negated) for each in item.constraints]

    def accepts(subject: Subject[Any], thing: Any) -> bool:
        if (is_trigger and thing is not subject.trigger) or (label and not subject.has_label(thing, label)):
            return False
        for feature, values, prefixes, negated in constraints:
            value = subject.feature(thing, feature)
            if (value is not None and (value in values or value.startswith(prefixes))) == negated:
                return False
        return True

    return accepts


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
