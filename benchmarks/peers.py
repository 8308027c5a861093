"""The peers' models and best settings, and the models that Seasight is timed with. They are made once, and kept.

The peer's YOLOv8n is trained on URPC, so that it has real boxes to suppress. Its YOLO26n is untrained and finds
nothing, which favours it. Its OpenVINO exports have the very shape of the input, in floating point and in 8 bits.
"""

import json
import os
import shutil
import sys
import tempfile
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from harness import DATA, HERE, SEASIGHT, WORK, made, timed

import seasight

NETWORKS = "yolov8n", "yolo26n"
Setting = tuple[Path, dict[str, Any]]
"""One of Ultralytics' models, and the options of its `predict`."""

_API = """
import json, sys, time
from seasight import detect
start = time.perf_counter()
frames = len(detect(sys.argv[1], **json.loads(sys.argv[2])))
print(json.dumps({"seconds": time.perf_counter() - start, "frames": frames}))
"""


@dataclass(frozen=True)
class Run:
    """The seconds of a whole process, and of the Python call in it: loading the model counts, and imports do not."""

    process: float
    call: float
    frames: int
    boxes: list | None = None

    def found(self, classes: tuple[str, ...]) -> list[seasight.Boxes]:
        rows = (np.reshape(boxes, (-1, 6)) for boxes in self.boxes)
        return [seasight.Boxes.of(r[:, :4], r[:, 5], classes, r[:, 4]) for r in rows]


def ask(function: str, **arguments: object) -> tuple[float, Any]:
    """Run a function of `peer.py`: its process's seconds, and its result."""
    (settings := WORK / "settings").mkdir(parents=True, exist_ok=True)
    command = sys.executable, HERE / "peer.py", function, json.dumps(arguments, default=str)
    run = timed(*command, env=os.environ | {"YOLO_CONFIG_DIR": str(settings), "OPENVINO_TELEMETRY_OPTOUT": "1"})
    return run.seconds, json.loads(run.output.splitlines()[-1])


def theirs(setting: Setting, source: Path, function: str = "detect", **options: object) -> Run:
    seconds, result = ask(function, model=setting[0], source=source, **setting[1] | options)
    return Run(seconds, result["seconds"], result["frames"], result["boxes"])


def ours(source: Path, **options: object) -> Run:
    """Through the command line, and then through the API."""
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    with tempfile.TemporaryDirectory() as out:
        process = timed(SEASIGHT, "detect", source, "--out", Path(out, "boxes.csv"), *flags).seconds
    result = json.loads(timed(sys.executable, "-c", _API, source, json.dumps(options, default=str)).output)
    return Run(process, result["seconds"], result["frames"])


def fastest(settings: list[Setting], source: Path) -> Setting:
    seconds = ask("probe", source=source, settings=settings)[1]
    model, options = best = settings[np.argmin(seconds)]
    print("The fastest is", model.name, options, "of", np.round(seconds, 4), flush=True)
    return best


def as_installed(networks: tuple[str, ...] = NETWORKS, batches: tuple[int, ...] = (1, 4)) -> list[Setting]:
    return [(checkpoint(name), {"batch": batch}) for name, batch in product(networks, batches)]


def exports(height: int, networks: tuple[str, ...] = NETWORKS) -> list[Setting]:
    """Ultralytics runs an export's batch one image after another, so these have a batch of one."""
    return [(exported(name, height, bits), {}) for name, bits in product(networks, (32, 8))]


def trained(name: str, **options: object) -> Path:
    folder = WORK / "models" / name
    if not (folder / "model.json").exists():
        seasight.train(DATA / "urpc", folder, preset="nano", weights="scratch", report=False, **options)
    return folder


def three_stage(branch: str) -> Path:
    """The paper's inference path. The branch is frozen, so that it trains in minutes."""
    stages = {"enhance": True, "attention": True, "refiner": True, "int8": True}
    return trained(branch, frozen=True, epochs=20, branch=branch, **stages)


def checkpoint(name: str) -> Path:
    def make(file: Path) -> None:
        import torch

        from seasight.network.ultralytics_parts import DetectionModel, get_cfg
        from seasight.training.starting_weights import read_start

        classes = seasight.read_dataset(DATA / "urpc").classes
        network = DetectionModel(f"{name.removesuffix('-untrained')}.yaml", nc=len(classes), verbose=False)
        if name == "yolov8n":
            network.load_state_dict(read_start(trained("yolov8n", epochs=30)).weights)
        network.names, network.args = dict(enumerate(classes)), get_cfg()
        torch.save({"model": network, "train_args": {"imgsz": 640}}, file)

    return made(f"models/{name}.pt", make)


def exported(name: str, height: int, bits: int) -> Path:
    def make(folder: Path) -> None:
        data = made("inputs/urpc", lambda copy: shutil.copytree(DATA / "urpc", copy))  # it writes beside its data
        options = {"quantize": 8, "data": data / "data.yaml", "fraction": 0.4} if bits == 8 else {}
        Path(ask("export", model=checkpoint(name), imgsz=[height, 640], **options)[1]).rename(folder)

    return made(f"models/{name}-{height}-{bits}_openvino_model", make)


def as_onnx(name: str) -> Path:
    """The same weights for Seasight. It takes a `.pt` file too, but then converts it at each start."""

    def make(file: Path) -> None:
        from seasight.network.checkpoints import read_ultralytics
        from seasight.network.export import export_detector

        export_detector(read_ultralytics(checkpoint(name)), file, 640, bits=32)

    return made(f"models/{name}.onnx", make)
