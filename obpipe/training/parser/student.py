"""The student: word vectors from a table, and a network small enough for one processor core."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from obpipe.parsing.features import UNKNOWN
from obpipe.training.parser.material import Numbers
from obpipe.training.parser.network import Scores, Size, SpanNetwork, normalised

_WORD_WIDTH = 128
_COMPONENTS = 192


class Student(nn.Module):
    """A word's vector is a learnt function of its pretrained one, plus a correction of its own.

    The function carries what is learnt over to words that training rarely shows.
    """

    def __init__(self, size: Size, chains: int, pretrained: Tensor) -> None:
        super().__init__()
        self.pretrained = pretrained
        self.projection = nn.Linear(pretrained.shape[1], _WORD_WIDTH)
        self.corrections = nn.Embedding(len(pretrained), _WORD_WIDTH, sparse=True)
        nn.init.zeros_(self.corrections.weight)
        self.network = SpanNetwork(size, _WORD_WIDTH, chains)

    def forward(self, features: Tensor, present: Tensor) -> Scores:
        vectors = self.projection(self.pretrained[features[..., 0]]) + self.corrections(features).sum(2)
        scores: Scores = self.network(vectors, present)
        return scores

    @torch.no_grad()
    def table(self) -> Tensor:
        """One row for each feature, to be summed."""
        table = self.corrections.weight.clone()
        table[UNKNOWN:] += self.projection(self.pretrained[UNKNOWN:])
        return table


@torch.no_grad()
def pretrained_vectors(embeddings: Tensor, entry_pieces: Numbers) -> Tensor:
    """For each row of the table, the mean of its word's pieces beside the last piece, or else zeros."""
    pieces, centred = torch.from_numpy(entry_pieces), embeddings - embeddings.mean(0)
    vectors = normalised(centred @ torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -_COMPONENTS:])
    counts = (pieces >= 0).sum(1, keepdim=True)
    means = (vectors[pieces] * (pieces >= 0)[..., None]).sum(1) / counts
    lasts = vectors[pieces.gather(1, counts - 1)[:, 0]]
    return functional.pad(torch.cat([means, lasts], 1), (0, 0, UNKNOWN + 1, 0))
