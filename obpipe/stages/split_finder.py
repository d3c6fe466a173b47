"""Lee and Don's system: choose at most one span of each sentence to become a sentence of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.layers import Layer
from obpipe.shipped import RESOURCES
from obpipe.splits.candidates import ParsedSentence, parsed_sentences
from obpipe.splits.decision_tree import DecisionTree
from obpipe.splits.features import describe
from obpipe.stages.base import Stage


@dataclass(frozen=True)
class SplitFinder(Stage):
    """Mark the span with its construct and, unless this is the baseline, the decision tree's score."""

    name = "split-finder"
    requires = frozenset({"Sentence", "Token", "Pos", "Parse"})
    uses = frozenset({"Sign"})
    provides = frozenset({"Split"})

    method: str = "tree"
    """Or ``baseline``, which takes the first match of any pattern."""
    tree: Path = RESOURCES / "models" / "splits.txt"

    def __post_init__(self) -> None:
        if self.method not in ("tree", "baseline"):
            raise UsageError(f"{self.name}: method is tree or baseline, not {self.method!r}")

    def files(self) -> Sequence[Path]:
        return [self.tree] if self.method == "tree" else []

    def __call__(self, doc: Document) -> None:
        splits = []
        for sentence in parsed_sentences(doc):
            if choice := self._choose(sentence):
                candidate = sentence.candidates[choice[0]]
                features = {"construct": candidate.construct, "confidence": choice[1]}
                splits.append(Annotation("Split", *sentence.characters(candidate), features))
        doc.layers["Split"] = Layer.of(splits)

    def _choose(self, sentence: ParsedSentence) -> tuple[int, float | None] | None:
        if self.method == "tree":
            return self._decision_tree.choose([describe(each, sentence) for each in sentence.candidates])
        return (0, None) if sentence.candidates and not sentence.candidates[0].is_open else None

    @cached_property
    def _decision_tree(self) -> DecisionTree:
        return DecisionTree.load(self.tree)
