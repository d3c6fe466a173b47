"""Padded batches of sentences of like length."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from obpipe.training.parser.material import Numbers, Vocabulary


def padded(rows: Sequence[Numbers], filler: int) -> Numbers:
    lengths = np.array([len(row) for row in rows])
    table = np.full((len(rows), max(lengths.max(), 1), *rows[0].shape[1:]), filler)
    table[np.arange(table.shape[1]) < lengths[:, None]] = np.concatenate(rows)
    return table


def by_length(lengths: Sequence[int], size: int, random: np.random.Generator) -> list[list[int]]:
    """Groups of sentences of like length, in random order, each of about ``size`` words when padded."""
    groups: list[list[int]] = [[]]
    for row in np.argsort(lengths + random.random(len(lengths))).tolist():
        if groups[-1] and (len(groups[-1]) + 1) * lengths[row] > size:
            groups.append([])
        groups[-1].append(row)
    return [groups[number] for number in random.permutation(len(groups)) if groups[number]]


def in_features(sentences: Sequence[Numbers], vocabulary: Vocabulary) -> tuple[Tensor, Tensor]:
    """The student's features, and where there is a word and not padding."""
    words = padded(sentences, -1)
    return torch.from_numpy(vocabulary.features[words]), torch.from_numpy(words >= 0)


def in_pieces(sentences: Sequence[Numbers], vocabulary: Vocabulary) -> tuple[Tensor, Tensor, Tensor]:
    """The encoder's pieces, where they are not padding, and the share of each piece in each word."""
    words = padded(sentences, -1)
    by_word = np.where(words[..., None] >= 0, vocabulary.pieces[words], -1)
    counts = (by_word >= 0).sum(2, keepdims=True)
    lasts = counts.cumsum(1)
    ends = lasts[:, -1] + 1
    columns = np.arange(ends.max() + 1)
    pieces = np.where(columns == ends, vocabulary.end, vocabulary.padding)
    pieces[:, 0] = vocabulary.start
    pieces[(columns > 0) & (columns < ends)] = by_word[by_word >= 0]
    shares = ((columns > lasts - counts) & (columns <= lasts)) / counts.clip(min=1)
    return torch.from_numpy(pieces), torch.from_numpy(columns <= ends), torch.from_numpy(shares).float()
