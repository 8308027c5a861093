"""Distillation on a GPU: the teacher sees every augmented picture too, and the student imitates its whole answer."""

from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor
from torch.nn import functional

from seasight.datasets.names import spellings
from seasight.detection.gpu import pytorch_network
from seasight.detection.manifest import Manifest
from seasight.network.hardware import Hardware
from seasight.network.model import Network

Heads = dict[str, Any]
"""What Ultralytics' head gives in training: `scores` as logits, `boxes`, and the maps that it reads as `feats`."""

_SCORE_GAIN, _BOX_GAIN, _MAP_GAIN = 0.5, 3.0, 2.0
_RIDGE = 1e-3


class Imitation:
    """A loss for how far a student's scores, boxes and maps lie from its teacher's. They must share their strides."""

    def __init__(self, teacher: Network, student: Network, hardware: Hardware) -> None:
        same = spellings(list(teacher.names.values()), list(student.names.values()))
        position = {same.get(name): i for i, name in teacher.names.items()}
        self._classes = torch.tensor([position[name] for name in student.names.values()], device=hardware.device)
        self._hardware = hardware
        teacher = teacher.eval().fuse(verbose=False).to(hardware.device, memory_format=hardware.layout)
        if teacher.branch and hardware.device.type == "cuda":
            teacher.branch.half()  # it is most of the work, and autocast would keep its norms in 32 bits
        teacher.model[-1].training = True  # the head alone, so that it leaves its boxes undecoded
        self._teacher = teacher
        self._own_boxes, self._taught_boxes = (network.init_criterion().bbox_decode for network in (student, teacher))

    @classmethod
    def of(cls, teacher: Path, student: Network, enhance: str | None, hardware: Hardware) -> Self | None:
        """For a model folder that sees what the student sees, on the same grid. Any other teacher only labels."""
        model = Manifest.read(teacher)
        if model.stages.enhance != enhance:
            return None
        network = pytorch_network(teacher, model)
        return cls(network, student, hardware) if network.stride.tolist() == student.stride.tolist() else None

    def __call__(self, images: Tensor, heads: Heads) -> Tensor:
        """The loss for each picture, on the scale of Ultralytics' own."""
        taught = self._answer(images)
        scores = taught["scores"][:, self._classes].float().sigmoid()
        score_loss = functional.binary_cross_entropy_with_logits(heads["scores"], scores, reduction="sum")
        score_loss = score_loss / scores.sum().clamp(min=1)

        origin = scores.new_zeros(2)  # each pair of boxes shares an anchor, so its place does not matter
        own = self._own_boxes(origin, heads["boxes"].mT.contiguous())
        wanted = self._taught_boxes(origin, taught["boxes"].float().mT.contiguous())
        extent = (wanted[..., 2:] - wanted[..., :2]).clamp(min=1).repeat(1, 1, 2)
        weight = scores.amax(dim=1) ** 2  # where the teacher sees nothing, its boxes mean nothing
        box_loss = (((own - wanted).abs() / extent).sum(dim=-1) * weight).sum() / weight.sum().clamp(min=1)

        map_loss = torch.stack([unexplained(*pair) for pair in zip(heads["feats"], taught["feats"], strict=True)])
        return _SCORE_GAIN * score_loss + _BOX_GAIN * box_loss + _MAP_GAIN * map_loss.mean()

    @torch.no_grad()
    def _answer(self, images: Tensor) -> Heads:
        branch = self._teacher.branch
        maps = [part.to(images.dtype) for part in branch(images.to(branch.mean.dtype))] if branch else None
        with self._hardware.autocast():
            return self._teacher(images, maps)


def unexplained(student: Tensor, teacher: Tensor) -> Tensor:
    """The share of the variance in a teacher's maps that no linear mix of the student's channels gives: 1 − R².

    The best mix is solved for in each batch, so no adapter is learnt, and the numbers of channels may differ.
    """
    known, wanted = (_standardised(maps) for maps in (student, teacher))
    with torch.no_grad():
        ridge = _RIDGE * len(known) * torch.eye(known.shape[1], device=known.device)
        mix = torch.linalg.solve_ex(known.T @ known + ridge, known.T @ wanted).result
    return functional.mse_loss(known @ mix, wanted)


def _standardised(maps: Tensor) -> Tensor:
    """A row for each place. Each channel has a mean of 0, and a variance of 1 unless it is nearly constant."""
    rows = maps.permute(0, 2, 3, 1).flatten(0, 2).float()
    return functional.batch_norm(rows, None, None, training=True, eps=1e-3)
