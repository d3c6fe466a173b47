"""The benchmark's inputs and its accounting. Nothing here depends on how long anything takes."""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.measure import measure
from benchmarks.texts import Texts
from obpipe import InputError

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


def test_inputs_have_no_repeated_sentence(tmp_path):
    (tmp_path / "source.txt").write_text(
        "Rain fell. Rain fell. We ran.\n\nWe ran. Dogs barked.\nRain fell.\n"
    )
    texts = Texts(tmp_path / "source.txt", tmp_path)
    assert texts.words(6).read_text() == "Rain fell. We ran.\n\nDogs barked.\n"
    with pytest.raises(InputError, match="has 6 words without repeats"):
        texts.words(7)


def test_memory_is_measured_and_capped():
    hungry = (sys.executable, "-c", "print(len(b'x' * 200 * 2**20))")
    assert 200 < measure(*hungry).megabytes < 250
    assert "MemoryError" in measure(*hungry, memory_cap=100 * 2**20).messages


def test_a_section_prints_its_table():
    command = [sys.executable, "-m", "benchmarks", "corpora", "--sections", "formats", "--pipelines", "ob1"]
    printed = subprocess.check_output([*command, "--scale", "0.0002"], cwd=ROOT, text=True)
    assert "| write gate |" in printed
    assert "| read inline |" in printed
