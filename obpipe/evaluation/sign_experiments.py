"""The paper's experiments on the CRF: cross-validation, and training on another register."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from obpipe.errors import InputError
from obpipe.evaluation.labels import accuracy, grouped
from obpipe.evaluation.report import Report
from obpipe.evaluation.signs import Outcome, pairs_of, sign_report
from obpipe.evaluation.statistics import kappa, mean_interval
from obpipe.signs.model import SignModel
from obpipe.signs.scheme import TAGS
from obpipe.training.signs import Example, Recipe, train_model


def cross_validate(examples: Sequence[Example], recipe: Recipe, folds: int = 10, seed: int = 0) -> Report:
    """Tag each fold of documents with a model trained on the others, and score all the folds together."""
    results = list(_fold_outcomes(examples, recipe, _folds(examples, folds, seed)))
    pairs = [pairs_of(outcomes) for outcomes in results if outcomes]
    kappas = [value for each in pairs if (value := kappa(*zip(*each, strict=True))) is not None]
    return {
        "mode": recipe.mode,
        "features": recipe.features,
        "folds": folds,
        "fold_accuracy_interval": mean_interval([accuracy(each) for each in pairs]),
        "fold_kappa_interval": mean_interval(kappas),
        **sign_report([outcome for outcomes in results for outcome in outcomes]),
    }


def across_registers(examples: Sequence[Example], recipe: Recipe, folds: int = 10, seed: int = 0) -> Report:
    """The accuracy on each register of models trained on each register, and on all, over the same folds."""
    registers = sorted({example.register for example in examples})
    places = _folds(examples, folds, seed)
    table = {}
    for register in (*registers, None):
        outcomes = [each for fold in _fold_outcomes(examples, recipe, places, register) for each in fold]
        groups = grouped(outcomes, lambda each: each.register)
        table[register or "all"] = {name: accuracy(pairs_of(groups.get(name, ()))) for name in registers}
    sizes = {name: len(groups.get(name, ())) for name in registers}
    return {
        "mode": recipe.mode,
        "features": recipe.features,
        "folds": folds,
        "signs": sizes,
        "trained_on": table,
    }


def _folds(examples: Sequence[Example], folds: int, seed: int) -> list[list[int]]:
    """Documents dealt out at random, register by register, so that every fold has its share of each."""
    if not 2 <= folds <= len(examples):
        raise InputError(f"cannot make {folds} folds of {len(examples)} documents; use 2 or more of each")
    rows = random.Random(seed).sample(range(len(examples)), len(examples))
    rows.sort(key=lambda row: examples[row].register)
    return [rows[fold::folds] for fold in range(folds)]


def _fold_outcomes(
    examples: Sequence[Example], recipe: Recipe, folds: list[list[int]], register: str | None = None
) -> Iterator[list[Outcome]]:
    for fold in map(set, folds):
        training = [
            example
            for row, example in enumerate(examples)
            if row not in fold and register in (None, example.register)
        ]
        if not training:
            raise InputError(
                f"the register {register} has one document; it takes two to train and test on it"
            )
        model = train_model(training, recipe)
        yield [outcome for row in sorted(fold) for outcome in _outcomes(model, examples[row], row)]


def _outcomes(model: SignModel, example: Example, number: int) -> Iterator[Outcome]:
    text = example.text
    predicted = model.probabilities(text).argmax(axis=1)
    for row in np.flatnonzero(example.labels >= 0).tolist():
        sign = " ".join(text.words[text.sign_firsts[row] : text.sign_stops[row]]).lower()
        yield Outcome(example.register, number, sign, TAGS[example.labels[row]], TAGS[predicted[row]])
