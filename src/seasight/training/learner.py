"""A network with its loss, optimisers and running average: one training step at a time."""

import sys
from typing import Any

import torch

from seasight.errors import SeasightError
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.network.ultralytics_parts import ModelEMA
from seasight.training.batches import Batch
from seasight.training.imitation import Imitation
from seasight.training.norms import fuse_norms
from seasight.training.optimisers import Pretrained, muon_and_adamw, paper_sgd

_NORM_MOMENTUM = 0.03
_MAP_DROPOUT = 0.1  # stored maps come back every epoch, and would be learnt by heart
_MAX_BAD_STEPS = 20


class Learner:
    """Trains every parameter of the network that takes a gradient.

    Args:
        pretrained: Which of the YOLO layers start from trained weights.
        sgd: Use the second paper's optimiser.

    Attributes:
        imitation: A teacher's loss, if one watches.
    """

    def __init__(self, network: Network, hardware: Hardware, pretrained: Pretrained, sgd: bool) -> None:
        self.hardware = hardware
        self.imitation: Imitation | None = None
        self.network = network.to(hardware.device, memory_format=hardware.layout).train()
        self._loss = self.network.init_criterion()
        self._average = ModelEMA(self.network, decay=0.999)
        if hardware.device.type == "cpu" and sys.platform == "linux":  # where Numba shares PyTorch's threads
            fuse_norms(self.network)
        self._loss.assigner.register_forward_hook(self._by_belief)
        self._belief = torch.empty(0)
        self._parameters = [p for p in self.network.parameters() if p.requires_grad]
        self._optimisers = paper_sgd(network) if sgd else muon_and_adamw(network, hardware, pretrained)
        self._norms = [m for m in self.network.modules() if isinstance(m, torch.nn.BatchNorm2d)]
        self._bad_steps = 0

    @property
    def averaged(self) -> Network:
        """The running average of the weights, which is what gets validated and exported."""
        return self._average.ema

    def step(self, batch: Batch, rate: float) -> float:
        """Learn from one batch at this share of the full learning rate, and return the loss per image."""
        for norm in self._norms:  # at the usual momentum, a short run ends before these statistics settle
            norm.momentum = max(_NORM_MOMENTUM, 5 / (self._average.updates + 5))
        maps = [self.hardware.maps(batch[name], for_autocast=True) for name in batch if name.startswith("map")]
        maps = [torch.nn.functional.dropout2d(values, _MAP_DROPOUT, inplace=True) for values in maps]
        images = self.hardware.images(batch["img"], for_autocast=True)
        with self.hardware.autocast():
            heads = self.network(images, maps or None)
        # The loss runs in 32 bits: bfloat16 cannot tell pixel 512 from pixel 514.
        heads = {name: value if name == "feats" else value.float() for name, value in heads.items()}
        targets = {name: batch[name].to(self.hardware.device) for name in ("batch_idx", "cls", "bboxes")}
        rows = torch.column_stack([batch["batch_idx"], batch["belief"], batch["bboxes"]]).to(self.hardware.device)
        self._belief = self._loss.preprocess(rows, len(batch["img"]), 1)[..., 0]
        loss = self._loss(heads, targets)[0].sum()
        if self.imitation:
            loss += len(images) * self.imitation(images, heads)
        loss.backward()
        if torch.nn.utils.clip_grad_norm_(self._parameters, 10.0).isfinite():
            self._bad_steps = 0
            for optimiser in self._optimisers.values():
                for group in optimiser.param_groups:
                    group["lr"] = rate * group.setdefault("initial_lr", group["lr"])
                optimiser.step()
            self._average.update(self.network)
        else:
            self._bad_steps += 1
            if self._bad_steps >= _MAX_BAD_STEPS:
                raise SeasightError(
                    "Training diverged: the loss is not a number. Try other --weights or another --seed."
                )
        self.network.zero_grad()
        return loss.item() / len(batch["img"])

    def _by_belief(self, _: Any, __: Any, assigned: tuple[torch.Tensor, ...]) -> None:
        """Lower the target score of each anchor that was given a teacher's doubtful box."""
        if self._belief.numel():
            assigned[2].mul_(self._belief.gather(1, assigned[4])[..., None])

    def state(self) -> dict[str, Any]:
        """Everything that `restore` needs."""
        state = {name: optimiser.state_dict() for name, optimiser in self._optimisers.items()}
        weights = {"network": self.network.state_dict(), "average": self.averaged.state_dict()}
        return state | weights | {"updates": self._average.updates}

    def restore(self, state: dict[str, Any]) -> None:
        """Go back to a saved `state`."""
        self.network.load_state_dict(state["network"])
        self.averaged.load_state_dict(state["average"])
        self._average.updates = state["updates"]
        for name, optimiser in self._optimisers.items():
            optimiser.load_state_dict(state[name])
