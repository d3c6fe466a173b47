"""The document: a text that never changes, and all that stands off from it."""

import hashlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from obpipe.annotations import Annotation, AnnotationSet
from obpipe.columns import Column
from obpipe.derivation import SentenceDerivation
from obpipe.layers import Layer

if TYPE_CHECKING:
    from obpipe.graph import DerivationGraph
    from obpipe.result import Output, Result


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
    _words: tuple[object, Column] | None = field(default=None, init=False)

    def __repr__(self) -> str:
        return f"<Document {self.name!r}: {len(self.text)} characters, layers {sorted(self.layers)}>"

    def select(self, type_name: str) -> list[Annotation]:
        """The annotations of one layer, as objects."""
        return self.layers[type_name].annotations(type_name)

    def words(self) -> list[str]:
        """The text of each token."""
        return self.word_column().strings()

    def word_column(self) -> Column:
        """The same as numbers. Stages share it for as long as the tokens stay as they are."""
        tokens = self.layers["Token"]
        source = self.text, tokens.starts.tobytes(), tokens.ends.tobytes()
        if self._words is None or self._words[0] != source:
            self._words = source, Column.of(tokens.texts(self.text))
        return self._words[1]

    def checksum(self) -> str:
        """The SHA-256 of the text as UTF-8."""
        return hashlib.sha256(self.text.encode(errors="surrogatepass")).hexdigest()

    # These views are built on this module, so each imports what it needs when it is called.

    def result(self) -> "Result":
        """The simplified text with its alignment, which maps offsets both ways."""
        from obpipe.result import Result

        return Result(self)

    @property
    def simplified_text(self) -> str:
        return self.result().text

    def outputs(self, sentence: int | None = None, rule: str | None = None) -> list["Output"]:
        """The sentences of the result: all, or those of one source sentence (from 1) or of one rule."""
        return [
            output
            for output in self.result().outputs
            if sentence in (None, output.sentence) and (rule is None or rule in output.rules)
        ]

    def graph(self) -> "DerivationGraph":
        """The derivation as a networkx graph, with edges from cause to effect."""
        from obpipe.graph import derivation_graph

        return derivation_graph(self)

    def _repr_html_(self) -> str:
        from obpipe.review.notebook import embedded

        return embedded(self)
