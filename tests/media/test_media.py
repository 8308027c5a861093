import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from seasight import SeasightError
from seasight.errors import UnreadableError
from seasight.media import find_sources, image_size, load_frame

ORANGE = (200, 120, 40)


def picture(size=(96, 64)):
    """A smooth picture that no turn or mirror leaves the same."""
    x, y = np.meshgrid(np.linspace(0, 255, size[0]), np.linspace(0, 255, size[1]))
    return Image.fromarray(np.dstack([x, y, x * y / 255]).astype(np.uint8))


def jpeg(scenes):
    stream = io.BytesIO()
    Image.fromarray(scenes[0].pixels).save(stream, "JPEG", quality=90)
    return stream.getvalue()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_once(tmp_path, suffix, orientation):
    stored = picture()
    exif = stored.getexif()
    exif[0x0112] = orientation
    file = tmp_path / f"a.{suffix}"
    stored.save(file, exif=exif, quality=98) if suffix != "tif" else stored.save(file, exif=exif)
    expected = np.asarray(ImageOps.exif_transpose(stored))
    frame = load_frame(file)
    assert frame.size == image_size(file) == expected.shape[1::-1]
    assert np.abs(frame.pixels.astype(int) - expected).mean() < 3


@pytest.mark.parametrize(
    ("mode", "name", "expected"),
    [
        ("RGB", "a.bmp", ORANGE),
        ("RGBA", "a.tif", ORANGE),
        ("RGBA", "a.png", ORANGE),
        ("P", "a.png", ORANGE),
        ("CMYK", "a.jpg", ORANGE),
        ("CMYK", "a.tif", ORANGE),
        ("L", "a.jpg", (135,) * 3),
        ("LA", "a.png", (135,) * 3),
    ],
)
def test_every_mode_becomes_rgb(tmp_path, mode, name, expected):
    Image.new("RGB", (20, 10), ORANGE).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    pixels = load_frame(tmp_path / name).pixels
    assert (pixels.shape, pixels.dtype) == ((10, 20, 3), np.uint8)
    np.testing.assert_allclose(pixels[5, 5], expected, atol=2)


@pytest.mark.parametrize("suffix", ["png", "tif"])
@pytest.mark.parametrize("bits", [10, 12, 14, 16])
@pytest.mark.parametrize("colour", [ORANGE, (200,)])
def test_deep_pixels_fill_the_range(tmp_path, suffix, bits, colour):
    deep = (np.full((8, 8, len(colour)), colour[::-1]) / 255 * (2**bits - 1)).round().astype(np.uint16)
    cv2.imwrite(str(tmp_path / f"a.{suffix}"), deep)
    assert load_frame(tmp_path / f"a.{suffix}").pixels[0, 0].tolist() == list(np.broadcast_to(colour, 3))


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_damaged_exif_does_not_lose_the_image(tmp_path, suffix):
    picture().save(tmp_path / f"a.{suffix}", exif=b"Exif\0\0garbage here")
    assert load_frame(tmp_path / f"a.{suffix}").size == (96, 64)


def test_content_decides_the_format(tmp_path):
    picture().save(tmp_path / "récif 海.JPG", "PNG")
    np.testing.assert_array_equal(load_frame(tmp_path / "récif 海.JPG").pixels, picture())


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not an image",
        lambda data: data[:200],
        lambda data: data[: len(data) // 2],
        lambda data: data[: len(data) // 2] + b"\xff\xd9",
        lambda data: data[: len(data) // 2].ljust(len(data), b"\0"),
        lambda data: data[:9000] + data[19000:],
    ],
    ids=["empty", "text", "header only", "half", "half with an end marker", "zero-filled", "hole"],
)
@pytest.mark.parametrize("long_side", [None, 200])
def test_damaged_jpeg_is_refused(tmp_path, scenes, damage, long_side):
    (tmp_path / "a.jpg").write_bytes(damage(jpeg(scenes)))
    with pytest.raises(UnreadableError, match=r"a\.jpg"):
        load_frame(tmp_path / "a.jpg", long_side)


@pytest.mark.parametrize("suffix", ["png", "tif", "bmp", "webp"])
def test_other_truncated_files_are_refused(tmp_path, suffix):
    file = tmp_path / f"a.{suffix}"
    picture().save(file)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with pytest.raises(UnreadableError):
        load_frame(file)


@pytest.mark.parametrize("pad", [lambda data: data + bytes(16), lambda data: data[:-2] + bytes(20) + data[-2:]])
def test_padding_is_harmless(tmp_path, scenes, pad):
    (tmp_path / "a.jpg").write_bytes(pad(jpeg(scenes)))
    assert np.abs(load_frame(tmp_path / "a.jpg").pixels.astype(int) - scenes[0].pixels).mean() < 2


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


def test_the_pixel_limit_lies_above_survey_cameras(tmp_path):
    (tmp_path / "a.png").write_bytes(png_header(19200, 12800))
    assert image_size(tmp_path / "a.png") == (19200, 12800)
    (tmp_path / "a.png").write_bytes(png_header(60000, 60000))
    with pytest.raises(UnreadableError, match="megapixels"):
        load_frame(tmp_path / "a.png")


def test_large_jpeg_is_decoded_small_but_keeps_its_size(tmp_path):
    picture((2001, 1203)).save(tmp_path / "a.jpg")
    frame = load_frame(tmp_path / "a.jpg", 480)
    assert (frame.size, frame.pixels.shape, frame.at(480).shape) == (
        (2001, 1203),
        (301, 501, 3),
        (289, 480, 3),
    )


@pytest.mark.parametrize("array", [np.zeros((4, 4, 3)), np.zeros((3, 8, 8), np.uint8), np.zeros((0, 4, 3), np.uint8)])
def test_ambiguous_arrays_are_refused(array):
    with pytest.raises(SeasightError, match="uint8 RGB"):
        load_frame(array)


def test_sources_are_named_from_the_common_parent(tmp_path):
    for name in ["a/1.jpg", "a/deep/2.PNG", "b/1.jpg", "a/._1.jpg", "a/__MACOSX/3.jpg", "a/notes.txt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "a/loop").symlink_to(tmp_path / "a")

    def names(*inputs):
        return [source.name for source in find_sources([tmp_path / item for item in inputs])]

    assert names("a") == ["1.jpg", "deep/2.PNG"]
    assert names("a", "b", "a/1.jpg") == ["a/1.jpg", "a/deep/2.PNG", "b/1.jpg"]
    assert names("b/1.jpg") == ["1.jpg"]
