"""Endless batches of pictures, in the form that Ultralytics' loss takes, with any feature maps as `map0`, `map1`."""

import random
import sys
from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset

from seasight.network.hardware import Hardware
from seasight.parallel import core_count
from seasight.training.data.augmentation import Augmenter

Batch = dict[str, torch.Tensor]


def seed_everything(seed: int) -> None:
    """Seed the global generators, which Ultralytics' augmentation and PyTorch's initialisation draw on."""
    random.seed(seed)
    np.random.seed(seed % 2**32)  # noqa: NPY002
    torch.manual_seed(seed)


def batches(augmenter: Augmenter, size: int, hardware: Hardware) -> Iterator[Batch]:
    """A GPU is fed by worker processes. On a CPU they would only take cores from the network.

    Workers are forked, so only on Linux: elsewhere each would run the user's script again.
    """
    workers = min(core_count() - 1, 12) if hardware.device.type != "cpu" and sys.platform == "linux" else 0
    loader = DataLoader(
        _Stream(augmenter, size),
        batch_size=None,
        num_workers=workers,
        pin_memory=hardware.device.type == "cuda",
        multiprocessing_context="fork" if workers else None,
    )
    threads = cv2.getNumThreads()
    cv2.setNumThreads(0)  # OpenCV's threads do not survive a fork
    try:
        return iter(loader)
    finally:
        cv2.setNumThreads(threads)


class _Stream(IterableDataset[Batch]):
    def __init__(self, augmenter: Augmenter, size: int) -> None:
        self.augmenter, self.size = augmenter, size

    def __iter__(self) -> Iterator[Batch]:
        while True:
            pictures, boxes, maps = zip(*(self.augmenter() for _ in range(self.size)), strict=True)
            fractions = np.concatenate([b.xywh for b in boxes]) / np.tile(pictures[0].shape[1::-1], 2)
            fractions[:, :2] += fractions[:, 2:] / 2
            yield {
                "img": torch.from_numpy(np.stack(pictures)),
                "bboxes": torch.from_numpy(fractions).float(),
                "cls": torch.from_numpy(np.concatenate([b.class_id for b in boxes])).float(),
                "belief": torch.from_numpy(np.concatenate([b.score for b in boxes])).float(),
                "batch_idx": torch.from_numpy(np.repeat(np.arange(self.size), [len(b) for b in boxes])).float(),
            } | {
                f"map{level}": torch.from_numpy(np.stack(parts)) for level, parts in enumerate(zip(*maps, strict=True))
            }
