"""The graph as networkx node-link JSON."""

import networkx as nx

from obpipe.graph import DerivationGraph
from obpipe.records import json_line


def write(graph: DerivationGraph) -> str:
    return json_line(nx.node_link_data(graph, edges="edges")) + "\n"
