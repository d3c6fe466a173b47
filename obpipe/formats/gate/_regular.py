"""A short cut past the XML parser for annotations that are spelt just as GATE spells them.

They are nine tenths of a typical file, and a tree of them takes longer to build than all the rest of loading.
Whatever this pattern does not match, such as an entity or CDATA, stays in the file for the parser.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from obpipe.annotations import Annotation, JavaValue
from obpipe.formats.java_values import STRING, from_java

PLACEHOLDER = "obpipe.lifted"

_SPACE = r"[ \t\r\n]*+"
_NAME = r'[^"<&\x00-\x1f\ufffe\uffff]*+'
_TEXT = r"[^<>&\x00-\x08\x0b-\x1f\ufffe\uffff]*+"
_FEATURE = (
    rf'<Feature>{_SPACE}<Name className="{re.escape(STRING)}">{_TEXT}</Name>{_SPACE}'
    rf'<Value className="{_NAME}"(?: itemClassName="(?!"){_NAME}")?+>{_TEXT}</Value>'
    rf"{_SPACE}</Feature>{_SPACE}"
)
_ANNOTATION = re.compile(
    rf'<Annotation Id="([0-9]{{1,9}})" Type="({_NAME})" StartNode="([0-9]+)" EndNode="([0-9]+)">'
    rf"{_SPACE}((?:{_FEATURE})*+)</Annotation>{_SPACE}"
)
_PARTS_OF_FEATURE = re.compile(
    rf'">([^<]*+)</Name>{_SPACE}<Value className="([^"]*+)"(?: itemClassName="([^"]++)")?+>([^<]*+)'
)

Run = list[tuple[str, str, str, str, str]]
"""For each annotation of a row of them: its id, type, start node and end node, and its features' XML."""


def lift(xml: str) -> tuple[str, Iterator[Run]]:
    """The file with an empty element in place of each run of regular annotations, and those runs."""
    parts = _ANNOTATION.split(xml)
    between, found = parts[::6], list(zip(*(parts[n::6] for n in range(1, 6)), strict=True))
    edges = [n for n, text in enumerate(between) if text or n in (0, len(found))]
    runs = (found[first:stop] for first, stop in pairwise(edges))
    return f"<{PLACEHOLDER}/>".join([between[n] for n in edges]), runs


def annotations(run: Run, offsets: dict[str, int]) -> list[Annotation]:
    return [
        Annotation(kind, offsets[first], offsets[last], _features(xml) if xml else {}, int(label))
        for label, kind, first, last, xml in run
    ]


def _features(xml: str) -> dict[Any, Any]:
    return {
        name: text if kind == STRING and not items else from_java(JavaValue(kind, text, items or None))
        for name, kind, items, text in _PARTS_OF_FEATURE.findall(xml)
    }
