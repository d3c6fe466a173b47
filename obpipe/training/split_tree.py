"""Train Lee and Don's decision tree, choosing its size and threshold by cross-validation."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from obpipe.errors import InputError, UsageError
from obpipe.evaluation.statistics import Scores, scores
from obpipe.splits.decision_tree import Condition, DecisionTree, Leaf
from obpipe.splits.features import describe
from obpipe.training.split_data import Instance

FOLDS = 5
LEAF_COUNTS = (16, 32, 64, 128, 256)
LEAF_SIZES = (5, 20, 50)
THRESHOLDS = tuple(step / 20 for step in range(1, 16))


class Trial(NamedTuple):
    """Settings, and what they score on sentences that were held out."""

    leaves: int
    leaf_size: int
    threshold: float
    scores: Scores


class _Table(NamedTuple):
    """One row for each candidate."""

    names: list[str]
    values: NDArray[np.float32]
    is_right: NDArray[np.bool_]
    sentences: list[tuple[int, int]]
    """The range of rows of each sentence that has any."""
    gold_spans: int


def train_tree(
    instances: Sequence[Instance], feature_set: str = "all", seed: int = 0
) -> tuple[DecisionTree, Trial]:
    table = _table(instances, feature_set)
    trials = (trial for sizes in product(LEAF_COUNTS, LEAF_SIZES) for trial in _trials(table, *sizes, seed))
    best = max(trials, key=lambda trial: trial.scores.f1)
    fitted = _fitted(table.values, table.is_right, best.leaves, best.leaf_size, seed)
    leaves = sorted(_leaves(fitted.tree_, table.names, 0, {}), key=lambda leaf: -leaf.score)
    return DecisionTree(leaves, best.threshold), best


def _table(instances: Sequence[Instance], feature_set: str) -> _Table:
    groups = [describe(each.sentence, feature_set) for each in instances if each.sentence and each.is_right]
    if len(groups) < FOLDS:
        raise InputError(
            f"training takes {FOLDS} sentences that match a pattern, and there are {len(groups)}"
        )
    rows = [row for group in groups for row in group]
    names = sorted({name for row in rows for name in row})
    return _Table(
        names,
        np.array([[row.get(name, 0) for name in names] for row in rows], dtype=np.float32),
        np.array([verdict for each in instances for verdict in each.is_right]),
        list(pairwise(accumulate(map(len, groups), initial=0))),
        sum(each.gold is not None for each in instances),
    )


def _trials(table: _Table, leaves: int, leaf_size: int, seed: int) -> Iterator[Trial]:
    lots = np.random.default_rng(seed).permutation(len(table.sentences)) % FOLDS
    folds = np.repeat(lots, [stop - first for first, stop in table.sentences])
    predicted = np.zeros(len(folds))
    for held_out in (folds == fold for fold in range(FOLDS)):
        fitted = _fitted(table.values[~held_out], table.is_right[~held_out], leaves, leaf_size, seed)
        predicted[held_out] = fitted.predict(table.values[held_out])
    chosen = np.array([first + predicted[first:stop].argmax() for first, stop in table.sentences])
    for threshold in THRESHOLDS:
        made = chosen[predicted[chosen] >= threshold]
        yield Trial(
            leaves, leaf_size, threshold, scores(table.is_right[made].sum(), len(made), table.gold_spans)
        )


def _fitted(
    values: NDArray[np.float32], is_right: NDArray[np.bool_], leaves: int, leaf_size: int, seed: int
) -> Any:
    """Regression on 0 and 1 makes the same splits as the Gini criterion, and each leaf holds its share."""
    try:
        from sklearn.tree import DecisionTreeRegressor
    except ImportError as error:
        raise UsageError("training needs scikit-learn; install obpipe[train]") from error
    learner = DecisionTreeRegressor(max_leaf_nodes=leaves, min_samples_leaf=leaf_size, random_state=seed)
    return learner.fit(values, is_right)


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
