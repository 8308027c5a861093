"""Pretrained networks that run beside YOLO's backbone. Each gives two maps, for fusion at P4 and at P5."""

import re
from typing import Any

import timm
import torch
from timm.data.constants import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from timm.layers.patch_embed import resample_patch_embed
from torch import Tensor, nn

from seasight.errors import UnreadableError
from seasight.files import PathLike
from seasight.network.pretrained import DownloadError, Weights, published_weights


class Branch(nn.Module):
    """Takes RGB from 0 to 1, as YOLO does, and gives maps of these `channels` and `strides`."""

    title: str
    repository: str
    channels: tuple[int, int]
    strides: tuple[int, int]
    body: Any

    def __init__(self) -> None:
        super().__init__()
        self.mean = nn.Buffer(torch.tensor(IMAGENET_DEFAULT_MEAN).view(3, 1, 1), persistent=False)
        self.std = nn.Buffer(torch.tensor(IMAGENET_DEFAULT_STD).view(3, 1, 1), persistent=False)

    def forward(self, images: Tensor) -> list[Tensor]:
        return self._maps((images - self.mean) / self.std)

    def load_pretrained(self, file: PathLike | None) -> None:
        """Load the publisher's weights: from a copy of their `model.safetensors`, or else from Hugging Face."""
        try:
            published = self._translated(published_weights(self.title, self.repository, file))
            self.body.load_state_dict({name: published[name] for name in self.body.state_dict()})
        except DownloadError as error:
            raise DownloadError(f"{error} Get its model.safetensors and give it as --branch-weights.") from None
        except (KeyError, RuntimeError):
            raise UnreadableError(file, f"it is not the model.safetensors of {self.repository}") from None

    def learning_rates(self) -> list[tuple[list[nn.Parameter], float]]:
        """The parameters that learn, where the branch is not frozen, with their rates for AdamW."""
        raise NotImplementedError

    def _maps(self, images: Tensor) -> list[Tensor]:
        raise NotImplementedError

    def _translated(self, published: Weights) -> Weights:
        return published


class ResNet50(Branch):
    """ResNet-50 (He et al., 2016) as far as conv4_x. Lateef and Abdul Jabbar use nothing beyond it."""

    title = "ResNet-50"
    repository = "timm/resnet50.a1_in1k"
    channels = (512, 1024)
    strides = (8, 16)

    def __init__(self) -> None:
        super().__init__()
        self.body = timm.create_model("resnet50", features_only=True, out_indices=(2, 3))

    def learning_rates(self) -> list[tuple[list[nn.Parameter], float]]:
        return [(list(self.parameters()), 2e-4)]

    def _maps(self, images: Tensor) -> list[Tensor]:
        return self.body(images)


class HalfResNet50(ResNet50):
    """The same at half the resolution, for a quarter of the work. The paper's fusion halves its maps anyway."""

    strides = (16, 32)

    def _maps(self, images: Tensor) -> list[Tensor]:
        return self.body(nn.functional.avg_pool2d(images, 2))


class Dinov2(Branch):
    """DINOv2-small (Oquab et al., 2024), with its 14-pixel patches resampled to 16 to lie on YOLO's grid."""

    title = "DINOv2-small"
    repository = "facebook/dinov2-small"
    channels = (384, 384)
    strides = (16, 16)
    _MODEL = "vit_small_patch14_dinov2"
    _BLOCKS = (5, 11)  # whose outputs are the two maps
    _KEPT = 3  # the first blocks do not learn, which saves a fifth of the work
    _TOP_RATE, _FALL = 8e-5, 0.8  # each block learns more slowly than the one above it
    _GRID = 37  # patches a side, in its position embedding

    def __init__(self) -> None:
        super().__init__()
        self.body = timm.create_model(self._MODEL, patch_size=16, img_size=16 * self._GRID)
        self.body.norm = nn.Identity()  # both maps are normalised alike, without its gains
        del self.body.blocks[max(self._BLOCKS) + 1 :]
        self.body.requires_grad_(False).blocks[self._KEPT :].requires_grad_(True)

    def learning_rates(self) -> list[tuple[list[nn.Parameter], float]]:
        blocks = reversed(self.body.blocks[self._KEPT :])
        return [(list(block.parameters()), self._TOP_RATE * self._FALL**depth) for depth, block in enumerate(blocks)]

    def _maps(self, images: Tensor) -> list[Tensor]:
        # timm's own pass fixes the image size when it is exported.
        body = self.body
        patches = body.patch_embed.proj(images)
        count, channels, height, width = patches.shape
        places = body.pos_embed[0, 1:].reshape(self._GRID, -1)
        places = (self._resizing(height) @ places).reshape(height, self._GRID, channels)
        places = (self._resizing(width) @ places).reshape(1, height * width, channels)
        summary = (body.cls_token + body.pos_embed[:, :1]).expand(count, -1, -1)
        tokens = torch.cat([summary, patches.flatten(2).transpose(1, 2) + places], dim=1)
        maps = {}
        for number, block in enumerate(body.blocks):
            # On a CPU, PyTorch's fused attention is three times slower than plain products in bfloat16.
            block.attn.fused_attn = not torch.is_autocast_enabled("cpu")
            tokens = block(tokens)
            if number in self._BLOCKS:
                plain = nn.functional.layer_norm(tokens[:, 1:], (self.channels[0],))
                maps[number] = plain.transpose(1, 2).reshape(count, channels, height, width)
        return [maps[number] for number in self._BLOCKS]

    def _resizing(self, count: int) -> Tensor:
        """Bicubic resizing of one side of the position embedding, as a matrix, which OpenVINO applies much faster."""
        identity = torch.eye(self._GRID, device=self.mean.device)[None, None]
        return nn.functional.interpolate(identity, (count, self._GRID), mode="bicubic")[0, 0].to(self.mean.dtype)

    def _translated(self, published: Weights) -> Weights:
        """From the names that Transformers uses to timm's."""
        weights = {}
        for name, value in published.items():
            for old, new in _TIMM_NAMES.items():
                name = re.sub(old, new, name)
            weights[name] = value
        for name in [name for name in weights if ".query." in name]:
            parts = [weights[name.replace("query", part)] for part in ("query", "key", "value")]
            weights[name.replace("attention.attention.query", "attn.qkv")] = torch.cat(parts)
        weights["patch_embed.proj.weight"] = resample_patch_embed(weights["patch_embed.proj.weight"], [16, 16])
        return weights


class ShortDinov2(Dinov2):
    """Its first nine blocks of twelve. It is meant to learn, so the last one serves both levels."""

    _BLOCKS = (8, 8)


class BaseDinov2(Dinov2):
    """DINOv2-base, four times the size. It is meant for a teacher, on a GPU."""

    title = "DINOv2-base"
    repository = "facebook/dinov2-base"
    channels = (768, 768)
    _MODEL = "vit_base_patch14_dinov2"


_TIMM_NAMES = {
    r"^embeddings\.": "",
    "position_embeddings": "pos_embed",
    r"patch_embeddings\.projection": "patch_embed.proj",
    r"^encoder\.layer": "blocks",
    r"attention\.output\.dense": "attn.proj",
    r"layer_scale(\d)\.lambda1": r"ls\1.gamma",
}

BRANCHES: dict[str, type[Branch]] = {
    "resnet50": ResNet50,
    "resnet50-half": HalfResNet50,
    "dinov2": Dinov2,
    "dinov2-short": ShortDinov2,
    "dinov2-base": BaseDinov2,
}
