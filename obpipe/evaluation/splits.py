"""Score the choice of span by construct, as in Lee and Don's Table 6."""

from collections.abc import Sequence
from typing import NamedTuple

from obpipe.derivation import Span, text_of
from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.evaluation import statistics
from obpipe.evaluation.report import Report
from obpipe.pipeline import Pipeline
from obpipe.result import derivations
from obpipe.splits.candidates import CONSTRUCTS
from obpipe.splits.gold import Triplet, triplet_with
from obpipe.training.split_data import Instance, analyse

NO_PATTERN = "no pattern"
"""The construct of a gold span that the data does not name and that no pattern finds."""


class Choice(NamedTuple):
    span: Span
    """From the start of its sentence."""
    construct: str


class _Outcome(NamedTuple):
    is_right: bool
    predicted: str | None
    gold: str | None

    @property
    def counts(self) -> tuple[bool, bool, bool]:
        return self.is_right, self.predicted is not None, self.gold is not None


def evaluate_splits(triplets: Sequence[Triplet], pipeline: Pipeline) -> Report:
    """The ``Split`` layer that a pipeline makes, beside the pattern baseline on the same parses."""
    if not any("Split" in stage.provides for stage in pipeline.stages):
        raise UsageError(f"no stage of {pipeline.name} makes the layer Split; use lee-don")
    doc, instances = analyse(triplets, pipeline)
    baseline = _outcomes(instances, doc)
    system = _outcomes(instances, pipeline.analysis()(doc))
    counts, baseline_counts = ([each.counts for each in side] for side in (system, baseline))
    gold_spans = sum(each.gold is not None for each in instances)
    return {
        "sentences": len(instances),
        "gold_spans": gold_spans,
        **_overall(system),
        "f1_interval": statistics.bootstrap_interval(counts, _f1),
        "baseline_f1": _overall(baseline)["f1"],
        "p_f1": statistics.paired_randomisation_test(counts, baseline_counts, _f1),
        "pattern_recall": statistics.ratio(sum(any(each.is_right) for each in instances), gold_spans),
        "system": _by_construct(system),
        "baseline": _by_construct(baseline),
    }


def choices(doc: Document) -> list[Choice | None]:
    """The span chosen in each sentence."""
    splits, sentences = doc.layers["Split"], doc.layers["Sentence"]
    spans, constructs = splits.spans(), splits.column("construct")
    return [
        Choice((spans[row][0] - start, spans[row][1] - start), constructs[row] or "") if row < stop else None
        for start, (row, stop) in zip(sentences.starts.tolist(), splits.starting_in(sentences), strict=True)
    ]


def made_triplets(doc: Document) -> list[Triplet]:
    """A triplet for each sentence that the rules split in two at its chosen span."""
    triplets = []
    for sentence, choice in zip(derivations(doc), choices(doc), strict=True):
        source, *parts = (text_of(sentence.forms[form]) for form in (0, *sentence.outputs()))
        if choice and len(parts) == 2:
            triplets.append(triplet_with(source, (parts[0], parts[1]), *choice))
    return triplets


def _outcomes(instances: Sequence[Instance], doc: Document) -> list[_Outcome]:
    return [
        _Outcome(
            bool(choice and each.gold and each.gold.is_made_by(choice.span)),
            choice.construct if choice else None,
            (each.triplet.construct or NO_PATTERN) if each.gold else None,
        )
        for each, choice in zip(instances, choices(doc), strict=True)
    ]


def _f1(totals: statistics.Totals) -> float:
    return statistics.scores(*totals).f1


def _overall(outcomes: Sequence[_Outcome]) -> Report:
    return statistics.scores(*(sum(each.counts[n] for each in outcomes) for n in range(3)))._asdict()


def _by_construct(outcomes: Sequence[_Outcome]) -> Report:
    named = {name for each in outcomes for name in (each.predicted, each.gold) if name}
    table = {}
    for name in dict.fromkeys([*CONSTRUCTS.values(), *sorted(named)]):
        predicted = [each.is_right for each in outcomes if each.predicted == name]
        gold = [each.is_right for each in outcomes if each.gold == name]
        precision, recall = (statistics.ratio(sum(side), len(side)) for side in (predicted, gold))
        row = {"precision": precision, "recall": recall, "f1": statistics.harmonic_mean(precision, recall)}
        table[name] = {"gold": len(gold), "predicted": len(predicted), **row}
    _, predicted_spans, gold_spans = (sum(each.counts[n] for each in outcomes) for n in range(3))
    return table | {"overall": {"gold": gold_spans, "predicted": predicted_spans, **_overall(outcomes)}}
