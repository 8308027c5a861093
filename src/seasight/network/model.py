"""The one network that Seasight trains: a YOLO, with or without a branch beside its backbone and attention after it."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from seasight.network.architectures import MOBILE, architecture
from seasight.network.branches import BRANCHES, Branch
from seasight.network.fusion import Fusion, summary
from seasight.network.mobile import make_mobile
from seasight.network.pretrained import Weights
from seasight.network.ultralytics_parts import DetectionModel, get_cfg

_FUSED_STRIDES = (16, 32)


class Network(DetectionModel):  # type: ignore[misc]
    """An untrained detector. Its layers keep Ultralytics' names, so that Ultralytics' weights fit.

    Args:
        yolo: The name of an `architecture`.
        branch: A key of `BRANCHES`, or None.
        attention: Apply CBAM to P4 and P5.
    """

    def __init__(
        self, classes: Sequence[str], yolo: str = "yolov8n", branch: str | None = None, attention: bool = False
    ) -> None:
        layers = architecture(yolo)
        self._depth = len(layers["backbone"])
        self._levels = dict[int, int]()
        super().__init__(layers, nc=len(classes), verbose=False)
        self.names = dict(enumerate(classes))
        self.args = get_cfg()  # the loss takes its gains from here
        if yolo == MOBILE:
            make_mobile(self.model)
        self._prepare_head()
        self.eval()
        with torch.no_grad():
            shapes = [output.shape for output in self._through(self.backbone, torch.zeros(1, 3, 64, 64))]
        self.train()
        last_at = {64 // shape[2]: position for position, shape in enumerate(shapes)}
        self._levels = {stride: last_at[stride] for stride in (8, *_FUSED_STRIDES)}
        self.branch: Branch | None = BRANCHES[branch]() if branch else None
        joining = zip(self.branch.channels, self.branch.strides, strict=True) if self.branch else [(0, 0)] * 2
        self.fusions: Any = nn.ModuleList(
            Fusion(shapes[last_at[stride]][1], channels, finer=own < stride, attention=attention)
            for stride, (channels, own) in zip(_FUSED_STRIDES, joining, strict=True)
        )

    @property
    def pad_to(self) -> int:
        """The input's sides must be multiples of this."""
        return max(int(self.stride.max()), _FUSED_STRIDES[-1])

    @property
    def backbone(self) -> nn.Module:
        """YOLO's own backbone."""
        return self.model[: self._depth]

    def sizes(self) -> dict[str, int]:
        """The number of parameters in each part."""
        attention = nn.ModuleList(fusion.cbam for fusion in self.fusions)
        parts = {"yolo": self.model, "branch": self.branch, "fusion": self.fusions, "attention": attention}
        sizes = {name: sum(p.numel() for p in part.parameters()) if part else 0 for name, part in parts.items()}
        return sizes | {"fusion": sizes["fusion"] - sizes["attention"]}

    def forward(self, images: Tensor, maps: Sequence[Tensor] | None = None) -> Any:
        """What Ultralytics' head gives. Pass the branch's `maps` if they are at hand."""
        return self._run(images, maps)[0]

    def described(self, images: Tensor) -> list[Tensor]:
        """The head's boxes, then the `summary` of P3, fused P4 and P5, and the branch's maps if there is a branch."""
        gates: list[Tensor] = []
        hooks = [
            part.gate.register_forward_hook(lambda _, __, gate: gates.append(gate))
            for fusion in self.fusions
            if fusion.cbam
            for part in (fusion.cbam.channel, fusion.cbam.spatial)
        ]
        try:
            output, sources = self._run(images, None)
        finally:
            for hook in hooks:
                hook.remove()
        attention = {1: (gates[0], gates[1]), 2: (gates[2], gates[3])} if gates else {}
        boxes = output[0] if isinstance(output, tuple) else output
        return [boxes, *(summary(source, attention.get(i)) for i, source in enumerate(sources))]

    def transfer(self, weights: Weights, same_classes: bool) -> float:
        """Copy the weights that fit, and return the share of the YOLO backbone's parameters that they cover.

        Class outputs are copied only for the `same_classes`: an equal number of other classes would fit too.
        """
        own = self.state_dict()
        class_outputs = {p.data_ptr() for level in self.model[-1].cv3 for p in level[-1].parameters()}
        fitting = {
            name: value
            for name, value in weights.items()
            if name in own
            and own[name].shape == value.shape
            and (same_classes or own[name].data_ptr() not in class_outputs)
        }
        self.load_state_dict(fitting, strict=False)
        backbone = {f"model.{name}": value.numel() for name, value in self.backbone.state_dict().items()}
        return sum(size for name, size in backbone.items() if name in fitting) / sum(backbone.values())

    def _prepare_head(self) -> None:
        head = self.model[-1]
        # YOLOv10 and YOLO26 have a second head that needs no suppression. It teaches the other layers nothing.
        head.end2end = False
        head.fuse()
        # Ultralytics starts every box 15 strides wide. A small object then overlaps none enough to be assigned one,
        # and its class can stay unlearned for good. Start at about 3 strides.
        if head.reg_max > 1:
            for level in head.cv2:
                level[-1].bias.data = (-0.5 * torch.arange(head.reg_max, dtype=torch.float32)).repeat(4)

    def _run(self, images: Tensor, maps: Sequence[Tensor] | None) -> tuple[Any, list[Tensor]]:
        outputs = self._through(self.backbone, images)
        if not self._levels:  # Ultralytics' constructor runs the network to find its strides
            return self._through(self.model[self._depth :], outputs[-1], outputs)[-1], []
        maps = self.branch(images) if maps is None and self.branch else maps or []
        for stride, fusion, joining in zip(_FUSED_STRIDES, self.fusions, maps or (None, None), strict=True):
            outputs[self._levels[stride]] = fusion(outputs[self._levels[stride]], joining)
        sources = [*(outputs[position] for position in self._levels.values()), *maps]
        return self._through(self.model[self._depth :], outputs[-1], outputs)[-1], sources

    @staticmethod
    def _through(layers: Any, value: Any, earlier: Sequence[Any] = ()) -> list[Any]:
        """Every layer's output. Each of Ultralytics' layers names its inputs in `f`, where −1 is the one before."""
        outputs = list(earlier)
        for layer in layers:
            if layer.f != -1:
                value = outputs[layer.f] if isinstance(layer.f, int) else [outputs[i] for i in layer.f]
            outputs.append(value := layer(value))
        return outputs
