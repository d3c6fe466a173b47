"""obpipe's own XML."""

import re
from xml.etree import ElementTree

import pytest
from derivations import documents, hostile, kiln
from gate_support import ANY_STRINGS, JAVA_VALUES, SCALARS, annotated, contents, json_values, spans
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe import Document, Layer, Pipeline, formats
from obpipe.errors import InputError
from obpipe.formats import xml_parsing

FAULTS = [
    ('version="1"', 'version="2"', "version '2'"),
    ("</derivation>", "", "line .*not well-formed"),
    ("<derivation>", "<extra/><derivation>", "line .*'extra'.*not expected"),
    ("Old Kiln", "Kiln", "line 3: the text has changed"),
    ('<a start="0" end="3"', '<a start="0" end="600"', "0-600 of the layer 'Pos' .* outside the text"),
    ('<a start="0" end="3"', '<a start="5" end="3"', "5-3 .* ends before it starts"),
    ('<a start="0" end="3"', '<a start="0" end="5"', "0-5 .* overlaps the next"),
    ('<a start="0" end="3"', '<a start="0" end="2"', "Pos and Token must have the same offsets"),
    ('<a start="0" end="3"', '<a start="-1" end="3"', "line .*'start'"),
    (' tag="SSEV"', "", "layer 'Sign' has no tag"),
    (' tag="SSEV"', ' tag="SSEV" confidence="high"', "'high', which is no number"),
    ('name="tag" type="string"', 'name="tag" type="json"', "line .*'NN' should be JSON"),
    ('<layer name="Sign">', '<layer name="Pos">', "already a layer named 'Pos'"),
    ('products="1 2"', 'products="1 9"', "line .*refers to form 9"),
    ('products="3 4"', 'products="0 4"', "derived from itself"),
    ('<form n="1">', '<form n="2">', "numbered 2"),
    ('<piece start="49" end="57">', '<piece start="49" end="570">', "49-570, which are no span"),
    ('<piece start="49" end="57">', '<piece start="49">', "only one of start and end"),
    ('<sentence start="0" end="12">', '<sentence start="0" end="900">', "0-900 must lie between"),
    ("Old Kiln</piece>", "Kiln</piece>", "sentence 1: form 0 is not the document's text"),
    ("<provenance>.*</provenance>", "<provenance>[]</provenance>", "provenance is no JSON object"),
]


def read(xml):
    return formats.read(xml.encode(), "saved.xml")


def tokenised(text):
    return Pipeline.load("ob1").until("tokeniser")(text)


def assert_survives(doc):
    xml = formats.render(doc, "xml")
    assert len("".join(ElementTree.fromstring(xml).find("text").itertext())) == len(doc.text)
    assert contents(read(xml)) == contents(doc)
    assert formats.render(read(xml), "xml") == xml


@settings(derandomize=True, deadline=None, max_examples=60)
@given(annotated(ANY_STRINGS, ANY_STRINGS | SCALARS | JAVA_VALUES, json_values(ANY_STRINGS) | JAVA_VALUES))
def test_any_text_sets_and_features_survive(doc):
    assert_survives(doc)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(ANY_STRINGS, st.data())
def test_any_layer_survives(text, data):
    found = sorted(data.draw(spans(text)), key=lambda span: (span[0], -span[1]))
    values = st.lists(st.none() | ANY_STRINGS | SCALARS, min_size=len(found), max_size=len(found))
    columns = data.draw(
        st.dictionaries(ANY_STRINGS | st.sampled_from(["start", "xmlns"]), values, max_size=3)
    )
    layer = Layer([start for start, _ in found], [end for _, end in found], **columns)
    assert_survives(Document(text, "drawn", layers={data.draw(ANY_STRINGS): layer}, by_line=True))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(documents() | st.builds(kiln) | st.builds(hostile))
def test_derivations_survive(doc):
    assert_survives(doc)


def test_a_file_of_several_parts_survives():
    doc = tokenised(Document("The kiln is cold & wet.\x0c\r\n\r\n" * 7000, "long"))
    assert len(formats.render(doc, "xml")) > 2**21
    assert_survives(doc)


@pytest.mark.parametrize("size", [1, 7, 300])
def test_it_does_not_matter_where_the_parts_end(size, monkeypatch):
    monkeypatch.setattr(xml_parsing, "_CHUNK_BYTES", size)
    assert_survives(kiln())
    xml = formats.render(kiln(), "xml").replace("<provenance>", '<layer name="Late"/><provenance>')
    with pytest.raises(InputError, match=r"'layer'.*not expected"):
        read(xml)


def test_a_layer_is_the_users_only_once_it_is_edited():
    xml = formats.render(tokenised("It rained. We left."), "xml")
    resaved = xml.replace("\n", "\r\n").replace(">rained</a>", ">only a hint</a><!-- checked -->")
    assert not any(layer.is_users for layer in read(resaved).layers.values())
    joined = re.sub(r'<a start="0" end="10">.*\n.*', '<a start="0" end="19"/>', xml)
    doc = tokenised(read(joined))
    assert [name for name, layer in doc.layers.items() if layer.is_users] == ["Sentence"]
    assert doc.layers["Sentence"].spans() == [(0, 19)]


def test_a_layer_can_be_written_by_hand_in_any_order():
    rows = '<a start="7" end="9" tag="CLN"/><a start="1" end="2" tag="CEV" confidence="0.5"/>'
    doc = read(f'<obpipe version="1"><text>A, b c or d</text><layer name="Sign">{rows}</layer></obpipe>')
    assert [each.features for each in doc.select("Sign")] == [
        {"tag": "CEV", "confidence": 0.5},
        {"tag": "CLN"},
    ]


@pytest.mark.parametrize(("before", "after", "message"), FAULTS)
def test_a_fault_gets_one_line(before, after, message):
    xml = re.sub(before, after, formats.render(kiln(), "xml"), count=1)
    with pytest.raises(InputError, match=f"^saved.xml.*{message}.*$"):
        read(xml)


def test_a_file_cut_anywhere_is_refused():
    data = formats.render(kiln(), "xml").encode()
    for length in range(0, len(data) - 2, 37):
        with pytest.raises(InputError, match=r"^saved\.xml.*$"):
            formats.read(data[:length], "saved.xml")
