"""Which optimiser moves which parameters."""

import torch
from torch.optim import SGD, AdamW, Optimizer

from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.training.config import SCRATCH
from seasight.training.loop.muon import Muon
from seasight.training.starting_weights import IMAGENET

_KERNEL_RATE = 0.01
_OTHER_RATE = 0.003

# The shares of those rates for the backbone and for the rest. At the full rate, ImageNet's features are soon lost.
_SHARES = {SCRATCH: (1.0, 1.0), IMAGENET: (0.2, 1.0)}
_SHARES_IF_TRAINED = 0.1, 0.4


def muon_and_adamw(network: Network, hardware: Hardware, start: str) -> dict[str, Optimizer]:
    """Inner kernels learn by Muon. The first and last layers, gains, biases and the branch learn by AdamW."""
    own = [p for p in (*network.model.parameters(), *network.fusions.parameters()) if p.requires_grad]
    outputs = {level[-1].weight for level in network.model[-1].cv3}
    early = set(network.backbone.parameters())
    inner = {p for p in own if p.ndim == 4 and p.shape[1] > 3 and p not in outputs}
    kernels = []
    others = []
    fused = hardware.device.type != "mps"
    for in_backbone, share in zip((True, False), _SHARES.get(start, _SHARES_IF_TRAINED), strict=True):
        part = [p for p in own if (p in early) == in_backbone]
        kernels.append({"params": [p for p in part if p in inner], "lr": share * _KERNEL_RATE})
        others += [group | {"lr": share * _OTHER_RATE} for group in _groups([p for p in part if p not in inner], 0.05)]
    optimisers: dict[str, Optimizer] = {
        "muon": Muon(kernels, weight_decay=0.03, bf16=hardware.bf16),
        "adamw": AdamW(others, fused=fused),
    }
    if network.branch:
        groups = [group | {"lr": lr} for part, lr in network.branch.learning_rates() for group in _groups(part, 0.05)]
        optimisers["branch"] = AdamW(groups, fused=fused)
    return optimisers


def paper_sgd(network: Network) -> dict[str, Optimizer]:
    """Lateef and Abdul Jabbar give SGD and its rate. The momentum and decay are Ultralytics' defaults."""
    groups = _groups([p for p in network.parameters() if p.requires_grad], 5e-4)
    return {"sgd": SGD(groups, 0.01, momentum=0.937, nesterov=True)}


def _groups(parameters: list[torch.nn.Parameter], decay: float) -> list[dict[str, object]]:
    return [
        {"params": [p for p in parameters if p.ndim > 1], "weight_decay": decay},
        {"params": [p for p in parameters if p.ndim == 1], "weight_decay": 0.0},
    ]
