"""A network with its loss, optimisers and running average: one training step at a time."""

from typing import Any

import torch
from timm.utils.model_ema import ModelEmaV3

from seasight.errors import SeasightError
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.network.ultralytics_parts import SoftTargetLoss
from seasight.training.data.batches import Batch
from seasight.training.loop.optimisers import muon_and_adamw, paper_sgd

_NORM_MOMENTUM = 0.03
_FEATURE_DROPOUT = 0.1  # stored features come back every epoch, and would be learnt by heart
_MAX_BAD_STEPS = 20


class Learner:
    """Trains every parameter of the network that takes a gradient. `start` names the weights that it has.

    Attributes:
        averaged: The running average of the weights, which is what gets validated and exported.
    """

    def __init__(self, network: Network, hardware: Hardware, optimiser: str, start: str) -> None:
        self.hardware = hardware
        self.network = network.to(hardware.device, memory_format=hardware.layout).train()
        self._average = ModelEmaV3(self.network, decay=0.999, use_warmup=True).requires_grad_(False)
        self.averaged: Network = self._average.module
        self._loss = SoftTargetLoss(self.network)
        self._parameters = [p for p in self.network.parameters() if p.requires_grad]
        self._optimisers = paper_sgd(network) if optimiser == "sgd" else muon_and_adamw(network, hardware, start)
        self._norms = [m for m in self.network.modules() if isinstance(m, torch.nn.BatchNorm2d)]
        self._steps = self._bad_steps = 0

    def step(self, batch: Batch, rate: float) -> float:
        """Learn from one batch at this share of the full learning rate, and return the loss per image."""
        for norm in self._norms:  # at the usual momentum, a short run ends before these statistics settle
            norm.momentum = max(_NORM_MOMENTUM, 5 / (self._steps + 5))
        maps = [self.hardware.maps(batch[name], for_autocast=True) for name in batch if name.startswith("map")]
        maps = [torch.nn.functional.dropout2d(values, _FEATURE_DROPOUT, inplace=True) for values in maps]
        with self.hardware.autocast():
            heads = self.network(self.hardware.images(batch["img"], for_autocast=True), maps or None)
        loss = self._loss(heads, batch)
        loss.backward()
        if torch.nn.utils.clip_grad_norm_(self._parameters, 10.0).isfinite():
            self._bad_steps = 0
            for optimiser in self._optimisers.values():
                for group in optimiser.param_groups:
                    group["lr"] = rate * group.setdefault("initial_lr", group["lr"])
                optimiser.step()
            self._steps += 1
            self._average.update(self.network, self._steps)
        else:
            self._bad_steps += 1
            if self._bad_steps >= _MAX_BAD_STEPS:
                raise SeasightError("Training went wrong: the loss is not a number. Try other --weights, or a --seed.")
        self.network.zero_grad()
        return loss.item() / len(batch["img"])

    def state(self) -> dict[str, Any]:
        """Everything that `restore` needs."""
        state = {name: optimiser.state_dict() for name, optimiser in self._optimisers.items()}
        weights = {"network": self.network.state_dict(), "average": self.averaged.state_dict()}
        return state | weights | {"steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        """Go back to a saved `state`."""
        self.network.load_state_dict(state["network"])
        self.averaged.load_state_dict(state["average"])
        self._steps = state["steps"]
        for name, optimiser in self._optimisers.items():
            optimiser.load_state_dict(state[name])
