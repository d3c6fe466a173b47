"""Train Lee and Don's decision tree, choosing its size and threshold by cross-validation."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from itertools import accumulate, pairwise, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from obpipe.errors import InputError, UsageError
from obpipe.evaluation.statistics import Scores, scores
from obpipe.splits.decision_tree import FLAG, Condition, DecisionTree, Leaf
from obpipe.splits.features import Features, describe
from obpipe.training.split_data import Instance

FOLDS = 5
LEAF_COUNTS = (32, 64, 128, 256)
LEAF_SIZES = (5, 20)
THRESHOLDS = tuple(step / 20 for step in range(1, 16))
TOLERANCE = 0.01

Values = NDArray[np.float64]
_NO_OPEN_SPANS = Leaf(0, (Condition("open", True, FLAG),))


class Trial(NamedTuple):
    """Settings, and what they score on sentences that were held out."""

    leaves: int
    leaf_size: int
    threshold: float
    scores: Scores


class _Table(NamedTuple):
    """One row for each candidate."""

    names: list[str]
    values: Values
    is_right: NDArray[np.bool_]
    sentences: list[tuple[int, int]]
    """The range of rows of each sentence that has any."""
    gold_spans: int


def train_tree(
    instances: Sequence[Instance], feature_set: str = "all", seed: int = 0
) -> tuple[DecisionTree, Trial]:
    """With any but ``all`` features this is the paper's method: phrases alone, and a plain tree."""
    if not find_spec("sklearn"):
        raise UsageError("training needs scikit-learn; install obpipe[train]")
    is_ours = feature_set == "all"
    table = _table(instances, feature_set)

    def targets(rows: NDArray[np.bool_]) -> Values:
        labels = table.is_right[rows].astype(np.float64)
        return _smoothed(table.values[rows], labels, seed) if is_ours else labels

    lots = np.random.default_rng(seed).permutation(len(table.sentences)) % FOLDS
    fold_of = np.repeat(lots, [stop - first for first, stop in table.sentences])
    folds = [(fold_of != fold, targets(fold_of != fold)) for fold in range(FOLDS)]
    best = _chosen([_trials(table, folds, *sizes, seed) for sizes in product(LEAF_COUNTS, LEAF_SIZES)])
    fitted = _fitted(table.values, targets(np.full(len(fold_of), True)), best.leaves, best.leaf_size, seed)
    leaves = sorted(_leaves(fitted.tree_, table.names, 0, {}), key=lambda leaf: -leaf.score)
    return DecisionTree(leaves if is_ours else [_NO_OPEN_SPANS, *leaves], best.threshold), best


def _chosen(curves: Iterable[Iterator[Trial]]) -> Trial:
    """The best size, at its lowest threshold that costs little: a rule can still decline a poor span."""
    curve = max(map(list, curves), key=lambda trials: max(trial.scores.f1 for trial in trials))
    best = max(trial.scores.f1 for trial in curve)
    return next(trial for trial in curve if trial.scores.f1 >= best - TOLERANCE)


def _table(instances: Sequence[Instance], feature_set: str) -> _Table:
    groups = [group for each in instances if (group := list(_rows(each, feature_set)))]
    if len(groups) < FOLDS:
        raise InputError(
            f"training takes {FOLDS} sentences that match a pattern, and there are {len(groups)}"
        )
    rows = [row for group in groups for row, _ in group]
    names = sorted({name for row in rows for name in row})
    return _Table(
        names,
        np.array([[row.get(name, 0) for name in names] for row in rows], dtype=np.float64),
        np.array([is_right for group in groups for _, is_right in group]),
        list(pairwise(accumulate(map(len, groups), initial=0))),
        sum(each.gold is not None for each in instances),
    )


def _rows(instance: Instance, feature_set: str) -> Iterator[tuple[Features, bool]]:
    if sentence := instance.sentence:
        for candidate, is_right in zip(sentence.candidates, instance.is_right, strict=True):
            if feature_set == "all" or not candidate.is_open:
                yield describe(candidate, sentence, feature_set), is_right


def _trials(
    table: _Table, folds: Sequence[tuple[NDArray[np.bool_], Values]], leaves: int, leaf_size: int, seed: int
) -> Iterator[Trial]:
    predicted = np.zeros(len(table.values))
    for rows, targets in folds:
        fitted = _fitted(table.values[rows], targets, leaves, leaf_size, seed)
        predicted[~rows] = fitted.predict(table.values[~rows])
    chosen = np.array([first + predicted[first:stop].argmax() for first, stop in table.sentences])
    for threshold in THRESHOLDS:
        made = chosen[predicted[chosen] >= threshold]
        yield Trial(
            leaves, leaf_size, threshold, scores(table.is_right[made].sum(), len(made), table.gold_spans)
        )


def _smoothed(values: Values, labels: Values, seed: int) -> Values:
    """Editors' choices are noisy. A tree that copies an ensemble's estimates wastes fewer leaves on that."""
    from sklearn.ensemble import HistGradientBoostingRegressor

    ensemble = HistGradientBoostingRegressor(
        max_iter=60, learning_rate=0.15, early_stopping=False, random_state=seed
    )
    estimates: Values = ensemble.fit(values, labels).predict(values)
    return estimates.clip(0, 1)


def _fitted(values: Values, targets: Values, leaves: int, leaf_size: int, seed: int) -> Any:
    """Regression on 0 and 1 makes the same splits as the Gini criterion, and each leaf holds its share."""
    from sklearn.tree import DecisionTreeRegressor

    learner = DecisionTreeRegressor(max_leaf_nodes=leaves, min_samples_leaf=leaf_size, random_state=seed)
    return learner.fit(values, targets)


def _leaves(
    tree: Any, names: Sequence[str], node: int, limits: dict[tuple[str, bool], float]
) -> Iterator[Leaf]:
    """A later test of a feature in one direction is the tighter, and replaces the earlier."""
    if tree.children_left[node] < 0:
        conditions = tuple(Condition(*test, limit) for test, limit in limits.items())
        yield Leaf(round(float(tree.value[node].item()), 3), conditions)
        return
    name, limit = names[tree.feature[node]], round(float(tree.threshold[node]), 4)
    for is_above, child in ((False, tree.children_left[node]), (True, tree.children_right[node])):
        yield from _leaves(tree, names, child, {**limits, (name, is_above): limit})
