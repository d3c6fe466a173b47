"""Which names in a pattern nothing answers to, as the likely reason why a search found nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from obpipe.document import Document
from obpipe.patterns.search import PHRASE_LAYERS
from obpipe.patterns.syntax import Item
from obpipe.signs.scheme import TAGS
from obpipe.spelling import suggestion

_CLOSED = ("type", "label", "role", "tag", "pos", "sign")
"""Features whose values are names, and not words of the text."""


class Names:
    """The labels, features and tags of the documents that were added."""

    def __init__(self) -> None:
        self._features = defaultdict[str, set[str]](set, Token={"pos", "sign"})
        self._values = defaultdict[str, set[str]](set, tag={*TAGS}, sign={*TAGS})

    def add(self, doc: Document) -> None:
        for name, layer in doc.layers.items():
            self._values["type"].add(name)
            for label in {name, *(layer.column("label") if name in PHRASE_LAYERS else ())}:
                self._features[label].update(layer.features)
            for feature in layer.features.keys() & _CLOSED:
                values = filter(None, layer.features[feature])
                self._values["pos" if name == "Pos" else feature].update(map(str, values))
        for each in (each for own in doc.sets.values() for each in own.annotations):
            # In a pattern, Token is our own; another tool's goes by [type=Token].
            self._features["" if each.type == "Token" else each.type].update(map(str, each.features))
            for feature, value in [("type", each.type), *each.features.items()]:
                if feature in _CLOSED:
                    self._values[feature].add(str(value))

    def unknown(self, items: Sequence[Item]) -> Iterator[str]:
        kinds = self._features | dict.fromkeys(self._values["pos"], self._features["Token"])
        for item in items:
            label = item.label if item.names_kind else "Token"
            if label and label not in kinds:
                yield f"the input has no {label}{suggestion(label, filter(None, kinds))}"
                continue
            own = kinds[label] if label else set[str]().union(*kinds.values())
            features = own | {"type", "text", "word", "lemma"}
            for each in item.constraints:
                if (name := each.feature) not in features:
                    yield f"no {label or 'annotation'} has the feature {name}{suggestion(name, features)}"
                elif name in _CLOSED and not each.negated and each.values.isdisjoint(self._values[name]):
                    for value in sorted(each.values):
                        yield f"the input has no {name} {value}{suggestion(value, self._values[name])}"
