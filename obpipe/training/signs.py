"""Train the sign tagger's CRF with crfsuite."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pycrfsuite

from obpipe.columns import Indices
from obpipe.errors import InputError
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.signs.features import FEATURE_SETS, feature_batches
from obpipe.signs.model import LABELS, SignModel
from obpipe.signs.text import Codes, Mode, TaggedText
from obpipe.stages.brill import BrillTagger
from obpipe.stages.tokeniser import Tokeniser
from obpipe.training.gold import SignedDocument, overlapping

_UNLABELLED = -1
_NO_SIGN = LABELS.index("NA")
_LABEL_NUMBERS = {label: number for number, label in enumerate(LABELS)}


@dataclass(frozen=True)
class Recipe:
    mode: Mode = "signs"
    features: str = "extended"
    iterations: int = 70
    l1: float = 0.5
    l2: float = 0.5


class Example(NamedTuple):
    """A document as the tagger meets it, with predicted parts of speech."""

    register: str
    text: TaggedText
    labels: Indices
    """The number in ``LABELS`` of each sign's gold tag, or -1 for a sign that has none."""


def examples_from(documents: Iterable[SignedDocument]) -> Iterator[Example]:
    pipeline = Pipeline([Tokeniser(), BrillTagger()])
    for each in documents:
        doc = pipeline(each.copy())
        text, tokens = TaggedText.of(doc), doc.layers["Token"]
        found = Layer(tokens.starts[text.sign_firsts], tokens.ends[text.sign_stops - 1])
        labels = np.array([*(_LABEL_NUMBERS[tag] for tag in each.signs.column("tag")), _UNLABELLED])
        yield Example(each.register, text, labels[overlapping(found, each.signs)])


def train_model(examples: Sequence[Example], recipe: Recipe) -> SignModel:
    """Learn weights by L-BFGS, which gives the same model for the same examples."""
    chains = [chain for example in examples for chain in _chains(example, recipe)]
    if not chains:
        raise InputError("none of the tagged signs is a sign of the scheme, so there is nothing to learn")
    distinct, counts = np.unique(
        np.concatenate([features.ravel() for features, _ in chains]), return_counts=True
    )
    # A feature met once teaches little, and most features are met once.
    names = {feature: str(feature) for feature in distinct[counts > 1].tolist()}
    parameters = {"c1": recipe.l1, "c2": recipe.l2, "max_iterations": recipe.iterations}
    trainer = pycrfsuite.Trainer("lbfgs", {**parameters, "feature.possible_transitions": True}, verbose=False)
    for features, labels in chains:
        items = [list(filter(None, map(names.get, item))) for item in features.tolist()]
        trainer.append(items, [LABELS[label] for label in labels.tolist()])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "signs.crfsuite"
        trainer.train(str(path))
        return _exported(path, recipe)


def _chains(example: Example, recipe: Recipe) -> Iterator[tuple[Codes, Indices]]:
    """The features and labels of each sentence that has a labelled sign."""
    text = example.text
    if not len(text.sign_firsts):
        return
    items = text.items(recipe.mode)
    features = np.hstack(list(feature_batches(text, items, FEATURE_SETS[recipe.features]))).T
    labels = np.full(len(items.firsts), _NO_SIGN)
    labels[items.sign_rows] = example.labels
    for first, stop in pairwise([0, *np.cumsum(text.chain_lengths(items.firsts)).tolist()]):
        chain = labels[first:stop]
        is_sign = chain != _NO_SIGN
        if recipe.mode == "bio":
            chain = chain[np.maximum.accumulate(np.arange(len(chain)) * is_sign)]
        labelled = chain != _UNLABELLED
        if (labelled & is_sign).any():
            yield features[first:stop][labelled], chain[labelled]


def _exported(path: Path, recipe: Recipe) -> SignModel:
    tagger = pycrfsuite.Tagger()
    with tagger.open(str(path)):
        learnt = tagger.info()
    transitions = np.zeros((len(LABELS), len(LABELS)), np.float32)
    for (before, after), weight in learnt.transitions.items():
        transitions[_LABEL_NUMBERS[before], _LABEL_NUMBERS[after]] = weight
    hashes = np.array([int(name) for name, _ in learnt.state_features], np.uint32)
    features, rows = np.unique(hashes, return_inverse=True)
    weights = np.zeros((len(features), len(LABELS)), np.float32)
    columns = [_LABEL_NUMBERS[label] for _, label in learnt.state_features]
    weights[rows, columns] = list(learnt.state_features.values())
    order = np.argsort(np.abs(weights).sum(axis=1), kind="stable")
    return SignModel(
        recipe.mode,
        FEATURE_SETS[recipe.features],
        features[order],
        np.pad(weights[order], ((1, 0), (0, 0))),
        transitions,
        np.isin(LABELS, list(learnt.labels)),
    )
