"""Pairing key with response annotations, one to one, as GATE's Annotation Diff does."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from obpipe.annotations import Annotation

_CORRECT, _PARTIAL, _SAME_SPAN, _OVERLAP = 3, 2, 1, 0


class Pair(NamedTuple):
    """A ``mismatch``, the same span with other features, counts as one missing and one spurious."""

    outcome: Literal["correct", "partial", "mismatch", "missing", "spurious"]
    key: Annotation | None
    response: Annotation | None


def pair_up(
    keys: Sequence[Annotation], responses: Sequence[Annotation], features: Collection[str] | None = None
) -> list[Pair]:
    """Pair annotations of one type greedily. ``features`` are the significant ones; ``None`` means all."""
    worths = {(k, r): _worth(keys[k], responses[r], features) for k, r in _meeting(keys, responses)}
    on_key: Counter[int] = Counter()
    on_response: Counter[int] = Counter()
    for (k, r), worth in worths.items():
        on_key[k] += worth
        on_response[r] += worth

    def rank(candidate: tuple[int, int]) -> tuple[int, int, tuple[int, int]]:
        worth = worths[candidate]
        rivals = on_key[candidate[0]] + on_response[candidate[1]] - 2 * worth
        return rivals - worth, -worth, candidate

    free_keys, free_responses = dict(enumerate(keys)), dict(enumerate(responses))
    pairs = []
    for k, r in sorted(worths, key=rank):
        if k in free_keys and r in free_responses:
            pairs += _judged(free_keys.pop(k), free_responses.pop(r), worths[k, r])
    pairs += [Pair("missing", each, None) for each in free_keys.values()]
    return pairs + [Pair("spurious", None, each) for each in free_responses.values()]


def _meeting(keys: Sequence[Annotation], responses: Sequence[Annotation]) -> Iterator[tuple[int, int]]:
    """The numbers of each key and response that overlap or have the same span. Touching is not enough."""
    sides = keys, responses
    order = sorted((each.start, side, n) for side in (0, 1) for n, each in enumerate(sides[side]))
    reaching: list[list[int]] = [[], []]
    for start, side, number in order:
        one, others = sides[side][number], sides[1 - side]
        reaching[1 - side] = [n for n in reaching[1 - side] if others[n].end >= start]
        for n in reaching[1 - side]:
            if _same_span(one, others[n]) or (one.start < others[n].end and others[n].start < one.end):
                yield (n, number) if side else (number, n)
        reaching[side].append(number)


def _same_span(one: Annotation, other: Annotation) -> bool:
    return (one.start, one.end) == (other.start, other.end)


def _worth(key: Annotation, response: Annotation, features: Collection[str] | None) -> int:
    agree = all(
        response.features.get(name) == value
        for name, value in key.features.items()
        if features is None or name in features
    )
    if _same_span(key, response):
        return _CORRECT if agree else _SAME_SPAN
    return _PARTIAL if agree else _OVERLAP


def _judged(key: Annotation, response: Annotation, worth: int) -> list[Pair]:
    if worth == _OVERLAP:
        return [Pair("missing", key, None), Pair("spurious", None, response)]
    outcome: Literal["correct", "partial"] = "correct" if worth == _CORRECT else "partial"
    return [Pair("mismatch" if worth == _SAME_SPAN else outcome, key, response)]
