"""The simplified text, offsets between it and the source, and the text and jsonl formats."""

import json

import pytest
from derivations import SIMPLIFIED, TEXT, documents, hostile, kiln
from hypothesis import given, settings

import obpipe
from obpipe import Document, Layer

quickly = settings(max_examples=60, derandomize=True, deadline=None)


def records(doc):
    return [json.loads(line) for line in obpipe.render(doc, "jsonl").splitlines()]


def span(text, words):
    return text.index(words), text.index(words) + len(words)


def test_text_keeps_all_that_lies_between_sentences():
    assert obpipe.render(kiln(), "text") == kiln().simplified_text == SIMPLIFIED


@pytest.mark.parametrize(
    ("doc", "expected"),
    [
        (Document("Never\r\nanalysed."), "Never\r\nanalysed."),
        (Document("\n\n"), "\n\n"),
        (Document("\n\n", derivation=[]), ""),
        (Document("\n\n", derivation=[], by_line=True), "\n\n"),
        (Document("TitleOne. Two.", layers={"Block": Layer([0, 5, 10], [5, 9, 14])}), "Title\n\nOne. Two."),
    ],
)
def test_text_without_rewrites(doc, expected):
    assert obpipe.render(doc, "text") == expected


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_each_input_line_gives_one_output_line(end):
    lines = ["The kiln, which dates from 1840, is cold.", "", "no full stop", "  It rained. We left.", ""]
    doc = obpipe.simplify(Document(end.join(lines), by_line=True), "ob1")
    assert obpipe.render(doc, "text").split(end) == [
        "The kiln is cold. The kiln dates from 1840.",
        *lines[1:],
    ]


def test_offsets_allow_for_breaks_between_touching_blocks():
    blocks = Layer([0, 5], [5, 9])
    doc = Document("TitleOne.", layers={"Block": blocks, "Sentence": blocks})
    assert [(output.start, output.end) for output in doc.outputs()] == [(0, 5), (7, 11)]
    assert doc.result().to_result(5, 8) == [(7, 10)]


def test_outputs_of_a_sentence_or_a_rule():
    doc = kiln()
    assert [output.rules for output in doc.outputs(sentence=2)] == [
        ["subject-relative", "verb-phrases"],
        ["subject-relative", "verb-phrases"],
        ["subject-relative"],
    ]
    assert [output.text for output in doc.outputs(rule="verb-phrases")] == [
        "The kiln is cold.",
        "It stands empty.",
    ]
    assert doc.outputs(sentence=4)[1].applications[0].trigger.tag == "SSMV"


@pytest.mark.parametrize(
    ("words", "copies"),
    [
        ("kiln", ["kiln", "kiln"]),
        ("which", []),
        ("from\r\n1840", ["from 1840"]),
        ("84", ["84"]),
        ("tain", ["contained"]),
        ("- ", ["- "]),
        ("🎉 Nobody", ["🎉 Nobody"]),
    ],
)
def test_source_offsets_map_to_every_copy(words, copies):
    assert [SIMPLIFIED[a:b] for a, b in kiln().result().to_result(*span(TEXT, words))] == copies


@pytest.mark.parametrize(
    ("words", "origins"),
    [
        ("It", []),
        ("kiln is", ["kiln", " is"]),
        ("from 1840", ["from\r\n1840"]),
        ("contained", ["containing"]),
    ],
)
def test_result_offsets_map_back(words, origins):
    assert [TEXT[a:b] for a, b in kiln().result().to_source(*span(SIMPLIFIED, words))] == origins


@quickly
@given(documents())
def test_offsets_agree_both_ways(doc):
    result = doc.result()
    assert all(result.text[output.start : output.end] == output.text for output in result.outputs)
    for offset, character in enumerate(result.text):
        for start, end in result.to_source(offset, offset + 1):
            assert doc.text[start:end] == character
            assert any(first <= offset < stop for first, stop in result.to_result(start, end))


def test_jsonl_record():
    start = TEXT.index("The box")
    record = records(kiln())[3]
    assert (record["doc"], record["start"], record["source"]) == ("kiln.txt", start, TEXT[start:-2])
    assert record["signs"] == [{"start": start + 7, "end": start + 8, "tag": "SSMV"}]
    assert record["outputs"][1] == {
        "text": "The box contained letters.",
        "rules": ["participle"],
        "applications": [0],
        "pieces": [
            {"text": "The box", "start": start, "end": start + 7},
            {"text": " "},
            {"text": "contained", "start": start + 9, "end": start + 19, "inflected": True},
            {"text": " letters", "start": start + 19, "end": start + 27},
            {"text": "."},
        ],
    }
    assert record["applications"][0]["confidence"] == 0.85


def test_jsonl_has_unchanged_sentences_and_the_provenance_once():
    doc = kiln()
    heading, _, whole, _ = all_records = records(doc)
    assert heading["outputs"] == [
        {"text": "The Old Kiln", "rules": [], "pieces": [{"text": "The Old Kiln", "start": 0, "end": 12}]}
    ]
    assert whole["declined"][0]["reason"] == "the subject is negative"
    assert [record.get("provenance") for record in all_records] == [doc.provenance, None, None, None]


def test_jsonl_of_a_document_without_a_derivation(caplog):
    doc = kiln()
    doc.derivation = None
    assert [record["outputs"][0]["text"] for record in records(doc)] == [
        each["source"] for each in records(kiln())
    ]
    assert records(Document("Never analysed.")) == []
    assert "has no sentences" in caplog.text


@quickly
@given(documents())
def test_jsonl_has_one_line_for_each_sentence(doc):
    assert [record["source"] for record in records(doc)] == [
        doc.text[s.start : s.end] for s in doc.derivation
    ]


def test_notebook_view_marks_changes_and_escapes_text():
    assert "<del>which</del>" in kiln()._repr_html_()
    assert "<ins>It</ins>" in kiln()._repr_html_()
    assert "<script" not in hostile()._repr_html_()
    assert "a &lt; b" in Document("a < b")._repr_html_()
