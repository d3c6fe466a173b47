"""Writing obpipe XML, a part at a time."""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from obpipe.annotations import AnnotationSet, JavaValue
from obpipe.document import Document
from obpipe.formats.json_values import to_json
from obpipe.formats.standoff._markup import VERSION, attributes, content, quoted
from obpipe.formats.standoff.sentences import write_sentence
from obpipe.formats.xml_writing import DECLARATION, FORBIDDEN, escape_text
from obpipe.layers import Layer, Maker

_ROWS_AT_ONCE = 20_000
_HINT_LENGTH = 48
_ATTRIBUTE_NAME = re.compile(r"(?!start\Z|end\Z|(?i:xml))[A-Za-z][\w.-]*", re.ASCII)
_UNSEEN = re.compile(rf"{FORBIDDEN.pattern}|[\t\r\n]")


def write(doc: Document) -> Iterator[str]:
    head = attributes(version=VERSION, name=doc.name or None, by_line="true" if doc.by_line else None)
    text = FORBIDDEN.sub(lambda match: f'<char code="{ord(match[0]):X}"> </char>', escape_text(doc.text))
    yield f'{DECLARATION}<obpipe{head}>\n<text sha256="{doc.checksum()}">{text}</text>\n'
    if doc.features:
        yield f"<features>{_features(doc.features, '  ')}</features>\n"
    visible = _UNSEEN.sub(" ", doc.text)
    for name, layer in sorted(doc.layers.items()):
        yield from _layer(name, layer, visible)
    for name, annotations in doc.sets.items():
        yield from _set(name, annotations)
    if doc.derivation is not None:
        yield "<derivation>\n"
        yield from map(write_sentence, doc.derivation)
        yield "</derivation>\n"
    if doc.provenance:
        yield f"<provenance>{content(to_json(doc.provenance))}</provenance>\n"
    yield "</obpipe>\n"


def _layer(name: str, layer: Layer, visible: str) -> Iterator[str]:
    yield f"<layer{attributes(name=name)}>\n{_maker(layer.maker) if layer.maker else ''}"
    columns = []
    for number, (feature, values) in enumerate(layer.features.items()):
        renamed = None if _ATTRIBUTE_NAME.fullmatch(feature) else f"_{number}"
        is_text = set(map(type, values)) <= {str, type(None)}
        declared = attributes(name=feature, type="string" if is_text else "json", attribute=renamed)
        yield f"  <column{declared}/>\n"
        columns.append((_cell_writer(renamed or feature, is_text), values))
    for first in range(0, len(layer), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        spans = list(zip(layer.starts[rows].tolist(), layer.ends[rows].tolist(), strict=True))
        cells = [map(write_cell, values[rows]) for write_cell, values in columns]
        heads = [f'  <a start="{start}" end="{end}"' for start, end in spans]
        yield "".join(map("".join, zip(heads, *cells, _hints(spans, visible), strict=True)))
    yield "</layer>\n"


def _maker(maker: Maker) -> str:
    inputs = [f"    <input{attributes(layer=name, digest=each)}/>\n" for name, each in maker.inputs.items()]
    return (
        f"  <maker{attributes(stage=maker.stage, digest=maker.digest)}>\n"
        f"    <settings>{content(maker.settings)}</settings>\n{''.join(inputs)}  </maker>\n"
    )


def _cell_writer(attribute: str, is_text: bool) -> Callable[[Any], str]:
    @cache
    def text_cell(value: str | None) -> str:
        return "" if value is None else f' {attribute}="{quoted(value)}"'

    def json_cell(value: Any) -> str:
        if type(value) is float and math.isfinite(value):
            return f' {attribute}="{value!r}"'
        return text_cell(None if value is None else to_json(value))

    return text_cell if is_text else json_cell


def _hints(spans: list[tuple[int, int]], visible: str) -> list[str]:
    """The end of each row: the text under it, shortened, which is there only for a person to read."""
    half = _HINT_LENGTH // 2
    covered = [
        visible[start:end]
        if end - start <= _HINT_LENGTH
        else f"{visible[start : start + half]} ... {visible[end - half : end]}"
        for start, end in spans
    ]
    return [f">{hint}</a>\n" for hint in escape_text("\n".join(covered)).split("\n")]


def _set(name: str, annotations: AnnotationSet) -> Iterator[str]:
    yield f"<set{attributes(name=name, next_id=annotations.next_id)}>\n"
    for each in annotations.annotations:
        head = attributes(id=each.id, type=each.type, start=each.start, end=each.end)
        yield f"  <annotation{head}>{_features(each.features, '    ')}</annotation>\n"
    for link in annotations.relations:
        members = " ".join(map(str, link.members))
        head = attributes(id=link.id, type=link.type, members=members, user_data=link.user_data or None)
        yield f"  <relation{head}>{_features(link.features, '    ')}</relation>\n"
    yield "</set>\n"


def _features(features: dict[Any, Any], indent: str) -> str:
    lines = []
    for name, value in features.items():
        (name_text, name_kind), (text, kind) = _typed(name, "name_"), _typed(value, "")
        lines.append(
            f'\n{indent}<feature name="{quoted(name_text)}"{name_kind}{kind}>{content(text)}</feature>'
        )
    return f"{''.join(lines)}\n{indent[2:]}" if lines else ""


def _typed(value: Any, prefix: str) -> tuple[str, str]:
    """A feature's name or value as text, and the attributes that say how to read that text."""
    if isinstance(value, str):
        return value, ""
    if isinstance(value, JavaValue):
        classes = {f"{prefix}class": value.class_name, f"{prefix}item_class": value.item_class_name}
        return value.text, attributes(**classes)
    return to_json(value), attributes(**{f"{prefix}type": "json"})
