"""The graph in Graphviz's DOT language."""

import json
import textwrap
from collections.abc import Iterable

from obpipe.graph import DerivationGraph
from obpipe.records import Record
from obpipe.tracing._text import describe_declined, one_line, sign_of

_LINE_WIDTH = 48
_LOOKS = {
    "source": 'style="filled,bold", fillcolor="#eef1f5"',
    "intermediate": "style=dashed",
    "output": 'style=filled, fillcolor="#e3f3e6"',
    "application": 'style="rounded,filled", fillcolor="#fdf3d7", fontsize=11',
}
# Graphviz expands both backslash escapes and character entities in labels.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def write(graph: DerivationGraph) -> str:
    # Graphviz silently stops reading at a comment of more than 16 KB.
    lines = [f"// {line}" for line in textwrap.wrap(json.dumps(graph.graph), 200, break_on_hyphens=False)]
    lines += ["digraph derivation {", "  ordering=out;", '  node [shape=box, fontname="Helvetica"];']
    for node, data in graph.nodes.items():
        lines.append(f'  "{node}" [label={_label(_paragraphs(data))}, {_LOOKS[data["kind"]]}];')
    lines += [f'  "{cause}" -> "{effect}";' for cause, effect in graph.edges]
    return "\n".join([*lines, "}", ""])


def _paragraphs(node: Record) -> list[str]:
    if node["kind"] != "application":
        return [node["text"], *[f"[{describe_declined(each)}]" for each in node.get("declined", ())]]
    matched = [f"{name}: {text}" for name, text in node["matched"].items()]
    return [node["rule"], f"{sign_of(node)}, confidence {node['confidence']:.2f}", *matched]


def _label(paragraphs: Iterable[str]) -> str:
    """Each line is a string of its own, because Graphviz limits the length of one."""
    lines = [
        line
        for paragraph in paragraphs
        for line in textwrap.wrap(one_line(paragraph), _LINE_WIDTH, break_on_hyphens=False)
    ]
    return " + ".join(f'"{line.translate(_ESCAPES)}\\l"' for line in lines or [""])
