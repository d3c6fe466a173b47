"""A linear-chain CRF: weights trained by crfsuite, decoded here for a whole document at once."""

import io
import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from obpipe.columns import Indices
from obpipe.errors import InputError
from obpipe.signs.features import FEATURE_SETS, feature_batches
from obpipe.signs.scheme import TAGS
from obpipe.signs.text import MODES, Codes, Items, Mode, TaggedText

Floats = NDArray[np.float32]

LABELS = (*TAGS, "NA")
"""The tags, and the label of a token that is no sign."""

_SLOT_BITS = 21
_SMALLEST = np.float32(1e-12)


@dataclass(frozen=True, eq=False)
class SignModel:
    mode: Mode
    templates: tuple[str, ...]
    features: Codes
    """The hash of each feature that has a weight, from the least important to the most."""
    weights: Floats
    """A row for each feature and a column for each label, after one row for unknown features."""
    transitions: Floats
    seen: NDArray[np.bool_]
    """The labels that the training data had."""

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with zipfile.ZipFile(path) as archive:
                arrays = {name: np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()}
            stored = {name.removesuffix(".npy"): array for name, array in arrays.items()}
            weights = np.zeros((len(stored["features"]) + 1, len(LABELS)), np.float32)
            weights.flat[stored["cells"]] = stored["weights"]
            mode, templates = stored["mode"].item(), tuple(stored["templates"].tolist())
            fits = tuple(stored["labels"]) == LABELS and set(templates) <= set(FEATURE_SETS["extended"])
            model = cls(mode, templates, stored["features"], weights, stored["transitions"], stored["seen"])
        except OSError as error:
            raise InputError(f"{path}: {error.strerror or error}") from error
        except (zipfile.BadZipFile, EOFError, KeyError, IndexError, ValueError) as error:
            raise InputError(f"{path}: not a model from `obpipe train signs` ({error})") from error
        if not fits or mode not in MODES:
            raise InputError(f"{path}: made for other features or tags; rerun `obpipe train signs`")
        return model

    def to_bytes(self) -> bytes:
        """A NumPy ``.npz`` archive, the same bytes for the same model."""
        cells = np.flatnonzero(self.weights).astype(np.uint32)
        buffer = io.BytesIO()
        np.savez(
            buffer,
            mode=self.mode,
            templates=self.templates,
            labels=LABELS,
            features=self.features,
            cells=cells,
            weights=self.weights.flat[cells].astype(np.float16),
            transitions=self.transitions,
            seen=self.seen,
        )
        return buffer.getvalue()

    def probabilities(self, text: TaggedText) -> Floats:
        """A row for each sign, with the marginal probability of each of ``TAGS``."""
        if not len(text.sign_firsts):
            return np.zeros((0, len(TAGS)), np.float32)
        items = text.items(self.mode)
        scores = self._scores(text, items)
        potentials = np.maximum(np.exp(scores - scores.max(axis=1, keepdims=True)), _SMALLEST) * self.seen
        chances = marginals(potentials, np.exp(self.transitions), text.chain_lengths(items.firsts))
        return normalised(chances[items.sign_rows, : len(TAGS)])

    @cached_property
    def _slots(self) -> tuple[NDArray[np.int32], Codes]:
        """A hash table of rows, and each row's feature. Of two features in a slot, the later stays."""
        table = np.zeros(1 << _SLOT_BITS, np.int32)
        table[self.features >> (32 - _SLOT_BITS)] = np.arange(1, len(self.features) + 1)
        return table, np.append(np.uint32(0), self.features)

    def _scores(self, text: TaggedText, items: Items) -> Floats:
        table, owners = self._slots
        scores = []
        for features in feature_batches(text, items, self.templates):
            rows = table.take(features >> (32 - _SLOT_BITS))
            rows *= owners.take(rows) == features
            scores.append(self.weights.take(rows, axis=0).sum(axis=0))
        return np.concatenate(scores)


def marginals(potentials: Floats, transitions: Floats, lengths: Indices) -> Floats:
    """Forward and backward passes over consecutive chains, taking one step along all of them at a time."""
    longest_first = np.argsort(-lengths, kind="stable")
    starts = (np.cumsum(lengths) - lengths)[longest_first]
    still_going = np.searchsorted(-lengths[longest_first], -np.arange(1, lengths.max()))
    steps = [starts[:chains] + step for step, chains in enumerate(still_going.tolist(), 1)]
    forward, backward = potentials.copy(), np.ones_like(potentials)
    for rows in steps:
        forward[rows] = normalised(forward[rows - 1] @ transitions * potentials[rows])
    for rows in reversed(steps):
        backward[rows - 1] = normalised(backward[rows] * potentials[rows] @ transitions.T)
    return normalised(normalised(forward) * backward)


def normalised(rows: Floats) -> Floats:
    shares: Floats = rows / rows.sum(axis=1, keepdims=True)
    return shares
