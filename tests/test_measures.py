"""Each expected value was worked out by hand from the measure's definition."""

import math
from typing import Any

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe.evaluation import overlap, statistics
from obpipe.evaluation.readability import Tagged, count, measures, syllables
from obpipe.evaluation.report import render

FIRST = "y" * 25 + "n" * 25
SECOND = "y" * 20 + "n" * 5 + "y" * 10 + "n" * 15


@pytest.mark.parametrize(
    ("measure", "arguments", "expected"),
    [
        (statistics.scores, (3, 4, 6), (0.75, 0.5, 0.6)),
        (statistics.scores, (0, 0, 0), (0, 0, 0)),
        # Observed agreement 0.7, and 0.5 by chance.
        (statistics.kappa, (FIRST, SECOND), 0.4),
        (statistics.kappa, ("yy", "yy"), None),
        # The tables give 4.3027 for t with two degrees of freedom.
        (statistics.mean_interval, ([1, 2, 3],), (2 - 4.3027 / math.sqrt(3), 2 + 4.3027 / math.sqrt(3))),
        (statistics.mean_interval, ([1],), None),
        # Here t squared is 12, and with two degrees of freedom p is 1 - t / sqrt(2 + t squared).
        (statistics.paired_t_test, ([2, 4, 6], [1, 2, 3]), 1 - math.sqrt(12 / 14)),
        (statistics.paired_t_test, ([1, 2], [1, 2]), 1),
        (statistics.correlation, ([1, 2, 3], [1, 3, 2]), 0.5),
        (statistics.correlation, ([1, 2, 3], [5, 5, 5]), None),
        (overlap.similarity, ("kitten", "sitting"), 1 - 3 / 7),
        (overlap.similarity, ("It works.", "it works ."), 1),
    ],
)
def test_measure(measure: Any, arguments: tuple[Any, ...], expected: Any) -> None:
    assert measure(*arguments) == pytest.approx(expected, abs=1e-4)


def test_resampling_approaches_the_exact_answers() -> None:
    def share(totals: statistics.Totals) -> float:
        return float(totals[0] / totals[1])

    # Half of 400 has a standard error of 0.025.
    interval = statistics.bootstrap_interval([[1, 1], [0, 1]] * 200, share)
    assert interval == pytest.approx((0.451, 0.549), abs=0.006)
    # Of the 8 ways to swap three rows, 2 leave the whole gap.
    p = statistics.paired_randomisation_test([[1, 1]] * 3, [[0, 1]] * 3, share)
    assert p == pytest.approx(0.25, abs=0.04)


@pytest.mark.parametrize(
    ("source", "output", "references", "xu", "easse"),
    [
        # Of twelve scores, adding, keeping and deleting words and adding and deleting bigrams are perfect.
        ("a b", "a c", ["a c"], 5 / 12, 5 / 12),
        ("A b.", "a c .", ["a  c."], 7 / 12, 7 / 12),
        # One reference of two deletes "b": precision 1/2 for Xu, F 2/3 for EASSE, in words and in bigrams.
        ("a b", "a", ["a", "a b"], (2 / 3 + 1 / 2 + 1 / 2) / 12, (4 / 5 + 2 / 3 + 2 / 3) / 12),
        ("a b c d", "a b c d", ["a b c d"], 4 / 12, 4 / 12),
    ],
)
def test_sari(source: str, output: str, references: list[str], xu: float, easse: float) -> None:
    assert overlap.sentence_sari(source, output, references) == pytest.approx(xu)
    counts = np.array(overlap.sari_counts(source, output, references), dtype=float)
    assert overlap.corpus_sari(counts) == pytest.approx(100 * easse)


TEXTS = st.lists(st.sampled_from("abc."), max_size=8).map(" ".join)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(TEXTS, TEXTS, st.lists(TEXTS, min_size=1, max_size=3))
def test_sari_is_bounded_and_ignores_the_order_of_references(
    source: str, output: str, references: list[str]
) -> None:
    value = overlap.sentence_sari(source, output, references)
    assert 0 <= value <= 1
    assert value == pytest.approx(overlap.sentence_sari(source, output, references[::-1]))


@pytest.mark.parametrize(
    ("outputs", "references", "matched"),
    [
        (["a" * 21], ["a" * 20 + "b"], 1),
        (["a" * 10], ["a" * 9 + "b"], 0),
        (["It rained.", "It rained."], ["It rained."], 1),
        (["We left.", "It rained."], ["It rained.", "We left.", "It cleared."], 2),
        ([], ["It rained."], 0),
    ],
)
def test_matched_sentences(outputs: list[str], references: list[str], matched: int) -> None:
    assert overlap.matched_sentences(outputs, references) == matched


@pytest.mark.parametrize(
    "divided",
    [
        *("cat", "make", "ta-ble", "ta-bles", "walked", "want-ed", "called", "set-tled", "box-es", "miles"),
        *("go-ing", "ra-di-o", "na-tion", "peo-ple", "the", "hos-pi-tal", "ac-tu-al", "1840"),
    ],
)
def test_syllables(divided: str) -> None:
    assert syllables(divided.replace("-", "")) == divided.count("-") + 1


def test_readability() -> None:
    sentences = [
        "the/DT old/JJ dog/NN has/VBZ barked/VBN ./.",
        "dogs/NNS are/VBP loud/JJ because/IN cats/NNS run/VBP ./.",
        "we/PRP did/VBD n't/RB sleep/VB ./.",
    ]
    tagged = [[Tagged(*word.split("/")) for word in sentence.split()] for sentence in sentences]
    assert measures(count(tagged)) == pytest.approx(
        {
            "sentences": 3,
            "words": 14,
            "sentence_length": 14 / 3,
            "flesch_kincaid_grade": 0.39 * 14 / 3 + 11.8 * 15 / 14 - 15.59,
            # old, barked; loud, because, run; n't, sleep
            "idea_density": 7 / 14,
            "approximate_referential_cohesion": 1 / 2,
            "approximate_deep_cohesion": 100 / 14,
            "approximate_syntactic_simplicity": 2 / 3,
            # The first pair shares its tense, and the second its aspect.
            "approximate_temporality": 2 / 4,
        }
    )


def test_a_report_becomes_figures_and_tables() -> None:
    report = {"sari": 41.234, "interval": (0.5, 1.0), "p": None, "rules": {"age": {"count": 2}}, "none": {}}
    assert [line.split() for line in render(report).splitlines()] == [
        ["sari", "41.23"],
        ["interval", "[0.500,", "1.000]"],
        ["p", "-"],
        [],
        ["rules", "count"],
        ["age", "2"],
    ]
