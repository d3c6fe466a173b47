"""``obpipe diff``."""

import json

import pytest
from derivations import kiln
from gate_support import spans
from hypothesis import given, settings

from obpipe import Document, formats
from obpipe.annotations import Annotation, AnnotationSet
from obpipe.cli import main
from obpipe.evaluation.annotation_diff import AnnotationDiff

TEXT = "abcdefghijklmnopqrst"
# Key, response, and the numbers of correct, partial, missing and spurious annotations.
PAIRINGS = [
    ("0-4", "0-4", (1, 0, 0, 0)),
    ("0-4", "2-6", (0, 1, 0, 0)),
    ("0-4", "4-6", (0, 0, 1, 1)),
    ("3-3", "3-3", (1, 0, 0, 0)),
    ("0-4-x", "0-4-y", (0, 0, 1, 1)),
    ("0-4-x", "2-6-y", (0, 0, 1, 1)),
    ("0-4-x", "0-4", (0, 0, 1, 1)),
    ("0-4", "0-4-y", (1, 0, 0, 0)),
    ("0-4", "0-2 0-4 0-4", (1, 0, 0, 2)),
    ("0-4 4-8", "2-6 6-9", (0, 2, 0, 0)),
]


def marked(**sets):
    """Each set is written as start-end or start-end-tag, with spaces between."""
    doc = Document(TEXT, "a")
    for name, written in sets.items():
        parts = [each.split("-") for each in written.split()]
        found = [Annotation("Name", int(a), int(b), {"tag": tag[0]} if tag else {}) for a, b, *tag in parts]
        doc.sets[name] = AnnotationSet(found)
    return doc


def compare(key, response, **options):
    diff = AnnotationDiff(**options)
    diff.add(key, response)
    return diff.report()


def counts(report, kind="Name"):
    return tuple(report["counts"][kind][name] for name in ("correct", "partial", "missing", "spurious"))


@pytest.mark.parametrize(("key", "response", "expected"), PAIRINGS)
def test_pairing(key, response, expected):
    assert counts(compare(marked(Key=key), marked(Ours=response))) == expected


@settings(derandomize=True, deadline=None, max_examples=50)
@given(spans(TEXT))
def test_a_document_agrees_with_itself(found):
    doc = marked(Key=" ".join(f"{start}-{end}" for start, end in found))
    assert counts(compare(doc, doc), "all types") == (len(found), 0, 0, 0)


def test_scores():
    report = compare(marked(Key="0-2 3-5 6-8 9-11"), marked(Key="0-2 3-4 15-16"))
    assert report["strict"]["Name"] == pytest.approx({"precision": 1 / 3, "recall": 1 / 4, "f": 2 / 7})
    assert report["lenient"]["Name"] == pytest.approx({"precision": 2 / 3, "recall": 1 / 2, "f": 4 / 7})
    assert report["average"]["Name"] == pytest.approx({"precision": 1 / 2, "recall": 3 / 8, "f": 3 / 7})
    assert compare(marked(Key="0-2"), marked())["strict"]["Name"] == {"precision": 1, "recall": 0, "f": 0}


def test_kappa_features_and_named_sets():
    doc = marked(first="0-1-x 1-2-x 2-3-y 3-4-y", second="0-1-x 1-2-y 2-3-y 3-4-y")
    report = compare(doc, doc, key_set="first", response_set="second")
    assert report["counts"]["Name"]["kappa"] == 0.5
    assert [(each["text"], each["features"]) for each in report["differences"]] == [("b", "tag: 'x' -> 'y'")]
    assert counts(compare(doc, doc, key_set="first")) == (3, 0, 1, 1)
    assert counts(compare(doc, doc, key_set="first", features=[])) == (4, 0, 0, 0)


def test_folders_pair_across_formats_and_report_what_is_left(tmp_path, capsys):
    wrong = kiln()
    wrong.layers["Sign"].features["tag"][0] = "CEV"
    files = {"key/a.xml": kiln(), "key/b.xml": kiln(), "key/c.xml": kiln(), "key/alone.xml": kiln()}
    files |= {"out/a.bdocjs": wrong, "out/b.xml": kiln(), "out/c.xml": Document("The Odd Kiln")}
    for name, doc in files.items():
        formats.save(doc, tmp_path / name)
    assert main(["diff", str(tmp_path / "key"), str(tmp_path / "out"), "--type", "Sign", "--json"]) == 1
    printed = capsys.readouterr()
    assert counts(json.loads(printed.out), "Sign") == (7, 0, 1, 1)
    assert "alone.xml: has no counterpart" in printed.err and "differ from offset 5" in printed.err


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ([], 0, "lenient"),
        (["--key-set", "Gold"], 2, "no set 'Gold'; it has 'Key'"),
        (["--type", "X"], 2, "'X'"),
        (["--features", "tga"], 2, "no compared annotation has the feature 'tga'"),
    ],
)
def test_two_files(options, status, message, tmp_path, capsys):
    formats.save(marked(Key="0-4"), path := tmp_path / "a.xml", "gate")
    assert main(["diff", str(path), str(path), *options]) == status
    assert message in "".join(capsys.readouterr())


def test_scores_over_nothing_come_with_a_warning(tmp_path, capsys):
    (path := tmp_path / "a.txt").write_text("Rain fell.")
    assert main(["diff", str(path), str(path)]) == 0
    assert "neither side has any annotations" in capsys.readouterr().err
