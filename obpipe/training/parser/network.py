"""The layers that teacher and student share: a small transformer over words, and the parser's heads."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from obpipe.training._treebank_tokens import TAGS

REACH = 64
"""Distances between words are told apart up to this one."""
IMPOSSIBLE = -1e4


@dataclass(frozen=True)
class Size:
    layers: int
    width: int
    hidden: int
    """The width inside each feed-forward block."""
    heads: int
    attention: int
    """The width of all attention heads together."""
    rank: int
    """The width of the vectors that score and label spans."""


class Scores(NamedTuple):
    """Logits for a padded batch. A span is indexed by its first and its last word."""

    spans: Tensor
    tags: Tensor
    gaps: Tensor
    label_firsts: Tensor
    label_lasts: Tensor
    states: Tensor


def normalised(states: Tensor) -> Tensor:
    return functional.rms_norm(states, states.shape[-1:], eps=1e-5)


class Block(nn.Module):
    def __init__(self, size: Size, dropout: float) -> None:
        super().__init__()
        self.heads = size.heads
        self.attend = nn.Linear(size.width, 3 * size.attention)
        self.merge = nn.Linear(size.attention, size.width)
        self.expand = nn.Linear(size.width, size.hidden)
        self.contract = nn.Linear(size.hidden, size.width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        projected = self.attend(normalised(states)).unflatten(-1, (3, self.heads, -1))
        queries, keys, values = projected.permute(2, 0, 3, 1, 4).contiguous()
        weights = torch.add(bias, queries @ keys.mT, alpha=queries.shape[-1] ** -0.5).softmax(-1)
        states = states + self.dropout(self.merge((weights @ values).transpose(1, 2).flatten(2)))
        return states + self.dropout(self.contract(self.expand(normalised(states)).relu()))  # type: ignore[no-any-return]


class SpanNetwork(nn.Module):
    """Scores every span as a bracket or not with one product; only chosen spans need a label."""

    def __init__(self, size: Size, word_width: int, labels: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.size = size
        self.window = nn.Linear(3 * word_width, size.width)
        self.blocks = nn.ModuleList(Block(size, dropout) for _ in range(size.layers))
        self.distance_bias = nn.Parameter(_initial_biases(size))
        self.outputs = nn.Linear(size.width, 4 * size.rank + len(TAGS) + 1)
        self.label = nn.Linear(size.rank, labels)

    @property
    def output_widths(self) -> list[int]:
        return [*[self.size.rank] * 4, len(TAGS), 1]

    def matrices(self) -> list[nn.Parameter]:
        """The weights of the blocks, without their biases."""
        return [each for each in self.blocks.parameters() if each.dim() == 2]

    @torch.no_grad()
    def scale_logits(self, factor: float) -> None:
        """Scale the logits of spans and of their labels."""
        firsts = slice(self.size.rank)
        for weights in (
            self.outputs.weight[firsts],
            self.outputs.bias[firsts],
            self.distance_bias[:, -1],
            *self.label.parameters(),
        ):
            weights *= factor

    def forward(self, vectors: Tensor, present: Tensor) -> Scores:
        spaced = functional.pad(vectors * present[..., None], (0, 0, 1, 1))
        states = self.window(torch.cat([spaced[:, :-2], spaced[:, 1:-1], spaced[:, 2:]], -1))
        positions = torch.arange(states.shape[1])
        distances = positions - positions[:, None]
        biases = functional.embedding(distances.clamp(-REACH, REACH) + REACH, self.distance_bias)
        *by_block, by_width = biases.permute(2, 0, 1).split(self.size.heads)
        padding = (~present)[:, None, None, :] * IMPOSSIBLE
        for block, bias in zip(self.blocks, by_block, strict=True):
            states = block(states, bias + padding)
        states = normalised(states)
        firsts, lasts, *for_labels, tags, gaps = self.outputs(states).split(self.output_widths, -1)
        spans = firsts @ lasts.mT * self.size.rank**-0.5 + by_width
        spans = spans.masked_fill((distances < 0) | ~present[:, None, :], IMPOSSIBLE)
        return Scores(spans, tags, gaps[..., 0], for_labels[0], for_labels[1], states)

    def labels(self, scores: Scores, firsts: Tensor, lasts: Tensor) -> Tensor:
        """Label logits for some spans of each sentence."""
        ends = pick(scores.label_firsts, firsts) + pick(scores.label_lasts, lasts)
        logits: Tensor = self.label(ends.relu())
        return logits


def likeliest_spans(scores: Scores) -> tuple[Tensor, Tensor, Tensor]:
    """The first words, last words and logits of enough spans to hold each sentence's tree."""
    length = scores.spans.shape[1]
    logits, cells = scores.spans.flatten(1).topk(min(length + length // 2, length * length), sorted=False)
    return cells // length, cells % length, logits


def pick(vectors: Tensor, positions: Tensor) -> Tensor:
    """The vectors at the given positions of each sentence."""
    return vectors.gather(1, positions[..., None].expand(-1, -1, vectors.shape[-1]))


def _initial_biases(size: Size) -> Tensor:
    """Heads start out looking left or right, near or far. The last column is for the width of a span."""
    distances = torch.arange(-REACH, REACH + 1.0)[:, None]
    heads = torch.arange(size.heads)
    slopes = 0.7 * 0.05 ** (heads // 2 / max((size.heads - 1) // 2, 1))
    wrong_side = distances * (1 - 2 * (heads % 2)) <= 0
    attention = (-slopes * distances.abs()).clamp(min=-8) - 2.0 * wrong_side
    return torch.cat([attention.repeat(1, size.layers), -1 - distances.abs().log1p()], 1)
