"""Decoding still images of any mode and orientation to upright 8-bit RGB."""

import re
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import simplejpeg
from PIL import ExifTags, Image, UnidentifiedImageError

from seasight.errors import SeasightError, UnreadableError
from seasight.files import PathLike
from seasight.media.frames import Frame, Pixels
from seasight.media.orientation import TURNS, Turn

ImageLike = PathLike | Pixels | Image.Image

# Pillow reads more, but those are icons, drawings and scientific arrays, and one of them runs Ghostscript.
_SUFFIXES = {
    "JPEG": "jpg jpeg jpe jfif mpo",
    "PNG": "png",
    "TIFF": "tif tiff",
    "BMP": "bmp",
    "WEBP": "webp",
    "AVIF": "avif",
    "GIF": "gif",
    "JPEG2000": "jp2 j2k jpf jpx",
    "PPM": "ppm pgm pbm pnm",
    "PSD": "psd",
    "QOI": "qoi",
    "PCX": "pcx",
    "TGA": "tga",
}
IMAGE_SUFFIXES = frozenset(f".{suffix}" for suffixes in _SUFFIXES.values() for suffix in suffixes.split())
_WITHOUT_SIGNATURE = {"PCX", "TGA"}  # almost any bytes pass for these, so only their own ending opens them

MAX_PIXELS = 400_000_000
_limit_lock, _limits = threading.Lock(), list[int | None]()  # the program's own limit, once for each reader

# libjpeg only warns of these, and paints the lost part grey or with noise. A few stray bytes
# before a marker are padding, which some cameras write; hundreds mean that decoding lost its place.
_LOST_PIXELS = re.compile(r"premature end|bad huffman|instead of RST|\d{3,} extraneous bytes", re.IGNORECASE)
_READ_AHEAD = 64  # bytes


def load_frame(image: ImageLike, long_side: int | None = None) -> Frame:
    """Decode a file, a Pillow image or an RGB array.

    Args:
        image: A file is recognised by its content, and turned upright by its EXIF orientation.
        long_side: The least that is needed. A larger JPEG is decoded at reduced scale, which is faster.

    Raises:
        UnreadableError: The file is missing, truncated, damaged or not an image.
    """
    turn = Turn()
    jpeg = None
    if isinstance(image, np.ndarray):
        pixels = _checked(image)
        size = (image.shape[1], image.shape[0])
    elif isinstance(image, Image.Image):
        pixels = _rgb(image)
        size = image.size
        turn = _turn(image)
    else:
        with _opened(image) as opened:
            if _holds_more(opened):
                raise UnreadableError(image, "it holds several pictures; save each as a file, or all as a video")
            size = opened.size
            turn = _turn(opened)
            if opened.format in {"JPEG", "MPO"} and opened.mode != "CMYK":
                jpeg = Path(image).read_bytes()
            pixels = _decode(opened, Path(image), jpeg, long_side)
    if jpeg and pixels.shape[1::-1] != size:
        return Frame(turn.pixels(pixels), turn.size(size), lambda: turn.pixels(simplejpeg.decode_jpeg(jpeg)))
    return Frame(turn.pixels(pixels), turn.size(size))


def load_values(path: Path) -> Pixels:
    """A one-channel image or `.npy` array as stored, unscaled: a depth map. Transparent pixels become 0."""
    try:
        is_array = path.suffix.lower() == ".npy"
        values = np.load(path) if is_array else cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
    except (OSError, ValueError, EOFError, cv2.error):
        values = None
    if not isinstance(values, np.ndarray) or values.dtype.kind not in "uif" or not values.size:
        raise UnreadableError(path, "it is truncated or damaged")
    if values.ndim == 3 and len(values) == 1:
        values = values[0]
    if values.ndim == 3 and np.array_equal(values[..., :3].min(axis=2), values[..., :3].max(axis=2), equal_nan=True):
        values = values[..., 0] * (values[..., 3] > 0) if values.shape[2] == 4 else values[..., 0]
    if values.ndim != 2:
        raise UnreadableError(path, "it is a colour picture, not one number per pixel; export the raw values")
    return values


def load_indices(path: Path) -> Pixels:
    """The upright, unscaled numbers of a grey or palette image: a mask."""
    with _opened(path) as opened:
        turn = _turn(opened)
        values = np.asarray(opened).astype(np.int64)
    if values.ndim == 3 and np.ptp(values[..., :3], axis=2).any() and values.shape[2] > 2:
        raise UnreadableError(path, "it has colours, but the palette lists index values")
    return turn.pixels(values[..., 0] if values.ndim == 3 else values)


def read_header(path: Path) -> tuple[tuple[int, int], Turn]:
    """An image file's stored (width, height), and the turn that makes it upright."""
    with _opened(path) as opened:
        return opened.size, _turn(opened)


def image_size(path: Path) -> tuple[int, int]:
    """The upright (width, height) of an image file, from its header."""
    size, turn = read_header(path)
    return turn.size(size)


def read_exif(path: Path) -> tuple[dict[int, Any], dict[int, Any]]:
    """An image file's EXIF tags of the exposure, and those of GPS."""
    with _opened(path) as opened:
        exif = Image.Image.getexif(opened)
        return exif.get_ifd(ExifTags.IFD.Exif), exif.get_ifd(ExifTags.IFD.GPSInfo)


@contextmanager
def _opened(path: PathLike) -> Iterator[Image.Image]:
    """The file with its header read. Whatever goes wrong with it, then or later, becomes an `UnreadableError`."""
    suffix = Path(path).suffix.lower()[1:]
    formats = [name for name, own in _SUFFIXES.items() if name not in _WITHOUT_SIGNATURE or own == suffix]
    try:
        with _pillows_limit_raised(), Image.open(Path(path), formats=formats) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except UnidentifiedImageError:
        raise UnreadableError(path, "it is not a whole image") from None
    except Image.DecompressionBombError:
        raise UnreadableError(
            path, f"it is over the limit of {MAX_PIXELS // 10**6} megapixels; cut it into tiles"
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error) as error:
        reason = getattr(error, "strerror", None) or f"it is truncated or damaged ({error})"
        raise UnreadableError(path, reason) from None


@contextmanager
def _pillows_limit_raised() -> Iterator[None]:
    """It would refuse a large survey camera's pictures. It is the whole program's, so the last reader puts it back."""
    with _limit_lock:
        _limits.append(_limits[0] if _limits else Image.MAX_IMAGE_PIXELS)
        Image.MAX_IMAGE_PIXELS = _limits[0] and max(_limits[0], MAX_PIXELS)
    try:
        yield
    finally:
        with _limit_lock:
            limit = _limits.pop()
            if not _limits:
                Image.MAX_IMAGE_PIXELS = limit


def _holds_more(image: Image.Image) -> bool:
    """Whether a second picture of the same size follows. A smaller one is a preview, and so is a JPEG's second."""
    if image.format in {"JPEG", "MPO", "PSD"} or not getattr(image, "is_animated", False):
        return False
    size = image.size
    image.seek(1)
    more = image.size == size
    image.seek(0)
    return more


def _turn(image: Image.Image) -> Turn:
    if image.format == "TIFF":  # Pillow turns these upright itself
        return Turn()
    try:  # the base method reads what the header gave; PNG's own would decode the whole file first
        return TURNS.get(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1), Turn())
    except (SyntaxError, struct.error):  # viewers show an image with damaged EXIF as it is stored
        return Turn()


def _is_padding(jpeg: bytes, complaint: str) -> bool:
    """Some cameras fill a block with zeros before the closing marker. Zeros that were decoded stand for lost data."""
    spare = re.search(r"(\d+) extraneous bytes before marker 0xd9", complaint)
    content = jpeg[: jpeg.rfind(b"\xff\xd9")]
    return bool(spare and abs(len(content) - len(content.rstrip(b"\0")) - int(spare[1])) < _READ_AHEAD)


def _decode(image: Image.Image, file: Path, jpeg: bytes | None, long_side: int | None) -> Pixels:
    if jpeg:
        # Only halves, quarters and eighths have fast inverse transforms.
        step = max(s for s in (1, 2, 4, 8) if s == 1 or (long_side and max(image.size) >= s * long_side))
        width, height = -(-image.width // step), -(-image.height // step)
        try:
            return simplejpeg.decode_jpeg(jpeg, min_width=width, min_height=height, strict=True)
        except ValueError as error:
            if _LOST_PIXELS.search(str(error)) and not _is_padding(jpeg, str(error)):
                raise
    if image.format in {"PNG", "TIFF"} and _is_deep_colour(image):
        image.load()  # finds truncation, which OpenCV would only print
        deep = cv2.imdecode(np.fromfile(file, np.uint8), cv2.IMREAD_UNCHANGED)
        if deep is None:
            raise ValueError("its 16-bit data cannot be decoded")
        return _eight_bit(deep[..., 2::-1])
    return _rgb(image)


def _is_deep_colour(image: Image.Image) -> bool:
    """Whether this is 16-bit colour, of which Pillow keeps only the high byte."""
    return image.mode in {"RGB", "RGBA"} and ";16" in str(getattr(image, "tile", [])[:1])


def _rgb(image: Image.Image) -> Pixels:
    if image.mode.startswith(("I", "F")):
        return cv2.cvtColor(_eight_bit(np.asarray(image)), cv2.COLOR_GRAY2RGB)
    if image.mode == "P":
        image = image.convert("RGBA")
    return np.asarray(image.convert("RGB"))


def _eight_bit(values: Pixels) -> Pixels:
    """Scale deep pixels by the smallest sensor depth that holds them: 12-bit data must not come out black."""
    peak = float(np.nanmax(values))
    depths = [2**bits - 1 for bits in (8, 10, 12, 14, 16)]
    if values.dtype.kind == "f":
        depths.insert(0, 1)
    white = next((depth for depth in depths if peak <= depth), peak)
    return np.rint(np.nan_to_num(values).clip(0) * np.float32(255 / white)).astype(np.uint8)


def _checked(array: Pixels) -> Pixels:
    grey = array.ndim == 2
    if array.dtype != np.uint8 or not array.size or not (grey or array.shape[2:] in {(3,), (4,)}):
        raise SeasightError(
            f"An image array must be uint8 RGB of shape (height, width, 3), not {array.dtype} {array.shape}."
        )
    return cv2.cvtColor(array, cv2.COLOR_GRAY2RGB) if grey else array[..., :3]
