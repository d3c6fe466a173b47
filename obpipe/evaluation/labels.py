"""Scores for any task that gives each item one label."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import bootstrap_interval, ratio, scores

Item = TypeVar("Item")

Pair = tuple[str, str]
"""An item's gold label and its predicted one."""


def grouped(items: Iterable[Item], key: Callable[[Item], str]) -> dict[str, list[Item]]:
    """The items under their keys, the largest group first."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def accuracy(pairs: Sequence[Pair]) -> float:
    return ratio(sum(gold == predicted for gold, predicted in pairs), len(pairs))


def accuracy_interval(documents: Iterable[Sequence[Pair]]) -> tuple[float, float] | None:
    """Whole documents are resampled, since the errors in one document are not independent."""
    counts = [(sum(gold == predicted for gold, predicted in pairs), len(pairs)) for pairs in documents]
    return bootstrap_interval(counts, lambda totals: ratio(totals[0], totals[1]))


def score_row(correct: int, predicted: int, gold: int) -> Report:
    counts = {
        "support": gold,
        "true_pos": correct,
        "false_pos": predicted - correct,
        "false_neg": gold - correct,
    }
    return {**scores(correct, predicted, gold)._asdict(), **counts}


def per_label(pairs: Sequence[Pair]) -> dict[str, Report]:
    """Precision, recall and F1 for each gold label, the commonest first."""
    gold, predicted = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    correct = Counter(label for label, guess in pairs if label == guess)
    return {label: score_row(correct[label], predicted[label], size) for label, size in gold.most_common()}


def weighted_scores(pairs: Sequence[Pair]) -> dict[str, float]:
    """The labels' precision, recall and F1, each averaged in proportion to the label's support."""
    rows = per_label(pairs).values()
    return {
        name: ratio(sum(row[name] * row["support"] for row in rows), len(pairs))
        for name in ("precision", "recall", "f1")
    }


def confusion(pairs: Sequence[Pair]) -> dict[str, dict[str, int]]:
    """How often each gold label, the commonest first, got each predicted one."""
    groups = grouped(pairs, lambda pair: pair[0])
    return {gold: dict(Counter(pair[1] for pair in group).most_common()) for gold, group in groups.items()}
