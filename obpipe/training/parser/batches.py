"""Padded batches of sentences, as the teacher's word pieces and as the student's features."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from obpipe.training.parser.material import Numbers, Vocabulary

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Batch(NamedTuple):
    present: Tensor
    """Where there is a word and not padding."""
    features: Tensor
    pieces: Tensor
    pieces_present: Tensor
    first_pieces: Tensor
    last_pieces: Tensor


def encode(sentences: Sequence[Numbers], vocabulary: Vocabulary) -> list[Numbers]:
    """The fields of a batch, still as arrays."""
    words = padded(sentences, -1)
    present = words >= 0
    by_word = np.where(present[..., None], vocabulary.pieces[words], -1)
    counts = (by_word >= 0).sum(2)
    lasts = counts.cumsum(1)
    ends = lasts[:, -1:] + 1
    columns = np.arange(ends.max() + 1)
    pieces = np.where(columns == ends, vocabulary.end, vocabulary.padding)
    pieces[:, 0] = vocabulary.start
    pieces[(columns > 0) & (columns < ends)] = by_word[by_word >= 0]
    return [present, vocabulary.features[words], pieces, columns <= ends, lasts - counts + 1, lasts]


def on_device(arrays: Sequence[Numbers]) -> list[Tensor]:
    return [torch.from_numpy(array).to(DEVICE, non_blocking=True) for array in arrays]


def padded(rows: Sequence[Numbers], filler: int) -> Numbers:
    lengths = np.array([len(row) for row in rows])
    table = np.full((len(rows), max(lengths.max(), 1), *rows[0].shape[1:]), filler)
    table[np.arange(table.shape[1]) < lengths[:, None]] = np.concatenate(rows)
    return table


def by_length(sentences: Sequence[Numbers], size: int, random: np.random.Generator) -> list[list[int]]:
    """Groups of sentences of like length, in random order, each of about ``size`` words when padded."""
    lengths = np.array([len(sentence) for sentence in sentences])
    groups: list[list[int]] = [[]]
    for row in np.argsort(lengths + random.random(len(lengths))).tolist():
        if groups[-1] and (len(groups[-1]) + 1) * lengths[row] > size:
            groups.append([])
        groups[-1].append(row)
    return [groups[number] for number in random.permutation(len(groups))]


def sweep(sentences: Sequence[Numbers], vocabulary: Vocabulary, size: int) -> Iterator[tuple[Numbers, Batch]]:
    """Every sentence once. With each batch comes the number of each word, counted through all sentences."""
    offsets = np.cumsum([0, *map(len, sentences)])
    for rows in by_length(sentences, size, np.random.default_rng(0)):
        batch = Batch(*on_device(encode([sentences[row] for row in rows], vocabulary)))
        yield offsets[rows, None] + np.arange(batch.present.shape[1]), batch


def mixed_precision() -> torch.autocast:
    # The cuDNN attention kernel is compiled anew for each shape, and no two batches have the same.
    torch.backends.cuda.enable_cudnn_sdp(False)
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda")
