"""Find a pattern in the layers and annotation sets of a document."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from obpipe.annotations import Annotation, JavaValue
from obpipe.derivation import Span
from obpipe.document import Document
from obpipe.errors import RuleError
from obpipe.patterns.matcher import Lattice, Pattern, Subject
from obpipe.patterns.syntax import Item, Part, parse_pattern, walk
from obpipe.verbs import lemma

PHRASE_LAYERS = ("Parse", "Chunk")
_FEATURES_OF_TEXT: Mapping[str, Callable[[str], str]] = {
    "text": str,
    "word": str.lower,
    "lemma": lambda text: lemma(text.lower()),
}


@dataclass(frozen=True, slots=True)
class Match:
    start: int
    end: int
    captures: dict[str, Span]
    """The stretch under each name of the pattern."""


@dataclass(slots=True)
class _Thing:
    annotation: Annotation
    first: int
    stop: int
    """Its tokens, counted within the sentence."""


class Query:
    """A pattern, to be found within the sentences of documents. Matches do not overlap."""

    def __init__(self, pattern: str | Part) -> None:
        part = parse_pattern(pattern) if isinstance(pattern, str) else pattern
        self.items = items = [each for each, _ in walk(part) if isinstance(each, Item)]
        if any(item.is_trigger for item in items):
            raise RuleError('_ stands for the trigger of a rewrite rule; to find an underscore, write "_"')
        self._pattern = Pattern(part, default_label="Token")
        self.labels = {item.label for item in items if item.names_kind} - {"Token"}
        """The labels that the pattern names; the empty one stands for any."""
        self.features = {each.feature for item in items for each in item.constraints}

    @property
    def needs_only_tokens(self) -> bool:
        return not self.labels and self.features <= _FEATURES_OF_TEXT.keys()

    def find(self, doc: Document) -> Iterator[Match]:
        """The document must have the layers ``Sentence`` and ``Token``."""
        tokens = doc.layers["Token"]
        others = sorted(self._annotations(doc), key=lambda each: each.start)
        firsts = np.searchsorted(tokens.ends, [each.start for each in others], side="right")
        stops = np.searchsorted(tokens.starts, [each.end for each in others]).tolist()
        features = _token_features(doc)
        for first, stop in tokens.starting_in(doc.layers["Sentence"]):
            things = [
                _Thing(each, n, n + 1)
                for n, each in enumerate(tokens.annotations("Token", range(first, stop)))
            ]
            for thing, token in zip(things, range(first, stop), strict=True):
                thing.annotation.features |= {name: values[token] for name, values in features.items()}
            for row in range(*np.searchsorted(firsts, [first, stop])):
                if stops[row] > firsts[row]:
                    things.append(
                        _Thing(others[row], int(firsts[row]) - first, min(stops[row], stop) - first)
                    )
            yield from self._find_in(_Sentence(doc.text, things))

    def _find_in(self, sentence: "_Sentence") -> Iterator[Match]:
        position = 0
        while found := self._pattern.search(sentence, sentence.lattice, position):
            first, position, captures = found
            spans = {
                name: (things[0].annotation.start, things[-1].annotation.end)
                for name, things in captures.items()
            }
            yield Match(
                sentence.things[first].annotation.start, sentence.things[position - 1].annotation.end, spans
            )

    def _annotations(self, doc: Document) -> Iterator[Annotation]:
        if not self.labels:
            return
        wanted = [
            name for name in doc.layers if name in self.labels or name in PHRASE_LAYERS or "" in self.labels
        ]
        layers = (doc.select(name) for name in wanted if name != "Token")
        for annotation in chain(*layers, *(each.annotations for each in doc.sets.values())):
            if "" in self.labels or not self.labels.isdisjoint(_labels(annotation)):
                yield annotation


def _labels(annotation: Annotation) -> tuple[object, ...]:
    own = annotation.features.get("label" if annotation.type in PHRASE_LAYERS else "pos")
    return (annotation.type, own) if isinstance(own, str) else (annotation.type,)


def _token_features(doc: Document) -> dict[str, Sequence[object]]:
    tokens, features = doc.layers["Token"], dict[str, Sequence[object]]()
    for name, layer in (("pos", doc.layers.get("Pos")), ("sign", doc.layers.get("Sign"))):
        if layer:
            values: list[object] = [None] * len(tokens)
            for (first, stop), tag in zip(tokens.starting_in(layer), layer.column("tag"), strict=True):
                values[first:stop] = [tag] * (stop - first)
            features[name] = values
    return features


class _Sentence(Subject[_Thing]):
    def __init__(self, text: str, things: list[_Thing]) -> None:
        """The tokens must come first among the ``things``, so that each is the last to start at its place."""
        self._text = text
        self.things = sorted(things, key=lambda each: (-each.first, each.stop))[::-1]
        self._firsts = [each.first for each in self.things]
        self.lattice = _lattice(self.things)

    def has_label(self, thing: _Thing, label: str) -> bool:
        return label in _labels(thing.annotation)

    def feature(self, thing: _Thing, name: str) -> str | None:
        annotation = thing.annotation
        value = annotation.type if name == "type" else annotation.features.get(name)
        if value is None:
            derive = _FEATURES_OF_TEXT.get(name)
            return derive(self._text[annotation.start : annotation.end]) if derive else None
        if isinstance(value, JavaValue):
            return value.text
        return str(value).lower() if isinstance(value, bool) else str(value)

    def inside(self, thing: _Thing) -> Lattice[_Thing]:
        starting = self.things[bisect_left(self._firsts, thing.first) : bisect_left(self._firsts, thing.stop)]
        return _lattice([each for each in starting if each.stop <= thing.stop and each is not thing])


def _lattice(things: Sequence[_Thing]) -> Lattice[_Thing]:
    firsts = [each.first for each in things]
    return things, [bisect_left(firsts, each.stop) for each in things]
