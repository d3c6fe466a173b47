"""The reader survey of Evans and Orăsan's section 6.2.3: draw its items, and score the answers."""

import heapq
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from obpipe.derivation import text_of
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.evaluation.examples import Example
from obpipe.evaluation.overlap import normalised, similarity
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import correlation, mean_interval, paired_t_test
from obpipe.result import derivations

STATEMENTS = {
    "output_grammatical": "As a group, the blue sentences are grammatically correct.",
    "source_grammatical": "The green sentence is grammatically correct.",
    "output_easy": "As a group, the blue sentences are easy to understand.",
    "source_easy": "The green sentence is easy to understand.",
    "same_meaning": "As a group, the blue sentences have the same meaning as the green sentence.",
}
SCALE = ("Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree")
"""The answers, which count 1 to 5."""


class Item(NamedTuple):
    """One rewritten sentence, between its neighbours in the source."""

    before: str
    output: str
    after: str
    source: str
    document: str
    construct: str
    """That of the first split."""


class Response(NamedTuple):
    """One reader's answers to one item. A statement that was left open has no rating."""

    item: Item
    ratings: dict[str, int]


def draw_items(documents: Iterable[Document], size: int = 150, seed: int = 0) -> list[Item]:
    """A random sample, in random order, of the sentences that were rewritten."""
    lots = random.Random(seed)
    drawn = heapq.nsmallest(size, ((lots.random(), item) for doc in documents for item in _items(doc)))
    if not drawn:
        raise InputError("no sentence was rewritten, so there is nothing to ask about")
    return [item for _, item in drawn]


def score_survey(responses: Sequence[Response], gold: Sequence[Example] = ()) -> Report:
    """Every figure is worked out over items, each rated by the mean of its readers' answers."""
    means = _item_means(responses)
    if not means:
        raise InputError("the sheets hold no answers")
    ratings = list(means.values())
    for item, value in _similarities(means, gold):
        means[item]["similarity_to_gold"] = value
    variables = [*STATEMENTS, *(["similarity_to_gold"] if gold else [])]
    return {
        "items": len(means),
        "responses": sum(bool(response.ratings) for response in responses),
        **{
            f"p_{quality}": paired_t_test(*_paired(ratings, f"output_{quality}", f"source_{quality}"))
            for quality in ("grammatical", "easy")
        },
        "statements": {
            name: _estimate([each[name] for each in ratings if name in each]) for name in STATEMENTS
        },
        "constructs": _by_group(means, "construct"),
        "documents": _by_group(means, "document"),
        "correlations": [
            {"first": first, "second": second, "r": correlation(*_paired(ratings, first, second))}
            for first, second in combinations(variables, 2)
        ],
    }


def _items(doc: Document) -> Iterator[Item]:
    sentences = derivations(doc)
    sources = ["", *(text_of(sentence.forms[0]) for sentence in sentences), ""]
    for before, sentence, source, after in zip(sources, sentences, sources[1:], sources[2:], strict=False):
        if sentence.applications:
            output = " ".join(text_of(sentence.forms[form]) for form in sentence.outputs())
            yield Item(before, output, after, source, doc.name, sentence.applications[0].construct)


def _item_means(responses: Sequence[Response]) -> dict[Item, dict[str, float]]:
    answers: dict[Item, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for item, ratings in responses:
        for name, rating in ratings.items():
            answers[item][name].append(rating)
    return {item: {name: fmean(values) for name, values in each.items()} for item, each in answers.items()}


def _similarities(items: Iterable[Item], gold: Sequence[Example]) -> Iterator[tuple[Item, float]]:
    references = {normalised(example.source): example.references for example in gold}
    for item in items:
        if found := references.get(normalised(item.source)):
            yield item, max(similarity(item.output, reference) for reference in found)


def _paired(ratings: Sequence[dict[str, float]], first: str, second: str) -> tuple[list[float], list[float]]:
    both = [each for each in ratings if first in each and second in each]
    return [each[first] for each in both], [each[second] for each in both]


def _estimate(values: Sequence[float]) -> Report:
    return {
        "items": len(values),
        "mean": fmean(values) if values else None,
        "interval": mean_interval(values),
    }


def _by_group(means: dict[Item, dict[str, float]], field: str) -> Report:
    groups = defaultdict(list)
    for item, ratings in means.items():
        groups[getattr(item, field)].append(ratings)
    return {
        group: {"items": len(rows)}
        | {name: fmean(values) for name in STATEMENTS if (values := [r[name] for r in rows if name in r])}
        for group, rows in sorted(groups.items())
        if group
    }
