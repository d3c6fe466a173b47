"""Scores, agreement, confidence intervals and significance tests. Every interval is a 95% one."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

CONFIDENCE = 0.95
RESAMPLES = 1000

Totals = NDArray[np.float64]
Statistic = Callable[[Totals], float]
"""A score worked out from the column totals of a table that has one row of counts for each item."""


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float


class Interval(NamedTuple):
    low: float
    high: float


def ratio(part: float, whole: float) -> float:
    """``part / whole``, or 0 where there is no whole."""
    return float(part / whole) if whole else 0.0


def harmonic_mean(precision: float, recall: float) -> float:
    return ratio(2 * precision * recall, precision + recall)


def scores(correct: float, predicted: float, gold: float) -> Scores:
    return Scores(ratio(correct, predicted), ratio(correct, gold), ratio(2 * correct, predicted + gold))


def kappa(first: Sequence[Hashable], second: Sequence[Hashable]) -> float | None:
    """Cohen's kappa between two labellings of the same items; ``None`` where chance explains all."""
    size, counts = len(first), Counter(second)
    observed = size * sum(a == b for a, b in zip(first, second, strict=True))
    expected = sum(count * counts[label] for label, count in Counter(first).items())
    return (observed - expected) / (size**2 - expected) if expected < size**2 else None


def mean_interval(values: Sequence[float]) -> Interval | None:
    """Student's interval for a mean; it takes two values."""
    from scipy.stats import sem, t

    if len(values) < 2:
        return None
    mean, margin = np.mean(values), sem(values) * t.ppf((1 + CONFIDENCE) / 2, len(values) - 1)
    return Interval(float(mean - margin), float(mean + margin))


def bootstrap_interval(counts: ArrayLike, statistic: Statistic) -> Interval | None:
    """The percentile interval of a corpus-level score, over seeded resamples of the rows of ``counts``."""
    rows = np.asarray(counts, dtype=np.float64)
    if len(rows) < 2:
        return None
    random = np.random.default_rng(0)
    draws = (random.integers(len(rows), size=len(rows)) for _ in range(RESAMPLES))
    values = [statistic(np.bincount(draw, minlength=len(rows)) @ rows) for draw in draws]
    low, high = np.quantile(values, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return Interval(float(low), float(high))


def paired_t_test(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The two-tailed p-value for a difference between two means over the same items."""
    from scipy.stats import sem, t

    differences = np.subtract(first, second, dtype=np.float64)
    if len(differences) < 2:
        return None
    if not (error := sem(differences)):
        return 0.0 if differences.any() else 1.0
    return float(2 * t.sf(abs(differences.mean()) / error, len(differences) - 1))


def paired_randomisation_test(first: ArrayLike, second: ArrayLike, statistic: Statistic) -> float:
    """The two-tailed p-value for a difference in a corpus-level score, by swapping rows at random."""
    ours, theirs = np.asarray(first, dtype=np.float64), np.asarray(second, dtype=np.float64)
    our_total, their_total, differences = ours.sum(axis=0), theirs.sum(axis=0), ours - theirs
    observed = abs(statistic(our_total) - statistic(their_total))
    random = np.random.default_rng(0)
    shifts = (random.integers(2, size=len(ours)) @ differences for _ in range(RESAMPLES))
    gaps = [abs(statistic(our_total - shift) - statistic(their_total + shift)) for shift in shifts]
    return (1 + sum(gap >= observed - 1e-12 for gap in gaps)) / (1 + RESAMPLES)


def correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Pearson's r; ``None`` where either side never varies."""
    if len(set(first)) < 2 or len(set(second)) < 2:
        return None
    return float(np.corrcoef(first, second)[0, 1])
