"""Applying an editor's decisions, and the pages of a folder."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest
from derivations import SIMPLIFIED, documents, hostile, kiln
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

import obpipe
from obpipe.cli import main
from obpipe.decisions import identity, undo
from obpipe.replay import replay

quickly = settings(max_examples=60, derandomize=True, deadline=None)
UNDONE = SIMPLIFIED.replace("is cold. It stands", "is cold and stands")
STEP = {"sentence": 2, "application": 1}


@pytest.fixture(autouse=True)
def _with_saved_document(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    obpipe.save(kiln(), "in/kiln.xml")


def decisions(**changes):
    return json.dumps({**identity(kiln()), "undo": [STEP], **changes})


def export(content, *options, source="in/kiln.xml"):
    Path("kiln.decisions.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    return main(["export", source, "--decisions", "kiln.decisions.json", *options])


def all_steps(doc):
    return [(n, index) for n, each in enumerate(doc.derivation, 1) for index in range(len(each.applications))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_export_applies_decisions(encoding, capsys):
    assert export(decisions().encode(encoding), "--to", "text") == 0
    assert capsys.readouterr().out == UNDONE


def test_provenance_stays_and_records_the_decisions():
    assert export(decisions(), "--to", "xml", "-o", "reviewed.xml") == 0
    doc = obpipe.load("reviewed.xml")
    (decided,) = doc.provenance.pop("decisions")
    assert doc.provenance == kiln().provenance
    assert decided["undo"] == [{**STEP, "rule": "verb-phrases"}]
    assert [(each.rule, each.reason) for each in doc.derivation[1].declined] == [
        ("verb-phrases", "undone in review")
    ]
    assert [output.rules for output in doc.outputs(sentence=2)] == [["subject-relative"]] * 2
    assert main(["validate", "reviewed.xml"]) == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (decisions(source_sha256="0"), "another text"),
        (decisions(derivation_sha256="0"), "other rewrites"),
        (decisions(undo=[{"sentence": 2, "application": -1}]), "has no application -1"),
        (decisions(undo=[{"sentence": 0, "application": 0}]), "sentence 0"),
        (decisions(undo=[{"sentence": "2", "application": 0}]), "not a decisions file"),
        (decisions(format="other"), "not a decisions file"),
        ("[]", "not a decisions file"),
        (decisions()[:-5], "not JSON"),
        (b"\xff\x00\xfe", "not JSON"),
    ],
)
def test_decisions_that_do_not_fit_are_refused(content, cause, capsys):
    assert export(content, "--to", "text", "-o", "out.txt") == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "kiln.decisions.json" in line
    assert cause in line
    assert not Path("out.txt").exists()


def test_plain_text_needs_simplify(capsys):
    Path("kiln.txt").write_bytes(kiln().text.encode())
    assert export(decisions(), "--to", "text", source="kiln.txt") == 1
    assert "give --decisions to simplify" in capsys.readouterr().err


def test_the_decisions_file_is_never_overwritten():
    assert export(decisions(), "--to", "text", "-o", "kiln.decisions.json") == 2


def test_a_folder_of_decisions_is_matched_by_text_and_noticed_on_resuming():
    obpipe.save(hostile(), "in/other.xml")
    command = ["export", "in", "--to", "text", "-o", "out", "--resume"]
    assert main(command) == 0
    Path("renamed.decisions.json").write_text(decisions())
    assert main([*command, "--decisions", "."]) == 0
    assert Path("out/kiln.txt").read_bytes().decode() == UNDONE
    assert Path("out/other.txt").read_bytes().decode() == hostile().simplified_text
    Path("renamed.decisions (1).json").write_text(decisions(undo=[]))
    assert main([*command, "--decisions", "."]) == 1


@quickly
@given(documents())
def test_undoing_every_application_restores_the_source(doc):
    undo(doc, all_steps(doc))
    assert doc.simplified_text == doc.text


@quickly
@given(documents(), st.randoms(use_true_random=False))
def test_any_decisions_leave_a_sound_derivation(doc, random):
    undo(doc, [step for step in all_steps(doc) if random.random() < 0.4])
    loaded = obpipe.formats.read(obpipe.render(doc, "xml").encode(), "saved.xml")
    assert replay(loaded) == []
    assert [output.text for output in loaded.outputs()] == [output.text for output in doc.outputs()]


def test_a_folder_gets_an_index_of_its_pages():
    obpipe.save(kiln(), "in/index.xml")
    obpipe.save(hostile(), "in/deep/a #1 & <b>.xml")
    Path("in/broken.xml").write_text("<obpipe")
    assert main(["export", "in", "--to", "html", "-o", "out"]) == 1
    rows = html.parse("out/index.html").findall(".//tbody/tr")
    assert [[cell.text_content() for cell in row] for row in rows] == [
        ["deep/a #1 & <b>", "1", "1", "2", "0", "90%"],
        ["index.xml", "4", "2", "7", "0", "62%"],
        ["kiln", "4", "2", "7", "0", "62%"],
    ]
    assert all(Path("out", unquote(row.find(".//a").get("href"))).is_file() for row in rows)


def test_decisions_that_an_edit_of_the_text_has_outdated_are_named(capsys):
    Path("kiln.decisions.json").write_text(decisions(source_sha256="0" * 64))
    assert main(["export", "in", "--to", "text", "--decisions", "."]) == 0
    printed = capsys.readouterr()
    assert printed.out == SIMPLIFIED
    assert "kiln.decisions.json: was made for another text" in printed.err
