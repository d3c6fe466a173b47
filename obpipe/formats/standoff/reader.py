"""Reading obpipe XML, a part at a time, against its schema."""

from array import array
from collections.abc import Iterator
from itertools import repeat
from typing import Any

from obpipe.annotations import Annotation, AnnotationSet, JavaValue, Relation
from obpipe.document import Document
from obpipe.formats.checks import checked
from obpipe.formats.json_values import from_json
from obpipe.formats.standoff._markup import VERSION, check_schema, decoded
from obpipe.formats.standoff.sentences import read_sentence
from obpipe.formats.xml_parsing import Element, error_at, growing_xml
from obpipe.layers import Layer, Maker

_LONG_SECTIONS = ("layer", "set", "derivation")


def read(data: bytes, name: str, encoding: str | None = None) -> Document:
    """Read a file, having checked its schema, offsets and references."""
    reader = _Reader(name)
    for root, is_complete in growing_xml(data, name, encoding):
        if is_complete or reader.has_work(root):
            reader.take(root, is_complete)
    return checked(reader.doc, name)


class _Reader:
    def __init__(self, name: str) -> None:
        self.doc = Document("")
        self._name = name
        self._finished_sections = 0
        self._layer = _LayerReader(name)
        self._set = AnnotationSet()

    def has_work(self, root: Element) -> bool:
        """Whether an unfinished tree has a finished row or section."""
        if not len(root) or root[-1].tag not in _LONG_SECTIONS:
            return False
        return len(root) > self._finished_sections + 1 or len(root[-1]) > 1

    def take(self, root: Element, is_complete: bool) -> None:
        """Move what has been parsed from the tree to the document. The very last row may be unfinished."""
        if root.get("version", VERSION) != VERSION:
            cause = f"this is obpipe XML of version {root.get('version')!r}; only {VERSION} can be read"
            raise error_at(root, self._name, cause)
        check_schema(root, self._name)
        self.doc.name, self.doc.by_line = decoded(root.get("name")), root.get("by-line") == "true"
        for section in root[self._finished_sections :]:
            if not is_complete and section.getnext() is None:
                self._rows(section.tag, section[:-1])
                del section[:-1]
            else:
                self._rows(section.tag, section[:])
                self._finish(section)
                del section[:]
                section.text = None
                self._finished_sections += 1
        # The first and the latest section are enough for the schema to check the order of those to come.
        if self._finished_sections > 2:
            del root[1 : self._finished_sections - 1]
            self._finished_sections = 2

    def _rows(self, section: str, rows: list[Element]) -> None:
        if section == "layer":
            self._layer.add(rows)
        elif section == "set":
            for row in rows:
                _add_to_set(self._set, row, self._name)
        elif section == "derivation":
            self.doc.derivation = self.doc.derivation or []
            self.doc.derivation += [read_sentence(row, self._name) for row in rows]

    def _finish(self, section: Element) -> None:
        doc, key = self.doc, decoded(section.get("name"))
        if section.tag in ("layer", "set") and key in (doc.layers if section.tag == "layer" else doc.sets):
            raise error_at(section, self._name, f"there is already a {section.tag} named {key!r}")
        if section.tag == "text":
            doc.text = _text(section, self._name)
        elif section.tag == "provenance":
            doc.provenance = _json(decoded(section.text), section, self._name)
        elif section.tag == "features":
            doc.features = _features(section, self._name)
        elif section.tag == "layer":
            doc.layers[key], self._layer = self._layer.finished(), _LayerReader(self._name)
        elif section.tag == "set":
            self._set.next_id = _optional_int(section.get("next-id"))
            doc.sets[key], self._set = self._set, AnnotationSet()


class _LayerReader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._maker: Maker | None = None
        self._declared: dict[str, tuple[str, bool]] = {}
        """For each attribute, its feature and whether its values are JSON."""
        self._starts, self._ends = array("i"), array("i")
        self._columns: dict[str, list[Any]] = {}
        self._values: dict[str, dict[str | None, Any]] = {}
        """For each attribute that a row has had, the value of each text. Equal texts share one value."""

    def add(self, rows: list[Element]) -> None:
        first = next((number for number, row in enumerate(rows) if row.tag == "a"), len(rows))
        for row in rows[:first]:
            if row.tag == "maker":
                self._maker = _maker(row)
            else:
                feature = decoded(row.get("name"))
                attribute = row.get("attribute", feature)
                self._declared[attribute] = feature, row.get("type") == "json"
                self._columns[attribute] = []
        self._add_annotations(rows[first:])

    def finished(self) -> Layer:
        names = {attribute: feature for attribute, (feature, _) in self._declared.items()}
        columns = {names.get(attribute, attribute): values for attribute, values in self._columns.items()}
        layer = Layer(self._starts, self._ends, **columns)
        layer.maker = self._maker
        return layer

    def _add_annotations(self, rows: list[Element]) -> None:
        for attribute in sorted(set().union(*map(Element.keys, rows)) - {"start", "end", *self._values}):
            self._columns.setdefault(attribute, [None] * len(self._starts))
            self._values[attribute] = {None: None}
        self._starts.extend(map(int, _cells(rows, "start")))
        self._ends.extend(map(int, _cells(rows, "end")))
        for attribute, values in self._columns.items():
            values += self._read_column(rows, attribute) if attribute in self._values else [None] * len(rows)

    def _read_column(self, rows: list[Element], attribute: str) -> Iterator[Any]:
        texts, known = _cells(rows, attribute), self._values[attribute]
        is_json = self._declared.get(attribute, ("", False))[1]
        for text, row in dict(zip(texts, rows, strict=True)).items():
            if text not in known:
                known[text] = _json(decoded(text), row, self._name) if is_json else decoded(text)
        return map(known.__getitem__, texts)


def _cells(rows: list[Element], attribute: str) -> list[Any]:
    return list(map(Element.get, rows, repeat(attribute.encode())))


def _maker(element: Element) -> Maker:
    inputs = {decoded(each.get("layer")): decoded(each.get("digest")) for each in element.iter("input")}
    settings = decoded(element.findtext("settings"))
    return Maker(decoded(element.get("stage")), settings, inputs, decoded(element.get("digest")))


def _text(element: Element, name: str) -> str:
    rest = [chr(int(char.get("code"), 16)) + (char.tail or "") for char in element]
    text = "".join([element.text or "", *rest])
    if element.get("sha256") not in (None, Document(text).checksum()):
        raise error_at(
            element,
            name,
            "the text has changed since it was annotated, so offsets may be wrong; "
            "restore it, or delete its sha256 attribute if they still hold",
        )
    return text


def _add_to_set(annotations: AnnotationSet, row: Element, name: str) -> None:
    kind, features = decoded(row.get("type")), _features(row, name)
    if row.tag == "annotation":
        span = int(row.get("start")), int(row.get("end"))
        annotations.annotations.append(Annotation(kind, *span, features, _optional_int(row.get("id"))))
    else:
        members, user_data = tuple(map(int, row.get("members").split())), decoded(row.get("user-data"))
        annotations.relations.append(Relation(kind, members, int(row.get("id")), features, user_data))


def _features(parent: Element, name: str) -> dict[Any, Any]:
    features = {}
    for element in parent:
        key, value = decoded(element.get("name")), decoded(element.text)
        if len(element.attrib) == 1:
            features[key] = value
            continue
        typed_key = _typed(key, element, "name-", name)
        if isinstance(typed_key, list | dict):
            raise error_at(element, name, "the name of a feature cannot be a list or an object")
        features[typed_key] = _typed(value, element, "", name)
    return features


def _typed(text: str, element: Element, prefix: str, name: str) -> Any:
    if (class_name := element.get(f"{prefix}class")) is not None:
        items = element.get(f"{prefix}item-class")
        return JavaValue(decoded(class_name), text, items and decoded(items))
    return _json(text, element, name) if element.get(f"{prefix}type") == "json" else text


def _json(text: str, element: Element, name: str) -> Any:
    try:
        return from_json(text)
    except ValueError as error:
        raise error_at(element, name, f"{text[:40]!r} should be JSON: {error}") from error


def _optional_int(text: str | None) -> int | None:
    return None if text is None else int(text)
