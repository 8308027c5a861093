"""The GPU back end: a PyTorch network that runs many threads' pictures as one batch."""

import threading
from concurrent.futures import Future
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor

from seasight.errors import SeasightError
from seasight.media import Pixels
from seasight.network.hardware import Hardware

BATCH = 16
_BATCH_PIXELS = BATCH * 640 * 640  # larger pictures go in smaller batches
_MAX_SHAPES = 6
_EAGER_RUNS = 3  # of a shape, before it is worth recording a CUDA graph

Outputs = list[NDArray[Any]]


class BatchedNetwork:
    """From RGB pixels to a network's raw outputs. Threads call it at once, and one of them runs all that wait.

    A batch is always filled to the same size, so a picture's boxes do not depend on what else was waiting.

    Args:
        network: A `Network`, or one of Ultralytics' own.
        described: Give the outputs that the refiner reads too.
        half: Run convolutions and matrix products in 16-bit floats.
    """

    def __init__(self, network: Any, hardware: Hardware, described: bool, half: bool = True) -> None:
        self._network = network.eval().fuse(verbose=False).to(hardware.device, memory_format=hardware.layout)
        self._head = network.model[-1]
        self._hardware = hardware
        self._described = described
        self._half = half
        self._head.stride = self._head.stride.cpu()  # reading it from the GPU would end a graph's recording
        self._head.dfl.register_forward_hook(lambda _, __, distances: distances.float())  # corners need 32 bits
        self._waiting: list[tuple[tuple[int, ...], Pixels, Future[Outputs]]] = []
        self._slots: dict[tuple[int, ...], _Slot] = {}
        self._queueing, self._running = threading.Lock(), threading.Lock()

    def __call__(self, pixels: Pixels, *, alone: bool) -> Outputs:
        """Run one picture: by itself if it comes `alone`, else beside other threads' pictures of its size."""
        height, width = pixels.shape[:2]
        count = 1 if alone else min(max(_BATCH_PIXELS // (height * width), 1), BATCH)
        shape = (count, height, width, 3)
        result = Future[Outputs]()
        with self._queueing:
            self._waiting.append((shape, pixels, result))
        with self._running:
            while not result.done():
                self._serve(shape)
        return result.result()

    def _serve(self, shape: tuple[int, ...]) -> None:
        with self._queueing:
            taken = [entry for entry in self._waiting if entry[0] == shape][: shape[0]]
            self._waiting = [entry for entry in self._waiting if all(entry is not other for other in taken)]
        try:
            outputs = self._run(shape, [pixels for _, pixels, _ in taken])
        except BaseException as error:  # every thread of the batch must learn of it, or would wait for ever
            full = SeasightError("The GPU is out of memory. Close other programs, or use --device cpu.")
            for _, _, result in taken:
                result.set_exception(full if isinstance(error, torch.OutOfMemoryError) else error)
        else:
            for row, (_, _, result) in enumerate(taken):
                result.set_result([output[row] for output in outputs])

    @torch.inference_mode()
    def _run(self, shape: tuple[int, ...], pictures: list[Pixels]) -> Outputs:
        device = self._hardware.device
        slot = self._slots[shape] = self._slots.pop(shape) if shape in self._slots else _Slot(shape, device)
        if len(self._slots) > _MAX_SHAPES:  # the latest went last
            del self._slots[next(iter(self._slots))]
        for row, pixels in zip(slot.host.numpy(), pictures, strict=False):
            row[:] = pixels
        with torch.cuda.device(device if device.type == "cuda" else -1):
            slot.pixels[: len(pictures)].copy_(slot.host[: len(pictures)], non_blocking=True)
            if slot.graph:
                slot.graph.replay()
            else:
                slot.outputs, slot.runs = self._forward(slot.pixels), slot.runs + 1
            outputs = [output[: len(pictures)].to("cpu", copy=True).numpy() for output in slot.outputs]
            if device.type == "cuda" and not slot.graph and slot.runs == _EAGER_RUNS:
                self._record(slot)
        return outputs

    def _record(self, slot: "_Slot") -> None:
        """It follows a run of the same shape, so the head holds its anchors. Making them could not be recorded."""
        graph = torch.cuda.CUDAGraph()
        slot.anchors = (self._head.anchors, self._head.strides)
        with torch.cuda.graph(graph, torch.cuda.graph_pool_handle(), torch.cuda.Stream(), "thread_local"):
            slot.outputs = self._forward(slot.pixels)
        slot.graph = graph

    def _forward(self, pixels: Tensor) -> list[Tensor]:
        images = self._hardware.images(pixels)
        with torch.autocast(images.device.type, torch.float16, enabled=self._half, cache_enabled=False):
            outputs = self._network.described(images) if self._described else self._network(images)[:1]
        return [output.float().contiguous() for output in outputs]


class _Slot:
    """The buffers of one shape of batch. A recorded graph reads and writes these, and the head's `anchors`."""

    def __init__(self, shape: tuple[int, ...], device: torch.device) -> None:
        self.host = torch.zeros(shape, dtype=torch.uint8, pin_memory=device.type == "cuda")
        self.pixels = torch.zeros(shape, dtype=torch.uint8, device=device)
        self.outputs: list[Tensor] = []
        self.anchors: tuple[Tensor, ...] = ()
        self.graph: torch.cuda.CUDAGraph | None = None
        self.runs = 0
