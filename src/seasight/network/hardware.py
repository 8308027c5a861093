"""Choosing the device, and the number format and memory layout that it runs fastest."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Self

import torch

from seasight.errors import SeasightError
from seasight.parallel import core_count


@dataclass(frozen=True)
class Hardware:
    """Where PyTorch runs, and whether bfloat16 is native there. Emulated, it is slower than 32 bits."""

    device: torch.device
    bf16: bool

    @classmethod
    def choose(cls, name: str = "auto") -> Self:
        """CUDA if there is any, then Apple's MPS, then the CPU; or the device named."""
        present = [f"cuda:{i}" for i in range(torch.cuda.device_count() if torch.cuda.is_available() else 0)]
        present += ["mps", "cpu"] if torch.backends.mps.is_available() else ["cpu"]
        wanted = {"auto": present[0], "cuda": "cuda:0"}.get(name.lower(), name.lower())
        if wanted not in present:
            raise SeasightError(f"There is no device '{name}' here. Choose auto, {', '.join(present)}.")
        device = torch.device(wanted)
        if device.type == "cuda":
            return cls(device, torch.cuda.get_device_capability(device)[0] >= 8)
        has_onednn = device.type == "cpu" and torch.backends.mkldnn.is_available()
        return cls(device, has_onednn and torch.cpu.get_capabilities().get("avx512_bf16", False))

    def __str__(self) -> str:
        cores = core_count()
        place = f"{cores} CPU core{'s' if cores > 1 else ''}" if self.device.type == "cpu" else self.device.type.upper()
        return f"{place}, {'bfloat16' if self.bf16 else 'float32'}"

    @property
    def layout(self) -> torch.memory_format:
        """Channels last, except on MPS, where Ultralytics found that it gives wrong results."""
        return torch.contiguous_format if self.device.type == "mps" else torch.channels_last

    def autocast(self) -> AbstractContextManager[Any]:
        """Run convolutions in bfloat16 where that is native."""
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    def images(self, pixels: torch.Tensor, for_autocast: bool = False) -> torch.Tensor:
        """A batch of 8-bit `(n, height, width, 3)` pixels as the network's input."""
        return self.maps(pixels, for_autocast).div_(255)

    def maps(self, values: torch.Tensor, for_autocast: bool = False) -> torch.Tensor:
        """A batch of `(n, height, width, channels)` in the place, type and order that the network takes."""
        batch = values.to(self.device, non_blocking=True).permute(0, 3, 1, 2)
        return batch.to(torch.bfloat16 if for_autocast and self.bf16 else torch.float32, memory_format=self.layout)
