"""The derivation as a graph, built on demand from the flat records.

Edges run from cause to effect: from a sentence to the application that split it, and on to its products.
Attributes are plain JSON values.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import networkx as nx

from obpipe.derivation import Application, SentenceDerivation, text_of
from obpipe.document import Document
from obpipe.records import application_record, declined_record, matched_texts, piece_record
from obpipe.result import derivations, source_spans

DerivationGraph: TypeAlias = "nx.DiGraph[str]"


def derivation_graph(doc: Document, sentences: Iterable[int] | None = None) -> DerivationGraph:
    """The graph of all sentences, or of those with the given numbers (from 1).

    Sentence 3 has the nodes ``s3`` (its source), ``s3.a0`` (an application) and ``s3.f1`` (a product).
    """
    graph: DerivationGraph = nx.DiGraph(documents=[{"name": doc.name, **doc.provenance}])
    records = derivations(doc)
    for number in range(1, len(records) + 1) if sentences is None else sentences:
        _add_sentence(graph, doc, number, records[number - 1])
    return graph


def joined_graph(graphs: Iterable[DerivationGraph]) -> DerivationGraph:
    """The graphs of several documents as one, in which the ids of the second begin with ``d2.``."""
    graphs = list(graphs)
    if len(graphs) == 1:
        return graphs[0]
    joined: DerivationGraph = nx.DiGraph(documents=[])
    for number, graph in enumerate(graphs, 1):
        joined.graph["documents"] += graph.graph["documents"]
        joined.add_nodes_from(
            (f"d{number}.{node}", {**data, "document": number - 1}) for node, data in graph.nodes.items()
        )
        joined.add_edges_from((f"d{number}.{cause}", f"d{number}.{effect}") for cause, effect in graph.edges)
    return joined


def _add_sentence(graph: DerivationGraph, doc: Document, number: int, sentence: SentenceDerivation) -> None:
    source, outputs = f"s{number}", sentence.outputs()
    split = sorted({application.input for application in sentence.applications} - {0})
    ids = {form: f"{source}.f{form}" for form in [*split, *outputs]}

    def add(node: str, kind: str, **attributes: Any) -> None:
        graph.add_node(node, kind=kind, document=0, sentence=number, **attributes)

    add(source, "source", text=text_of(sentence.forms[0]), start=sentence.start, end=sentence.end)
    for form in split:
        add(ids[form], "intermediate", **_form(sentence, form))
    for order, form in enumerate(outputs):
        add(ids[form], "output", order=order, **_form(sentence, form))
    if not sentence.applications:
        graph.add_edge(source, ids[0])
    ids[0] = source
    for position, application in enumerate(sentence.applications):
        step = f"{source}.a{position}"
        add(step, "application", **_application(application, doc.text))
        graph.add_edge(ids[application.input], step)
        graph.add_edges_from((step, ids[product]) for product in application.products)
    for declined in sentence.declined:
        graph.nodes[ids[declined.input]].setdefault("declined", []).append(
            declined_record(declined, doc.text)
        )


def _form(sentence: SentenceDerivation, form: int) -> dict[str, Any]:
    pieces = sentence.forms[form]
    return {
        "text": text_of(pieces),
        "pieces": [piece_record(piece) for piece in pieces],
        "source_spans": [list(span) for span in source_spans(pieces)],
    }


def _application(application: Application, text: str) -> dict[str, Any]:
    return {
        **application_record(application, text),
        "matched": matched_texts(application, text),
        "matched_spans": {name: [*map(list, spans)] for name, spans in application.matched.items()},
        "dropped": [
            {"text": text[start:end], "start": start, "end": end} for start, end in application.dropped
        ],
        "inserted": list(application.inserted),
    }
