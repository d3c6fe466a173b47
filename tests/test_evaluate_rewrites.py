import gzip
from pathlib import Path
from typing import Any

import pytest
from evaluation_support import report_of, status_of, write_records

BAKERY = "The bakery opened at six, and a queue grew outside."
BAKERY_SPLIT = "The bakery opened at six. A queue grew outside."
KILN = "The kiln, which dates from 1840, still works."
KILN_SPLIT = "The kiln still works. The kiln dates from 1840."
RAIN = "It rained all night."


def record(source: str, *references: str, **more: Any) -> dict[str, Any]:
    return {"source": source, "references": references, **more}


def signs(source: str, sign: str, tag: str) -> list[dict[str, Any]]:
    return [{"start": source.index(sign), "end": source.index(sign) + len(sign), "tag": tag}]


@pytest.fixture
def gold(tmp_path: Path) -> Path:
    records = record(BAKERY, BAKERY_SPLIT), record(KILN, KILN_SPLIT), record(RAIN, RAIN)
    return write_records(tmp_path / "gold.jsonl", *records)


def test_an_output_file_is_scored_beside_the_source(gold: Path, tmp_path: Path) -> None:
    output = tmp_path / "theirs.txt"
    output.write_bytes(f"\ufeff{BAKERY_SPLIT}\r\n{KILN}\r\n{RAIN}\r\n\r\n".encode())
    report = report_of("evaluate", "rewrites", gold, "--system", output)
    # Three of the four sentences that were output are among the five that were wanted.
    expected = {
        "precision": 3 / 4,
        "recall": 3 / 5,
        "f1": 2 / 3,
        "count_agreement": 2 / 3,
        "share_split": 1 / 3,
    }
    assert {name: report[name] for name in expected} == pytest.approx(expected)
    (source,) = report["compared"]
    assert (source["f1"], source["share_split"]) == (1 / 4, 0)
    assert source["sari"] < report["sari"] < 100


def test_a_pipeline_scores_as_its_output_does(gold: Path, tmp_path: Path) -> None:
    sources, output = tmp_path / "sources.txt", tmp_path / "output.txt"
    sources.write_text(f"{BAKERY}\n{KILN}\n{RAIN}\n")
    assert status_of("simplify", sources, "--lines", "-o", output) == 0
    report = report_of("evaluate", "rewrites", gold, "--against-system", output, "--against", "ob1")
    _, pipeline, file = report["compared"]
    assert (pipeline["system"], file["system"]) == ("ob1", "output.txt")
    assert (file["sari"], file["p_sari"], file["count_agreement"]) == (report["sari"], 1, 1)
    assert [rule["place_precision"] for rule in report["rules"].values()] == [1, 1]
    assert all(rule["sari_gain"] > 0 for rule in report["rules"].values())
    assert {name: row["examples"] for name, row in report["types"].items()} == {"type 1": 1, "type 2": 1}


def test_tokenised_lower_case_references_have_their_sentences_counted(tmp_path: Path) -> None:
    gold = write_records(
        tmp_path / "gold.jsonl", record(BAKERY, "the bakery opened at six . a queue grew outside .")
    )
    packed = tmp_path / "gold.jsonl.gz"
    packed.write_bytes(gzip.compress(gold.read_bytes()))
    report = report_of("evaluate", "rewrites", packed)
    # Of SARI's twelve scores, that for added words is 0, since the rewrite has no new one.
    assert (report["sari"], report["f1"], report["count_agreement"]) == pytest.approx((100 * 11 / 12, 1, 1))


@pytest.mark.parametrize(
    ("options", "examples"), [("--limit 2", 2), ("--limit 9", 3), ("--type 1", 1), ("--type 2", 1)]
)
def test_choosing_records(gold: Path, options: str, examples: int) -> None:
    assert report_of("evaluate", "rewrites", gold, *options.split())["examples"] == examples


def test_oracle_and_baseline_signs_drive_the_rules(tmp_path: Path) -> None:
    bare = "The bakery opened at six and a queue grew outside."
    gold = write_records(tmp_path / "gold.jsonl", record(bare, BAKERY_SPLIT, signs=signs(bare, "and", "CCV")))
    report = report_of(
        "evaluate", "rewrites", gold, "--pipeline", "ob1", "--signs", "oracle", "--signs", "baseline"
    )
    # By the majority tags, "and" without a comma links verb phrases.
    assert (report["f1"], report["compared"][1]["f1"]) == (1, 0)


@pytest.mark.parametrize(
    ("example", "category"),
    [
        (record(BAKERY, BAKERY_SPLIT), None),
        (record(BAKERY, BAKERY), "extra split"),
        (record(BAKERY, BAKERY, signs=signs(BAKERY, ", and", "CMN1")), "sign tagging"),
        (record(RAIN, "It rained. That went on all night.", signs=[]), "missing pattern"),
        (record(RAIN, "It rained. That went on all night."), "missing pattern or sign tagging"),
        (record(RAIN, "Rain fell until dawn."), "reworded reference"),
        (record(BAKERY, "The bakery opened at six. At six a queue grew outside."), "left conjoin too wide"),
        (record(BAKERY, "The bakery opened at six. Outside, a queue grew."), "incorrect transformation"),
        (
            record(KILN, "The kiln still works in 1840. The kiln dates back."),
            "relative clause too wide",
        ),
    ],
)
def test_error_categories(tmp_path: Path, example: dict[str, Any], category: str | None) -> None:
    errors = report_of("evaluate", "rewrites", write_records(tmp_path / "gold.jsonl", example))["errors"]
    assert errors == ({category: {"count": 1, "share": 1}} if category else {})


def test_coverage_falls_as_the_threshold_rises(gold: Path, tmp_path: Path) -> None:
    curve = report_of("evaluate", "rewrites", gold, "--plot", tmp_path / "curve.png")["curve"]
    coverage = [row["share_split"] for row in curve]
    assert coverage == sorted(coverage, reverse=True)
    assert coverage[0] == pytest.approx(2 / 3)
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", "", "there are no records"),
        (b'{"source": "A."', "", "line 1: not one JSON object"),
        (b'\n["A."]', "", 'line 2: a record is an object whose "source"'),
        (b'{"source": "A."}', "", 'no "references"'),
        (b'{"source": "A.", "references": "A."}', "", "must be a list of strings"),
        (
            b'{"source": "A.", "references": ["A."], "signs": [{"start": 0, "end": 9, "tag": "CEV"}]}',
            "",
            '"signs" must',
        ),
        (b'{"source": "A.", "references": ["A."]}', "--signs oracle", "oracle signs need"),
        (b'{"source": "A.", "references": ["A."]}', "--type 2", "no source is of type 2"),
        (b'{"source": "%s", "references": ["A."]}' % (b"a " * 3000), "", "longer than the limit"),
        (b'{"source": "caf\xe9"}', "", "not valid UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_gold_gets_one_line(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], content: bytes, options: str, message: str
) -> None:
    (tmp_path / "gold.jsonl").write_bytes(content)
    assert status_of("evaluate", "rewrites", tmp_path / "gold.jsonl", *options.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_an_output_file_needs_a_line_for_each_record(
    gold: Path, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    (tmp_path / "theirs.txt").write_text(RAIN)
    assert status_of("evaluate", "rewrites", gold, "--system", tmp_path / "theirs.txt") == 1
    assert "1 lines for 3 records" in capsys.readouterr().err


def test_readability_before_and_after(tmp_path: Path) -> None:
    (tmp_path / "text.txt").write_text(f"{BAKERY} {RAIN}")
    measures = report_of("evaluate", "readability", tmp_path / "text.txt")["measures"]
    assert measures["sentence_length"] == pytest.approx(
        {"before": 14 / 2, "after": 13 / 3, "change": 13 / 3 - 7}
    )
    assert measures["approximate_syntactic_simplicity"] == {"before": 0.5, "after": 1, "change": 0.5}
