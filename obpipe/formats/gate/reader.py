"""Reading GATE XML."""

import logging
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from lxml import etree

from obpipe.annotations import Annotation, AnnotationSet, JavaValue, Relation
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.gate import _regular
from obpipe.formats.ids import JAVA_INTEGERS
from obpipe.formats.java_values import STRING, from_java
from obpipe.formats.own_set import restored
from obpipe.formats.xml_parsing import Element, as_utf8, error_at, local_name, parse_xml

log = logging.getLogger("obpipe")


def read(data: bytes, name: str, encoding: str | None = None) -> Document:
    data = as_utf8(data, name, encoding)
    try:
        rest, lifted = _regular.lift(data.decode())
        doc = _Reader(name, lifted).document(rest.encode())
    except (InputError, UnicodeDecodeError, LookupError):
        # Only the whole file tells on which line a fault is, or that an "annotation" was quoted text.
        doc = _Reader(name, iter(())).document(data)
    return restored(doc, name)


class _Reader:
    def __init__(self, name: str, lifted: Iterator[_regular.Run]) -> None:
        self._name = name
        self._lifted = lifted
        self._offsets: dict[str, int] = {}
        """By node id. The ids are mere labels: in edited files they differ from the offsets."""

    def document(self, data: bytes) -> Document:
        root = self._root(data)
        texts = root.findall("TextWithNodes")
        if len(texts) != 1:
            raise error_at(root, self._name, f"there must be one <TextWithNodes>, not {len(texts)}")
        doc = Document(self._text(texts[0]))
        for part in root:
            if part.tag == "GateDocumentFeatures":
                doc.features |= self._features(part)
            elif part.tag == "AnnotationSet":
                self._add_set(doc, part)
            elif part.tag == "RelationSet":
                relations = doc.sets.setdefault(part.get("Name", ""), AnnotationSet()).relations
                relations += map(self._relation, part)
            else:
                self._expect(part, "TextWithNodes")
        if next(self._lifted, None):
            raise LookupError("an annotation was lifted from outside every set")
        return doc

    def _root(self, data: bytes) -> Element:
        root = parse_xml(data, self._name, "UTF-8", remove_comments=True, remove_pis=True)
        if local_name(root) != "GateDocument":
            raise error_at(
                root, self._name, f"the root element is <{local_name(root)}>, so this is not GATE XML"
            )
        if root.nsmap:
            for element in root.iter(etree.Element):
                element.tag = local_name(element)
        return root

    def _text(self, element: Element) -> str:
        nodes = list(element.iterchildren("Node"))
        if len(nodes) < len(element) or element.xpath("boolean(Node/node())"):
            raise error_at(element, self._name, "only empty <Node> elements may stand in the text")
        parts = [element.text or "", *[node.tail or "" for node in nodes]]
        labels = [node.get("id") for node in nodes]
        self._offsets = dict(zip(labels, accumulate(map(len, parts)), strict=False))
        return "".join(parts)

    def _add_set(self, doc: Document, element: Element) -> None:
        set_name = element.get("Name", "")
        while set_name in doc.sets and doc.sets[set_name].annotations:
            # GATE would let this set wipe the earlier one.
            log.warning("%s: a second set is named %r; it is read as a set of its own", self._name, set_name)
            set_name += f" ({len(doc.sets) + 1})"
        annotations = doc.sets.setdefault(set_name, AnnotationSet()).annotations
        for child in element:
            if child.tag == _regular.PLACEHOLDER and (run := next(self._lifted, None)):
                annotations += _regular.annotations(run, self._offsets)
            else:
                annotations.append(self._annotation(child))

    def _annotation(self, element: Element) -> Annotation:
        self._expect(element, "Annotation")
        given = dict(element.items())
        try:
            start, end = self._offsets[given["StartNode"]], self._offsets[given["EndNode"]]
            number = _java_integer(given["Id"]) if "Id" in given else None
            return Annotation(given["Type"], start, end, self._features(element), number)
        except (KeyError, ValueError) as error:
            label = f"annotation {given.get('Id', 'without an Id')} ({given.get('Type', '')!r})"
            raise error_at(element, self._name, f"{label} {self._fault(given)}") from error

    def _fault(self, given: dict[str, str]) -> str:
        for attribute in ("Type", "StartNode", "EndNode"):
            if attribute not in given:
                return f"has no {attribute}"
            if attribute != "Type" and given[attribute] not in self._offsets:
                return f"has the {attribute} {given[attribute][:40]!r}, but the text has no such node"
        return "has an Id that is no 32-bit integer"

    def _relation(self, element: Element) -> Relation:
        self._expect(element, "Relation")
        user_data = element.findtext("UserData") or ""
        try:
            members = tuple(_java_integer(each) for each in element.attrib["Members"].split(";") if each)
            features = self._features([each for each in element if each.tag != "UserData"])
            return Relation(
                element.attrib["Type"], members, _java_integer(element.attrib["Id"]), features, user_data
            )
        except (KeyError, ValueError) as error:
            cause = "a relation needs a Type, an integer Id and integer Members joined by semicolons"
            raise error_at(element, self._name, cause) from error

    def _features(self, elements: Any) -> dict[Any, Any]:
        features = {}
        for feature in elements:
            parts = feature[:]
            if len(parts) != 2 or (parts[0].tag, parts[1].tag) != ("Name", "Value"):
                raise error_at(feature, self._name, "expected a <Feature> with a <Name> and then a <Value>")
            features[self._value(parts[0])] = self._value(parts[1])
        return features

    def _value(self, element: Element) -> Any:
        if len(element):
            raise error_at(element, self._name, f"<{element.tag}> may hold only text")
        return from_java(
            JavaValue(element.get("className", STRING), element.text or "", element.get("itemClassName"))
        )

    def _expect(self, element: Element, tag: str) -> None:
        if element.tag != tag:
            raise error_at(element, self._name, f"GATE XML has no <{element.tag}> in this place")


def _java_integer(text: str) -> int:
    if (number := int(text)) not in JAVA_INTEGERS:
        raise ValueError(text)
    return number
