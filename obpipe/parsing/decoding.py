"""From scored spans to trees."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from obpipe.parsing.grammar import Option, phrase_symbol, shipped_grammar, tag_symbol

Indices = NDArray[np.int64]
Floats = NDArray[np.float32]
LEAST_LOGIT = -1.5
"""A less likely span is never a bracket, so the network does not label it."""
_SURE = 1.2
"""A likelier span is a bracket unless it crosses an earlier one."""
_CACHED_ROWS = 256
"""The chains of so many spans fit in the processor's cache."""
_Span = tuple[int, int, float, str, str]
"""First token, stop, logit, its symbol in its parent, and the label of the phrase that holds its parts."""


class Candidates(NamedTuple):
    """The spans that may be brackets, in token numbers."""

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
        self._outermost = np.array([phrase_symbol(*chain[0]) for chain in links], dtype=object)
        self._innermost = np.array([chain[-1][0] for chain in links], dtype=object)
        label_sets = [{label for label, _ in chain} for chain in links]
        self._chains_with_label = np.array(
            [[label in each for each in label_sets] for label in self._labels], np.float32
        )

    def __call__(self, candidates: Candidates, tags: Sequence[str], lengths: Indices) -> Phrases:
        """The best trees for sentences of the given lengths.

        A phrase's confidence is the probability that its span is a bracket with its label, in any role.
        """
        firsts, stops, logits, chains = candidates
        order = np.lexsort((-stops, firsts))
        best = chains.argmax(1)[order]
        columns = (firsts[order], stops[order], logits[order], self._outermost[best], self._innermost[best])
        chart = _Chart(list(zip(*(column.tolist() for column in columns), strict=True)), tags)
        edges = np.cumsum([0, *lengths])
        rows = np.searchsorted(columns[0], edges).tolist()
        for (row, stop_row), (first, stop) in zip(pairwise(rows), pairwise(edges.tolist()), strict=True):
            chart.decode(range(row, stop_row), first, stop)
        kept = np.sort(np.array(chart.kept, dtype=np.int64))
        chosen, best = order[kept], best[kept]
        depths = self._depths[best]
        spans = np.repeat(chosen, depths)
        links = np.repeat(self._first_links[best] - np.cumsum(depths) + depths, depths) + np.arange(
            len(spans)
        )
        has_label = np.empty(len(spans), chains.dtype)
        for start in range(0, len(spans), _CACHED_ROWS):
            block = slice(start, start + _CACHED_ROWS)
            has_label[block] = (chains[spans[block]] * self._chains_with_label[links[block]]).sum(1)
        confidences = has_label / (1 + np.exp(-logits[spans].astype(np.float64)))
        names = self._labels[links].tolist(), self._roles[links].tolist()
        return Phrases(firsts[spans], stops[spans], *names, confidences.round(3).tolist())


class _Chart:
    """CKY over the doubtful spans alone, within the sure phrase that holds them."""

    def __init__(self, spans: list[_Span], tags: Sequence[str]) -> None:
        self._spans, self._tags, self._grammar = spans, tags, shipped_grammar()
        self.kept: list[int] = []

    def decode(self, rows: range, first: int, stop: int) -> None:
        """Choose among the spans of one sentence."""
        spans, kept = self._spans, self.kept
        enclosing: list[tuple[int, int, str, list[int]]] = []
        label, parts = "ROOT", list[int]()
        for row in (*rows, None):
            while row is None or spans[row][0] >= stop:
                if parts and min(parts) < 0:
                    self._settle(label, first, stop, parts)
                if not enclosing:
                    return
                first, stop, label, parts = enclosing.pop()
            start, end, logit, _, inner = spans[row]
            if end > stop:
                continue
            parts.append(row if logit >= _SURE else ~row)
            if logit >= _SURE:
                kept.append(row)
                enclosing.append((first, stop, label, parts))
                first, stop, label, parts = start, end, inner, []

    def _settle(self, label: str, first: int, stop: int, parts: list[int]) -> None:
        """``parts`` holds the rows of the sure spans, and the complements of those of the doubtful ones."""
        spans, fill = self._spans, self._grammar.fill
        options: dict[int, list[Option]] = {}
        for start, end, _, symbol, _ in (spans[row] for row in parts if row >= 0):
            options[start] = [(end, 0.0, symbol, None)]
        position = first
        while position < stop:
            word = (position + 1, 0.0, tag_symbol(self._tags[position]), None)
            position = options.setdefault(position, [word])[0][0]
        for row in (~row for row in reversed(parts) if row < 0):
            start, end, logit, symbol, inner = spans[row]
            if start in options and (found := fill(inner, start, end, options)):
                options[start].append((end, found[0] + logit, symbol, (row, found[1], None)))
        found = fill(label, first, stop, options)
        pending = [found[1]] if found else []
        while pending:
            if chosen := pending.pop():
                self.kept += [chosen[0]] * (chosen[0] >= 0)
                pending += chosen[1:]
