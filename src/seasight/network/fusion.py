"""Stage 2 of Lateef and Abdul Jabbar's detector: where a branch's maps join YOLO's, and what the refiner reads."""

import torch
from timm.layers.cbam import CbamModule
from torch import Tensor, nn

from seasight.network.ultralytics_parts import Conv


class Fusion(nn.Module):
    """The paper's feature fusion module, then CBAM (Woo et al., 2018). Either may be left out.

    Args:
        channels: Of YOLO's map, which the result replaces.
        branch_channels: Of the branch's map, or 0 if there is no branch.
        finer: The branch's map has half YOLO's stride.
    """

    def __init__(self, channels: int, branch_channels: int, finer: bool, attention: bool) -> None:
        super().__init__()
        if branch_channels:
            self.narrow = nn.Sequential(Conv(branch_channels, channels))
            if finer:
                self.narrow.append(Conv(channels, channels, 3, 2))
            self.compress = Conv(2 * channels, channels)
        self.cbam = CbamModule(channels) if attention else None

    def forward(self, own: Tensor, branch: Tensor | None) -> Tensor:
        fused = own if branch is None else self.compress(torch.cat([own, self.narrow(branch)], dim=1))
        return self.cbam(fused) if self.cbam else fused


def summary(source: Tensor, attention: tuple[Tensor, Tensor] | None = None) -> Tensor:
    """A map reduced over its channels, to `(n, 6, height, width)`. A box's statistics follow exactly from this.

    The six are the mean, mean square, maximum and minimum; the spatial attention; and the mean channel attention,
    the same everywhere. Without CBAM's (channel, spatial) `attention`, a stand-in without parameters is used:
    the sigmoid of the standardised mean.
    """
    source = source.float()  # its squares can pass the largest half-precision number
    mean = source.mean(dim=1, keepdim=True)
    channel, spatial = attention or (_gate(source.mean(dim=(2, 3), keepdim=True)), _gate(mean))
    moments = [mean, (source * source).mean(dim=1, keepdim=True)]
    extremes = [source.amax(dim=1, keepdim=True), source.amin(dim=1, keepdim=True)]
    return torch.cat([*moments, *extremes, spatial, channel.mean(dim=1, keepdim=True).expand_as(mean)], dim=1)


def _gate(values: Tensor) -> Tensor:
    centred = values - values.mean(dim=(1, 2, 3), keepdim=True)
    return torch.sigmoid(centred / ((centred * centred).mean(dim=(1, 2, 3), keepdim=True) + 1e-6).sqrt())
