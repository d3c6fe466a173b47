"""Letting a file's own sentences, tokens, tags and signs stand in for ours."""

from collections.abc import Iterable

from obpipe.annotations import MARKUP, Annotation
from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.formats.own_markup import fitted_to_prose
from obpipe.layers import Layer
from obpipe.markup import local_type
from obpipe.signs.scheme import canonical_tag

_TYPES = {
    "sentences": ("Sentence", "s", "S", "sentence"),
    "tokens": ("Token", "w", "W", "pc", "PC", "c", "token"),
    "pos": ("Token", "w", "W", "pc", "PC", "c", "token"),
    "signs": ("Sign", "SIGN", "sign", "PC"),
}
_TAG_FEATURES = {"pos": ("category", "xpos", "pos", "tag", "c", "p"), "signs": ("class", "tag", "type")}
_PENN_PUNCTUATION = {
    **dict.fromkeys("([{", "-LRB-"),
    **dict.fromkeys(")]}", "-RRB-"),
    **dict.fromkeys(".?!", "."),
    **dict.fromkeys((";", ":", "-", "--", "–", "—", "...", "…"), ":"),
    **dict.fromkeys("“‘", "``"),
    **dict.fromkeys("”", "''"),
    ",": ",",
}

ADOPTABLE = tuple(_TYPES)


def adopt(doc: Document, which: str | Iterable[str]) -> Document:
    """Copy annotations that came with the file into layers, which no stage then replaces.

    ``which`` lists, or joins with commas, any of ``ADOPTABLE``. Each is taken from the first set that has
    it, or from the set named after a colon, as in ``signs:Key``. ``pos`` brings its tokens with it.
    """
    for request in which.split(",") if isinstance(which, str) else which:
        kind, colon, set_name = request.strip().partition(":")
        if kind not in _TYPES:
            raise UsageError(f"cannot use a file's own {kind!r}; choose from {', '.join(ADOPTABLE)}")
        found = _side_by_side(doc.text, fitted_to_prose(doc, _find(doc, kind, set_name if colon else None)))
        doc.layers.update(_layers(doc.text, kind, found))
    return doc


def _find(doc: Document, kind: str, set_name: str | None) -> list[Annotation]:
    names = sorted(doc.sets, key=lambda name: (name != "", name == MARKUP))
    for name in names if set_name is None else {set_name} & {*names}:
        found = [each for each in doc.sets[name].annotations if local_type(each) in _TYPES[kind]]
        tagged = [each for each in found if _tag(each, kind)]
        if tagged if kind in _TAG_FEATURES else found:
            return tagged if kind == "signs" else found
    where = "no annotation" if set_name is None else f"no annotation in the set {set_name!r}"
    features = f" with a feature {', '.join(_TAG_FEATURES[kind])}" if kind in _TAG_FEATURES else ""
    raise InputError(
        f"{doc.name or 'the text'}: cannot use its own {kind}: "
        f"{where} is of type {', '.join(_TYPES[kind])}{features}"
    )


def _tag(annotation: Annotation, kind: str) -> str:
    features = {str(name).lower(): value for name, value in annotation.features.items()}
    return next((str(features[name]) for name in _TAG_FEATURES.get(kind, ()) if features.get(name)), "")


def _side_by_side(text: str, annotations: list[Annotation]) -> list[Annotation]:
    """Trimmed of white space and in order; of two that overlap, the earlier or else the longer stays."""
    kept: list[Annotation] = []
    for each in sorted(annotations, key=lambda each: (each.start, -each.end)):
        covered = text[each.start : each.end]
        start, end = each.end - len(covered.lstrip()), each.start + len(covered.rstrip())
        if start < end and (not kept or kept[-1].end <= start):
            kept.append(Annotation(each.type, start, end, each.features))
    return kept


def _layers(text: str, kind: str, found: list[Annotation]) -> dict[str, Layer]:
    spans = [each.start for each in found], [each.end for each in found]
    if kind == "sentences":
        return {"Sentence": Layer(*spans)}
    if kind == "signs":
        return {"Sign": Layer(*spans, tag=[canonical_tag(_tag(each, kind)) for each in found])}
    if kind == "tokens":
        return {"Token": Layer(*spans)}
    tags = [_PENN_PUNCTUATION.get(text[each.start : each.end]) or _tag(each, kind) or "X" for each in found]
    return {"Token": Layer(*spans), "Pos": Layer(*spans, tag=tags)}
