"""Rebuilding what the rewriters and the decoder rely on."""

import json

import pytest

import obpipe
from obpipe.cli import main

JOINED = [f"The {noun} opened, and a queue formed." for noun in ("shop", "bank", "gate", "hall")]
RELATIVE = [f"The {noun}, which dates from 1840, still works." for noun in ("kiln", "pump", "clock", "lift")]


def test_confidence_falls_for_the_rule_that_is_judged_wrong(tmp_path):
    pipeline = obpipe.Pipeline.load(threshold=0.0)
    records = [
        {"source": text, "outputs": [each.text for each in pipeline(text).outputs()], "right": text in JOINED}
        for text in JOINED + RELATIVE
    ]
    (tmp_path / "judged.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert (
        main(["train", "confidence", str(tmp_path / "judged.jsonl"), "-o", str(tmp_path / "out.json")]) == 0
    )
    weights = json.loads((tmp_path / "out.json").read_text())
    assert weights["subject-relative"]["bias"] < 0 < weights["clause-coordination"]["bias"]

    (tmp_path / "start.json").write_text('{"subject-relative": {"bias": 3}, "age": {"bias": -1}}')
    adjusting = ["--start", str(tmp_path / "start.json"), "-o", str(tmp_path / "out.json")]
    assert main(["train", "confidence", str(tmp_path / "judged.jsonl"), *adjusting]) == 0
    weights = json.loads((tmp_path / "out.json").read_text())
    assert 0 < weights["subject-relative"]["bias"] < 3
    assert weights["age"] == {"bias": -1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{}", "judged.jsonl:1: expected"),
        ('{"source": "Hi.", "outputs": [], "right": true}', "both right and wrong"),
    ],
)
def test_unusable_judgements_are_refused(tmp_path, capsys, content, message):
    (tmp_path / "judged.jsonl").write_text(content)
    assert (
        main(["train", "confidence", str(tmp_path / "judged.jsonl"), "-o", str(tmp_path / "out.json")]) == 1
    )
    assert message in capsys.readouterr().err


def test_word_lists_leave_out_senses_that_are_names(tmp_path):
    (tmp_path / "data.noun").write_text(
        "  licence\n01 18 n 01 baker 0\n02 18 n 01 Crab 0\n03 05 n 01 crab 0\n"
        "04 06 n 01 building 0\n05 06 n 01 inn 0 001 @ 04 n\n"
    )
    (tmp_path / "index.noun").write_text("baker n 1 0 1 0 01\ncrab n 2 0 2 0 02 03\ninn n 1 0 1 0 05\n")
    (tmp_path / "index.verb").write_text("arrive v 1 0 1 0 05\nbake v 1 0 1 0 04\n")
    (tmp_path / "data.verb").write_text(
        "04 30 v 01 bake 0 01 + 08 00 | a\n05 38 v 01 arrive 0 01 + 02 00 | b\n"
    )
    assert main(["train", "words", str(tmp_path), "-o", str(tmp_path)]) == 0
    assert (tmp_path / "person-nouns.txt").read_text().splitlines()[-1] == "baker"
    assert (tmp_path / "place-nouns.txt").read_text().splitlines()[-1] == "inn"
    assert (tmp_path / "verbs.txt").read_text().splitlines()[-1] == "arrive, bake"
    assert (tmp_path / "transitive-verbs.txt").read_text().splitlines()[-1] == "bake"
    assert (tmp_path / "intransitive-verbs.txt").read_text().splitlines()[-1] == "arrive"


def test_the_grammar_lists_only_the_steps_that_trees_show(tmp_path):
    words = " ".join(["(NN dog)"] * 7)
    (tmp_path / "own-train.trees").write_text(f"(ROOT (S (NP-SBJ {words}) (VP (VBD ran))))\n" * 5)
    assert main(["train", "grammar", str(tmp_path), "-o", str(tmp_path / "grammar.txt")]) == 0
    steps = [
        line.split()[1:3] for line in (tmp_path / "grammar.txt").read_text().splitlines() if line[:2] == "S "
    ]
    assert steps == [["SBJ+", "VP"], ["VP+", "$"], ["^", "SBJ"]]
