"""Replaying a stored derivation."""

from pathlib import Path

import pytest
from derivations import documents, kiln
from hypothesis import given, settings

import obpipe
from obpipe.cli import main
from obpipe.replay import replay

EDITS = [
    (
        "> is cold</piece>",
        "> is hot</piece>",
        "sentence 2",
        "has ' is hot' where the source, at 49-57, has ' is cold'",
    ),
    (
        "<piece>It</piece>",
        "<piece>It never</piece>",
        "sentence 2",
        "'never', which verb-phrases did not put in",
    ),
    (">contained<", ">lost<", "sentence 4", "'lost', which participle did not put in"),
    (
        '<piece start="49" end="57"> is cold</piece>',
        "",
        "sentence 2",
        "'is cold', at 50-57, is in no product",
    ),
    (
        "<piece>It</piece>",
        '<piece start="44" end="48">1840</piece>',
        "sentence 2",
        "has '1840', which the input of verb-phrases lacks",
    ),
    ('products="3 4"', 'products="3"', "sentence 2", "no application gives 'It stands empty.'"),
    ("looked.</piece>", "left.</piece>", "sentence 3", "is not the document's text"),
    ('products="3 4"', 'products="3 4 1"', "line", "derived from itself"),
    ('products="3 4"', 'products="3 9"', "line", "form 9"),
]


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def validate_edited(doc, old, new):
    saved = obpipe.render(doc, "xml")
    assert old in saved
    Path("edited.xml").write_bytes(saved.replace(old, new, 1).encode())
    return main(["validate", "edited.xml"])


def test_a_sound_document_is_valid(capsys):
    obpipe.save(kiln(), "kiln.xml")
    assert main(["validate", "kiln.xml"]) == 0
    assert "kiln.xml: valid; applications replayed: 3" in capsys.readouterr().out


@pytest.mark.parametrize(("old", "new", "place", "cause"), EDITS)
def test_an_edit_is_reported_with_its_place(old, new, place, cause, capsys):
    assert validate_edited(kiln(), old, new) == 1
    message = capsys.readouterr().err
    assert "edited.xml" in message
    assert place in message
    assert cause in message


def test_one_bad_file_does_not_hide_the_others(capsys):
    obpipe.save(kiln(), "kiln.xml")
    Path("cut.xml").write_bytes(Path("kiln.xml").read_bytes()[:900])
    assert main(["validate", "."]) == 1
    captured = capsys.readouterr()
    assert "cut.xml" in captured.err
    assert "kiln.xml: valid" in captured.out


@settings(max_examples=60, derandomize=True, deadline=None)
@given(documents())
def test_sound_derivations_have_no_faults(doc):
    assert replay(doc) == []
