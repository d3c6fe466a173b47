"""Lee and Don's triplets as annotations, which the inline XML reader and writer carry to and from files."""

import re
from collections.abc import Iterable

from obpipe.annotations import MARKUP, Annotation, AnnotationSet
from obpipe.derivation import Span
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.limits import MAX_EXAMPLE_CHARACTERS
from obpipe.markup import document_order, local_type
from obpipe.splits.gold import Triplet

_SENTENCES = ("S", "S1", "S2")
_REFERENTS = ("ref", "ref1", "ref2")
_NAMES = {name.lower(): name for name in (*_SENTENCES, *_REFERENTS, "split")}


def triplets_in(doc: Document) -> list[Triplet]:
    """The triplets that a document's markup holds."""
    groups: list[dict[str, Annotation]] = []
    for element in sorted(doc.sets.get(MARKUP, AnnotationSet()).annotations, key=document_order):
        name = _NAMES.get(local_type(element).lower())
        if name == "S":
            groups.append({})
        if name and groups and groups[-1].setdefault(name, element) is not element and name not in _REFERENTS:
            raise InputError(f"{doc.name}, triplet {len(groups)}: there is more than one <{name}>")
    if not groups:
        raise InputError(f"{doc.name}: there is no <S> element, so there are no triplets")
    return [_triplet(group, doc.text, f"{doc.name}, triplet {n}") for n, group in enumerate(groups, 1)]


def triplet_document(triplets: Iterable[Triplet]) -> Document:
    """A document with one line for each sentence of each triplet, marked up."""
    lines, elements, offset = ["\n"], [], 1
    for triplet in triplets:
        for name, text, inner in zip(
            _SENTENCES, (triplet.source, *triplet.parts), _inner(triplet), strict=True
        ):
            for each in (Annotation(name, 0, len(text)), *inner):
                elements.append(Annotation(each.type, offset + each.start, offset + each.end, each.features))
            lines.append(f"{text}\n")
            offset += len(text) + 1
    elements.insert(0, Annotation("triplets", 0, offset))
    for number, element in enumerate(elements):
        element.id = number
    return Document("".join(lines), sets={MARKUP: AnnotationSet(elements)})


def _inner(triplet: Triplet) -> list[list[Annotation]]:
    """The elements inside each sentence."""
    inner = [
        [Annotation(name, *span)] if span else []
        for name, span in zip(_REFERENTS, triplet.referents, strict=True)
    ]
    if triplet.split:
        features = {
            "type": triplet.construct,
            "dest": None if triplet.dest is None else f"S{triplet.dest + 1}",
        }
        inner[0].insert(0, Annotation("split", *triplet.split, {k: v for k, v in features.items() if v}))
    return inner


def _triplet(group: dict[str, Annotation], text: str, place: str) -> Triplet:
    for name in _SENTENCES:
        if name not in group:
            raise InputError(f"{place}: <{name}> is missing")
        if group[name].end - group[name].start > MAX_EXAMPLE_CHARACTERS:
            raise InputError(f"{place}: <{name}> is over the limit of {MAX_EXAMPLE_CHARACTERS:,} characters")
    source, first, second = (text[group[name].start : group[name].end] for name in _SENTENCES)
    ref, ref1, ref2 = (_within(group, *names, place) for names in zip(_REFERENTS, _SENTENCES, strict=True))
    features = group["split"].features if "split" in group else {}
    dest = str(features.get("dest", "")).upper()
    if dest not in ("", "S1", "S2"):
        raise InputError(f"{place}: dest is S1 or S2, not {dest!r}")
    # "Adjectival clause" and "Punctuation/Parataxis" go by their first word.
    construct = re.split(r"\W", str(features.get("type", "")).strip().lower())[0] or None
    split = _within(group, "split", "S", place)
    return Triplet(
        source, (first, second), split, int(dest[1]) - 1 if dest else None, construct, (ref, ref1, ref2)
    )


def _within(group: dict[str, Annotation], name: str, sentence: str, place: str) -> Span | None:
    inner, outer = group.get(name), group[sentence]
    if inner and not outer.start <= inner.start <= inner.end <= outer.end:
        raise InputError(f"{place}: <{name}> stands outside <{sentence}>")
    return (inner.start - outer.start, inner.end - outer.start) if inner else None
