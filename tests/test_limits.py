"""Outsized and hostile input ends in a result or a clear refusal."""

import re
from pathlib import Path

import pytest

from benchmarks.hostile import hostile_files
from obpipe import limits, load
from obpipe.cli import main

FILES = hostile_files()


@pytest.fixture
def simplify(tmp_path):
    def run(name, *options):
        (tmp_path / name).write_bytes(FILES[name])
        return main(["simplify", str(tmp_path / name), "-q", *map(str, options)])

    return run


@pytest.mark.parametrize(
    ("name", "cause"),
    [("entity-bomb.xml", "entities expand"), ("50000-deep.xml", "depth limit"), ("binary.txt", "binary")],
)
def test_a_hostile_file_is_refused_in_one_line(simplify, name, cause, capsys):
    assert simplify(name) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err.partition(name)[2]


@pytest.mark.parametrize("pipeline", ["default", "ob1", "lee-don"])
def test_an_outsized_sentence_passes_through_with_its_reason(simplify, pipeline, tmp_path):
    assert (
        simplify(
            "sentence-of-30000-words.txt", "--pipeline", pipeline, "--to", "xml", "-o", tmp_path / "a.xml"
        )
        == 0
    )
    doc = load(tmp_path / "a.xml")
    assert doc.simplified_text == doc.text
    assert f"more than {limits.MAX_SENTENCE_TOKENS} tokens" in doc.derivation[0].declined[0].reason


@pytest.mark.parametrize("pipeline", ["default", "ob1"])
@pytest.mark.parametrize("name", [name for name in FILES if "coordinations" in name])
def test_many_coordinations_give_a_bounded_result_that_loses_no_clause(simplify, name, pipeline, capsys):
    assert simplify(name, "--pipeline", pipeline) == 0
    result = capsys.readouterr().out
    assert result.count(".") <= limits.MAX_OUTPUTS
    assert {int(number) for number in re.findall(r"\d+", result)} == set(range(25))


def test_an_outsized_file_is_refused(tmp_path, capsys):
    with (tmp_path / "huge.txt").open("wb") as sparse:
        sparse.truncate(50 * limits.MAX_DOCUMENT_BYTES)
    assert main(["simplify", str(tmp_path / "huge.txt")]) == 1
    assert "huge.txt: larger than the limit" in capsys.readouterr().err


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_the_manual_gives_every_limit(name):
    manual = (Path(__file__).parents[1] / "docs" / "command-line.md").read_text(encoding="utf-8")
    value = getattr(limits, name)
    shown = f"{value // 1_000_000:,} MB" if name.endswith("_BYTES") else f"{value:,}"
    assert f"| {shown} " in manual.partition("## Limits")[2]
