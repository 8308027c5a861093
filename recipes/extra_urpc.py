"""The larger, recoloured copy of URPC, made fit to learn from: unstretched, restored, without held-out scenes."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from restoring import learn_restorer
from scipy import fft

import seasight
from seasight.datasets import coco
from seasight.media import map_frames, resize

SIZE = 640, 360  # it was stretched to a square, mostly from 16:9
SAME_SCENE = 0.25  # at this overlap nearly all pairs show different places; from 0.3, some show the same


def frame_name(path: Path) -> str:
    return path.stem.split("_jpg")[0]


def spectrum(pixels: np.ndarray) -> np.ndarray:
    """Of a small picture's detail, with every part given the same contrast."""
    grey = cv2.resize(pixels[..., 1].astype(np.float32), (64, 40), interpolation=cv2.INTER_AREA)
    detail = cv2.GaussianBlur(grey, (0, 0), 0.7) - cv2.GaussianBlur(grey, (0, 0), 1.6)
    detail /= np.sqrt(cv2.GaussianBlur(detail * detail, (0, 0), 2.5)) + 0.1
    detail[:3], detail[-3:], detail[:, :3], detail[:, -3:] = 0, 0, 0, 0
    return fft.rfft2(detail / np.linalg.norm(detail))


def overlap(one: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The best correlation with each of the others, over every shift: a camera moves between neighbouring frames."""
    return fft.irfft2(others * one.conj()).max(axis=(1, 2))


def prepare(source: Path, urpc: seasight.Dataset, out: Path) -> Path:
    """Write the frames that `urpc` lacks, and that overlap none of its validation and test frames, as a COCO file."""
    if (file := out / "extra.json").exists():
        return file
    split = {frame_name(sample.path): sample.split for sample in urpc.samples}
    samples = [_sample(path, urpc.classes) for path in sorted(source.glob("*/images/*.jpg"))]
    held_out = [sample for sample in samples if split.get(frame_name(sample.path)) in {"val", "test"}]
    assert len(held_out) == sum(name != "train" for name in split.values())
    reserved = np.stack([spectrum(sample.load().pixels) for sample in held_out])
    out.mkdir(parents=True, exist_ok=True)

    def written(sample: seasight.Sample, frame: seasight.media.Frame) -> seasight.Sample | None:
        seen = overlap(spectrum(frame.pixels), reserved).max() >= SAME_SCENE
        return None if seen else _written(sample, frame.pixels, out)

    new = [sample for sample in samples if frame_name(sample.path) not in split]
    kept = tuple(sample for _, sample in map_frames(written, new, None, [], "Preparing") if sample)
    print(f"{len(kept)} of {len(new)} extra frames overlap no validation or test frame.")
    coco.write(seasight.Dataset(urpc.classes, kept, root=out), file)
    return file


def restore(extra: Path, source: Path, urpc: seasight.Dataset, out: Path) -> Path:
    """Write the prepared frames again in their raw colours. The training frames, which are in both sets, teach that."""
    if (file := out / "restored.json").exists():
        return file
    enhanced = {frame_name(path): _sample(path, urpc.classes) for path in source.glob("*/images/*.jpg")}
    raw = urpc.split("train").samples
    pairs = [enhanced[frame_name(sample.path)] for sample in raw], raw
    restorer = learn_restorer(*([resize(sample.load().pixels, SIZE) for sample in side] for side in pairs))
    out.mkdir(parents=True, exist_ok=True)
    samples = seasight.read_dataset(extra).samples
    kept = tuple(_written(sample, restorer.restored(sample.load().pixels), out) for sample in samples)
    coco.write(seasight.Dataset(urpc.classes, kept, root=out), file)
    return file


def _written(sample: seasight.Sample, pixels: np.ndarray, out: Path) -> seasight.Sample:
    cv2.imwrite(out / sample.name, resize(pixels, SIZE)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 97])
    return replace(sample, path=out / sample.name)


def _sample(path: Path, classes: tuple[str, ...]) -> seasight.Sample:
    rows = np.array((path.parents[1] / "labels" / f"{path.stem}.txt").read_text().split(), float).reshape(-1, 5)
    rows = rows[rows[:, 0] < len(classes)]  # the fifth class is waterweeds
    corners = np.hstack([rows[:, 1:3] - rows[:, 3:] / 2, rows[:, 1:3] + rows[:, 3:] / 2]) * np.tile(SIZE, 2)
    return seasight.Sample(f"{frame_name(path)}.jpg", path, SIZE, seasight.Boxes.of(corners, rows[:, 0], classes))
