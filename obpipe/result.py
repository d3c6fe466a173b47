"""The simplified text of a document, and its alignment with the source."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from obpipe.derivation import Application, Form, Piece, SentenceDerivation, Span, text_of, unchanged
from obpipe.document import Document

BLOCK_BREAK = "\n\n"
_WORD = re.compile(r"\S+")


@dataclass(frozen=True)
class Output:
    """One sentence of the result. ``start`` and ``end`` are its offsets in the simplified text."""

    text: str
    start: int
    end: int
    sentence: int
    """The number of its source sentence, from 1."""
    derivation: SentenceDerivation
    form: int

    @property
    def pieces(self) -> Form:
        return self.derivation.forms[self.form]

    @property
    def source_spans(self) -> list[Span]:
        return source_spans(self.pieces)

    @property
    def applications(self) -> list[Application]:
        """The applications behind this sentence, earliest first."""
        return [self.derivation.applications[n] for n in lineage(self.derivation, self.form)]

    @property
    def rules(self) -> list[str]:
        return [application.rule for application in self.applications]


class Link(NamedTuple):
    """A stretch of the result and the stretch of the source that it was copied from.

    Where the two are equally long they correspond character by character, and otherwise only as wholes.
    """

    start: int
    end: int
    source_start: int
    source_end: int


class Result:
    """The simplified text, its sentences, and offsets mapped both ways."""

    def __init__(self, doc: Document) -> None:
        self._doc = doc
        self._sentences = derivations(doc)
        self.text = simplified_text(doc)

    @cached_property
    def outputs(self) -> list[Output]:
        outputs, position = [], 0
        for number, (gap, sentence) in enumerate(zip(gaps(self._doc), self._sentences, strict=False), 1):
            position += len(gap) - 1
            for form in sentence.outputs():
                text = text_of(sentence.forms[form])
                outputs.append(Output(text, position + 1, position + 1 + len(text), number, sentence, form))
                position += 1 + len(text)
        return outputs

    @cached_property
    def links(self) -> list[Link]:
        """Every copied stretch, in sentences and between them, in the order of the result."""
        links, position = [], 0
        for piece in self._pieces():
            links += align(piece, position, self._doc.text)
            position += len(piece.text)
        return links

    def to_source(self, start: int, end: int) -> list[Span]:
        """Where a stretch of the result was copied from. Inserted words come from nowhere."""
        return self._backward.project(start, end)

    def to_result(self, start: int, end: int) -> list[Span]:
        """Every place that a stretch of the source was copied to. Dropped words go nowhere."""
        return self._forward.project(start, end)

    @cached_property
    def _backward(self) -> "_Projection":
        return _Projection(self.links)

    @cached_property
    def _forward(self) -> "_Projection":
        return _Projection(sorted((c, d, a, b) for a, b, c, d in self.links))

    def _pieces(self) -> Iterator[Piece]:
        between = _gap_pieces(self._doc)
        for gap, sentence in zip(between, self._sentences, strict=False):
            yield from gap
            for position, form in enumerate(sentence.outputs()):
                if position:
                    yield Piece(" ")
                yield from sentence.forms[form]
        yield from between[-1]


class _Projection:
    """Maps stretches of one text to another, through pairs of spans sorted by the start of the first."""

    def __init__(self, pairs: Sequence[tuple[int, int, int, int]]) -> None:
        self._pairs = pairs
        self._reach = list(accumulate((pair[1] for pair in pairs), max))

    def project(self, start: int, end: int) -> list[Span]:
        found = []
        for row in range(bisect_right(self._reach, start), len(self._pairs)):
            first, stop, to_first, to_stop = self._pairs[row]
            if first >= end and first > start:
                break
            if stop <= start:
                continue
            if stop - first == to_stop - to_first:
                found.append((to_first + max(start - first, 0), to_stop - max(stop - end, 0)))
            else:
                found.append((to_first, to_stop))
        return merged(found)


def derivations(doc: Document) -> list[SentenceDerivation]:
    """One record for each source sentence, also where no rewriter has run."""
    if doc.derivation is not None:
        return doc.derivation
    spans = doc.layers["Sentence"].spans() if "Sentence" in doc.layers else []
    return [unchanged(doc.text, start, end) for start, end in spans]


def simplified_text(doc: Document) -> str:
    """The text with each sentence replaced by its outputs, and all that lies between sentences kept."""
    between = gaps(doc)
    parts = []
    for gap, sentence in zip(between, derivations(doc), strict=False):
        parts.append(gap)
        if sentence.applications:
            parts.append(" ".join([text_of(sentence.forms[form]) for form in sentence.outputs()]))
        else:
            parts.append(doc.text[sentence.start : sentence.end])
    return "".join(parts) + between[-1]


def gaps(doc: Document) -> list[str]:
    """The result's text before each sentence, and after the last."""
    if _touching_edges(doc):
        return [text_of(gap) for gap in _gap_pieces(doc)]
    return [doc.text[start:end] for start, end in _gap_spans(doc)]


def lineage(sentence: SentenceDerivation, form: int) -> list[int]:
    """The numbers of the applications that led to a form, by any route."""
    found: set[int] = set()
    waiting = [form]
    while waiting:
        product = waiting.pop()
        for number, application in enumerate(sentence.applications):
            if product in application.products and number not in found:
                found.add(number)
                waiting.append(application.input)
    return sorted(found)


def align(piece: Piece, position: int, source: str) -> list[Link]:
    """Link a piece that stands at ``position`` to the source, word by word if its spacing was changed."""
    if piece.start is None or piece.end is None or not piece.text:
        return []
    whole = Link(position, position + len(piece.text), piece.start, piece.end)
    if piece.inflected or piece.text.lower() == source[piece.start : piece.end].lower():
        return [whole]
    ours = [offset for word in _WORD.finditer(piece.text) for offset in range(*word.span())]
    theirs = [at for word in _WORD.finditer(source, piece.start, piece.end) for at in range(*word.span())]
    if len(ours) != len(theirs) or not ours:
        return [whole]
    links = [Link(position + ours[0], position + ours[0] + 1, theirs[0], theirs[0] + 1)]
    for offset, origin in zip(ours[1:], theirs[1:], strict=True):
        last, here = links[-1], position + offset
        if here - last.end == origin - last.source_end:
            links[-1] = Link(last.start, here + 1, last.source_start, origin + 1)
            continue
        if here > last.end and origin > last.source_end:
            links.append(Link(last.end, here, last.source_end, origin))
        links.append(Link(here, here + 1, origin, origin + 1))
    return links


def source_spans(form: Form) -> list[Span]:
    """The stretches of the source that a sentence copies, in the order of the source."""
    return merged([(start, end) for _, start, end, _ in form if start is not None and end is not None])


def merged(spans: Sequence[Span]) -> list[Span]:
    """Spans in order, with those that touch or overlap made one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def _gap_spans(doc: Document) -> list[Span]:
    sentences = derivations(doc)
    starts = [0, *[sentence.end for sentence in sentences]]
    return list(zip(starts, [*[sentence.start for sentence in sentences], len(doc.text)], strict=True))


def _gap_pieces(doc: Document) -> list[Form]:
    edges = _touching_edges(doc)
    forms = []
    for start, end in _gap_spans(doc):
        cuts = [start, *edges[bisect_right(edges, start - 1) : bisect_right(edges, end)], end]
        pieces = [
            each for a, b in pairwise(cuts) for each in (Piece(BLOCK_BREAK), Piece(doc.text[a:b], a, b))
        ]
        forms.append(tuple(pieces[1:]))
    return forms


def _touching_edges(doc: Document) -> list[int]:
    """Where only markup parted a block from its neighbour, so that plain text needs a break."""
    blocks, text = doc.layers.get("Block"), doc.text
    if blocks is None or blocks.maker is not None or doc.by_line:
        return []
    edges = sorted({*blocks.starts.tolist(), *blocks.ends.tolist()} - {0, len(text)})
    return [edge for edge in edges if not (text[edge - 1].isspace() or text[edge].isspace())]
