"""The Muon optimiser, which takes a small transformer further than Adam in the same number of steps."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Muon:
    """Steps along orthogonalised momentum.

    Matrices of one shape are handled as one stack; ``torch.optim.Muon`` takes them singly, and for a
    network this small that costs more than its forward and backward passes.
    """

    def __init__(self, matrices: Iterable[Tensor], decay: float) -> None:
        self._decay = decay
        self._groups: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for matrix in matrices:
            self._groups[matrix.shape].append(matrix)
        self._momenta = [torch.zeros_like(torch.stack(group)) for group in self._groups.values()]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Updates are scaled to the size of Adam's, so that the two can share a learning rate."""
        for (shape, group), momentum in zip(self._groups.items(), self._momenta, strict=True):
            gradients = torch.stack([matrix.grad for matrix in group if matrix.grad is not None])
            momentum.lerp_(gradients, 1 - _MOMENTUM)
            updates = _orthogonalised(gradients.lerp_(momentum, _MOMENTUM)).contiguous()
            torch._foreach_mul_(group, 1 - rate * self._decay)
            torch._foreach_add_(group, updates.unbind(), alpha=-rate * 0.2 * max(shape) ** 0.5)


def _orthogonalised(stack: Tensor) -> Tensor:
    if stack.shape[1] > stack.shape[2]:
        return _orthogonalised(stack.mT).mT
    stack = stack / stack.norm(dim=(1, 2), keepdim=True).clamp(min=1e-9)
    linear, cubic, quintic = _NEWTON_SCHULZ
    for _ in range(5):
        gram = stack @ stack.mT
        stack = torch.baddbmm(
            stack, torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic), stack, beta=linear
        )
    return stack
