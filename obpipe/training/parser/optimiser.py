"""One training step for teacher or student: Muon for the blocks, and Adam for the rest."""

import torch
from torch import Tensor, nn

from obpipe.training.parser.muon import Muon
from obpipe.training.parser.network import SpanNetwork

_WARM_UP = 0.03


class Optimiser:
    def __init__(
        self, model: nn.Module, network: SpanNetwork, rate: float, decay: float, other_share: float
    ) -> None:
        """``other_share`` is the share of the rate for the dense weights outside the blocks."""
        self._model, self._rate = model, rate
        matrices, distances = network.matrices(), network.distance_bias
        tables = [each.weight for each in model.modules() if isinstance(each, nn.Embedding)]
        rest = [each for each in model.parameters() if each not in {*matrices, *tables, distances}]
        groups = [{"params": rest, "share": other_share}, {"params": [distances], "share": 5.0}]
        self._muon = Muon(matrices, decay)
        self._adams = [
            torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
            *(torch.optim.SparseAdam([{"params": [table], "share": 3.0}]) for table in tables),
        ]

    def step(self, loss: Tensor, progress: float) -> None:
        """The rate goes up quickly, then straight down to nothing."""
        self._model.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        rate = self._rate * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
        for adam in self._adams:
            for group in adam.param_groups:
                group["lr"] = rate * group["share"]
            adam.step()
        self._muon.step(rate)
