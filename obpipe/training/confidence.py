"""Fit the confidence of rule applications to judgements of whole rewrites."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.pipeline import Pipeline
from obpipe.rewriting.confidence import ALL, Evidence, Weights, evidence
from obpipe.rewriting.engine import Attempt
from obpipe.stages.rewriter import Rewriter, rewrite
from obpipe.training.corpus import read_text

Example = tuple[list[Evidence], bool]
"""The applications of one rewrite, and whether it is right."""
_Feature = tuple[str, str]
_Floats = NDArray[np.float64]
_BIAS_SPREAD, _MEASURE_SPREAD, _TRAIT_SPREAD, _CUE_SPREAD = 10.0, 0.7, 0.35, 0.11
"""How far a weight of each kind is expected to lie from its start. Cues are many, and held back the most."""
_LEAST_CUE_COUNT = 15
_LEAST_WEIGHT = 0.01
_STEPS = 500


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


def read_weights(path: Path) -> Weights:
    try:
        return {
            group: {name: float(value) for name, value in weights.items()}
            for group, weights in json.loads(read_text(path)).items()
        }
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(
            f"{path}: expected weights by group, as obpipe train confidence writes them"
        ) from error


def judged_applications(judgements: Iterable[Judgement], pipeline: Pipeline) -> list[Example]:
    """The evidence behind each rewrite that the pipeline still makes as it was judged."""
    analysis = pipeline.analysis()
    rewriters = [each for each in pipeline.stages if isinstance(each, Rewriter)]
    examples = []
    for judgement in judgements:
        doc, attempts = analysis(Document(judgement.source)), list[Attempt]()
        rewrite(doc, rewriters, attempts.append)
        applied = [evidence(each.site, each.rule.name, each.products) for each in attempts if each.applied]
        if applied and [output.text for output in doc.outputs()] == judgement.outputs:
            examples.append((applied, judgement.right))
    return examples


def fit(examples: list[Example], earlier: Weights) -> Weights:
    """Logistic weights, where a rewrite is right only if all of its applications are.

    A weight is held near its ``earlier`` value, or else near zero.
    """
    if len({right for _, right in examples}) < 2:
        raise InputError(
            "the judgements must hold both right and wrong rewrites that the pipeline still makes"
        )
    applications = [each for applied, _ in examples for each in applied]
    start = {(group, name): value for group in earlier for name, value in earlier[group].items()}
    spreads = dict.fromkeys(start, _CUE_SPREAD) | _spreads(applications)
    table, scales = _table(applications, [*spreads]), np.array([*spreads.values()])
    origin = np.array([start.get(feature, 0.0) for feature in spreads])
    owner = np.repeat(np.arange(len(examples)), [len(applied) for applied, _ in examples])
    right = np.array([label for _, label in examples])

    def loss(steps: _Floats) -> tuple[float, _Floats]:
        each = -np.logaddexp(0, -(table @ (origin + scales * steps)))
        whole = np.bincount(owner, each)
        wrong = np.maximum(-np.expm1(whole), 1e-9)
        credit = np.where(right, 1.0, (wrong - 1) / wrong)
        gradient = scales * (table.T @ (credit[owner] * np.expm1(each)))
        return steps @ steps / 2 - np.where(right, whole, np.log(wrong)).sum(), steps + gradient

    best = minimize(loss, np.zeros(len(scales)), jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    weights: Weights = defaultdict(dict)
    for (group, name), weight in sorted(zip(spreads, (origin + scales * best.x).tolist(), strict=True)):
        if abs(weight) >= _LEAST_WEIGHT:
            weights[group][name] = round(weight, 3)
    return weights


def _spreads(applications: list[Evidence]) -> dict[_Feature, float]:
    """The features that get a weight."""
    cues = Counter((group, cue) for each in applications for group in each.groups for cue in each.cues)
    return {
        **{feature: _CUE_SPREAD for feature, count in cues.items() if count >= _LEAST_CUE_COUNT},
        **{
            (group, trait): _TRAIT_SPREAD
            for each in applications
            for group in each.groups
            for trait in each.traits
        },
        **{(ALL, name): _MEASURE_SPREAD for name in applications[0].measures},
        (ALL, "bias"): _BIAS_SPREAD,
    }


def _table(applications: list[Evidence], features: list[_Feature]) -> csr_array:
    numbers = {feature: number for number, feature in enumerate(features)}
    columns, values, stops = list[int](), list[float](), [0]
    for each in applications:
        present = ((group, name) for group in each.groups for name in each.traits + each.cues)
        found = [numbers[feature] for feature in present if feature in numbers]
        columns += found + [numbers[ALL, name] for name in each.measures]
        values += [1.0] * len(found) + [*each.measures.values()]
        stops.append(len(columns))
    return csr_array((values, columns, stops), (len(applications), len(features)))
