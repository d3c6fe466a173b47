"""The ratings here are test data, made up to check the arithmetic."""

import csv
from pathlib import Path

import pytest
from evaluation_support import report_of, status_of, write_records
from openpyxl import load_workbook

from obpipe.evaluation.survey import SCALE, STATEMENTS, Item
from obpipe.evaluation.survey_sheets import read_sheet, write_sheet

ITEMS = [Item("", f"Output {n}.", "", f"Source {n}.", "news.txt", "coordination") for n in range(3)]
FIRST_ANSWER = len(Item._fields) + 1


def answered(path: Path, *rows: list[int | str | None]) -> Path:
    write_sheet(ITEMS, path)
    book = load_workbook(path)
    for number, row in enumerate(rows, 2):
        for column, answer in enumerate(row, FIRST_ANSWER):
            book.active.cell(number, column, answer)
    book.save(path)
    return path


def test_a_survey_holds_a_seeded_sample_of_rewrites_and_no_answers(tmp_path: Path) -> None:
    sources = [f"The shop opened at {n}, and a queue grew outside." for n in range(2, 10)]
    (tmp_path / "text.txt").write_text(" It rained. ".join(sources))
    for name, seed in (("a", "0"), ("b", "0"), ("c", "1")):
        options = "--sample", "4", "--seed", seed, "-o", tmp_path / f"{name}.xlsx"
        assert status_of("evaluate", "survey", "write", tmp_path / "text.txt", *options) == 0
    first, again, other = (read_sheet(tmp_path / f"{name}.xlsx") for name in "abc")
    assert first == again != other
    assert len(first) == 4
    for item, ratings in first:
        assert item.source in sources
        assert item.output == item.source.replace(", and a", ". A")
        assert "It rained." in (item.before, item.after)
        assert ratings == {}
    assert status_of("evaluate", "survey", "score", tmp_path / "a.xlsx") == 1


@pytest.mark.parametrize("text", ["=1+1", "+44 20", "-3", "@A1", "#N/A", "1/2", "007", "<b>&amp;</b> 🙂"])
def test_text_stays_text(tmp_path: Path, text: str) -> None:
    write_sheet([Item(*[text] * len(Item._fields))], tmp_path / "survey.xlsx")
    cells = load_workbook(tmp_path / "survey.xlsx").active[2][: len(Item._fields)]
    assert {(cell.value, cell.data_type) for cell in cells} == {(text, "s")}


def test_a_sheet_with_answers_is_never_replaced(tmp_path: Path) -> None:
    path = answered(tmp_path / "survey.xlsx", [5])
    (tmp_path / "text.txt").write_text("The shop opened at six, and a queue grew outside.")
    assert status_of("evaluate", "survey", "write", tmp_path / "text.txt", "-o", path) == 1
    assert read_sheet(path)[0].ratings == {"output_grammatical": 5}


def test_scores_are_over_the_means_of_items(tmp_path: Path) -> None:
    one = answered(tmp_path / "one.xlsx", [1, 2, 1], [1, 4, 3], [3, 5, 2])
    two = answered(tmp_path / "two.xlsx", [SCALE[0]], [" neither agree nor disagree"], [None, "5"])
    references = ({"source": item.source, "references": [item.output]} for item in ITEMS)
    gold = write_records(tmp_path / "gold.jsonl", *references)
    report = report_of("evaluate", "survey", "score", one, two, "--gold", gold)
    # The items' means for the first statement are 1, 2 and 3.
    grammatical = report["statements"]["output_grammatical"]
    assert (grammatical["mean"], *grammatical["interval"]) == pytest.approx((2, -0.484, 4.484), abs=1e-3)
    assert report["statements"]["same_meaning"] == {"items": 0, "mean": None, "interval": None}
    correlations = {(row["first"], row["second"]): row["r"] for row in report["correlations"]}
    assert correlations["output_grammatical", "output_easy"] == pytest.approx(0.5)
    assert correlations["output_grammatical", "similarity_to_gold"] is None
    # The differences 1, 2 and 2 give t = 5.
    assert report["p_grammatical"] == pytest.approx(1 - 5 / 27**0.5)
    assert report["constructs"]["coordination"]["output_easy"] == 2


@pytest.mark.parametrize("separator", ",;\t")
def test_a_sheet_saved_as_csv_reads_the_same(tmp_path: Path, separator: str) -> None:
    book = answered(tmp_path / "one.xlsx", [1, 2, 3, 4, 5], ["Agree"])
    with (tmp_path / "one.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(
            [["Reader 1"], [], *load_workbook(book).active.values, []]
        )
    assert read_sheet(tmp_path / "one.csv") == read_sheet(book)
    assert read_sheet(book)[0].ratings == dict(zip(STATEMENTS, range(1, 6), strict=True))


@pytest.mark.parametrize("answer", [0, 6, "4.5", "yes"])
def test_a_wrong_answer_is_named(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], answer: int | str
) -> None:
    assert status_of("evaluate", "survey", "score", answered(tmp_path / "one.xlsx", [1], [answer])) == 1
    assert f"one.xlsx, row 3: '{answer}' is no answer" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "message"), [("a.xlsx", "not a whole .xlsx"), ("a.csv", "no row has all the column")]
)
def test_another_file_is_refused(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], name: str, message: str
) -> None:
    (tmp_path / name).write_text("a,b\n1,2\n")
    assert status_of("evaluate", "survey", "score", tmp_path / name) == 1
    assert message in capsys.readouterr().err
