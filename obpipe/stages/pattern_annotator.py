"""A stage that annotates the matches of a pattern, as JAPE does in GATE."""

from dataclasses import dataclass, field
from functools import cached_property

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.patterns.search import PHRASE_LAYERS, Query
from obpipe.stages.base import Stage


@dataclass(frozen=True)
class PatternAnnotator(Stage):
    """Each name in the pattern becomes a feature, except ``span``, which narrows the annotation."""

    name = "pattern-annotator"

    layer: str
    pattern: str
    features: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._query  # noqa: B018 (a malformed pattern is reported when the pipeline loads)

    @cached_property
    def _query(self) -> Query:
        return Query(self.pattern)

    @property
    def requires(self) -> frozenset[str]:
        layers = {"pos": "Pos", "sign": "Sign"}
        return frozenset(
            {"Sentence", "Token", *(layers[name] for name in self._query.features & layers.keys())}
        )

    @property
    def uses(self) -> frozenset[str]:
        labels = self._query.labels
        return frozenset({*labels, *PHRASE_LAYERS, "Pos"} if labels else ()) - {"", self.layer}

    @property
    def awaits(self) -> frozenset[str]:
        # A label may also be the type of a file's own annotations, so none is required.
        return self.requires | self._query.labels

    @property
    def provides(self) -> frozenset[str]:
        return frozenset({self.layer})

    def __call__(self, doc: Document) -> None:
        annotations = []
        for found in self._query.find(doc):
            start, end = found.captures.get("span", (found.start, found.end))
            named = {
                name: doc.text[slice(*span)]
                for name, span in sorted(found.captures.items())
                if name != "span"
            }
            annotations.append(Annotation(self.layer, start, end, self.features | named))
        doc.layers[self.layer] = Layer.of(annotations)
