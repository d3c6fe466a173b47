"""Writing GATE XML."""

import logging
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from obpipe.annotations import AnnotationSet
from obpipe.document import Document
from obpipe.formats.ids import assign_ids
from obpipe.formats.java_values import to_java
from obpipe.formats.own_set import with_own_set
from obpipe.formats.utf16 import Utf16Offsets
from obpipe.formats.xml_writing import DECLARATION, FORBIDDEN, escape_attribute, escape_text

log = logging.getLogger("obpipe")


def write(doc: Document) -> Iterator[str]:
    features, sets = with_own_set(doc)
    blanked = 0
    for part in _parts(doc, features, sets):
        # As in GATE, a space stands in for each, so that offsets hold.
        part, count = FORBIDDEN.subn(" ", part)
        blanked += count
        yield part
    if blanked:
        log.warning("%s: GATE XML cannot hold control characters; wrote a space for %d", doc.name, blanked)
    holders = [features, *(each.features for own in sets.values() for each in own.annotations)]
    holders += [each.features for own in sets.values() for each in own.relations]
    if empty := sum(key is None or value is None for each in holders for key, value in each.items()):
        log.warning("%s: GATE XML cannot hold null features; left out %d", doc.name, empty)


def _parts(doc: Document, features: dict[Any, Any], sets: dict[str, AnnotationSet]) -> Iterator[str]:
    yield f'{DECLARATION}<GateDocument version="3">\n'
    yield f"<GateDocumentFeatures>\n{_features(features)}</GateDocumentFeatures>\n"
    edges = sorted({at for own in sets.values() for each in own.annotations for at in (each.start, each.end)})
    node = dict(zip(edges, map(Utf16Offsets(doc.text).to_units, edges), strict=True))
    yield f"<TextWithNodes>{escape_text(doc.text[: edges[0] if edges else None])}"
    for start, end in pairwise([*edges, len(doc.text)]):
        yield f'<Node id="{node[start]}"/>{escape_text(doc.text[start:end])}'
    yield "</TextWithNodes>\n"
    for set_name, ids in assign_ids(sets, doc.name).items():
        yield f"<AnnotationSet{_named(set_name)}>\n"
        for each, number in zip(sets[set_name].annotations, ids, strict=True):
            yield (
                f'<Annotation Id="{number}" Type="{escape_attribute(each.type)}" '
                f'StartNode="{node[each.start]}" EndNode="{node[each.end]}">\n'
                f"{_features(each.features)}</Annotation>\n"
            )
        yield "</AnnotationSet>\n"
    for set_name, own in sets.items():
        yield from _relations(set_name, own) if own.relations else ()
    yield "</GateDocument>\n"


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
