"""Readers of GATE XML and Bdoc that share no code with obpipe, and documents to try on them."""

import json
import re
from xml.etree import ElementTree

from hypothesis import strategies as st

from obpipe import Document
from obpipe.annotations import Annotation, AnnotationSet, JavaValue, Relation

PARTS = re.compile("GateDocumentFeatures TextWithNodes( AnnotationSet)*( RelationSet)*")


def read_gate(xml):
    """The text, features, sets and relations. It fails on whatever GATE itself refuses."""
    assert "<GateDocument" in xml[:2048] and "<!DOCTYPE" not in xml[: xml.index("<GateDocument")]
    root = ElementTree.fromstring(xml)
    assert PARTS.fullmatch(" ".join(part.tag for part in _children(root)))
    text = root[1].text or ""
    offsets = {}
    for node in root[1]:
        assert (node.tag, node.text, len(node)) == ("Node", None, 0)
        offsets[_integer(node.get("id"))] = len(text)
        text += node.tail or ""
    sets = {each.get("Name", ""): _annotations(each, offsets) for each in root.iter("AnnotationSet")}
    relations = {each.get("Name", ""): _relations(each) for each in root.iter("RelationSet")}
    return {"text": text, "features": _features(_children(root[0])), "sets": sets, "relations": relations}


def read_bdoc(source):
    given = json.loads(source)
    text = given["text"]

    def offset(number):
        in_java = given.get("offset_type") == "j"
        return len(text.encode("utf-16-le")[: 2 * number].decode("utf-16-le")) if in_java else number

    sets = {
        name: {
            each["id"]: (each["type"], offset(each["start"]), offset(each["end"]), each["features"])
            for each in own["annotations"]
        }
        for name, own in given["annotation_sets"].items()
    }
    return {"text": text, "features": given["features"], "sets": sets}


def _annotations(element, offsets):
    found = {}
    for each in _children(element):
        start, end = (offsets[_integer(each.get(name))] for name in ("StartNode", "EndNode"))
        assert each.tag == "Annotation" and start <= end and _integer(each.get("Id")) not in found
        found[_integer(each.get("Id"))] = (each.attrib["Type"], start, end, _features(_children(each)))
    return found


def _relations(element):
    found = {}
    for each in _children(element):
        user_data, *features = _children(each)
        assert (each.tag, user_data.tag) == ("Relation", "UserData")
        about = each.attrib["Type"], each.attrib["Members"], user_data.text
        found[_integer(each.get("Id"))] = (*about, _features(features))
    return found


def _features(elements):
    found = {}
    for feature in elements:
        assert [(each.tag, len(each)) for each in _children(feature)] == [("Name", 0), ("Value", 0)]
        name, value = (
            (each.get("className", "java.lang.String"), each.get("itemClassName"), each.text or "")
            for each in feature
        )
        found[name] = value
    return found


def _children(element):
    assert not "".join([element.text or "", *(each.tail or "" for each in element)]).strip()
    return list(element)


def _integer(text):
    assert -(2**31) <= int(text) < 2**31
    return int(text)


def _strings(*extra):
    parts = [*"ab é😀<>&\"'\r\n\t\x85\u2028_", "]]>", "&amp;", "_x0041_", "_x0041", *extra]
    return st.lists(st.sampled_from(parts), max_size=8).map("".join)


XML_STRINGS = _strings()
ANY_STRINGS = _strings("\0", "\x0c", "\ud83d", "\ude00", "\uffff", "\ufeff")
SCALARS = st.booleans() | st.integers(-(2**70), 2**70) | st.floats(allow_nan=False, allow_infinity=False)
JAVA_VALUES = st.builds(
    JavaValue,
    st.sampled_from(["java.util.ArrayList", "org.example.Odd"]),
    XML_STRINGS,
    st.sampled_from([None, "java.lang.String"]),
)


def json_values(strings):
    return st.recursive(
        st.none() | SCALARS | strings,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(strings, inner, max_size=3),
        max_leaves=5,
    )


@st.composite
def spans(draw, text):
    """Empty, nested, crossing and identical ones."""
    offsets = st.integers(0, len(text))
    return [sorted(pair) for pair in draw(st.lists(st.tuples(offsets, offsets), max_size=4))]


@st.composite
def annotated(draw, strings, names, values, relations=True):
    features = st.dictionaries(names, values, max_size=2)
    doc = Document(draw(strings), "drawn", draw(features))
    for name in draw(st.lists(strings, max_size=2, unique=True)):
        found = [
            Annotation(draw(strings), *span, draw(features), 2 * number)
            for number, span in enumerate(draw(spans(doc.text)))
        ]
        links = [Relation(draw(strings), (2, 0), 1, draw(features), draw(strings))] if len(found) > 1 else []
        doc.sets[name] = AnnotationSet(found, links if relations else [])
    return doc


def contents(doc):
    """Everything but the name. ``repr`` tells 1 from 1.0 and True."""
    sets = {name: (own.annotations, own.relations) for name, own in doc.sets.items()}
    layers = {name: (layer.digest(), layer.maker) for name, layer in sorted(doc.layers.items())}
    return doc.text, repr((doc.features, sets)), layers, doc.derivation, doc.provenance, doc.by_line
