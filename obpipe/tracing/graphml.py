"""The graph as GraphML, whose attributes are flat: lists and records go in as JSON."""

import io
import json
from typing import Any

import networkx as nx

from obpipe.graph import DerivationGraph
from obpipe.tracing._text import printable


def write(graph: DerivationGraph) -> str:
    flat: DerivationGraph = nx.DiGraph(**_flattened(graph.graph))
    flat.add_nodes_from((node, _flattened(data)) for node, data in graph.nodes.items())
    flat.add_edges_from(graph.edges)
    file = io.BytesIO()
    nx.write_graphml(flat, file, infer_numeric_types=True)
    return file.getvalue().decode() + "\n"


def _flattened(attributes: dict[str, Any]) -> dict[str, Any]:
    return {name: _flat(value) for name, value in attributes.items()}


def _flat(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value)
    return printable(value) if isinstance(value, str) else value
