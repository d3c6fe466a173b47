"""Bdoc JSON, the format of gatenlp and of GATE's Python plugin."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from obpipe.annotations import Annotation, AnnotationSet, JavaValue
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.files import decode
from obpipe.formats.ids import Ids
from obpipe.formats.java_values import json_key, plain
from obpipe.formats.json_values import from_json, to_json
from obpipe.formats.own_set import restored, with_own_set
from obpipe.formats.utf16 import Utf16Offsets

_KINDS = {str: "a string", int: "an integer", list: "a list", dict: "an object"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPLIT_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")

log = logging.getLogger("obpipe")


def read(data: bytes, name: str, encoding: str | None = None) -> Document:
    try:
        doc = _document(from_json(decode(data, name, encoding or json.detect_encoding(data))))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name}, line {error.lineno}: invalid or truncated JSON: {error.msg}, column {error.colno}"
        ) from error
    except ValueError as error:
        raise InputError(f"{name}: not a Bdoc document: {error}") from error
    return restored(doc, name)


def write(doc: Document) -> Iterator[str]:
    features, sets = with_own_set(doc)
    losses: Counter[str] = Counter()
    # JSON would join two lone halves into one character, and so move every later offset.
    text, losses["surrogate pairs that count as two characters"] = _SPLIT_PAIR.subn("\ufffd\ufffd", doc.text)
    losses["relations"] = sum(len(own.relations) for own in doc.sets.values())
    head = {"name": doc.name, "text": text, "offset_type": "p", "features": _plain(features, losses)}
    yield f'{_json(head)[:-1]}, "annotation_sets": {{'
    ids = Ids(doc)
    for place, (set_name, annotations) in enumerate(sets.items()):
        yield f'{"," if place else ""}\n{_json(set_name)}: {{"name": {_json(set_name)}, "annotations": ['
        given = doc.sets.get(set_name, AnnotationSet())
        next_id = max([given.next_id or 0, *(each.id + 1 for each in given.relations)])
        for row, (number, each) in enumerate(ids.numbered(annotations)):
            record = {"id": number, "type": each.type, "start": each.start, "end": each.end}
            yield f"{',' if row else ''}\n{_json({**record, 'features': _plain(each.features, losses)})}"
            next_id = max(next_id, number + 1)
        yield f'], "next_annid": {next_id}}}'
    yield "}}\n"
    for what, count in (+losses).items():
        log.warning("%s: Bdoc cannot hold %s (%d here); xml can", doc.name, what, count)


def _document(given: Any) -> Document:
    if not isinstance(given, dict) or (
        given and not given.keys() & {"text", "annotation_sets", "features", "name"}
    ):
        raise ValueError('expected one object with "text" or "annotation_sets"')
    doc = Document(_field(given, "text", ""), _field(given, "name", ""), _field(given, "features", {}))
    offset_type = _field(given, "offset_type", "p")
    if offset_type not in ("p", "j"):
        raise ValueError(f'"offset_type" must be "p" or "j", not {offset_type!r}')
    offsets = Utf16Offsets(doc.text if offset_type == "j" else "")
    for set_name, own in _field(given, "annotation_sets", {}).items():
        try:
            annotations = [_annotation(each, offsets) for each in _field(own, "annotations", [])]
            doc.sets[set_name] = AnnotationSet(annotations, next_id=_id(own, "next_annid"))
        except ValueError as error:
            raise ValueError(f"in the set {set_name!r}, {error}") from error
    return doc


def _annotation(given: Any, offsets: Utf16Offsets) -> Annotation:
    number = _id(given, "id")
    try:
        for key in ("type", "start", "end"):
            if given.get(key) is None:
                raise ValueError(f'"{key}" is missing')
        span = offsets.to_points(_field(given, "start", 0), _field(given, "end", 0))
        return Annotation(_field(given, "type", ""), *span, _field(given, "features", {}), number)
    except ValueError as error:
        raise ValueError(f"annotation {number}: {error}") from error


def _id(given: Any, key: str) -> int | None:
    number: int = _field(given, key, 0)
    if abs(number) >= 2**63:
        raise ValueError(f'"{key}" is too large')
    return None if given.get(key) is None else number


def _field(given: Any, key: str, default: Any) -> Any:
    """The value of an optional key, which must be of the same type as its default."""
    if not isinstance(given, dict):
        raise ValueError(f"expected an object, not {to_json(given)[:40]}")
    value = given.get(key)
    if type(default) is int and type(value) is float and value.is_integer():
        return int(value)
    if value is not None and type(value) is not type(default):
        raise ValueError(f'"{key}" must be {_KINDS[type(default)]}, not {to_json(value)[:40]}')
    return default if value is None else value


def _plain(features: dict[Any, Any], losses: Counter[str]) -> dict[str, Any]:
    if all(isinstance(key, str) and not isinstance(value, JavaValue) for key, value in features.items()):
        return features
    losses["the Java classes of features"] += sum(isinstance(each, JavaValue) for each in features.values())
    losses["feature names that are not strings"] += sum(not isinstance(key, str) for key in features)
    return {json_key(key): plain(value) for key, value in features.items()}


def _json(value: Any) -> str:
    """UTF-8 cannot hold a lone surrogate, but an escape can."""
    return _SURROGATE.sub(lambda match: f"\\u{ord(match[0]):04x}", to_json(value))
