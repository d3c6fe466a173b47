"""Judge each rule application against the references, and sum the verdicts by rule."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from obpipe.derivation import Application, Form, SentenceDerivation, text_of
from obpipe.document import Document
from obpipe.evaluation.examples import Example
from obpipe.evaluation.overlap import corpus_sari, matched_sentences, sari_counts
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import ratio
from obpipe.evaluation.systems import reference_sentences
from obpipe.result import derivations, lineage
from obpipe.splits.alignment import Word, destinations, words_of


class Verdict(NamedTuple):
    rule: str
    is_correct: bool
    """Each product is, or leads to, a sentence of one reference."""
    is_in_place: bool
    """Some reference also parts the words that the application parts, however it words the result."""


def judge_applications(example: Example, doc: Document) -> Iterator[Verdict]:
    applied = [(sentence, each) for sentence in derivations(doc) for each in sentence.applications]
    if not applied:
        return
    words, references = words_of(example.source), reference_sentences(example)
    homes = [destinations(words, reference) for reference in references]
    for sentence, application in applied:
        products = [copied_words(sentence.forms[form], words) for form in application.products]
        yield Verdict(
            application.rule,
            any(_is_correct(sentence, application, reference) for reference in references),
            any(_are_parted(products, each) for each in homes),
        )


def precision_of(verdicts: Sequence[Verdict]) -> Report:
    return {
        "applications": len(verdicts),
        "accuracy": ratio(sum(each.is_correct for each in verdicts), len(verdicts)),
        "place_precision": ratio(sum(each.is_in_place for each in verdicts), len(verdicts)),
    }


def rule_table(examples: Sequence[Example], documents: Sequence[Document]) -> Report:
    """Each rule's precision, and the corpus SARI that would be lost if its applications were undone."""
    verdicts = defaultdict(list)
    total = np.zeros_like(sari_counts("", "", [""]), dtype=np.float64)
    losses: dict[str, np.ndarray] = defaultdict(lambda: np.zeros_like(total))
    for example, doc in zip(examples, documents, strict=True):
        judged = list(judge_applications(example, doc))
        for verdict in judged:
            verdicts[verdict.rule].append(verdict)
        counts = _counts_without("", example, doc)
        total += counts
        for rule in {verdict.rule for verdict in judged}:
            losses[rule] += np.subtract(counts, _counts_without(rule, example, doc))
    return {
        rule: precision_of(verdicts[rule])
        | {"sari_gain": corpus_sari(total) - corpus_sari(total - losses[rule])}
        for rule in sorted(verdicts, key=lambda rule: (-len(verdicts[rule]), rule))
    }


def copied_words(form: Form, words: Sequence[Word]) -> set[int]:
    """The positions of the source words, marks apart, that a derived sentence has."""
    spans = [(piece.start, piece.end) for piece in form if piece.start is not None and piece.end is not None]
    return {
        position
        for position, word in enumerate(words)
        if word.text.isalnum() and any(start <= word.start < end for start, end in spans)
    }


def _counts_without(rule: str, example: Example, doc: Document) -> list[int]:
    outputs = []
    for sentence in derivations(doc):
        undone = frozenset(n for n, each in enumerate(sentence.applications) if each.rule == rule)
        outputs += [text_of(sentence.forms[form]) for form in sentence.outputs(undone)]
    return sari_counts(example.source, " ".join(outputs), example.references)


def _is_correct(sentence: SentenceDerivation, application: Application, reference: Sequence[str]) -> bool:
    right = {n for n, form in enumerate(sentence.forms) if matched_sentences([text_of(form)], reference)}
    ancestors = {sentence.applications[n].input for form in right for n in lineage(sentence, form)}
    return set(application.products) <= right | ancestors


def _are_parted(products: Sequence[set[int]], homes: Sequence[set[int]]) -> bool:
    """Whether the words that each product has to itself go mostly to different reference sentences."""
    uses = Counter(word for product in products for word in product)
    mostly: set[int] = set()
    for product in products:
        votes = Counter(home for word in sorted(product) if uses[word] == 1 for home in homes[word])
        mostly.update(home for home, _ in votes.most_common(1))
    return len(mostly) > 1
