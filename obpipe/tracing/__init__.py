"""Showing a derivation: as a tree to read, or as a graph file for other tools."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module

from obpipe.derivation import SentenceDerivation, text_of
from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.result import derivations
from obpipe.tracing.tree import draw

FORMATS = {"tree": "tree", "json": "node_link", "dot": "dot", "graphml": "graphml", "prov": "prov_json"}


@dataclass(frozen=True)
class Selection:
    """Which source sentences to show. A sentence must meet every condition that is given."""

    sentences: Collection[int] = ()
    """Their numbers, from 1."""
    rules: Collection[str] = ()
    """One of these rules fired or was declined."""
    words: str = ""
    """The source or a derived sentence has this text, apart from case and white space."""
    changed: bool = False

    def __call__(self, doc: Document) -> list[int]:
        return [number for number, each in enumerate(derivations(doc), 1) if self._admits(number, each)]

    def _admits(self, number: int, sentence: SentenceDerivation) -> bool:
        tried = [each.rule for each in sentence.applications] + [each.rule for each in sentence.declined]
        return (
            (not self.sentences or number in self.sentences)
            and (not self.rules or any(rule in self.rules for rule in tried))
            and (not self.changed or bool(sentence.applications))
            and (not self.words or any(_fold(self.words) in _fold(text_of(form)) for form in sentence.forms))
        )


def trace(documents: Document | Iterable[Document], to: str = "tree", only: Selection | None = None) -> str:
    """The derivations of one or more documents, in one of ``FORMATS``."""
    return "".join(trace_parts([documents] if isinstance(documents, Document) else documents, to, only))


def trace_parts(documents: Iterable[Document], to: str, only: Selection | None = None) -> Iterator[str]:
    """What ``trace`` gives, in parts: trees come as each document is read."""
    if to not in FORMATS:
        raise UsageError(f"a trace cannot be written as {to!r}; use {', '.join(FORMATS)}")
    select = only or Selection()
    if to == "tree":
        for doc in documents:
            yield from draw(doc, select(doc))
        return
    from obpipe.graph import derivation_graph, joined_graph

    graph = joined_graph(derivation_graph(doc, select(doc)) for doc in documents)
    yield import_module(f"{__name__}.{FORMATS[to]}").write(graph)


def _fold(text: str) -> str:
    return " ".join(text.casefold().split())
