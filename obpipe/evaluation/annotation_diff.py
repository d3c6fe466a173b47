"""GATE's Annotation Diff: scores, agreement and differences, over any number of document pairs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.evaluation.pairing import Pair, pair_up
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import kappa
from obpipe.formats import annie
from obpipe.formats.java_values import json_key, plain
from obpipe.formats.own_set import own_set_name
from obpipe.formats.xml_writing import FORBIDDEN

_ALL = "all types"
_COUNTS = ("correct", "partial", "missing", "spurious")
_QUOTED_LENGTH = 60

_BySet = dict[str, list[Annotation]]


@dataclass
class AnnotationDiff:
    """Add pairs of documents, then ask for the report. Counts are summed before scores are worked out."""

    types: Collection[str] = ()
    """By default, every type."""
    key_set: str | None = None
    response_set: str | None = None
    features: Collection[str] | None = None
    """The significant features; by default, all that a key annotation has."""
    beta: float = 1.0
    _documents: int = field(default=0, init=False)
    _counts: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter), init=False)
    _labels: defaultdict[str, list[tuple[str, str]]] = field(
        default_factory=lambda: defaultdict(list), init=False
    )
    _differences: list[dict[str, Any]] = field(default_factory=list, init=False)
    _sets_seen: tuple[set[str], set[str]] = field(default_factory=lambda: (set(), set()), init=False)
    _features_seen: set[str] = field(default_factory=set, init=False)

    def add(self, key: Document, response: Document) -> None:
        _check_same_text(key, response)
        self._documents += 1
        keys = self._by_type(key, self.key_set, self._sets_seen[0])
        responses = self._by_type(response, self.response_set, self._sets_seen[1])
        differences, all_keys, all_responses = [], [], []
        for kind in sorted(keys.keys() | responses.keys()):
            for set_name, gold, given in _opposed(keys[kind], responses[kind]):
                for pair in pair_up(gold, given, self.features):
                    self._counts[kind].update(_COUNTS[2:] if pair.outcome == "mismatch" else [pair.outcome])
                    if pair.outcome != "correct":
                        differences.append(self._difference(pair, set_name, key))
                self._labels[kind] += _span_labels(gold, given, self.features)
                all_keys += gold
                all_responses += given
        self._features_seen.update(name for each in (*all_keys, *all_responses) for name in each.features)
        self._labels[_ALL] += _span_labels(all_keys, all_responses, self.features)
        self._differences += sorted(differences, key=lambda each: each["key"] or each["response"])

    def report(self) -> Report:
        for wanted, seen, side in zip(
            (self.key_set, self.response_set), self._sets_seen, ("key", "response"), strict=True
        ):
            if self._documents and wanted not in (None, *seen):
                raise UsageError(
                    f"the {side} has no set {wanted!r}; it has {', '.join(map(repr, sorted(seen))) or 'none'}"
                )
        for kind in sorted({*self.types} - self._counts.keys()) if self._documents else ():
            raise UsageError(f"neither side has an annotation of the type {kind!r}")
        # A misspelt feature always agrees, and would earn a perfect score.
        for name in sorted({*(self.features or ())} - self._features_seen) if self._documents else ():
            known = ", ".join(sorted(self._features_seen)) or "none"
            raise UsageError(f"no compared annotation has the feature {name!r}; they have {known}")
        counts = {**dict(sorted(self._counts.items())), _ALL: sum(self._counts.values(), Counter[str]())}
        return {
            "documents": self._documents,
            "counts": {
                kind: {**{name: each[name] for name in _COUNTS}, "kappa": _kappa(self._labels[kind])}
                for kind, each in counts.items()
            },
            **{
                measure: {kind: _scores(each, self.beta)[measure] for kind, each in counts.items()}
                for measure in ("strict", "lenient", "average")
            },
            "differences": self._differences,
        }

    def _by_type(self, doc: Document, wanted: str | None, seen: set[str]) -> defaultdict[str, _BySet]:
        # Readers work blocks out from the markup, which is compared in its own right.
        skipped = {"Block", "Opaque"} - {*self.types}
        ours = [each for each in annie.annotations(doc) if each.type not in skipped]
        for each in ours if self.features is None else ():
            each.features.pop("confidence", None)
        sets = {own_set_name(doc): ours} if ours else {}
        sets |= {name: own.annotations for name, own in doc.sets.items()}
        seen.update(sets)
        by_type: defaultdict[str, _BySet] = defaultdict(dict)
        for name, annotations in sets.items():
            for each in annotations if wanted in (None, name) else ():
                if not self.types or each.type in self.types:
                    features = {json_key(key): plain(value) for key, value in each.features.items()}
                    by_type[each.type].setdefault(name, []).append(replace(each, features=features))
        if wanted is None and (self.key_set, self.response_set) != (None, None):
            return _without(by_type, self.key_set if self.response_set is None else self.response_set)
        return by_type

    def _difference(self, pair: Pair, set_name: str, doc: Document) -> dict[str, Any]:
        key, response = pair.key, pair.response
        either = next(filter(None, (key, response)))
        changes = [
            f"{name}: {value!r} -> {response.features.get(name)!r}"
            for name, value in (key.features.items() if key else ())
            if response
            and response.features.get(name) != value
            and (self.features is None or name in self.features)
        ]
        return {
            "document": doc.name,
            "set": set_name,
            "type": either.type,
            "outcome": pair.outcome,
            "key": key and [key.start, key.end],
            "response": response and [response.start, response.end],
            "text": doc.text[either.start : min(either.end, either.start + _QUOTED_LENGTH)],
            "features": ", ".join(changes) or None,
        }


def _check_same_text(key: Document, response: Document) -> None:
    """GATE XML has spaces for control characters, and offsets do not depend on what ends a text."""
    texts = [FORBIDDEN.sub(" ", doc.text).rstrip() for doc in (key, response)]
    if texts[0] != texts[1]:
        same = sum(1 for _ in takewhile(bool, map(str.__eq__, *texts)))
        raise InputError(
            f"{key.name} and {response.name}: the texts differ from offset {same} on, "
            "so their annotations cannot be compared"
        )


def _without(by_type: defaultdict[str, _BySet], other_side: str | None) -> defaultdict[str, _BySet]:
    """A response that was made from the key's file still holds the key's set, which would match perfectly."""
    for sets in by_type.values():
        if len(sets) > 1:
            sets.pop(other_side or "", None)
    return by_type


def _opposed(keys: _BySet, responses: _BySet) -> Iterator[tuple[str, list[Annotation], list[Annotation]]]:
    """Each set with its namesake or, if no set of this type has one, the first of each side."""
    if keys and responses and not keys.keys() & responses.keys():
        name, gold = next(iter(keys.items()))
        yield name, gold, next(iter(responses.values()))
    else:
        for name in keys | responses:
            yield name, keys.get(name, []), responses.get(name, [])


def _span_labels(
    keys: Sequence[Annotation], responses: Sequence[Annotation], features: Collection[str] | None
) -> list[tuple[str, str]]:
    """What each side says about each span that both have marked."""
    names: defaultdict[str, set[str]] = defaultdict(set)
    for each in keys:
        names[each.type].update(each.features if features is None else features)
    sides: list[defaultdict[tuple[int, int], set[str]]] = [defaultdict(set), defaultdict(set)]
    for labels, annotations in zip(sides, (keys, responses), strict=True):
        for each in annotations:
            labels[each.start, each.end].add(
                repr([each.type, *map(each.features.get, sorted(names[each.type]))])
            )
    return [
        (str(sorted(label)), str(sorted(sides[1][span])))
        for span, label in sides[0].items()
        if span in sides[1]
    ]


def _kappa(labels: list[tuple[str, str]]) -> float | None:
    return kappa([key for key, _ in labels], [response for _, response in labels])


def _scores(counts: Counter[str], beta: float) -> dict[str, dict[str, float]]:
    strict, lenient = (_weighted(counts, weight, beta) for weight in (0, 1))
    average = {name: (strict[name] + lenient[name]) / 2 for name in strict}
    return {"strict": strict, "lenient": lenient, "average": average}


def _weighted(counts: Counter[str], partial_weight: int, beta: float) -> dict[str, float]:
    """As in GATE, precision and recall are 1 where there is nothing to count."""
    paired, credit = (
        counts["correct"] + counts["partial"],
        counts["correct"] + partial_weight * counts["partial"],
    )
    precision, recall = (
        credit / total if (total := paired + counts[name]) else 1.0 for name in ("spurious", "missing")
    )
    divisor = beta**2 * precision + recall
    return {
        "precision": precision,
        "recall": recall,
        "f": (1 + beta**2) * precision * recall / divisor if divisor else 0.0,
    }
