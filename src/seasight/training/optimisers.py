"""Which optimiser moves which parameters."""

import torch
from torch.optim import SGD, AdamW, Optimizer

from seasight.network.model import Network
from seasight.training.hardware import Hardware
from seasight.training.muon import Muon

_KERNEL_RATE = 0.01
_OTHER_RATE = 0.003
_FINE_TUNING = 0.4  # of those rates, when the network starts from trained weights


def muon_and_adamw(network: Network, hardware: Hardware, pretrained: bool) -> dict[str, Optimizer]:
    """Inner kernels learn by Muon. The first and last layers, gains, biases and the branch learn by AdamW."""
    own = [p for p in (*network.model.parameters(), *network.fusions.parameters()) if p.requires_grad]
    outputs = {id(level[-1].weight) for level in network.model[-1].cv3}
    inner = {id(p): p for p in own if p.ndim == 4 and p.shape[1] > 3 and id(p) not in outputs}
    rate, fused = _FINE_TUNING if pretrained else 1.0, hardware.device.type != "mps"
    optimisers: dict[str, Optimizer] = {
        "muon": Muon(inner.values(), rate * _KERNEL_RATE, weight_decay=0.03, bf16=hardware.bf16),
        "adamw": AdamW(_groups([p for p in own if id(p) not in inner], 0.05), rate * _OTHER_RATE, fused=fused),
    }
    if network.branch:
        groups = _groups(list(network.branch.parameters()), 0.05)
        optimisers["branch"] = AdamW(groups, network.branch.learning_rate, fused=fused)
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
