"""What every stored document must satisfy, whatever its format, before a stage may rely on it."""

import logging
from collections.abc import Iterator

import numpy as np

from obpipe.annotations import AnnotationSet
from obpipe.derivation import text_of
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.layers import Layer
from obpipe.signs.scheme import TAGS, canonical_tag
from obpipe.spelling import suggestion

_SIDE_BY_SIDE = ("Sentence", "Token", "Pos", "Sign")
_LABELS = {"Pos": "tag", "ParserTag": "tag", "Sign": "tag", "Parse": "label", "Chunk": "label"}

log = logging.getLogger("obpipe")


def checked(doc: Document, name: str) -> Document:
    """Put layers that were edited by hand in order, and raise ``InputError`` for the first fault."""
    for fault in _faults(doc, name):
        raise InputError(f"{name}: {fault}")
    return doc


def stray_sign_tags(doc: Document) -> list[str]:
    """A message for each tag that a user gave a sign from outside the scheme."""
    signs = doc.layers.get("Sign")
    if signs is None:
        return []
    rows = {tag: row for row, tag in enumerate(signs.column("tag")) if canonical_tag(tag) not in TAGS}
    return [
        f"{_row('Sign', signs, row)} has the tag {tag!r}, which is not of the scheme{suggestion(tag, TAGS)}"
        for tag, row in (rows.items() if rows and signs.is_users else ())
    ]


def warn_of_stray_sign_tags(doc: Document, name: str) -> Document:
    """The rules pass over such a sign, but the rest of the document is still of use."""
    for message in stray_sign_tags(doc):
        log.warning("%s: %s", name, message)
    return doc


def _faults(doc: Document, name: str) -> Iterator[str]:
    if not isinstance(doc.provenance, dict):
        yield "the provenance is no JSON object"
    for set_name, annotations in doc.sets.items():
        where = f"the set {set_name!r}" if set_name else "the default set"
        yield from _set_faults(annotations, where, len(doc.text))
        _warn_of_lost_members(annotations, f"{name}: {where}")
    for layer_name, layer in doc.layers.items():
        for row in np.flatnonzero((layer.starts > layer.ends) | (layer.ends > len(doc.text)))[:1]:
            fault = _outside(layer.starts[row], layer.ends[row], len(doc.text))
            yield f"{_row(layer_name, layer, row)} {fault}"
    edited = [layer_name for layer_name, layer in doc.layers.items() if layer.is_users]
    for layer_name in edited:
        _sort(doc.layers[layer_name])
        yield from _layer_faults(layer_name, doc.layers[layer_name])
    if "Pos" in edited and "Token" in doc.layers:
        for start, end in sorted({*doc.layers["Pos"].spans()} ^ {*doc.layers["Token"].spans()}):
            yield f"the layers Pos and Token must have the same offsets, but only one has {start}-{end}"
    yield from _derivation_faults(doc)


def _derivation_faults(doc: Document) -> Iterator[str]:
    position = 0
    for number, sentence in enumerate(doc.derivation or (), 1):
        if not position <= sentence.start <= sentence.end <= len(doc.text):
            yield (
                f"the derivation's sentence {sentence.start}-{sentence.end} must lie between offset "
                f"{position} and the end of the text, at {len(doc.text)}"
            )
        if text_of(sentence.forms[0]) != doc.text[sentence.start : sentence.end]:
            yield f"sentence {number}: form 0 is not the document's text at {sentence.start}-{sentence.end}"
        position = sentence.end


def _set_faults(annotations: AnnotationSet, where: str, length: int) -> Iterator[str]:
    ids = set()
    for each in annotations.annotations:
        if not 0 <= each.start <= each.end <= length:
            label = f"annotation {each.id}" if each.id is not None else "an annotation"
            span = f"{each.start}-{each.end}"
            yield f"{label} ({each.type!r}, {span}) of {where} {_outside(each.start, each.end, length)}"
        if each.id in ids and each.id is not None:
            yield f"two annotations of {where} have the id {each.id}"
        ids.add(each.id)


def _warn_of_lost_members(annotations: AnnotationSet, where: str) -> None:
    """GATE loads such a file, so it is no reason to refuse one."""
    if not annotations.relations:
        return
    ids = {each.id for each in annotations.annotations} | {each.id for each in annotations.relations}
    for relation in annotations.relations:
        if lost := sorted({*relation.members} - ids):
            log.warning("%s has no id %s, which its relation %s refers to", where, lost[0], relation.id)
            return


def _outside(start: int, end: int, length: int) -> str:
    if start > end:
        return "ends before it starts"
    return f"has an offset outside the text, which has {length} characters"


def _sort(layer: Layer) -> None:
    order = np.lexsort((-layer.ends, layer.starts))
    layer.starts, layer.ends, rows = layer.starts[order], layer.ends[order], order.tolist()
    layer.features = {feature: [values[row] for row in rows] for feature, values in layer.features.items()}


def _layer_faults(name: str, layer: Layer) -> Iterator[str]:
    if name in _SIDE_BY_SIDE:
        for row in np.flatnonzero(layer.starts == layer.ends):
            yield f"{_row(name, layer, row)} is empty"
        for row in np.flatnonzero(layer.starts[1:] < layer.ends[:-1]):
            yield f"{_row(name, layer, row)} overlaps the next"
    if name not in _LABELS:
        return
    for number, label in enumerate(layer.column(_LABELS[name])):
        if not (label and isinstance(label, str)):
            yield f"{_row(name, layer, number)} has no {_LABELS[name]}"
    confidences = layer.features.get("confidence", [])
    for number, confidence in enumerate(confidences):
        try:
            # A number typed in GATE, or in a column that is not declared, arrives as a string.
            confidences[number] = (
                float(confidence) if type(confidence) not in (int, type(None)) else confidence
            )
        except (TypeError, ValueError):
            yield f"{_row(name, layer, number)} has the confidence {confidence!r}, which is no number"


def _row(name: str, layer: Layer, row: int | np.intp) -> str:
    return f"the annotation {layer.starts[row]}-{layer.ends[row]} of the layer {name!r}"
