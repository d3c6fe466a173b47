"""The systems that an evaluation compares: pipelines, with one kind of signs or another, and output files."""

import dataclasses
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from obpipe.derivation import Trigger
from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.evaluation.examples import Example, read_lines
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.result import simplified_text
from obpipe.signs.scheme import canonical_tag
from obpipe.stages.base import DERIVATION
from obpipe.stages.registry import setting_names
from obpipe.stages.tokeniser import Tokeniser

SIGN_KINDS = ("automatic", "baseline", "oracle")
TYPES = {1: ("CEV", "cev-rewriter"), 2: ("SSEV", "ssev-rewriter")}
"""Evans and Orăsan's types of sentence: the tag that marks each, and the stage that rewrites it."""

# Their Table 14. Every other sign is most often SSEV.
_MAJORITY_TAGS = {
    **dict.fromkeys((";or", ":but", ":and", ";but", ";and", ",but", ",and"), "CEV"),
    **{"or": "CLN", ",or": "CMN1", "and": "CMV1", ",": "ESEV", ":that": "SPECIAL", ":": "SSCM"},
}
# Tokenised corpora are often in lower case, where only the space before a stop shows that it ends a sentence.
_TOKENISED_END = re.compile(r"(?<= [.!?]) +(?=[a-z])")


@dataclass(frozen=True)
class System:
    """What one system made of each example. Only a pipeline has documents."""

    name: str
    outputs: Sequence[str]
    documents: Sequence[Document] = ()

    def at(self, rows: Sequence[int]) -> "System":
        documents = [self.documents[row] for row in rows if self.documents]
        return System(self.name, [self.outputs[row] for row in rows], documents)


def run_pipeline(pipeline: Pipeline, examples: Sequence[Example], signs: str = "automatic") -> System:
    """Rewrite each source as a document of its own, so that none is context for the next."""
    if signs not in SIGN_KINDS:
        raise UsageError(f"signs are {', '.join(SIGN_KINDS)}, not {signs!r}")
    documents = [Document(example.source) for example in examples]
    if signs != "automatic":
        analysis = pipeline.analysis()
        for doc, example in zip(documents, examples, strict=True):
            doc.layers["Sign"] = _sign_layer(
                _gold(example) if signs == "oracle" else _majority(analysis(doc))
            )
    return rerun(pipeline, documents, pipeline.name + ("" if signs == "automatic" else f", {signs} signs"))


def rerun(pipeline: Pipeline, documents: Sequence[Document], name: str) -> System:
    """Run a pipeline on copies of documents, reusing whatever analysis they already hold."""
    done = [pipeline(dataclasses.replace(doc, layers=dict(doc.layers))) for doc in documents]
    return System(name, [simplified_text(doc) for doc in done], done)


def read_output(path: Path, examples: Sequence[Example]) -> System:
    """Another system's output: a text file with one line for each example."""
    lines = read_lines(path)
    if len(lines) < len(examples) or any(line.strip() for line in lines[len(examples) :]):
        raise InputError(f"{path}: {len(lines)} lines for {len(examples)} records; give one line for each")
    return System(path.name, lines[: len(examples)])


def with_settings(pipeline: Pipeline, **settings: Any) -> Pipeline:
    """A pipeline whose rewriters have other settings."""
    stages = [
        dataclasses.replace(stage, **settings)
        if DERIVATION in stage.provides and settings.keys() <= setting_names(type(stage))
        else stage
        for stage in pipeline.stages
    ]
    return Pipeline(stages, pipeline.name)


def for_type(pipeline: Pipeline, sentence_type: int) -> Pipeline:
    """A pipeline that rewrites only one type of sentence."""
    _, rewriter = TYPES[sentence_type]
    return Pipeline([*pipeline.analysis().stages, pipeline.until(rewriter).stages[-1]], pipeline.name)


def has_type(signs: Sequence[Trigger], sentence_type: int) -> bool:
    tag, _ = TYPES[sentence_type]
    return any(canonical_tag(sign.tag) == tag for sign in signs)


def best_signs(example: Example, analysis: Pipeline) -> Sequence[Trigger]:
    """The gold signs if there are any, and otherwise the tagger's."""
    return signs_of(analysis(example.source)) if example.signs is None else example.signs


def signs_of(doc: Document) -> list[Trigger]:
    layer = doc.layers.get("Sign", Layer())
    return [Trigger(*span, tag) for span, tag in zip(layer.spans(), layer.column("tag"), strict=True)]


def document_of(sentences: Sequence[str]) -> Document:
    """A document that has just these sentences, whatever the sentence splitter would say."""
    edges = list(accumulate((len(sentence) + 1 for sentence in sentences), initial=0))
    doc = Document("\n".join(sentences))
    doc.layers["Sentence"] = Layer(edges[:-1], [edge - 1 for edge in edges[1:]])
    return doc


def sentences_of(text: str) -> list[str]:
    """One sentence splitter for sources, references and every system's output."""
    doc = Document(text)
    doc.layers["Block"] = Layer([0], [len(text)])
    Tokeniser()(doc)
    spans = doc.layers["Sentence"].spans()
    return [sentence for start, end in spans for sentence in _TOKENISED_END.split(text[start:end])]


def reference_sentences(example: Example) -> list[Sequence[str]]:
    given = [example.parts] if example.parts else []
    return [*given, *map(sentences_of, example.references[len(given) :])]


def _gold(example: Example) -> Sequence[Trigger]:
    if example.signs is None:
        raise InputError(f'oracle signs need "signs" in every record; there are none for: {example.source}')
    return example.signs


def _majority(doc: Document) -> list[Trigger]:
    return [
        Trigger(start, end, _MAJORITY_TAGS.get("".join(doc.text[start:end].lower().split()), "SSEV"))
        for start, end, _ in signs_of(doc)
    ]


def _sign_layer(signs: Sequence[Trigger]) -> Layer:
    tags = [canonical_tag(sign.tag) for sign in signs]
    return Layer([sign.start for sign in signs], [sign.end for sign in signs], tag=tags)
