"""The tokeniser: blocks, sentences and tokens."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from obpipe.derivation import Span
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.segmenting import masking
from obpipe.segmenting.blocks import Block, find_blocks
from obpipe.segmenting.sentences import split_sentences
from obpipe.segmenting.tokens import find_tokens
from obpipe.shipped import RESOURCES
from obpipe.stages.base import Stage

_LINE = re.compile(r"[^\r\n]+")
_WORD_LISTS = (
    "abbreviations",
    "abbreviations-closing",
    "abbreviations-leading",
    "abbreviations-numbering",
    "calendar-names",
    "lettered-nouns",
    "sentence-openers",
    "speech-tags",
    "unfinished",
)


@dataclass(frozen=True)
class Tokeniser(Stage):
    """Add whichever of blocks, sentences and tokens the document lacks, to fit those that it has."""

    name = "tokeniser"
    provides = frozenset({"Block", "Sentence", "Token"})
    uses = frozenset({"Opaque"})

    def files(self) -> Sequence[Path]:
        return [RESOURCES / "words" / f"{name}.txt" for name in _WORD_LISTS]

    def __call__(self, doc: Document) -> None:
        layers = doc.layers
        atoms = _opaque(doc, "atom")
        atoms += masking.code_spans(masking.overwrite(doc.text, atoms, "X"))
        markers = _opaque(doc, "marker") + _typed_markers(doc, atoms)
        visible = masking.overwrite(masking.blank_invisibles(doc.text), atoms, "X")
        text = masking.mask_abbreviation_stops(masking.overwrite(visible, markers, " "))
        if "Block" not in layers:
            # A marker at the end of a block belongs to it, and must not hide the stop before it.
            blocks = find_blocks(masking.overwrite(text, markers, "_"), doc.by_line)
            for name in ("Sentence", "Token"):
                blocks = _widened(blocks, layers[name]) if name in layers else blocks
            layers["Block"] = _layer(blocks)
            layers["Block"].features["kind"] = [kind for _, _, kind in blocks]
        if "Sentence" not in layers:
            sentences = list(_sentences(text, _stretches(doc), sorted(markers)))
            layers["Sentence"] = _layer(
                _fitted(sentences, layers["Token"]) if "Token" in layers else sentences
            )
        if "Token" not in layers:
            cuts = [edge for atom in atoms for edge in atom]
            layers["Token"] = find_tokens(text, layers["Sentence"].spans(), cuts)


def _layer(spans: Sequence[Span | Block]) -> Layer:
    return Layer([span[0] for span in spans], [span[1] for span in spans])


def _opaque(doc: Document, kind: str) -> list[Span]:
    layer = doc.layers.get("Opaque", Layer())
    return [span for span, each in zip(layer.spans(), layer.column("kind"), strict=True) if each == kind]


def _typed_markers(doc: Document, atoms: list[Span]) -> list[Span]:
    """An atom stays whole. Elements can touch, so what opens one is not glued to the stop before it."""
    given = (doc.layers[name] for name in ("Block", "Sentence") if name in doc.layers)
    openings = {start for layer in given for start in layer.starts.tolist()}
    marks = masking.citation_marks(masking.overwrite(doc.text, atoms, "X"))
    return [(start, end) for start, end in marks if openings.isdisjoint(range(start, end))]


def _stretches(doc: Document) -> list[Span]:
    """The spans that no sentence may leave. A block inside another cuts the outer one."""
    blocks = doc.layers["Block"].spans()
    edges = sorted({edge for block in blocks for edge in block})
    pieces = sorted(
        {
            (edges[row], edges[row + 1])
            for start, end in blocks
            for row in range(bisect_left(edges, start), bisect_left(edges, end))
        }
    )
    if doc.by_line:
        return [line.span() for start, end in pieces for line in _LINE.finditer(doc.text, start, end)]
    return pieces


def _sentences(text: str, stretches: list[Span], markers: list[Span]) -> Iterator[Span]:
    for offset, limit in stretches:
        for start, end in split_sentences(text[offset:limit]):
            end += offset
            row = bisect_left(markers, (end, 0))
            while row < len(markers) and markers[row][1] <= limit and not text[end : markers[row][0]].strip():
                end = max(end, markers[row][1])
                row += 1
            yield start + offset, end


def _widened(blocks: list[Block], given: Layer) -> list[Block]:
    """Stretch and merge blocks until none has an edge inside one of the user's annotations."""
    starts, ends = given.starts.tolist(), given.ends.tolist()
    merged: list[Block] = []
    for start, end, kind in blocks:
        first, stop = bisect_right(ends, start), bisect_left(starts, end)
        if first < stop:
            start, end = min(start, starts[first]), max(end, ends[stop - 1])
        if merged and start < merged[-1][1]:
            start, _, kind = merged.pop()
        merged.append((start, end, kind))
    return merged


def _fitted(sentences: list[Span], tokens: Layer) -> list[Span]:
    """Make sentences hold whole tokens of the user's, and at least one each."""
    widened = _layer(_widened([(start, end, "") for start, end in sentences], tokens))
    rows = tokens.starting_in(widened)
    return [span for span, (first, stop) in zip(widened.spans(), rows, strict=True) if first < stop]
