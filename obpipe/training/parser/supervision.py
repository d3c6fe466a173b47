"""The loss against a treebank. What a sentence's treebank does not mark counts for nothing."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from obpipe.training.parser.batches import padded
from obpipe.training.parser.material import IGNORED, Example
from obpipe.training.parser.network import Scores, SpanNetwork


class Gold(NamedTuple):
    tags: Tensor
    gaps: Tensor
    is_bracket: Tensor
    spans: Tensor
    has_tree: Tensor
    has_roles: Tensor
    has_gaps: Tensor


class Supervisor:
    def __init__(self, chains: Sequence[str]) -> None:
        bare = np.array([re.sub(r"-\w+", "", chain) for chain in chains])
        self._same_but_for_roles = torch.from_numpy(bare == bare[:, None])

    def gold(self, examples: Sequence[Example]) -> Gold:
        length = max(len(each.words) for each in examples)
        is_bracket = np.zeros((len(examples), length, length), np.int8)
        for chart, each in zip(is_bracket, examples, strict=True):
            chart[each.spans[:, 0], each.spans[:, 1]] = 1
        marks = np.array([[len(each.spans) > 0, each.marks_roles, each.marks_gaps] for each in examples])
        tags, gaps = (
            padded([each.tags for each in examples], IGNORED),
            padded([each.gaps for each in examples], 0),
        )
        spans = padded([each.spans for each in examples], IGNORED)
        return Gold(*map(torch.from_numpy, (tags, gaps, is_bracket, spans, *marks.T[..., None])))

    def loss(self, network: SpanNetwork, scores: Scores, gold: Gold) -> Tensor:
        """The sum over the batch."""
        firsts, lasts, chains = gold.spans.clamp(min=0).unbind(2)
        predicted = network.labels(scores, firsts, lasts).log_softmax(-1)
        exactly = predicted.gather(2, chains[..., None])[..., 0]
        in_any_role = predicted.masked_fill(~self._same_but_for_roles[chains], -torch.inf).logsumexp(-1)
        binary = functional.binary_cross_entropy_with_logits
        gap_is_known = gold.has_gaps & (gold.tags != IGNORED)
        return (
            (binary(scores.spans, gold.is_bracket.float(), reduction="none").sum(2) * gold.has_tree).sum()
            - (torch.where(gold.has_roles, exactly, in_any_role) * (gold.spans[..., 2] != IGNORED)).sum()
            + functional.cross_entropy(scores.tags.flatten(0, 1), gold.tags.flatten(), reduction="sum")
            + 2 * (binary(scores.gaps, gold.gaps.float(), reduction="none") * gap_is_known).sum()
        )
