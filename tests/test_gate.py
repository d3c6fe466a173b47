"""GATE XML and Bdoc JSON, checked by readers that share no code with ours."""

import json
import re
from pathlib import Path

import gatenlp
import pytest
from derivations import kiln
from gate_support import (
    JAVA_VALUES,
    SCALARS,
    XML_STRINGS,
    annotated,
    contents,
    json_values,
    read_bdoc,
    read_gate,
)
from hypothesis import given, settings

from obpipe import Document, Pipeline, formats
from obpipe.annotations import MARKUP, Annotation, AnnotationSet, JavaValue
from obpipe.errors import InputError
from obpipe.formats.java_values import plain

LETTER = (Path(__file__).parent / "samples/gate/letter.xml").read_text(encoding="utf-8")
BOTH = pytest.mark.parametrize("to", ["gate", "bdoc"])
QUICK = settings(derandomize=True, deadline=None, max_examples=50)

GATE_FAULTS = [
    ('EndNode="21"', 'EndNode="60"', "line 23: annotation 11 .*EndNode '60', but the text has no such node"),
    ('EndNode="21"', 'EndNode="8"', "annotation 11 .* ends before it starts"),
    ('Id="11"', 'Id="10"', "two annotations of the default set have the id 10"),
    ('Id="11"', 'Id="4000000000"', "line 23: .*no 32-bit integer"),
    (' Type="Sentence"', "", "line 21: .*has no Type"),
    ("Dear Ann", "<b>Dear</b> Ann", "only empty <Node> elements"),
    ("<Value>WP</Value>", "", "line 30: expected a <Feature>"),
    ("<Value>WP</Value>", "<Value><b>WP</b></Value>", "may hold only text"),
    ("<RelationSet>", "<Notes/><RelationSet>", "no <Notes> in this place"),
    ("14;11", "14;x", "integer Members"),
    ("</GateDocument>", "", "truncated"),
]
BDOC_FAULTS = [
    ({"type": "Word", "start": 0, "end": 60, "id": 3}, r"annotation 3 \('Word', 0-60\) .* has 6 characters"),
    ({"type": "Word", "start": -1, "end": 2, "id": 3}, "annotation 3 .* outside the text"),
    ({"type": "Word", "start": "0", "end": 2, "id": 3}, 'annotation 3: "start" must be an integer'),
    ({"start": 0, "end": 2, "id": 3}, '"type" is missing'),
    ({"type": "Word", "start": 0, "end": 2, "features": []}, '"features" must be an object'),
    ("Word", "expected an object"),
]


def read(source, name="letter.xml"):
    return formats.read(source.encode(), name)


def through(doc, to):
    return read(formats.render(doc, to), f"saved{formats.SUFFIXES[to]}")


def covered(doc, layer):
    return [doc.text[start:end] for start, end in doc.layers[layer].spans()]


def test_a_gate_file_comes_back_whole_through_our_xml():
    assert read_gate(formats.render(through(read(LETTER), "xml"), "gate")) == read_gate(LETTER)


def test_a_bdoc_file_comes_back_whole_through_our_xml():
    word = {"type": "Word", "start": 8, "end": 13, "id": 0, "features": {"a": [1, {"b": None}], "c": 1.0}}
    sets = {"": {"annotations": [word], "next_annid": 9}, "Key": {"annotations": [word]}}
    given = {"text": "Nice 🎉 party.", "offset_type": "j", "features": {"n": 2}, "annotation_sets": sets}
    written = formats.render(through(read(json.dumps(given), "a.bdocjs"), "xml"), "bdoc")
    assert read_bdoc(written) == read_bdoc(json.dumps(given))
    assert json.loads(written)["annotation_sets"][""]["next_annid"] == 9


@QUICK
@given(annotated(XML_STRINGS, XML_STRINGS | SCALARS, XML_STRINGS | SCALARS | JAVA_VALUES))
def test_drawn_documents_survive_gate_xml(doc):
    assert read_gate(formats.render(doc, "gate"))["text"] == doc.text
    assert contents(through(doc, "gate")) == contents(doc)


@QUICK
@given(annotated(XML_STRINGS, XML_STRINGS, json_values(XML_STRINGS), relations=False))
def test_drawn_documents_survive_bdoc(doc):
    assert read_bdoc(formats.render(doc, "bdoc"))["features"] == doc.features
    assert contents(through(doc, "bdoc")) == contents(doc)


@QUICK
@given(json_values(XML_STRINGS))
def test_json_values_survive_as_java_objects(value):
    doc = through(Document("", features={"value": [value]}), "gate")
    assert plain(doc.features["value"]) == [value]


def test_java_values_become_plain_json_and_the_losses_are_told(caplog):
    written = read_bdoc(formats.render(read(LETTER), "bdoc"))
    assert written["features"] == {
        "MimeType": "text/xml",
        "7": 12,
        "MatchesAnnots": {"": [20, 21], "Key": [20, 21]},
    }
    assert written["sets"][""][13][3]["heads"] == [11, 12]
    assert written["sets"][""][20][3].items() >= {"amount": 5.0, "paid": False, "payer": "Tom"}.items()
    assert re.search("relations.*Java classes.*names that are not strings", caplog.text, re.DOTALL)


def test_an_object_that_holds_itself_stays_text():
    text = '<w><value class="list"><list reference=".."/></value></w>'
    assert plain(JavaValue("gate.corpora.ObjectWrapper", text)) == text


def test_what_gate_xml_cannot_hold_is_told(caplog):
    words = [Annotation("Word", 3, 8, {"none": None}, 2**40), Annotation("Word", 0, 2)]
    written = read_gate(formats.render(Document("1.\x1fPears", sets={"": AnnotationSet(words)}), "gate"))
    assert written["text"] == "1. Pears"
    assert [*written["sets"][""].values()] == [("Word", 3, 8, {}), ("Word", 0, 2, {})]
    assert re.search("ids .* replaced.*control characters.*null features", caplog.text, re.DOTALL)


def test_gate_counts_an_emoji_as_two():
    doc = Document("Nice 🎉 party today.", sets={"": AnnotationSet([Annotation("Word", 7, 12)])})
    assert 'StartNode="8" EndNode="13"' in formats.render(doc, "gate")


def test_annotations_that_are_only_quoted_stay_text():
    quoted = '<Annotation Id="1" Type="A" StartNode="0" EndNode="0"></Annotation>'
    doc = read(LETTER.replace("Dear Ann", f"<![CDATA[{quoted}]]><!--{quoted}-->"))
    assert quoted in doc.text
    assert [each.id for each in doc.sets[""].annotations] == [10, 11, 12, 13, 14, 20, 21]


def test_old_files_get_ids_and_a_repeated_set_loses_nothing(caplog):
    old = re.sub(r'(<Annotation) Id="\d+"', r"\1", LETTER).replace('Name="obpipe"', 'Name="Key"')
    sets = read_gate(formats.render(read(old), "gate"))["sets"]
    assert len({number for own in sets.values() for number in own}) == 13
    assert "a second set is named 'Key'" in caplog.text


@BOTH
@pytest.mark.parametrize("view", formats.VIEWS)
def test_gatenlp_finds_the_right_text_under_each_token(to, view, tmp_path):
    path = tmp_path / f"kiln{formats.SUFFIXES[to]}"
    doc = kiln()
    doc.sets["Names"] = AnnotationSet([Annotation("Name", 78, 84, {"score": 0.5, "also": ["a", 1]})])
    formats.save(doc, path, to, view)
    theirs = gatenlp.Document.load(str(path), fmt="gatexml" if to == "gate" else "bdocjs")
    assert theirs.text == (doc.text if view == "source" else doc.simplified_text)
    (name,) = theirs.annset("Names")
    assert (theirs[name], name.features["score"], name.features["also"]) == ("Nobody", 0.5, ["a", 1])
    tokens = theirs.annset("obpipe").with_type("Token")
    assert [theirs[each] for each in tokens] == [each.features["string"] for each in tokens]
    assert len(theirs.annset("obpipe").with_type("Sentence")) == (4 if view == "source" else 7)


def test_our_layers_have_annies_names():
    ours = read_bdoc(formats.render(kiln(), "bdoc"))["sets"]["obpipe"].values()
    tokens = {each["string"]: each for kind, _, _, each in ours if kind == "Token"}
    assert tokens["Kiln"] == {
        "string": "Kiln",
        "length": "4",
        "kind": "word",
        "orth": "upperInitial",
        "category": "NN",
    }
    assert [(tokens[word]["kind"], tokens[word]["length"]) for word in ("1840", ",", "🎉")] == [
        ("number", "4"),
        ("punctuation", "1"),
        ("symbol", "2"),
    ]
    outputs = [each for kind, _, _, each in ours if kind == "obpipe.Output"]
    assert outputs[0] == {
        "number": 1,
        "text": "The kiln is cold.",
        "rules": "subject-relative verb-phrases",
        "spans": "16-24 49-57",
    }


@BOTH
def test_layers_and_derivation_come_back(to):
    assert contents(through(kiln(), to)) == contents(kiln())


@BOTH
def test_a_second_run_neither_clobbers_nor_piles_up(to):
    pipeline = Pipeline.load("ob1")
    once = formats.render(pipeline(read(LETTER)), to)
    again = read(once, f"letter{formats.SUFFIXES[to]}")
    assert [name for name, layer in again.layers.items() if layer.is_users] == ["Block"]
    assert formats.render(pipeline(again), to) == once
    sets = (read_gate if to == "gate" else read_bdoc)(once)["sets"]
    assert [*sets["obpipe"]] == [30] and min(sets["obpipe 2"]) > 40


def test_a_tag_corrected_in_gate_is_the_users():
    written = formats.render(Pipeline.load("ob1").analysis()("Tom, who bakes, paid."), "gate")
    doc = read(written.replace(">SSEV<", ">SPECIAL<"))
    assert [name for name, layer in doc.layers.items() if layer.is_users] == ["Sign"]
    assert Pipeline.load("ob1")(doc).layers["Sign"].column("tag")[0] == "SPECIAL"


def test_our_set_is_kept_once_the_user_has_added_to_it():
    written = formats.render(kiln(), "gate")
    added = '<Annotation Id="999" Type="Remark" StartNode="0" EndNode="3"/></AnnotationSet>'
    sets = read_gate(
        formats.render(through(read(written.replace("</AnnotationSet>", added)), "gate"), "gate")
    )["sets"]
    assert [*sets] == ["obpipe", "obpipe 2"] and sets["obpipe"][999][0] == "Remark"


def test_a_derivation_is_dropped_when_the_text_has_been_edited(caplog):
    doc = read(formats.render(kiln(), "gate").replace("/>cold<", "/>warm<"))
    assert doc.derivation is None and "simplify it again" in caplog.text


def test_original_markups_give_blocks():
    doc = read(LETTER)
    assert covered(doc, "Block") == ["Dear Ann", "Tom, who bakes, paid £5."]
    assert doc.layers["Block"].column("kind") == ["heading", "paragraph"]


def test_paragraphs_of_plain_text_are_left_to_the_tokeniser():
    marks = [Annotation("paragraph", 0, 15), Annotation("paragraph", 16, 20)]
    assert not through(Document("Title\n- an item\nEnd.", sets={MARKUP: AnnotationSet(marks)}), "gate").layers


def test_annies_annotations_and_gold_signs_stand_in_for_ours():
    doc = Pipeline.load("ob1")(formats.adopt(read(LETTER), "sentences,pos,signs:Key"))
    assert covered(doc, "Sentence") == ["Dear Ann", "Tom, who bakes, paid £5."]
    tagged = [*zip(doc.words(), doc.layers["Pos"].column("tag"), strict=True)]
    assert tagged[2:6] == [("Tom", "NNP"), (",", ","), ("who", "WP"), ("bakes", "VBZ")]
    assert (covered(doc, "Sign"), doc.layers["Sign"].column("tag")) == ([", who"], ["SSEV"])
    assert doc.sets == read(LETTER).sets


def test_universal_tags_become_penn_tags():
    tagged = "She/PRON has/AUX walked/VERB to/ADP shops/NOUN to/PART eat/VERB"
    pairs = [each.split("/") for each in tagged.split()]
    doc = read(f"<p>{' '.join(f'<w pos={tag!r}>{word}</w>' for word, tag in pairs)}.</p>")
    assert " ".join(formats.adopt(doc, "pos").layers["Pos"].column("tag")) == "PRP VBZ VBN IN NNS TO VB ."


def test_asking_for_what_a_file_lacks_says_so():
    with pytest.raises(
        InputError, match=r"letter\.xml: cannot use its own tokens: the set 'Key' has no Token"
    ):
        formats.adopt(read(LETTER), "tokens:Key")


@pytest.mark.parametrize(("before", "after", "message"), GATE_FAULTS)
def test_a_fault_in_gate_xml_gets_one_line(before, after, message):
    with pytest.raises(InputError, match=f"^letter.xml.*{message}.*$"):
        read(LETTER.replace(before, after, 1))


@pytest.mark.parametrize(("annotation", "message"), BDOC_FAULTS)
def test_a_fault_in_bdoc_gets_one_line(annotation, message):
    with pytest.raises(InputError, match=f"^a.bdocjs.*{message}.*$"):
        read(
            json.dumps({"text": "Short.", "annotation_sets": {"": {"annotations": [annotation]}}}), "a.bdocjs"
        )
