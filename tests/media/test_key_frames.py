"""Reading only a video's key frames, on many cores and in hardware."""

import av
import numpy as np
import pytest
from videos import encode, noisy, number_on, numbered

from seasight import Failure, parallel
from seasight.media import decoders, decoding, find_sources
from seasight.media.deployments import Footage
from seasight.media.sampling import Sampling
from seasight.media.video import read_video

GOPRO = {"g": "10", "bf": "0"}
HEVC = {"x265-params": "keyint=10:min-keyint=10:bframes=0:scenecut=0:open-gop=0:log-level=none", "preset": "ultrafast"}
KINDS = {
    "gopro.mp4": ({"options": GOPRO}, 10),
    "hevc.mp4": ({"codec": "libx265", "options": HEVC}, 10),
    "b-frames.mkv": ({"options": {"g": "12"}}, 12),
    "open-gop.mp4": ({"options": {"g": "8", "x264-params": "open-gop=1:bframes=3:b-adapt=0"}}, 8),
    "stream.ts": ({"options": GOPRO}, 10),
    "tape.mpg": ({"codec": "mpeg2video", "options": {"g": "10", "b": "2M", "sc_threshold": "1000000000"}}, 10),
    "too-few.mp4": ({}, 6),
    "every-frame.avi": ({"codec": "mjpeg"}, 6),
    "interlaced.MTS": ({"options": GOPRO | {"flags": "+ildct+ilme"}}, 6),
}


def read(file, after=None, fps=None):
    items = list(read_video(file.name, file, Sampling.of(fps, None, None), after))
    frames = [item for item in items if not isinstance(item, Failure)]
    assert all(number_on(frame.load().pixels) == frame.frame for frame in frames)
    return [frame.frame for frame in frames], [item.reason for item in items if isinstance(item, Failure)]


@pytest.fixture
def decoded(monkeypatch):
    """The numbers of the frames that reach a decoder."""
    numbers, decode = [], decoders._decode
    monkeypatch.setattr(decoders, "_decode", lambda s, step: (step and numbers.append(step.number), decode(s, step))[1])
    return numbers


@pytest.mark.parametrize("name", KINDS)
def test_key_frames_are_taken_if_they_come_often(tmp_path, name):
    kind, step = KINDS[name]
    file = encode(tmp_path / name, map(numbered, range(94)), **kind)
    assert read(file) == (list(range(0, 94, step)), [])
    assert read(file, after=3 * step / 30) == (list(range(4 * step, 94, step)), [])


@pytest.mark.parametrize(("fps", "step"), [(None, 10), (1, 30)])
def test_no_other_frame_is_decoded(tmp_path, decoded, fps, step):
    scene = noisy(0)[:100]
    frames = (np.vstack([scene, numbered(i)[100:]]) for i in range(90))
    read(encode(tmp_path / "a.mp4", frames, options=GOPRO), fps=fps)
    assert sorted(decoded) == list(range(0, 90, step))


def test_where_key_frames_grow_rare_the_rate_holds(tmp_path):
    file = tmp_path / "a.mp4"
    with av.open(str(file), "w") as container:
        stream = container.add_stream("libx264", 30, {"sc_threshold": "0", "forced-idr": "1"}, width=320, height=192)
        for i in range(120):
            picture = av.VideoFrame.from_ndarray(numbered(i), "rgb24")
            picture.pict_type = av.video.frame.PictureType["I" if i in {10, 20, 30, 40, 80, 85} else "NONE"]
            container.mux(stream.encode(picture))
        container.mux(stream.encode(None))
    assert read(file) == ([0, 10, 20, *range(30, 120, 6)], [])


def test_each_chapter_gives_its_first_key_frame(tmp_path):
    for chapter, numbers in enumerate([range(40), range(40, 80)], 1):
        encode(tmp_path / f"GX0{chapter}0001.MP4", map(numbered, numbers), options=GOPRO)
    frames = Footage(find_sources(tmp_path), Sampling.of(None, None, None))
    assert [number_on(frame.load().pixels) for frame in frames] == list(range(0, 80, 10))


@pytest.mark.parametrize("cores", [1, 16])
@pytest.mark.parametrize(("fps", "step"), [(None, 10), (1, 30)])
@pytest.mark.parametrize("name", ["gopro.mp4", "hevc.mp4"])
def test_a_wiped_key_frame_is_named_and_costs_no_other(tmp_path, monkeypatch, name, fps, step, cores):
    monkeypatch.setattr(parallel, "_limit", cores)
    file = encode(tmp_path / name, map(noisy, range(90)), **KINDS[name][0])
    with av.open(str(file)) as container:
        packet = [packet for packet in container.demux() if packet.is_keyframe][6]
    assert packet.size > 6000
    with file.open("r+b") as stream:
        stream.seek(packet.pos + 1000)
        stream.write(bytes(4096))
    frames, faults = read(file, fps=fps)
    assert (frames, len(faults)) == ([i for i in range(0, 90, step) if i != 60], 1)


class Hardware:
    """Stands in for a computer's video hardware with a software decoder, which may be given a fault."""

    def __init__(self, monkeypatch, options=None, absent=False):
        self.opened, plain = 0, decoding._open

        def open_file(path, hwaccel=None):
            if hwaccel and absent:
                raise av.error.PermissionError(1, "no such device")
            container = plain(path)
            if hwaccel:
                self.opened += 1
                container.streams.video[0].codec_context.options = options or {}
                self.stream = container.streams.video[0]
            return container

        monkeypatch.setattr(decoding, "_open", open_file)
        monkeypatch.setattr(decoders, "hwdevices_available", lambda: [decoders._HARDWARE])
        monkeypatch.setattr(parallel, "_limit", 1)
        self.frames, self.stream, self.fails_at, decode = [], None, None, decoders._decode

        def noted(stream, step):
            if step and stream is self.stream:
                if step.number == self.fails_at:
                    return None
                self.frames.append(step.number)
            return decode(stream, step)

        monkeypatch.setattr(decoders, "_decode", noted)


@pytest.fixture(scope="module")
def hevc(tmp_path_factory):
    scene = noisy(0)[:100] // 4 + 100
    frames = (np.vstack([scene, numbered(i)[100:]]) for i in range(50))
    return encode(tmp_path_factory.mktemp("hevc") / "a.mp4", frames, codec="libx265", options=HEVC)


def test_hardware_takes_hevc_and_software_takes_what_it_fails_on(hevc, monkeypatch):
    hardware = Hardware(monkeypatch)
    hardware.fails_at = 20
    assert read(hevc) == ([0, 10, 20, 30, 40], [])
    assert hardware.frames == [0, 10, 30, 40]


def test_hardware_that_gives_other_pixels_is_not_used(hevc, monkeypatch):
    hardware = Hardware(monkeypatch, {"skip_loop_filter": "all"})
    assert read(hevc) == ([0, 10, 20, 30, 40], [])
    assert hardware.frames == [0]


def test_hardware_that_is_absent_does_no_harm(hevc, monkeypatch):
    Hardware(monkeypatch, absent=True)
    assert read(hevc) == ([0, 10, 20, 30, 40], [])


def test_hardware_can_be_turned_off_and_leaves_h264_alone(hevc, tmp_path, monkeypatch):
    hardware = Hardware(monkeypatch)
    read(encode(tmp_path / "a.mp4", map(numbered, range(30)), options=GOPRO))
    monkeypatch.setenv("SEASIGHT_SOFTWARE_DECODING", "1")
    read(hevc)
    assert hardware.opened == 0
