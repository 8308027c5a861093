"""Scoring a network on the validation images, with the letterbox and decoding that inference uses."""

from collections.abc import Callable

import torch

from seasight.boxes import Boxes
from seasight.detection.decode import decode
from seasight.detection.letterbox import letterbox
from seasight.evaluation import Matches, match
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.media import Frame
from seasight.network.yolo import Network
from seasight.training.hardware import Hardware
from seasight.training.store import ImageStore

NMS_IOU = 0.5


def torch_finder(network: Network, hardware: Hardware) -> Callable[[Frame], Boxes]:
    """A function that detects with the PyTorch network, in 32 bits, down to the lowest score."""
    classes = tuple(network.names.values())

    @torch.no_grad()
    def find(frame: Frame) -> Boxes:
        view = letterbox(frame, network.args.imgsz)
        output = network(hardware.images(torch.from_numpy(view.pixels[None])))[0][0]
        return decode(output.cpu().numpy(), view, classes, LOWEST_SCORE, NMS_IOU)

    return find


def validate(find: Callable[[Frame], Boxes], store: ImageStore) -> Matches:
    """Match what `find` sees in each stored image, at most its 300 best boxes, to the annotations."""
    found = [find(store.frame(i))[: max(300, 2 * len(truth))] for i, truth in enumerate(store.boxes)]
    return match(store.boxes, found)
