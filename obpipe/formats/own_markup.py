"""Fitting a marked-up file's own sentence and word elements to its running prose."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from obpipe.annotations import Annotation
from obpipe.document import Document

_PART_ATTRIBUTES = ("part", "PART", "data-part", "specific-use")


def fitted_to_prose(doc: Document, elements: list[Annotation]) -> list[Annotation]:
    """Broken elements made whole, then cut to the blocks. Those in notes, verse or headers are left out."""
    blocks = doc.layers.get("Block")
    whole = _joined(elements)
    if blocks is None or blocks.maker:
        return whole
    starts, ends = blocks.starts.tolist(), blocks.ends.tolist()
    opaque = doc.select("Opaque") if "Opaque" in doc.layers else []
    markers = [each for each in opaque if each.features.get("kind") == "marker"]
    return [
        replace(each, start=max(each.start, starts[row]), end=min(each.end, ends[row]))
        for each in whole
        if not _is_in_marker(each, markers, doc.text)
        for row in range(bisect_right(ends, each.start), bisect_left(starts, each.end))
    ]


def _joined(elements: list[Annotation]) -> list[Annotation]:
    """An attribute such as TEI's ``part`` tells the initial, medial and final parts of one element."""
    joined: list[Annotation] = []
    unfinished = None
    for each in sorted(elements, key=lambda each: each.start):
        part = next((each.features[name] for name in _PART_ATTRIBUTES if name in each.features), None)
        if unfinished and part in ("M", "F"):
            unfinished.end = each.end
            unfinished = None if part == "F" else unfinished
        elif part == "I":
            joined.append(unfinished := replace(each))
        else:
            joined.append(each)
    return joined


def _is_in_marker(element: Annotation, markers: list[Annotation], text: str) -> bool:
    row = bisect_left(markers, element.end, key=lambda each: each.start) - 1
    if row < 0 or markers[row].end <= element.start:
        return False
    return not (text[element.start : markers[row].start] + text[markers[row].end : element.end]).strip()
