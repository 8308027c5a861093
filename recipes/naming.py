"""Make the network that turns an animal's crop into a vector: the first two thirds of MobileNetV4, as published.

Its maps are averaged over the middle of the crop at four depths, where they tell of colour, pattern and shape. Crops
of annotated animals, without their names, give each depth its scale and the whole its principal components.
"""

import io
from pathlib import Path

import numpy as np
import onnx
import timm
import torch
import typer
from timm.data.constants import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn

import seasight
from seasight.media import Frame, Pixels, map_frames, resize
from seasight.naming import vectors
from seasight.naming.crops import cut
from seasight.naming.packing import DIMENSIONS
from seasight.network.export import shrink
from seasight.network.pretrained import published_weights

SHARES = 0.5, 1.0, 1.0, 1.0  # of the depths
SPREAD = 0.14  # of the weights with which a map is averaged, as a share of the crop's side
IMAGES, PER_IMAGE, SMALLEST = 400, 8, 24  # of each data set; animals of each image; and pixels of one


class Describer(nn.Module):
    """From a batch of 8-bit RGB crops, channels last, to their vectors."""

    def __init__(self) -> None:
        super().__init__()
        whole = timm.create_model("mobilenetv4_conv_small")
        whole.load_state_dict(published_weights("MobileNetV4", "timm/mobilenetv4_conv_small.e2400_r224_in1k"))
        first, second, third, fourth, _ = whole.blocks
        stages = [whole.conv_stem, whole.bn1, first, second], third[:2], [*third[2:], fourth[0]], [fourth[1]]
        self.stages = nn.ModuleList(nn.Sequential(*layers) for layers in stages)
        self.mean = nn.Buffer(255 * torch.tensor(IMAGENET_DEFAULT_MEAN)[:, None, None])
        self.std = nn.Buffer(255 * torch.tensor(IMAGENET_DEFAULT_STD)[:, None, None])
        self.weights = [middle(vectors.SIDE // stride) for stride in (8, 16, 32, 32)]
        self.reduction: nn.Module = nn.Identity()

    def parts(self, pixels: Tensor) -> list[Tensor]:
        maps, parts = (pixels.permute(0, 3, 1, 2).float() - self.mean) / self.std, []
        for stage, weights in zip(self.stages, self.weights, strict=True):
            maps = stage(maps)
            parts.append((maps * weights).sum(dim=(2, 3)))
        return parts

    def forward(self, pixels: Tensor) -> Tensor:
        return self.reduction(torch.cat(self.parts(pixels), dim=1))

    @torch.no_grad()
    def fit(self, pixels: Tensor) -> None:
        parts = [torch.cat(own) for own in zip(*map(self.parts, pixels.split(64)), strict=True)]
        scales = [
            share / part.var(0).sum().sqrt().expand(part.shape[1]) for share, part in zip(SHARES, parts, strict=True)
        ]
        joined, scale = torch.cat(parts, dim=1), torch.cat(scales)
        components = torch.linalg.svd((joined - joined.mean(0)) * scale, full_matrices=False)[2][:DIMENSIONS]
        self.reduction = nn.Linear(len(scale), DIMENSIONS)
        self.reduction.weight.copy_(components * scale)
        self.reduction.bias.copy_(-self.reduction.weight @ joined.mean(0))


def middle(side: int) -> Tensor:
    """Gaussian weights over a square map, which add up to 1."""
    along = torch.softmax(-0.5 * (((torch.arange(side) + 0.5) / side - 0.5) / SPREAD) ** 2, dim=0)
    return along[:, None] * along


def animals_in(sample: seasight.Sample, frame: Frame) -> list[Pixels]:
    boxes = sample.boxes[sample.boxes.xywh[:, 2:].max(axis=1, initial=0) >= SMALLEST][:PER_IMAGE]
    return [resize(cut(frame, corners, vectors.PICTURE_SIDE), (vectors.SIDE,) * 2) for corners in boxes.xyxy]


def main(datasets: list[Path], out: Path = vectors.NETWORK) -> None:
    """Test splits are left out."""
    crops = []
    for path in datasets:
        samples = [sample for sample in seasight.read_dataset(path).samples if sample.split != "test"]
        some = samples[:: len(samples) // IMAGES + 1]
        crops += [crop for _, own in map_frames(animals_in, some, None, [], path.name) for crop in own]
    describer, pixels = Describer().eval(), torch.from_numpy(np.stack(crops))
    describer.fit(pixels)
    stream, names = io.BytesIO(), {"input_names": ["crops"], "output_names": ["vectors"]}
    batched = {"crops": {0: "count"}, "vectors": {0: "count"}}
    torch.onnx.export(describer, (pixels[:2],), stream, opset_version=17, dynamo=False, dynamic_axes=batched, **names)
    model = onnx.load_from_string(stream.getvalue())
    shrink(model.graph, 16)
    onnx.save(model, out)
    print(f"Wrote {out}, from {len(crops):,} crops.")


if __name__ == "__main__":
    typer.run(main)
