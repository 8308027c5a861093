"""Whatever a camera leaves on its card is counted once, or named."""

import io
import subprocess
import sys
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from cards import find, stand_in, still, video
from PIL import Image
from videos import encode, number_on, numbered

import seasight
from seasight.domains.conditions import conditions
from seasight.domains.overlays import rows_without_text
from seasight.errors import Failure
from seasight.media import Source, find_sources, load_frame
from seasight.media.colour import HLG, PQ
from seasight.media.deployments import Footage, describe_gap, recordings
from seasight.media.sampling import Sampling
from seasight.media.sources import stream_sources
from seasight.optics import WATERS, Camera, render_scene

NOISE = np.random.default_rng(0).bytes(30_000)


def card(folder, names):
    """Files of which only the names matter."""
    for name in names.split():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(NOISE)
    return sorted(source.name for source in find_sources(folder))


def loaded(path, sampling=None):
    return [item.load() for item in Footage(find_sources(path), sampling or Sampling())]


@pytest.mark.parametrize(
    ("names", "footage"),
    [
        ("M4ROOT/CLIP/C0001.MP4 M4ROOT/SUB/C0001S03.MP4 M4ROOT/THMBNL/C0001T01.JPG", "M4ROOT/CLIP/C0001.MP4"),
        ("GX010042.MP4 GL010042.LRV GX010042.THM GX010042.WAV", "GX010042.MP4"),
        ("DJI_0001.MP4 DJI_0001.LRF DJI_0001.SRT", "DJI_0001.MP4"),
        ("a.mov Proxies/a_Proxy.mov Proxy/a.mp4", "a.mov"),
        ("a.jpg a_thumb.jpg thumbs/a.jpg #recycle/b.jpg $Recycle.Bin/c.jpg", "a.jpg"),
        ("a.JPG a.CR3 RAW/b.NEF JPEG/b.jpg c.ARW", "JPEG/b.jpg a.JPG c.ARW"),
        ("IMG_0001.JPG IMG_0001.MOV IMG_0002.MOV a.jpg a.mp4", "IMG_0001.JPG IMG_0002.MOV a.jpg a.mp4"),
        ("sub/GX010001.MP4 rov/GX010001.MP4", "rov/GX010001.MP4 sub/GX010001.MP4"),
        ("previews/b.jpg c_thumb.jpg a.jpg", "a.jpg c_thumb.jpg previews/b.jpg"),
        ("a.jpg proxy/a.mp4", "a.jpg proxy/a.mp4"),
    ],
)
def test_each_picture_on_a_card_counts_once(tmp_path, names, footage):
    assert card(tmp_path, names) == footage.split()


@pytest.mark.parametrize("name", ["dive.zip", "GL010007.LRV", "clip.xyz"])
def test_what_may_be_footage_is_named(tmp_path, caplog, name):
    assert card(tmp_path, f"a.jpg notes.docx {name}") == ["a.jpg"]
    assert name in caplog.text
    assert "notes" not in caplog.text


def test_a_raw_photos_thumbnail_is_not_taken_for_it(tmp_path):
    Image.fromarray(numbered(1)).save(tmp_path / "a.NEF", "TIFF")
    assert loaded(tmp_path) == [Failure("a.NEF", "it is a raw photo; export JPEGs from your photo program")]


@pytest.mark.parametrize("suffix", ["avif", "gif", "jp2", "ppm", "tga", "qoi"])
def test_other_stills_are_read(tmp_path, suffix):
    Image.fromarray(numbered(5)).save(tmp_path / f"a.{suffix}")
    assert [number_on(frame.pixels) for frame in loaded(tmp_path)] == [5]


@pytest.mark.parametrize("suffix", ["tif", "gif", "png", "webp"])
def test_a_file_of_several_pictures_is_not_taken_for_its_first(tmp_path, suffix):
    first, second = (Image.fromarray(numbered(number)) for number in (1, 2))
    first.save(tmp_path / f"a.{suffix}", save_all=True, append_images=[second])
    assert "several pictures" in loaded(tmp_path)[0].reason


@pytest.mark.parametrize(("made", "name"), [("a.3gp",) * 2, ("a.asf",) * 2, ("a.h264",) * 2, ("a.mp4", "FILE0001.CHK")])
def test_other_video_is_read_whole(tmp_path, made, name):
    encode(tmp_path / made, map(numbered, range(20)), rate=10, options={"bf": "0"}).rename(tmp_path / name)
    assert [number_on(frame.pixels) for frame in loaded(tmp_path)] == list(range(0, 20, 2))


def test_a_still_is_known_by_its_content(tmp_path):
    still(tmp_path / "a.jpg", 3).rename(tmp_path / "frame.0001")
    assert [number_on(frame.pixels) for frame in loaded(tmp_path)] == [3]


@pytest.mark.parametrize(
    ("names", "groups"),
    [
        ("GXAA0118.MP4 GXAA0117.MP4 GXAB0119.MP4", ["GXAA0117.MP4 GXAA0118.MP4", "GXAB0119.MP4"]),
        ("G0020010.MP4 G0020009.MP4", ["G0020009.MP4 G0020010.MP4"]),
        ("DJI_0042_002.MP4 DJI_0042_001.MP4 DJI_0043.MP4", ["DJI_0042_001.MP4 DJI_0042_002.MP4", "DJI_0043.MP4"]),
    ],
)
def test_chapters_are_joined(names, groups):
    found = recordings([Source(name, Path(name)) for name in names.split()])
    assert [" ".join(source.name for source in chapters) for chapters in found.values()] == groups
    assert not any(describe_gap(group.split(), [1.0] * len(group.split())) for group in groups)


def test_a_gap_in_a_loop_is_named():
    assert "118" in describe_gap(["GXAA0117.MP4", "GXAA0119.MP4"], [1, 1])


def test_slow_video_with_many_b_frames_loses_no_sample(tmp_path):
    encode(tmp_path / "a.mp4", map(numbered, range(60)), rate=1, options={"bf": "8", "g": "100"})
    frames = loaded(tmp_path, Sampling(0.25, 10, 50))
    assert [number_on(frame.pixels) for frame in frames] == list(range(10, 50, 4))


def flat_video(file, size, yuv, pixel_format="yuv444p", **tags):
    with av.open(str(file), "w") as container:
        stream = container.add_stream("ffv1", 5, width=size[0], height=size[1], pix_fmt=pixel_format)
        picture = av.VideoFrame(*size, pixel_format)
        for name, value in tags.items():
            setattr(stream.codec_context, name, value)
            setattr(picture, name, value)
        kind = np.uint8 if pixel_format == "yuv444p" else np.uint16
        for plane, value in zip(picture.planes, yuv, strict=True):
            plane.update(np.full(plane.buffer_size // kind().itemsize, value, kind))
        container.mux([*stream.encode(picture), *stream.encode()])
    return loaded(file)[0].pixels[5, 5]


@pytest.mark.parametrize(("size", "red", "blue"), [((1280, 720), 0.2126, 0.0722), ((720, 576), 0.299, 0.114)])
def test_untagged_video_has_the_colours_that_players_give_it(tmp_path, size, red, blue):
    r, g, b = np.array([30, 170, 90]) / 255
    y = red * r + (1 - red - blue) * g + blue * b
    yuv = np.round([16 + 219 * y, 128 + 112 * (b - y) / (1 - blue), 128 + 112 * (r - y) / (1 - red)])
    np.testing.assert_allclose(flat_video(tmp_path / "a.mkv", size, yuv), [30, 170, 90], atol=3)


@pytest.mark.parametrize(("transfer", "grey", "white"), [(HLG, 0.38, 0.75), (PQ, 0.38, 0.58)])
def test_hdr_grey_and_white_come_out_as_in_ordinary_video(tmp_path, transfer, grey, white):
    """The signal levels are BT.2408's, for a grey card of 26 cd/m² and white of 203."""

    def shown(level):
        yuv = round(64 + 876 * level), 512, 512
        tags = {"color_trc": transfer, "colorspace": 9, "color_primaries": 9}
        return flat_video(tmp_path / "a.mkv", (64, 64), yuv, "yuv444p10le", **tags)

    np.testing.assert_allclose(shown(grey), 255 * (26 / 203) ** (1 / 2.4), atol=3)
    assert 225 < shown(white).min() < shown(1).min() <= 255


def test_padding_is_not_damage_and_does_not_hide_it(tmp_path, scenes):
    Image.fromarray(scenes[0].pixels).save(whole := io.BytesIO(), "JPEG")
    data = whole.getvalue()
    (tmp_path / "a.jpg").write_bytes(data[:-2] + bytes(2000) + data[-2:])
    (tmp_path / "b.jpg").write_bytes(data[: len(data) // 2] + bytes(len(data) * 9) + data[-2:])
    Image.new("L", (640, 480)).save(tmp_path / "c.jpg", optimize=True)  # its own data ends in hundreds of zeros
    padded, lost, black = loaded(tmp_path)
    assert not black.pixels.any()
    np.testing.assert_array_equal(padded.pixels, load_frame(Image.open(whole)).pixels)
    assert isinstance(lost, Failure)


@pytest.mark.parametrize(("place", "colour"), [((12, 28), (255, 255, 255)), ((500, 525), (255, 255, 0))])
def test_burnt_in_text_is_not_measured(place, colour):
    plain = render_scene(Camera(size=(960, 540)), WATERS["green"], seed=1).pixels
    stamped = cv2.putText(plain.copy(), "2024-03-25 09:30:12", place, 0, 0.7, colour, 2)
    assert rows_without_text(plain) == slice(0, 540)
    assert conditions(stamped)["tenengrad"] == pytest.approx(conditions(plain)["tenengrad"], rel=0.15)


def test_viames_frames_count_every_image_in_the_folder(tmp_path, monkeypatch):
    stand_in(monkeypatch, find)
    for name, number in (("img10", 5), ("img2", 9), ("img3 copy", 9), ("img1", 1)):
        still(tmp_path / f"card/{name}.jpg", number)
    (tmp_path / "card/img4.jpg").write_bytes(b"cut")
    seasight.survey(tmp_path / "card", tmp_path / "out", export=["viame"])
    rows = [line.split(",")[1:3] for line in (tmp_path / "out/exports/viame/images.csv").read_text().splitlines()[2:]]
    assert rows == [["img1.jpg", "0"], ["img2.jpg", "1"], ["img10.jpg", "4"]]


def test_a_buffer_that_is_reused_is_copied():
    def camera(buffer=numbered(0)):  # noqa: B008
        for number in range(4):
            buffer[:] = numbered(number)
            yield buffer

    assert [number_on(source.image) for source in list(stream_sources(camera()))] == [0, 1, 2, 3]


@pytest.mark.slow
def test_the_host_program_keeps_its_limits(tmp_path):
    still(tmp_path / "a.jpg", 1), video(tmp_path / "b.mp4", 512)
    (tmp_path / "a.csv").write_text("file,x1,y1,x2,y2,class\na.jpg,1,1,9,9," + "x" * 200_000)
    program = """
import csv, ctypes, sys
from PIL import Image
before = Image.MAX_IMAGE_PIXELS, csv.field_size_limit()
import seasight, seasight.memory
seasight.memory.ctypes = None
assert len(seasight.read_dataset(sys.argv[1]).classes[0]) == 200_000
seasight.label(sys.argv[1])
assert before == (Image.MAX_IMAGE_PIXELS, csv.field_size_limit())
"""
    subprocess.run([sys.executable, "-c", program, tmp_path], check=True)
