"""The document: a text that never changes, and all that stands off from it."""

from dataclasses import dataclass, field
from typing import Any

from obpipe.annotations import Annotation, AnnotationSet
from obpipe.derivation import SentenceDerivation
from obpipe.layers import Layer


@dataclass(eq=False, repr=False)
class Document:
    text: str
    name: str = ""
    features: dict[Any, Any] = field(default_factory=dict)
    layers: dict[str, Layer] = field(default_factory=dict)
    """What stages read and write, by annotation type."""
    sets: dict[str, AnnotationSet] = field(default_factory=dict)
    """Other tools' annotations, by set name; the default set is ``""``."""
    derivation: list[SentenceDerivation] | None = None
    """One record for each source sentence, once a rewriter has run."""
    provenance: dict[str, Any] = field(default_factory=dict)
    """The version, pipeline, settings and checksums of the last run, as plain JSON values."""
    by_line: bool = False
    """Whether every line end also ends a sentence."""

    def __repr__(self) -> str:
        return f"<Document {self.name!r}: {len(self.text)} characters, layers {sorted(self.layers)}>"

    def select(self, type_name: str) -> list[Annotation]:
        """The annotations of one layer, as objects."""
        return self.layers[type_name].annotations(type_name)

    def words(self) -> list[str]:
        """The text of each token."""
        text = self.text
        return [text[start:end] for start, end in self.layers["Token"].spans()]
