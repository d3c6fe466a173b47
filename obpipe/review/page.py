"""The review page: one HTML file in which an editor checks each rewrite and undoes any."""

import re
from bisect import bisect_right
from pathlib import PurePath
from typing import NamedTuple

from obpipe.derivation import text_of
from obpipe.document import Document
from obpipe.records import Record
from obpipe.result import derivations, gaps
from obpipe.review._templates import fill
from obpipe.review.data import page_data
from obpipe.version import __version__

LONG_SENTENCE = 25
"""A sentence with more words than this is listed as still long, until the reader picks another figure."""

_WORD = re.compile(r"\S*[^\W_]\S*")
_LONGEST_LIST_MARKER = 5


class Row(NamedTuple):
    number: int
    source: str
    outputs: list[str]
    changed: bool
    opens: str
    """The kind of block that this sentence is the first of, if any."""
    marker: str
    """The bullet or number before it."""
    passed_over: str
    """Any other text between it and the last sentence."""


def review_page(doc: Document) -> str:
    """The page holds every sentence as plain HTML. Its script adds the rest as sentences come into view."""
    rows = _rows(doc)
    return fill(
        "page.html",
        title=doc.name or "Text",
        stem=PurePath(doc.name).stem or "text",
        rows=rows,
        rest=gaps(doc)[-1].strip(),
        summary=_summary(doc, rows),
        data=page_data(doc),
        long_sentence=LONG_SENTENCE,
        provenance=doc.provenance,
        version=doc.provenance.get("version", __version__),
    )


def _rows(doc: Document) -> list[Row]:
    blocks = doc.layers.get("Block")
    starts, kinds = (blocks.starts.tolist(), blocks.column("kind")) if blocks else ([], [])
    rows, last_block = [], -1
    for number, (gap, sentence) in enumerate(
        zip(map(str.strip, gaps(doc)), derivations(doc), strict=False), 1
    ):
        block = bisect_right(starts, sentence.start) - 1
        marker, passed_over = (gap, "") if len(gap) <= _LONGEST_LIST_MARKER else ("", gap)
        outputs = [text_of(sentence.forms[form]) for form in sentence.outputs()]
        opens = (kinds[block] or "paragraph") if block != last_block else ""
        source = doc.text[sentence.start : sentence.end]
        rows.append(Row(number, source, outputs, bool(sentence.applications), opens, marker, passed_over))
        last_block = block
    return rows


def _summary(doc: Document, rows: list[Row]) -> Record:
    """The figures that a folder's index reads from the head of each page."""
    confidences = [step.confidence for sentence in derivations(doc) for step in sentence.applications]
    outputs = [output for row in rows for output in row.outputs]
    return {
        "sentences": len(rows),
        "changed": sum(row.changed for row in rows),
        "outputs": len(outputs),
        "long": sum(len(_WORD.findall(output)) > LONG_SENTENCE for output in outputs),
        "lowest_confidence": min(confidences, default=None),
    }
