"""Restoring the sets, ids, features and whole spans that the writer put into obpipe's own attributes."""

from itertools import count
from typing import Any

from obpipe.annotations import MARKUP, Annotation, AnnotationSet
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.inline import syntax
from obpipe.formats.json_values import from_json
from obpipe.markup import PARENT


def restore(doc: Document, root: Annotation) -> None:
    """Share out the elements of a file that obpipe wrote among the sets that they came from."""
    nodes = doc.sets.pop(MARKUP).annotations
    del root.features[syntax.DECLARATION]
    if root.type == syntax.WRAPPER:
        nodes = [each for each in nodes if each is not root]
        doc.features = _extra_features(root, doc.name)
    in_file_order = {each.id: each for each in nodes}
    broken: dict[tuple[str, str], Annotation] = {}
    for node in nodes:
        set_name = node.features.pop(syntax.SET, MARKUP)
        written_id, part = node.features.pop(syntax.ID, ""), node.features.pop(syntax.PART, None)
        if part in (syntax.MEDIAL, syntax.FINAL) and (whole := broken.get((set_name, written_id))):
            whole.end = node.end
            in_file_order[node.id] = whole
            continue
        if part:
            broken[set_name, written_id] = node
        if set_name != MARKUP:
            node.id = _number(written_id, doc.name)
            node.features.pop(PARENT, None)
        node.type = node.features.pop(syntax.TYPE, node.type)
        node.features.update(_extra_features(node, doc.name))
        doc.sets.setdefault(set_name, AnnotationSet()).annotations.append(node)
    for each in doc.sets.values():
        _make_ids_unique(each.annotations)
    _point_at_parents(doc.sets.get(MARKUP, AnnotationSet()).annotations, in_file_order)


def _extra_features(node: Annotation, name: str) -> dict[str, Any]:
    try:
        features = from_json(node.features.pop(syntax.FEATURES, "{}"))
    except ValueError:
        features = None
    if not isinstance(features, dict):
        raise InputError(f"{name}: {syntax.FEATURES} on <{node.type}> is not a JSON object")
    return {key: value for key, value in features.items() if key != PARENT}


def _number(written_id: str, name: str) -> int | None:
    try:
        return int(written_id) if written_id else None
    except ValueError:
        raise InputError(f"{name}: {syntax.ID} must be a whole number, not {written_id[:40]!r}") from None


def _make_ids_unique(annotations: list[Annotation]) -> None:
    """An element that was added or copied in an editor has no id, or another's."""
    fresh = count(max((each.id or 0 for each in annotations), default=0) + 1)
    seen = set()
    for each in annotations:
        if each.id is None or each.id in seen:
            each.id = next(fresh)
        seen.add(each.id)


def _point_at_parents(markup: list[Annotation], in_file_order: dict[int | None, Annotation]) -> None:
    members = set(map(id, markup))
    for each in markup:
        if PARENT in each.features:
            parent = in_file_order.get(each.features.pop(PARENT))
            if parent and id(parent) in members:
                each.features[PARENT] = parent.id
