"""Score systems against reference rewrites, as in section 6.2.1 of Evans and Orăsan."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from obpipe.evaluation import overlap, statistics
from obpipe.evaluation.applications import judge_applications, precision_of, rule_table
from obpipe.evaluation.examples import Example
from obpipe.evaluation.report import Report
from obpipe.evaluation.rewrite_errors import error_table
from obpipe.evaluation.systems import (
    TYPES,
    System,
    has_type,
    reference_sentences,
    rerun,
    sentences_of,
    signs_of,
    with_settings,
)
from obpipe.pipeline import Pipeline

THRESHOLDS = (0.0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99)


class Outcome(NamedTuple):
    """How one output compares with its references."""

    sari_counts: list[int]
    sentence_sari: float
    sentence_counts: tuple[int, int, int]
    """Sentences matched, output and wanted, by the reference that fits best."""
    same_count: bool
    is_split: bool

    @property
    def f1(self) -> float:
        return statistics.scores(*self.sentence_counts).f1


def evaluate_rewrites(examples: Sequence[Example], system: System, rivals: Sequence[System] = ()) -> Report:
    """One system's figures, then the unchanged source and each rival beside it."""
    outcomes = score(examples, system)
    figures = summary(outcomes)
    interval = statistics.bootstrap_interval([each.sari_counts for each in outcomes], overlap.corpus_sari)
    report = {"system": system.name, **figures, "sari_interval": interval}
    others = (System("unchanged source", [example.source for example in examples]), *rivals)
    report["compared"] = [_comparison(other.name, score(examples, other), outcomes) for other in others]
    report["types"] = _by_type(examples, system, outcomes)
    if system.documents:
        report["rules"] = rule_table(examples, system.documents)
        report["errors"] = error_table(examples, system)
    return report


def threshold_curve(examples: Sequence[Example], system: System, pipeline: Pipeline) -> list[Report]:
    """Precision against coverage, as the pipeline that made ``system`` declines more and more splits."""
    rows = []
    for threshold in THRESHOLDS:
        tried = rerun(with_settings(pipeline, threshold=threshold), system.documents, system.name)
        figures = summary(score(examples, tried))
        verdicts = [
            v for pair in zip(examples, tried.documents, strict=True) for v in judge_applications(*pair)
        ]
        rows.append(
            {"threshold": threshold, **precision_of(verdicts)}
            | {name: figures[name] for name in ("share_split", "sari", "count_agreement")}
        )
    return rows


def score(examples: Sequence[Example], system: System) -> list[Outcome]:
    return [_outcome(example, output) for example, output in zip(examples, system.outputs, strict=True)]


def summary(outcomes: Sequence[Outcome]) -> Report:
    matched = statistics.scores(*np.sum([each.sentence_counts for each in outcomes], axis=0))
    return {
        "examples": len(outcomes),
        "sari": overlap.corpus_sari(np.sum([each.sari_counts for each in outcomes], axis=0)),
        "sentence_sari": fmean(each.sentence_sari for each in outcomes),
        **matched._asdict(),
        "count_agreement": fmean(each.same_count for each in outcomes),
        "share_split": fmean(each.is_split for each in outcomes),
    }


def _outcome(example: Example, output: str) -> Outcome:
    sentences, references = sentences_of(output), reference_sentences(example)
    counts, _ = overlap.closest_reference(sentences, references)
    return Outcome(
        overlap.sari_counts(example.source, output, example.references),
        overlap.sentence_sari(example.source, output, example.references),
        counts,
        len(sentences) in map(len, references),
        len(sentences) > len(sentences_of(example.source)),
    )


def _comparison(name: str, theirs: Sequence[Outcome], ours: Sequence[Outcome]) -> Report:
    figures = summary(theirs)
    counts = [[each.sari_counts for each in side] for side in (ours, theirs)]
    return {
        "system": name,
        **{key: figures[key] for key in ("sari", "sentence_sari", "f1", "count_agreement", "share_split")},
        "p_sari": statistics.paired_randomisation_test(counts[0], counts[1], overlap.corpus_sari),
        **{
            f"p_{key}": statistics.paired_t_test(
                *([getattr(o, key) for o in side] for side in (ours, theirs))
            )
            for key in ("sentence_sari", "f1")
        },
    }


def _by_type(examples: Sequence[Example], system: System, outcomes: Sequence[Outcome]) -> Report:
    tagged = [signs_of(doc) for doc in system.documents] or [[]] * len(examples)
    signs = [ours if each.signs is None else each.signs for each, ours in zip(examples, tagged, strict=True)]
    groups = {
        f"type {kind}": [
            outcome for outcome, each in zip(outcomes, signs, strict=True) if has_type(each, kind)
        ]
        for kind in TYPES
    }
    return {name: summary(group) for name, group in groups.items() if group}
