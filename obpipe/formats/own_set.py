"""Our layers and derivation as one more annotation set, for GATE XML and Bdoc, and back.

A document feature names that set, so a user's set of the same name is never taken for it.
"""

import dataclasses
import logging
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any

from obpipe.annotations import Annotation
from obpipe.derivation import SentenceDerivation, text_of, unchanged
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats import annie
from obpipe.formats.checks import checked
from obpipe.formats.json_values import from_json, to_json
from obpipe.formats.markup_blocks import block_layers
from obpipe.formats.standoff.sentences import parse_sentence, write_sentence
from obpipe.formats.xml_writing import FORBIDDEN
from obpipe.layers import Layer, Maker
from obpipe.result import lineage, source_spans

_SET = "obpipe"
_MANIFEST = "obpipe.layers"
_PROVENANCE = "obpipe.provenance"
_DERIVATION = "obpipe.Derivation"
_OUTPUT = "obpipe.Output"

log = logging.getLogger("obpipe")


def own_set_name(doc: Document) -> str:
    names = (f"{_SET} {number}" if number > 1 else _SET for number in count(1))
    return next(name for name in names if name not in doc.sets)


def with_own_set(doc: Document) -> tuple[dict[Any, Any], dict[str, Iterable[Annotation]]]:
    """The document's features and sets, with ours added. Our annotations are made as they are read, once."""
    sets: dict[str, Iterable[Annotation]] = {name: own.annotations for name, own in doc.sets.items()}
    if not (doc.provenance or doc.derivation is not None or _has_own_layers(doc)):
        return doc.features, sets
    set_name = own_set_name(doc)
    manifest = {
        "set": set_name,
        "makers": {
            name: each.maker and dataclasses.asdict(each.maker) for name, each in sorted(doc.layers.items())
        },
        "by_line": doc.by_line,
        "derived": doc.derivation is not None,
    }
    sets[set_name] = chain(annie.annotations(doc), *map(_derivation_annotations, doc.derivation or ()))
    features = {**doc.features, _PROVENANCE: to_json(doc.provenance), _MANIFEST: to_json(manifest)}
    return features, sets


def restored(doc: Document, name: str) -> Document:
    """Check a document that has just been read, and turn our set, if it has one, back into layers."""
    checked(doc, name)
    if _MANIFEST in doc.features:
        try:
            _restore(doc, name)
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise InputError(
                f"{name}: the document feature {_MANIFEST} or {_PROVENANCE} is damaged; "
                "delete both to read the rest"
            ) from error
        checked(doc, name)
    if "Block" not in doc.layers:
        doc.layers |= block_layers(doc)
    return doc


def _has_own_layers(doc: Document) -> bool:
    """Whether there is more than the blocks that reading the file will find again."""
    if doc.layers.keys() - {"Block", "Opaque"}:
        return True
    given, found = (
        {name: each.digest() for name, each in side.items()} for side in (doc.layers, block_layers(doc))
    )
    return bool(given) and given != found


def _derivation_annotations(sentence: SentenceDerivation) -> Iterator[Annotation]:
    span = sentence.start, sentence.end
    features = {"record": write_sentence(sentence)} if sentence.applications or sentence.declined else {}
    yield Annotation(_DERIVATION, *span, features)
    for number, form in enumerate(sentence.outputs() if sentence.applications else (), 1):
        output = {
            "number": number,
            "text": text_of(sentence.forms[form]),
            "rules": " ".join(sentence.applications[each].rule for each in lineage(sentence, form)),
            "spans": " ".join(f"{start}-{end}" for start, end in source_spans(sentence.forms[form])),
        }
        yield Annotation(_OUTPUT, *span, output)


def _restore(doc: Document, name: str) -> None:
    manifest = from_json(doc.features.pop(_MANIFEST))
    doc.provenance = from_json(doc.features.pop(_PROVENANCE, "{}"))
    doc.by_line = bool(manifest["by_line"])
    if (own := doc.sets.get(manifest["set"])) is None:
        return
    by_type: dict[str, list[Annotation]] = {each: [] for each in (*manifest["makers"], _DERIVATION, _OUTPUT)}
    only_ours = not own.relations
    # GATE saves annotations in any order, and only their ids tell which of two equal spans is the outer.
    for each in sorted(own.annotations, key=lambda each: each.id or 0):
        features = {key: value for key, value in each.features.items() if _fits_a_column(key, value)}
        only_ours = only_ours and each.type in by_type and len(features) == len(each.features)
        by_type.get(each.type, []).append(dataclasses.replace(each, features=features))
    doc.layers = annie.layers({layer: by_type[layer] for layer in manifest["makers"]})
    for layer, maker in manifest["makers"].items():
        _credit(doc.layers.get(layer, Layer()), maker)
    if manifest["derived"]:
        doc.derivation = _derivation(doc.text, by_type[_DERIVATION], name)
    # A set to which the user has added what no layer can hold is theirs from now on.
    if only_ours:
        del doc.sets[manifest["set"]]


def _fits_a_column(key: Any, value: Any) -> bool:
    return isinstance(key, str) and isinstance(value, str | int | float)


def _credit(layer: Layer, maker: dict[str, Any] | None) -> None:
    if maker:
        inputs = {name: str(digest) for name, digest in maker["inputs"].items()}
        layer.maker = Maker(str(maker["stage"]), str(maker["settings"]), inputs, str(maker["digest"]))


def _derivation(text: str, annotations: list[Annotation], name: str) -> list[SentenceDerivation] | None:
    sentences = []
    for each in sorted(annotations, key=lambda each: each.start):
        sentence = source = unchanged(text, each.start, each.end)
        if "record" in each.features:
            sentence = parse_sentence(str(each.features["record"]), f"{name}, record of annotation {each.id}")
        if _as_in_gate(sentence) != _as_in_gate(source):
            log.warning("%s: the text has changed since it was simplified; simplify it again", name)
            return None
        sentence.forms[0] = source.forms[0]
        sentences.append(sentence)
    return sentences


def _as_in_gate(sentence: SentenceDerivation) -> tuple[int, int, str]:
    return sentence.start, sentence.end, FORBIDDEN.sub(" ", text_of(sentence.forms[0]))
