"""The sign tagger."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.shipped import RESOURCES
from obpipe.signs.model import SignModel
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import TaggedText
from obpipe.signs.voting import combined, rule_votes
from obpipe.stages.base import Stage

SHIPPED_MODEL = RESOURCES / "models" / "signs.npz"

_WORD_LISTS = (
    "adjective-prefixes",
    "fixed-phrases",
    "forms-of-address",
    "institutions",
    "interjections",
    "reporting-verbs",
    "speech-tags",
    "weekdays",
)
_load = cache(SignModel.load)


@dataclass(frozen=True)
class SignTagger(Stage):
    """Label each sign of syntactic complexity with the link or boundary that it marks."""

    name = "sign-tagger"
    requires = frozenset({"Sentence", "Token", "Pos"})
    uses = frozenset({"Parse"})
    provides = frozenset({"Sign"})

    model: Path = SHIPPED_MODEL

    def files(self) -> Sequence[Path]:
        return [self.model, *(RESOURCES / "words" / f"{name}.txt" for name in _WORD_LISTS)]

    def __call__(self, doc: Document) -> None:
        text, tokens = TaggedText.of(doc), doc.layers["Token"]
        chances = combined(_load(self.model).probabilities(text), rule_votes(doc, text))
        doc.layers["Sign"] = Layer(
            tokens.starts[text.sign_firsts],
            tokens.ends[text.sign_stops - 1],
            tag=[TAGS[number] for number in chances.argmax(axis=1).tolist()],
            confidence=chances.max(axis=1).astype(float).round(3).tolist(),
        )
