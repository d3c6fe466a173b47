"""Learn transformation rules with nltk's trainer, in rounds.

The trainer alone needs many hours for a million words and a hundred templates. So each round counts
with arrays what every possible rule would gain, and hands the trainer only the promising rules and the
stretches of text that they touch. The trainer chooses among them and puts them in order.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from nltk.tag import BrillTaggerTrainer, TaggerI
from nltk.tbl.rule import TagRule
from nltk.tbl.template import BrillTemplateI

from obpipe.columns import Indices
from obpipe.tagging.rules import REACH, Rule, Table

Template = Sequence[tuple[str, int]]
"""The features that a kind of rule tests, each with its offset."""
_Tagged = list[tuple[int, str]]
"""A stretch of the table as nltk sees it: row numbers in place of words."""

_RULES_PER_CHANGE = 60
_LEAST_PRECISION = 0.6
_log = logging.getLogger("obpipe")


def learn_rules(table: Table, gold: Indices, templates: Sequence[Template], least_gain: int) -> list[Rule]:
    """Learn rules that each mend at least ``least_gain`` more tags than they spoil, and apply them."""
    rules: list[Rule] = []
    reach = max(abs(offset) for template in templates for _, offset in template)
    threshold = max(least_gain, int((table.tags.values != gold).sum()) // 100)
    while True:
        shortlist = _shortlist(table, gold, templates, threshold)
        learnt = _chosen(table, gold, shortlist, threshold, reach) if shortlist else []
        table.apply(learnt)
        rules += learnt
        _log.info("%d rules; %d tags still wrong", len(rules), (table.tags.values != gold).sum())
        if threshold == least_gain and len(learnt) <= len(rules) // 20:
            return rules
        threshold = max(least_gain, int(threshold * (0.6 if learnt else 0.25)))


def _shortlist(table: Table, gold: Indices, templates: Sequence[Template], threshold: int) -> list[Rule]:
    """The rules that gain enough as the tags stand, but only the best for each change of tag."""
    names, tags = list(table.tags.numbers), table.tags.values
    options = [table.rows_permitting(name) for name in names]
    rows, news = np.concatenate(options), np.repeat(np.arange(len(names)), [len(each) for each in options])
    changes = tags[rows] * len(names) + news
    mends, spoils = (
        (gold[rows] == news) & (tags[rows] != news),
        (gold[rows] == tags[rows]) & (tags[rows] != news),
    )
    kept = (mends | spoils) & (np.bincount(changes[mends], minlength=len(names) ** 2) >= threshold)[changes]
    rows, news, changes, mends = rows[kept], news[kept], changes[kept], mends[kept]
    values = {feature: list(column.numbers) for feature, column in table.columns.items()}
    scored = []
    for template in templates:
        keys = changes
        for feature, offset in template:
            keys = keys * len(values[feature]) + table.columns[feature].values[rows + offset]
        for place, gain in _gains(keys, mends, threshold):
            row = rows[place]
            tests = [(name, at, values[name][table.columns[name].values[row + at]]) for name, at in template]
            scored.append((-gain, len(tests), Rule(names[tags[row]], names[news[place]], tuple(tests))))
    taken: Counter[tuple[str, str]] = Counter()
    shortlist = []
    for _, _, rule in sorted(scored):
        taken[rule.old, rule.new] += 1
        if taken[rule.old, rule.new] <= _RULES_PER_CHANGE:
            shortlist.append(rule)
    return shortlist


def _gains(keys: Indices, mends: np.ndarray, threshold: int) -> Iterator[tuple[int, int]]:
    """For each key that gains enough, one place where it occurs and its gain."""
    distinct, firsts, mended = np.unique(keys[mends], return_index=True, return_counts=True)
    frequent = mended >= threshold
    distinct, places, mended = distinct[frequent], np.flatnonzero(mends)[firsts[frequent]], mended[frequent]
    spoiling = np.sort(keys[~mends])
    spoilt = np.searchsorted(spoiling, distinct, "right") - np.searchsorted(spoiling, distinct)
    good = (mended - spoilt >= threshold) & (mended >= _LEAST_PRECISION * (mended + spoilt))
    return zip(places[good].tolist(), (mended - spoilt)[good].tolist(), strict=True)


def _chosen(table: Table, gold: Indices, shortlist: list[Rule], threshold: int, reach: int) -> list[Rule]:
    matches = [table.matches(rule) for rule in shortlist]
    candidates = [
        _Candidate(rank, rule, rows) for rank, (rule, rows) in enumerate(zip(shortlist, matches, strict=True))
    ]
    rows = np.unique(np.unique(np.concatenate(matches))[:, None] + np.arange(-reach, reach + 1))
    names = list(table.tags.numbers)
    stretches = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    truth = [[(row, names[gold[row]]) for row in stretch.tolist()] for stretch in stretches]
    trainer = BrillTaggerTrainer(_CurrentTags(table), [_Shortlist(candidates)], deterministic=True)
    tagger = trainer.train(truth, max_rules=len(shortlist), min_score=threshold)
    return [candidate.rule for candidate in tagger.rules()]


class _CurrentTags(TaggerI):  # type: ignore[misc]
    def __init__(self, table: Table) -> None:
        self._tags = table.tag_names()

    def tag(self, tokens: list[int]) -> _Tagged:
        return [(row, self._tags[row]) for row in tokens]


class _Candidate(TagRule):  # type: ignore[misc]
    """A rule at the rows where it matched when the round began, for as long as it still does."""

    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def __init__(self, rank: int, rule: Rule, rows: Indices) -> None:
        super().__init__(rule.old, rule.new)
        self.rank, self.rule, self.rows = rank, rule, set(rows.tolist())
        self.tag_tests = [(offset, value) for feature, offset, value in rule.conditions if feature == "tag"]

    def __repr__(self) -> str:
        """The trainer breaks ties in this order: the simpler rule first."""
        return f"{len(self.rule.conditions)} {self.rank:06}"

    def applies(self, tokens: _Tagged, index: int) -> bool:
        row, tag = tokens[index]
        return (
            row in self.rows
            and tag == self.original_tag
            and all(tokens[index + offset][1] == value for offset, value in self.tag_tests)
        )


class _Shortlist(BrillTemplateI):  # type: ignore[misc]
    """A template that proposes only the given rules."""

    def __init__(self, candidates: list[_Candidate]) -> None:
        self._at = defaultdict(list)
        for candidate in candidates:
            for row in candidate.rows:
                self._at[row].append(candidate)

    def applicable_rules(self, tokens: _Tagged, index: int, correct_tag: str) -> list[_Candidate]:
        nearby = self._at.get(tokens[index][0], ())
        return [
            each for each in nearby if each.replacement_tag == correct_tag and each.applies(tokens, index)
        ]

    def get_neighborhood(self, tokens: _Tagged, index: int) -> set[int]:
        near = range(max(0, index - REACH), min(len(tokens), index + REACH + 1))
        return {place for place in near if tokens[place][0] in self._at}
