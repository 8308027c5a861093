"""The `mobile` network: MobileNetV4-Conv-Small (Qin et al., 2024) under a light YOLO head, all of it with ReLU.

Its backbone can start from ImageNet weights. ReLU costs nothing beside a convolution, and loses little in 8 bits.
"""

from typing import Any

import timm
import torch
from timm.data.constants import IMAGENET_DEFAULT_STD
from torch import Tensor, nn

from seasight.network.pretrained import Weights, published_weights
from seasight.network.ultralytics_parts import Conv

_MODEL, _REPOSITORY = "mobilenetv4_conv_small", "timm/mobilenetv4_conv_small.e2400_r224_in1k"
_BOX_CHANNELS, _CLASS_CHANNELS = 32, 64


def make_mobile(layers: Any) -> None:
    """Put the backbone in the place of the stand-ins that Ultralytics built, and lighten the head."""
    for position, stage in enumerate(_stages(timm.create_model(_MODEL))):
        stage.f = -1
        stage.i = position
        layers[position] = stage
    head = layers[-1]
    for towers, width in ((head.cv2, _BOX_CHANNELS), (head.cv3, _CLASS_CHANNELS)):
        for level, old in enumerate(towers):
            last = nn.Conv2d(width, old[-1].out_channels, 1)
            towers[level] = nn.Sequential(Conv(old[0].conv.in_channels, width, 3), last)
    head.bias_init()
    for module in layers.modules():
        if isinstance(module, Conv) and isinstance(module.act, nn.SiLU):
            module.act = nn.ReLU()
        elif isinstance(module, nn.Conv2d) and module.groups > 1 and module.stride != (1, 1):
            module.__class__ = _StridedDepthwise


def keep_costly_kernels(layers: Any) -> None:
    """Leave the pretrained 5 × 5 kernels as they are. In oneDNN, their gradients would be a third of the work."""
    for module in layers.modules():
        if isinstance(module, nn.Conv2d) and module.kernel_size == (5, 5):
            module.requires_grad_(False)


def imagenet_weights() -> Weights:
    """The backbone's published weights, under the names that they have in the network, for RGB from 0 to 1."""
    source: Any = timm.create_model(_MODEL)
    source.load_state_dict(published_weights("MobileNetV4", _REPOSITORY))
    source.conv_stem.weight.data /= torch.tensor(IMAGENET_DEFAULT_STD).view(3, 1, 1)  # the first norm learns the mean
    return nn.ModuleDict({"model": nn.ModuleList(_stages(source))}).state_dict()


def _stages(source: Any) -> list[Any]:
    return [nn.Sequential(source.conv_stem, source.bn1, source.blocks[0]), *source.blocks[1:4]]


class _StridedDepthwise(nn.Conv2d):
    """oneDNN's backward pass for these is forty times slower in bfloat16 than in 32 bits."""

    def forward(self, maps: Tensor) -> Tensor:
        if not self.training or maps.device.type != "cpu":
            return super().forward(maps)
        with torch.autocast("cpu", enabled=False):
            return super().forward(maps.float()).to(maps.dtype)
