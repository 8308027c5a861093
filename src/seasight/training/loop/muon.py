"""The Muon optimiser (Jordan et al., 2024) for convolution kernels.

PyTorch's takes only matrices, and both it and Ultralytics' always compute in bfloat16, which is very slow on
processors that lack it.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch

_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Muon(torch.optim.Optimizer):
    """Nesterov momentum whose update is orthogonalised, so that a kernel moves as far in every direction."""

    def __init__(self, groups: Iterable[dict[str, Any]], weight_decay: float, bf16: bool) -> None:
        super().__init__(groups, {"weight_decay": weight_decay, "momentum": 0.9})
        self._dtype = torch.bfloat16 if bf16 else torch.float32

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        """Update every kernel from its gradient. Kernels of one shape share their matrix products."""
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for kernel in group["params"]:
                if kernel.grad is None:
                    continue
                if not (state := self.state[kernel]):
                    state["velocity"] = torch.zeros_like(kernel)
                velocity = state["velocity"]
                velocity.lerp_(kernel.grad, 1 - group["momentum"])
                direction = kernel.grad.lerp(velocity, group["momentum"])
                by_shape[kernel.shape].append((kernel, direction.permute(0, 2, 3, 1).flatten(1).to(self._dtype)))
            for (outputs, inputs, height, width), pairs in by_shape.items():
                updates = orthogonalised(torch.stack([direction for _, direction in pairs]))
                step = group["lr"] * max(1, outputs / (inputs * height * width)) ** 0.5
                for (kernel, _), update in zip(pairs, updates, strict=True):
                    kernel.mul_(1 - group["lr"] * group["weight_decay"])
                    kernel.sub_(update.reshape(outputs, height, width, inputs).permute(0, 3, 1, 2), alpha=step)


def orthogonalised(matrices: torch.Tensor) -> torch.Tensor:
    """A stack of matrices with their singular values pushed to about 1, by four Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    a, b, c = _NEWTON_SCHULZ
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for step in range(4):
        gram = x @ x.mT
        if step == 0:  # a tighter bound on the largest singular value, which saves the usual fifth step
            bound = gram.norm(dim=(1, 2), keepdim=True) + 1e-7
            x, gram = x / bound.sqrt(), gram / bound
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
