"""Opening a model for PyTorch, to run on a GPU."""

from pathlib import Path

from seasight.detection.manifest import Manifest
from seasight.detection.pipeline import Pipeline
from seasight.errors import SeasightError, UnreadableError
from seasight.network.batching import BATCH, BatchedNetwork
from seasight.network.checkpoints import read_ultralytics
from seasight.network.export import read_weights
from seasight.network.hardware import Hardware
from seasight.network.model import Network


def find_gpu(device: str) -> Hardware | None:
    """The GPU that `device` names, or None if it comes to the CPU."""
    hardware = Hardware.choose(device)
    return None if hardware.device.type == "cpu" else hardware


def pytorch_network(folder: Path, model: Manifest) -> Network:
    """A model folder's network. A frozen branch is not stored for PyTorch, and comes from its publisher."""
    network = Network(model.classes, model.stages.yolo, model.stages.branch, model.stages.attention).eval()
    weights = read_weights(folder / model.weights_file)
    if network.branch and not any(name.startswith("branch.") for name in weights):
        network.branch.load_pretrained(None)
    if network.transfer(weights, same_classes=True) < 0.99:
        raise UnreadableError(folder / model.weights_file, "it belongs to another model")
    return network


def folder_on_gpu(folder: Path, model: Manifest, hardware: Hardware) -> Pipeline:
    """A model folder's stages 1 and 2."""
    network = BatchedNetwork(pytorch_network(folder, model), hardware, described=model.refiner is not None)
    return Pipeline(model, network, batch=BATCH)


def file_on_gpu(file: Path, hardware: Hardware) -> Pipeline:
    """An Ultralytics `.pt` file."""
    if file.suffix.lower() != ".pt":
        raise SeasightError(f"{file.name} runs only on the CPU. Give its .pt file, or use --device cpu.")
    donor = read_ultralytics(file)
    model = Manifest.of_ultralytics(file.name, donor.names, donor.args.imgsz, int(donor.stride.max()))
    return Pipeline(model, BatchedNetwork(donor, hardware, False), gives_rows=donor.model[-1].end2end, batch=BATCH)
