"""Undo an unknown enhancer, as learnt from frames that are at hand both raw and enhanced."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

_WIDTH, _PATTERNS = 32, 3
_CELL, _SIDE = 8, 12  # pixels in a cell of the field, and cells along the square that a step learns from
_STEPS, _BATCH = 2000, 4
_DETAIL = 4  # the weight of errors in fine detail, which tells animals apart, against errors in colour


class Restorer(nn.Module):
    """A smooth field of colour matrices, which cannot invent or move an object.

    Beside the colours, the matrices mix in a few fixed patterns, which cancel the enhancer's stripes.
    """

    def __init__(self, height: int, width: int) -> None:
        super().__init__()
        self.patterns = nn.Parameter(0.01 * torch.randn(1, _PATTERNS, height, width))
        self.local = nn.Sequential(nn.AvgPool2d(4), _layer(3, 2), _layer(_WIDTH, 1))
        self.whole = nn.Sequential(*(_layer(_WIDTH, 2) for _ in range(3)), nn.AdaptiveAvgPool2d(1))
        self.matrices = nn.Sequential(_layer(_WIDTH, 1), nn.Conv2d(_WIDTH, 3 * (4 + _PATTERNS), 1))
        nn.init.zeros_(self.matrices[-1].weight)
        nn.init.zeros_(self.matrices[-1].bias)

    def forward(self, images: Tensor, top: int = 0, left: int = 0, side: int | None = None) -> Tensor:
        """The restored images; or, to learn faster, only this square of them, in cells of the field."""
        local = self.local(images)
        field = _square(self.matrices(local + self.whole(local)), top, left, side, 1)
        images, patterns = (_square(values, top, left, side, _CELL) for values in (images, self.patterns))
        field = functional.interpolate(field, images.shape[2:], mode="bilinear")
        terms = [*images.split(1, 1), *patterns.split(1, 1), 1]
        return images + sum(column * term for column, term in zip(field.split(3, 1), terms, strict=True))

    @torch.no_grad()
    def restored(self, pixels: np.ndarray) -> np.ndarray:
        """A frame as it might have been before the enhancer."""
        return (self(_batch([pixels]))[0].permute(1, 2, 0) * 64 + 128).round().clip(0, 255).byte().numpy()


def learn_restorer(enhanced: Sequence[np.ndarray], raw: Sequence[np.ndarray]) -> Restorer:
    """Fit to pairs of frames, all of one size."""
    torch.manual_seed(0)
    restorer = Restorer(*raw[0].shape[:2])
    optimiser = torch.optim.Adam(restorer.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, total_steps=_STEPS, pct_start=0.1)
    for rows in torch.randint(len(raw), (_STEPS, _BATCH)):
        square = *(int(torch.randint(side // _CELL - _SIDE + 1, ())) for side in raw[0].shape[:2]), _SIDE
        wanted = _square(_batch([raw[i] for i in rows]), *square, _CELL)
        error = restorer(_batch([enhanced[i] for i in rows]), *square) - wanted
        coarse = functional.interpolate(functional.avg_pool2d(error, 2 * _CELL), error.shape[2:], mode="bilinear")
        optimiser.zero_grad()
        (error.abs().mean() + _DETAIL * (error - coarse).abs().mean()).backward()
        optimiser.step()
        schedule.step()
    return restorer


def _layer(channels: int, stride: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(channels, _WIDTH, 3, stride, 1, padding_mode="replicate"), nn.SiLU())


def _square(values: Tensor, top: int, left: int, side: int | None, cell: int) -> Tensor:
    return values[..., top * cell : (top + side) * cell, left * cell : (left + side) * cell] if side else values


def _batch(pictures: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float().div_(64).sub_(2)
