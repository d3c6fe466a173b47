"""What the tests of inline XML and of the simplified view share."""

import re
from typing import Any
from xml.parsers import expat

from obpipe import formats
from obpipe.derivation import Application, Piece, SentenceDerivation, Trigger
from obpipe.document import Document

TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><p>A header.</p></teiHeader><text>{}</text></TEI>'
JATS = "<article><front><p>A header.</p></front><body>{}</body></article>"
XHTML = '<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Tab</title></head><body>{}</body></html>'
OTHER = "<doc>{}</doc>"


def read(xml: str, content: str | None = None) -> Document:
    return formats.read(xml.encode(), "sample.xml", content=content)


def inside(frame: str, xml: str) -> str:
    """What a written file holds where the frame has its gap."""
    before, after = frame.split("{}")
    return xml.partition(before)[2].rpartition(after)[0]


def covered(doc: Document, layer: str, kind: str | None = None) -> list[str]:
    found = doc.select(layer) if layer in doc.layers else []
    return [doc.text[each.start : each.end] for each in found if kind in (None, each.features.get("kind"))]


def events(xml: str | bytes) -> list[tuple[Any, ...]]:
    """All that expat, which shares no code with our reader, reports of a file."""
    seen: list[tuple[Any, ...]] = []

    def text(data: str) -> None:
        seen.append(("text", (seen.pop()[1] if seen[-1][0] == "text" else "") + data))

    parser = expat.ParserCreate()
    parser.CharacterDataHandler = text
    parser.StartElementHandler = lambda name, attributes: seen.append(("start", name, attributes))
    parser.EndElementHandler = lambda name: seen.append(("end", name))
    parser.CommentHandler = lambda data: seen.append(("comment", data))
    parser.ProcessingInstructionHandler = lambda target, data: seen.append(("instruction", target, data))
    parser.StartDoctypeDeclHandler = lambda *fields: seen.append(("doctype", *fields))
    parser.EntityDeclHandler = lambda *fields: seen.append(("entity", *fields))
    parser.Parse(xml, True)
    return seen


def derived(start: int, end: int, text: str, outputs: list[list[Piece]]) -> SentenceDerivation:
    products = tuple(range(1, len(outputs) + 1))
    application = Application("a-rule", "coordination", Trigger(start, start, ""), 0, products, {}, (), 1.0)
    forms = [(Piece(text[start:end], start, end),), *map(tuple, outputs)]
    return SentenceDerivation(start, end, forms, [application])


def rewrite(doc: Document, source: str, *outputs: str) -> Document:
    """Give one sentence a derivation, so that no test depends on a model. Words in braces are copied."""
    start = doc.text.index(source)

    def piece(text: str) -> Piece:
        if not text.startswith("{"):
            return Piece(text)
        first = start + source.lower().index(text[1:-1].lower())
        return Piece(text[1:-1], first, first + len(text) - 2)

    pieces = [[piece(each) for each in re.findall(r"{[^}]*}|[^{]+", output)] for output in outputs]
    doc.derivation = [*(doc.derivation or ()), derived(start, start + len(source), doc.text, pieces)]
    return doc
