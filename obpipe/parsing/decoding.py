"""From scored spans to trees."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]
Floats = NDArray[np.float32]


class Candidates(NamedTuple):
    """The spans that are more likely brackets than not, in token numbers."""

    firsts: Indices
    stops: Indices
    logits: Floats
    chains: Floats
    """For each span, the probability of each chain of labels."""


class Phrases(NamedTuple):
    """The columns of ``tree.Bracket``, in preorder."""

    firsts: Indices
    stops: Indices
    labels: list[str]
    roles: list[str]
    confidences: list[float]


class Decoder:
    """A chain names the phrases over one span, outermost first: ``S-ADV+VP``."""

    def __init__(self, chains: Sequence[str]) -> None:
        links = [[link.partition("-")[::2] for link in chain.split("+")] for chain in chains]
        self._depths = np.array([len(chain) for chain in links])
        self._first_links = np.cumsum(self._depths) - self._depths
        self._labels, self._roles = np.array([link for chain in links for link in chain], dtype=object).T
        label_sets = [{label for label, _ in chain} for chain in links]
        self._chains_with_label = np.array([[label in each for each in label_sets] for label in self._labels])

    def __call__(self, candidates: Candidates) -> Phrases:
        """The best set of brackets that do not cross.

        A phrase's confidence is the probability that its span is a bracket with its label, in any role.
        """
        firsts, stops, logits, chains = candidates
        order = np.lexsort((-stops, firsts))
        chosen = order[_best_nested(firsts[order], stops[order], logits[order])]
        best = chains.argmax(1)[chosen]
        depths = self._depths[best]
        spans = np.repeat(chosen, depths)
        links = np.repeat(self._first_links[best] - np.cumsum(depths) + depths, depths) + np.arange(
            len(spans)
        )
        has_label = (chains[spans] * self._chains_with_label[links]).sum(1)
        confidences = has_label / (1 + np.exp(-logits[spans].astype(np.float64)))
        names = self._labels[links].tolist(), self._roles[links].tolist()
        return Phrases(firsts[spans], stops[spans], *names, confidences.round(3).tolist())


def _best_nested(firsts: Indices, stops: Indices, logits: Floats) -> NDArray[np.bool_]:
    """Which spans, given in preorder, are in the tree with the highest total score.

    A span that crosses no other is always in it, so CKY needs to see only the few that do.
    """
    inside = np.searchsorted(firsts, stops) - np.arange(len(firsts)) - 1
    outer = np.repeat(np.arange(len(firsts)), inside)
    inner = outer + 1 + np.arange(len(outer)) - np.repeat(np.cumsum(inside) - inside, inside)
    crosses = stops[inner] > stops[outer]
    contested = np.union1d(outer[crosses], inner[crosses])
    is_kept = np.ones(len(firsts), dtype=bool)
    is_kept[contested] = False
    apart = np.flatnonzero(firsts[contested][1:] >= np.maximum.accumulate(stops[contested])[:-1]) + 1
    for rows in np.split(contested, apart):
        is_kept[rows[_cky(firsts[rows].tolist(), stops[rows].tolist(), logits[rows].tolist())]] = True
    return is_kept


def _cky(firsts: list[int], stops: list[int], scores: list[float]) -> list[int]:
    """CKY over a sparse chart: a cell is the best forest of spans from some row on that end by some token."""
    count = len(firsts)
    following = np.searchsorted(firsts, stops).tolist()
    chart: dict[int, list[tuple[float, list[int]]]] = {}
    for limit in sorted(set(stops)):
        cells = chart[limit] = [(0.0, [])] * (count + 1)
        for row in reversed(range(count)):
            cells[row] = cells[row + 1]
            if stops[row] <= limit:
                within, after = chart[stops[row]][row + 1], cells[following[row]]
                total = scores[row] + within[0] + after[0]
                if total > cells[row][0]:
                    cells[row] = total, [row, *within[1], *after[1]]
    return chart[max(stops)][0][1] if count else []
