"""Fit the confidence of rule applications to judgements of whole rewrites."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.pipeline import Pipeline
from obpipe.rewriting.confidence import evidence
from obpipe.rewriting.engine import Attempt
from obpipe.stages.rewriter import Rewriter, rewrite
from obpipe.training.corpus import read_text

Features = dict[str, float]
_PULL_TO_ZERO = {"bias": 0.01, "rule": 1.5}
"""The strength of the L2 penalty. A rule has few judgements, so its own weight is held back the most."""
_OTHER_PULL = 0.3
_PULL_TO_EARLIER = 6.0


@dataclass(frozen=True)
class Judgement:
    source: str
    outputs: list[str]
    right: bool


def read_judgements(path: Path) -> Iterator[Judgement]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            if line.strip():
                record = json.loads(line)
                yield Judgement(str(record["source"]), list(record["outputs"]), record["right"] is True)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path}:{number}: expected a JSON object with source, outputs and right"
            ) from error


def read_weights(path: Path) -> Features:
    try:
        return {name: float(value) for name, value in json.loads(read_text(path)).items()}
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: expected a JSON object with a number for each feature") from error


def judged_applications(
    judgements: Iterable[Judgement], pipeline: Pipeline
) -> list[tuple[list[Features], bool]]:
    """The evidence behind each rewrite that the pipeline still makes as it was judged."""
    analysis = pipeline.analysis()
    rewriters = [each for each in pipeline.stages if isinstance(each, Rewriter)]
    examples = []
    for judgement in judgements:
        doc, attempts = analysis(Document(judgement.source)), list[Attempt]()
        rewrite(doc, rewriters, attempts.append)
        applied = [{"bias": 1.0, **evidence(each.site, each.rule.name)} for each in attempts if each.applied]
        if applied and [output.text for output in doc.outputs()] == judgement.outputs:
            examples.append((applied, judgement.right))
    return examples


def fit(examples: list[tuple[list[Features], bool]], earlier: Features, steps: int = 3000) -> Features:
    """Logistic weights, where a rewrite is right only if all of its applications are.

    A weight is held near its ``earlier`` value, or else near zero.
    """
    if len({right for _, right in examples}) < 2:
        raise InputError(
            "the judgements must hold both right and wrong rewrites that the pipeline still makes"
        )
    names = sorted(
        {*earlier, *(name for applied, _ in examples for features in applied for name in features)}
    )
    rows = np.array(
        [[features.get(name, 0.0) for name in names] for applied, _ in examples for features in applied]
    )
    owner = np.repeat(np.arange(len(examples)), [len(applied) for applied, _ in examples])
    right = np.array([label for _, label in examples])
    pull = np.array([_PULL_TO_ZERO.get(name.partition("=")[0], _OTHER_PULL) for name in names])
    pull[[name in earlier for name in names]] = _PULL_TO_EARLIER
    start = np.array([earlier.get(name, 0.0) for name in names])
    weights, squares = start.copy(), np.full(len(names), 1e-8)
    for _ in range(steps):
        each = 1 / (1 + np.exp(-rows @ weights))
        whole = np.exp(np.bincount(owner, np.log(each)))
        credit = np.where(right, 1.0, -whole / np.maximum(1 - whole, 1e-9))
        gradient = rows.T @ (credit[owner] * (1 - each)) - pull * (weights - start)
        squares += gradient**2
        weights += 0.5 * gradient / np.sqrt(squares)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
