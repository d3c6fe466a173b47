"""Replaying a stored derivation."""

from pathlib import Path

import pytest
from derivations import documents, kiln
from hypothesis import given, settings

import obpipe
from obpipe.cli import main
from obpipe.decisions import undo
from obpipe.replay import original_pipeline, replay

CORPORA = Path(__file__).parents[1] / "corpora"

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


def test_sound_documents_are_valid(capsys):
    obpipe.save(kiln(), "kiln.xml")
    obpipe.save(kiln(), "view.xml", view="simplified")
    assert main(["validate", "kiln.xml", "view.xml"]) == 0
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


def test_shipped_rules_are_run_again_and_notice_words_that_changed_places(capsys):
    doc = obpipe.simplify("The kiln, which dates from 1840, is cold.", "ob1", max_words=3)
    assert validate_edited(doc, "", "") == 0
    assert "with the rules that made them" in capsys.readouterr().out
    forms = doc.derivation[0].forms
    forms[1] = forms[1][::-1]
    assert replay(doc) == []
    assert validate_edited(doc, "", "") == 1
    assert "gives 'The kiln is cold.'" in capsys.readouterr().err


@pytest.mark.parametrize(
    "pipeline", [None, [], {"name": []}, {"name": "ob1", "stages": [1]}, {"name": "own.toml"}]
)
def test_no_other_pipeline_is_loaded_on_a_documents_word(pipeline):
    Path("own.toml").write_text('[[stage]]\nname = "tokeniser"\n')
    doc = kiln()
    doc.provenance |= {"pipeline": pipeline, "version": obpipe.__version__}
    assert original_pipeline(doc) is None


@pytest.mark.parametrize("sample", sorted(CORPORA.glob("*.txt")), ids=lambda path: path.name)
@pytest.mark.parametrize("pipeline", ["ob1", "default"])
def test_real_derivations_replay_before_and_after_undoing(sample, pipeline):
    obpipe.save(obpipe.simplify(obpipe.load(sample), pipeline), "saved.xml")
    doc = obpipe.load("saved.xml")
    rules = original_pipeline(doc)
    assert rules is not None
    assert replay(doc, rules) == []
    undo(
        doc,
        [(n, len(each.applications) - 1) for n, each in enumerate(doc.derivation, 1) if each.applications],
    )
    assert doc.provenance["decisions"]
    assert replay(doc, rules) == []


@pytest.mark.parametrize("to", ["xml", "gate", "inline"])
def test_a_sign_tag_from_outside_the_scheme_is_reported(to, tmp_path, capsys):
    doc = obpipe.annotate("The ferry was late, and we missed the train.", "ob1")
    (tmp_path / "a.xml").write_text(
        obpipe.render(doc, to).replace('"CEV"', '"cev"').replace(">CEV<", ">cev<")
    )
    for command, status in (("validate", 1), ("simplify", 0)):
        assert main([command, str(tmp_path / "a.xml")]) == status
        assert "'cev', which is not of the scheme; did you mean CEV?" in capsys.readouterr().err
