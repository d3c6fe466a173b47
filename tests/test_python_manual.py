"""The examples of the Python manual."""

import doctest
from pathlib import Path


def test_the_examples_give_what_the_manual_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(
        str(Path(__file__).parents[1] / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > 0
    assert results.failed == 0
