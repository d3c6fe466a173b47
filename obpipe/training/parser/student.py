"""The student: word vectors from a table, and a network small enough for one processor core."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from obpipe.parsing.features import UNKNOWN
from obpipe.training.parser.material import Numbers
from obpipe.training.parser.network import Scores, Size, SpanNetwork, normalised

WORD_WIDTH = 128


class Student(nn.Module):
    def __init__(self, size: Size, chains: int) -> None:
        super().__init__()
        self.window = nn.Linear(3 * WORD_WIDTH, size.width)
        self.network = SpanNetwork(size, chains)

    def forward(self, vectors: Tensor, present: Tensor) -> Scores:
        spaced = functional.pad(vectors * present[..., None], (0, 0, 1, 1))
        windows = torch.cat([spaced[:, :-2], spaced[:, 1:-1], spaced[:, 2:]], -1)
        scores: Scores = self.network(self.window(windows), present)
        return scores


class WordTable(nn.Module):
    """A word's vector is a learnt function of its pretrained one, plus a correction of its own.

    The function carries what is learnt over to words that training rarely shows.
    """

    def __init__(self, pretrained: Tensor, projection: nn.Module, sparse: bool = False) -> None:
        super().__init__()
        self.pretrained = pretrained
        self.projection = projection
        self.corrections = nn.Embedding(len(pretrained), WORD_WIDTH, sparse=sparse)
        nn.init.zeros_(self.corrections.weight)

    def forward(self, features: Tensor) -> Tensor:
        projected: Tensor = self.projection(self.pretrained[features[..., 0]])
        corrections: Tensor = self.corrections(features)
        return projected + corrections.sum(2)

    @torch.no_grad()
    def folded(self) -> Tensor:
        """One row for each feature, to be summed."""
        table = self.corrections.weight.clone()
        table[UNKNOWN:] += self.projection(self.pretrained[UNKNOWN:])
        return table.cpu()


@torch.no_grad()
def pretrained_vectors(embeddings: Tensor, entry_pieces: Numbers) -> Tensor:
    """For each row of the table, the mean of its word's pieces beside the last piece, or else zeros."""
    pieces = torch.from_numpy(entry_pieces).to(embeddings.device)
    vectors = normalised(embeddings - embeddings.mean(0))
    counts = (pieces >= 0).sum(1, keepdim=True)
    means = (vectors[pieces] * (pieces >= 0)[..., None]).sum(1) / counts
    lasts = vectors[pieces.gather(1, counts - 1)[:, 0]]
    return functional.pad(torch.cat([means, lasts], 1), (0, 0, UNKNOWN + 1, 0))
