"""One door to every model: a bundled name, a model folder, or an Ultralytics file."""

import ast
import tempfile
from pathlib import Path

from seasight.detection.cpu import CpuNetwork
from seasight.detection.manifest import MANIFEST_FILE, NETWORK_FILE, Manifest
from seasight.errors import SeasightError, UnreadableError, needs_extra
from seasight.files import PathLike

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
    raise SeasightError(f"{cause}. Name {choices}, or an Ultralytics .pt or .onnx file.")


def open_model(model: PathLike) -> tuple[Manifest, CpuNetwork]:
    """A model's description and its network."""
    path = locate_model(model)
    if path.is_dir():
        return Manifest.read(path), CpuNetwork(path / NETWORK_FILE)
    if path.suffix.lower() == ".onnx":
        network = CpuNetwork(path)
    else:
        with needs_extra("train", "A .pt model"):
            from seasight.network.export import export_onnx
            from seasight.network.yolo import read_ultralytics
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            export_onnx(read_ultralytics(path), Path(folder, NETWORK_FILE), half=False)
            network = CpuNetwork(Path(folder, NETWORK_FILE))
    return _describe(path, network.metadata), network


def _describe(file: Path, metadata: dict[str, str]) -> Manifest:
    """A manifest from the metadata that Ultralytics stores in an ONNX file, with its default thresholds."""
    if metadata.get("task", "detect") != "detect":
        raise UnreadableError(file, f"it is a '{metadata['task']}' model, not a box detector")
    try:
        names, size = ast.literal_eval(metadata["names"]), ast.literal_eval(metadata["imgsz"])
        classes = tuple(str(names[i]) for i in range(len(names)))
        return Manifest(name=file.name, classes=classes, image_size=max(size), conf=0.25, nms_iou=0.7)
    except (KeyError, ValueError, SyntaxError, TypeError):
        raise UnreadableError(file, "it lacks class names or an image size; export it with Ultralytics") from None
