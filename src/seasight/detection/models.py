"""One door to every model: a bundled name, a model folder, or an Ultralytics file."""

import hashlib
import tempfile
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from seasight.detection.compiled import remembered
from seasight.detection.cpu import CpuNetwork
from seasight.detection.manifest import (
    INT8_FILE,
    MANIFEST_FILE,
    NETWORK_FILE,
    REFINER_FILE,
    RUNNING_FILES,
    Manifest,
    names_file,
)
from seasight.detection.pipeline import Pipeline
from seasight.detection.runtime import PAIRS_BOUNDED, has_exact_int8
from seasight.errors import SeasightError, UnreadableError, needs_extra
from seasight.files import PathLike, read_text

_BUNDLED = Path(__file__).parent.parent / "models"


def locate_model(model: PathLike) -> Path:
    """The folder or file that `model` names. A bundled name wins over a folder: write `./seabed` for that."""
    bundled = sorted(manifest.parent.name for manifest in _BUNDLED.glob(f"*/{MANIFEST_FILE}"))
    if isinstance(model, str) and model.lower() in bundled:
        return _BUNDLED / model.lower()
    path = Path(model).expanduser().absolute()
    if (path / MANIFEST_FILE).is_file() or (path.is_file() and path.suffix.lower() in {".pt", ".onnx"}):
        return path
    cause = f"{model} is not a finished model" if path.exists() else f"There is no model {model}"
    choices = ", ".join([*bundled, "a folder that `seasight train` wrote"])
    raise SeasightError(f"{cause}. Name {choices}, or a .pt or .onnx file.")


def model_files(model: PathLike) -> list[Path]:
    """The files that running a model reads."""
    path = locate_model(model)
    files = [path / name for name in RUNNING_FILES] if path.is_dir() else [path, names_file(path)]
    return [file for file in files if file.exists()]


def open_model(model: PathLike, device: str = "cpu") -> Pipeline:
    """A model, ready to run: by OpenVINO on the CPU, or by PyTorch on a GPU."""
    path = locate_model(model)
    if (device := device.strip().lower()) != "cpu" and (device != "auto" or find_spec("ultralytics")):
        with needs_extra("train", "A GPU"):
            from seasight.detection import gpu
        if (hardware := gpu.find_gpu(device)) and path.is_dir():
            return _refined(gpu.folder_on_gpu(path, Manifest.read(path), hardware), path)
        if hardware and (device != "auto" or path.suffix.lower() == ".pt"):
            return gpu.file_on_gpu(path, hardware)
    return open_folder(path, Manifest.read(path), keep=True) if path.is_dir() else _open_file(path)


def _open_file(path: Path) -> Pipeline:
    from seasight.detection.onnx_files import onnx_pipeline  # a model folder does without, and without msgspec

    if path.suffix.lower() == ".onnx":
        network = CpuNetwork(path, keep=True)
    else:
        with needs_extra("train", "A .pt model"):
            from seasight.network.checkpoints import read_ultralytics
            from seasight.network.export import export_detector
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            donor = read_ultralytics(path)
            export_detector(donor, Path(folder, NETWORK_FILE), donor.args.imgsz, bits=32)
            network = CpuNetwork(Path(folder, NETWORK_FILE))
    return onnx_pipeline(path, network)


def open_folder(folder: Path, manifest: Manifest, keep: bool = False) -> Pipeline:
    """The stages that the manifest names, from their files, on the CPU. `keep` is `CpuNetwork`'s."""
    in_eight_bits = manifest.int8 and (remembered("exact int8", has_exact_int8) if keep else has_exact_int8())
    network = CpuNetwork(folder / INT8_FILE, keep) if in_eight_bits else None
    if network is None or PAIRS_BOUNDED not in network.metadata:
        network = CpuNetwork(folder / NETWORK_FILE, keep)
    return _refined(Pipeline(manifest, network), folder)


def _refined(pipeline: Pipeline, folder: Path) -> Pipeline:
    if (record := pipeline.manifest.refiner) is None:
        return pipeline
    from seasight.detection.refiner import Refiner  # LightGBM is slow to load

    trees = read_text(folder / REFINER_FILE)
    if digest(trees) != record.digest:  # LightGBM's parser can end the process on a damaged file
        raise UnreadableError(folder / REFINER_FILE, "it is damaged, or belongs to another model")
    return replace(pipeline, refiner=Refiner(trees))


def digest(trees: str) -> str:
    """How a manifest identifies its refiner."""
    return hashlib.sha256(trees.encode()).hexdigest()
