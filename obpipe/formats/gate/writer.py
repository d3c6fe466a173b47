"""Writing GATE XML."""

import logging
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, compress, count
from typing import Any

from obpipe.annotations import AnnotationSet
from obpipe.document import Document
from obpipe.formats.ids import Ids
from obpipe.formats.java_values import to_java
from obpipe.formats.own_set import with_own_set
from obpipe.formats.utf16 import Utf16Offsets
from obpipe.formats.xml_writing import DECLARATION, FORBIDDEN, escape_attribute, escape_text

log = logging.getLogger("obpipe")


def write(doc: Document) -> Iterator[str]:
    blanked = 0
    for part in _parts(doc):
        # As in GATE, a space stands in for each, so that offsets hold.
        part, found = FORBIDDEN.subn(" ", part)
        blanked += found
        yield part
    if blanked:
        log.warning("%s: GATE XML cannot hold control characters; wrote a space for %d", doc.name, blanked)
    holders = [doc.features, *(each.features for own in doc.sets.values() for each in own.annotations)]
    holders += [each.features for own in doc.sets.values() for each in own.relations]
    if empty := sum(key is None or value is None for each in holders for key, value in each.items()):
        log.warning("%s: GATE XML cannot hold null features; left out %d", doc.name, empty)


def _parts(doc: Document) -> Iterator[str]:
    features, sets = with_own_set(doc)
    node, ids = Utf16Offsets(doc.text).to_units, Ids(doc)
    yield f'{DECLARATION}<GateDocument version="3">\n'
    yield f"<GateDocumentFeatures>\n{_features(features)}</GateDocumentFeatures>\n"
    yield from _text_with_nodes(doc, node)
    for set_name, annotations in sets.items():
        yield f"<AnnotationSet{_named(set_name)}>\n"
        for number, each in ids.numbered(annotations):
            yield (
                f'<Annotation Id="{number}" Type="{escape_attribute(each.type)}" '
                f'StartNode="{node(each.start)}" EndNode="{node(each.end)}">\n'
                f"{_features(each.features)}</Annotation>\n"
            )
        yield "</AnnotationSet>\n"
    for set_name, own in doc.sets.items():
        yield from _relations(set_name, own) if own.relations else ()
    yield "</GateDocument>\n"


def _text_with_nodes(doc: Document, node: Callable[[int], int]) -> Iterator[str]:
    is_edge = bytearray(len(doc.text) + 1)
    for each in chain(*with_own_set(doc)[1].values()):
        is_edge[each.start] = is_edge[each.end] = True
    yield "<TextWithNodes>"
    position = 0
    for edge in compress(count(), is_edge):
        yield f'{escape_text(doc.text[position:edge])}<Node id="{node(edge)}"/>'
        position = edge
    yield f"{escape_text(doc.text[position:])}</TextWithNodes>\n"


def _relations(set_name: str, annotations: AnnotationSet) -> Iterator[str]:
    yield f"<RelationSet{_named(set_name)}>\n"
    for each in annotations.relations:
        members = ";".join(map(str, each.members))
        yield (
            f'<Relation Id="{each.id}" Type="{escape_attribute(each.type)}" Members="{members}">\n'
            f"<UserData>{escape_text(each.user_data)}</UserData>\n{_features(each.features)}</Relation>\n"
        )
    yield "</RelationSet>\n"


def _named(set_name: str) -> str:
    return f' Name="{escape_attribute(set_name)}"' if set_name else ""


def _features(features: dict[Any, Any]) -> str:
    return "".join(
        [
            (_string_feature if type(key) is type(value) is str else _feature)(key, value)
            for key, value in features.items()
            if key is not None and value is not None
        ]
    )


def _feature(key: Any, value: Any) -> str:
    return f"<Feature>{_element('Name', key)}{_element('Value', value)}</Feature>\n"


_string_feature = lru_cache(maxsize=4096)(_feature)


def _element(tag: str, value: Any) -> str:
    java = to_java(value)
    items = (
        "" if java.item_class_name is None else f' itemClassName="{escape_attribute(java.item_class_name)}"'
    )
    return f'<{tag} className="{escape_attribute(java.class_name)}"{items}>{escape_text(java.text)}</{tag}>'
