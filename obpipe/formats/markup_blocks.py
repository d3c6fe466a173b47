"""Blocks from the elements that GATE leaves in "Original markups" when it imports XML or HTML."""

import re
from collections.abc import Iterator

from obpipe.annotations import MARKUP, Annotation
from obpipe.document import Document
from obpipe.formats.inline.vocabulary import Role, vocabulary, vocabulary_from
from obpipe.layers import Layer

_PROSE = (Role.PARAGRAPH, Role.HEADING, Role.ITEM)
_OPAQUE = {Role.ATOM: "atom", Role.MARKER: "marker", Role.ASIDE: "marker"}
_ROLES = {*_PROSE, *_OPAQUE, Role.PASSAGE}
_PARAGRAPH = re.compile(r"\S(?:[^\n]*\S)?(?:[^\S\n]*+\n[^\S\n]*+\S(?:[^\n]*\S)?)*")


def block_layers(doc: Document) -> dict[str, Layer]:
    """``Block`` and ``Opaque``, or nothing where the markup tells no more than the layout of the text."""
    elements = _elements(doc)
    if not any(role in _PROSE and not _is_layout(each, doc.text) for each, role in elements):
        return {}
    spans, kinds, opaque = [], [], []
    for start, end, role in _stretches(elements, len(doc.text)):
        if role in _OPAQUE:
            opaque.append(Annotation("Opaque", start, end, {"kind": _OPAQUE[role]}))
            continue
        for paragraph in _PARAGRAPH.finditer(doc.text, start, end):
            spans.append(paragraph.span())
            kinds.append(role.value)
    blocks = Layer([start for start, _ in spans], [end for _, end in spans], kind=kinds)
    return {"Block": blocks, "Opaque": Layer.of(opaque)} if opaque else {"Block": blocks}


def _elements(doc: Document) -> list[tuple[Annotation, Role]]:
    """Those that bear on blocks, an enclosing one before those inside it."""
    if not (markup := doc.sets[MARKUP].annotations if MARKUP in doc.sets else []):
        return []
    types = {kind: kind.rpartition(":")[2].lower() for kind in sorted({each.type for each in markup})}
    known = next(
        filter(None, (vocabulary_from(Annotation(kind, 0, 0), {*types.values()}) for kind in types)),
        vocabulary(),
    )
    roles = {kind: known.roles[name] for kind, name in types.items() if known.roles.get(name) in _ROLES}
    telling = [each for each in markup if each.type in roles and each.start < each.end]
    telling.sort(key=lambda each: (each.start, -each.end, roles[each.type] in _PROSE))
    return [(each, roles[each.type]) for each in telling]


def _is_layout(element: Annotation, text: str) -> bool:
    """GATE marks paragraphs in plain text too, but the tokeniser also finds its headings and lists."""
    return element.type == "paragraph" and "\n" in (text[element.end - 1 : element.end + 2] + "\n")[:3]


def _stretches(elements: list[tuple[Annotation, Role]], length: int) -> Iterator[tuple[int, int, Role]]:
    """The prose between each two edges of block elements, with its kind, and each opaque element."""
    enclosing = [(length + 1, Role.PARAGRAPH)]
    position = hidden_until = 0
    for each, role in [*elements, (Annotation("", length, length), Role.PASSAGE)]:
        if each.start < hidden_until:
            continue
        while enclosing[-1][0] <= each.start:
            end, kind = enclosing.pop()
            if end > position:
                yield position, end, kind
                position = end
        if role in _OPAQUE:
            yield each.start, each.end, role
        else:
            yield position, each.start, enclosing[-1][1]
            position = each.start if role in _PROSE else each.end
        if role in _PROSE:
            enclosing.append((each.end, enclosing[-1][1] if role is Role.PARAGRAPH else role))
        else:
            hidden_until = each.end
