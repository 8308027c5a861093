"""Reading video. Each frame shows its own number, so that a frame's pixels, number and time can be checked together."""

import logging
import math

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from videos import SIZE, encode, noisy, number_on, numbered

import seasight
from seasight import Failure, SeasightError
from seasight.media import Source, find_sources
from seasight.media.clock import clock, parse_clock
from seasight.media.deployments import Footage, recordings
from seasight.media.sampling import Sampling
from seasight.media.video import VideoFrame, read_video

KINDS = {
    "plain.mp4": {},
    "open-gop.mp4": {"options": {"x264-params": "open-gop=1:bframes=3:b-adapt=0"}},
    "one-key-frame.mp4": {"options": {"g": "1000"}},
    "low-latency.mp4": {"options": {"x264-params": "intra-refresh=1:bframes=0"}},
    "xvid.avi": {"codec": "mpeg4", "options": {"bf": "2", "b": "2M"}},
    "sound.mp4": {"sound": True},
    "sound.mkv": {"sound": True},
    "hevc.MOV": {"codec": "libx265", "options": {"x265-params": "keyint=20:log-level=none", "preset": "ultrafast"}},
    "camcorder.MTS": {"options": {"flags": "+ildct+ilme"}},
    "progressive.ts": {},
    "old.avi": {"codec": "mjpeg"},
    "sorenson.flv": {"codec": "flv", "options": {"b": "2M"}},
    "stream.flv": {"sound": True},
    "tape.mpg": {"codec": "mpeg2video", "options": {"bf": "2", "b": "2M"}},
}


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    return {name: encode(folder / name, map(numbered, range(120)), **kind) for name, kind in KINDS.items()}


def read(file, after=None, **sampling):
    items = list(read_video(file.name, file, Sampling(**sampling), after))
    frames = [(i.frame, i.time, number_on(i.load().pixels)) for i in items if not isinstance(i, Failure)]
    return frames, [item.reason for item in items if isinstance(item, Failure)]


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(("fps", "step"), [(5, 6), (0, 1), (100, 1), (0.6, 50)])
def test_sampled_frames_have_their_true_numbers_and_times(clips, name, fps, step):
    frames, faults = read(clips[name], fps=fps)
    assert faults == []
    assert [(number, shown) for number, _, shown in frames] == [(i, i) for i in range(0, 120, step)]
    assert [time for _, time, _ in frames] == pytest.approx([i / 30 for i in range(0, 120, step)], abs=1e-3)


@pytest.mark.parametrize("name", KINDS)
def test_a_frame_is_found_again_and_reading_goes_on_after_it(clips, name):
    frames, _ = read(clips[name], fps=4)
    for position in (0, 2, 9, len(frames) - 1):
        number, time, _ = frames[position]
        assert number_on(VideoFrame(name, clips[name], number, time).load().pixels) == number
        assert read(clips[name], after=time, fps=4) == (frames[position + 1 :], [])


@pytest.mark.slow
@given(st.integers(0, 110), st.integers(1, 60), st.sampled_from(["plain.mp4", "open-gop.mp4", "sound.mkv"]))
def test_start_and_end(clips, first, length, name):
    frames, faults = read(clips[name], fps=0, start=first / 30, end=(first + length) / 30)
    assert ([shown for *_, shown in frames], faults) == (list(range(first, min(first + length, 120))), [])


@pytest.mark.parametrize("name", KINDS)
def test_no_frame_is_lost_where_parts_of_the_file_are_not_decoded(clips, name):
    for step in (10, 15, 19, 20, 22, 25, 27, 30, 33, 43, 55):
        frames, faults = read(clips[name], fps=30 / step)
        assert ([(number, shown) for number, _, shown in frames], faults) == ([(i, i) for i in range(0, 120, step)], [])


def test_a_varying_rate_is_sampled_by_its_timestamps(tmp_path):
    times = [i / 10 for i in range(10)] + [1 + i / 50 for i in range(50)] + [2.5, 3.1]
    frames, faults = read(encode(tmp_path / "a.mp4", map(numbered, range(62)), times=times), fps=2)
    assert (frames, faults) == ([(i, pytest.approx(times[i]), i) for i in (0, 5, 10, 35, 60, 61)], [])


@pytest.mark.parametrize("degrees", [0, 90, 180, -90])
def test_rotation_is_applied_once(tmp_path, degrees):
    stored = np.ascontiguousarray(np.rot90(numbered(5), -degrees // 90))
    file = encode(tmp_path / "a.mp4", [stored] * 3, prepare=lambda stream: stream.set_display_rotation(degrees))
    frame = next(read_video("a", file, Sampling())).load(160)
    assert (frame.size, frame.pixels.shape, number_on(frame.pixels)) == (SIZE, (96, 160, 3), 5)
    np.testing.assert_allclose(frame.pixels[5, 5], (200, 40, 40), atol=5)


def test_interlaced_frames_lose_their_combing_and_are_not_doubled(tmp_path):
    woven = numbered(0b1111100000)
    woven[1::2] = numbered(0b0000011111)[1::2]
    file = encode(tmp_path / "a.mts", [woven] * 10, rate=25, options={"flags": "+ildct+ilme", "crf": "5"})
    frames = [frame.load() for frame in read_video("a", file, Sampling(0))]
    assert len(frames) == 10
    assert np.ptp(frames[3].pixels[100:150, 20, 1]) < 15


def test_wide_pixels_are_made_square(tmp_path):
    file = encode(tmp_path / "a.mp4", [numbered(5, (240, 180))] * 3, options={"x264-params": "sar=4/3"})
    assert next(read_video("a", file, Sampling())).load().size == (320, 180)


def test_high_definition_colours_are_converted_by_their_own_matrix(tmp_path):
    with av.open(str(tmp_path / "a.mp4"), "w") as container:
        stream = container.add_stream("libx264", 25, {"colorspace": "bt709"}, width=64, height=64)
        planes = np.repeat(np.array([130, 110, 70], np.uint8), [64, 16, 16])[:, None].repeat(64, axis=1)
        container.mux([*stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")), *stream.encode(None)])
    y, u, v = (130 - 16) * 255 / 219, (110 - 128) * 255 / 224, (70 - 128) * 255 / 224
    pixel = next(read_video("a", tmp_path / "a.mp4", Sampling())).load().pixels[30, 30]
    np.testing.assert_allclose(pixel, (y + 1.5748 * v, y - 0.1873 * u - 0.4681 * v, y + 1.8556 * u), atol=3)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.flv"])
def test_a_truncated_video_is_named_and_its_start_is_kept(tmp_path, name):
    file = encode(
        tmp_path / name,
        map(noisy, range(120)),
        options={"bf": "0"},
        muxing={"movflags": "faststart"} if name == "a.mp4" else {},
    )
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    frames, faults = read(file)
    assert 7 <= len(frames) <= 11
    assert all(number == shown for number, _, shown in frames)
    assert faults == [f"it is truncated or damaged after {clock(frames[-1][1])}"]


@pytest.mark.parametrize("name", ["a.ts", "a.mkv"])
def test_reading_goes_on_past_a_hole(tmp_path, name):
    file = encode(tmp_path / name, map(noisy, range(150)), options={"bf": "0"})
    with file.open("r+b") as stream:
        stream.seek(file.stat().st_size // 3)
        stream.write(bytes(file.stat().st_size // 5))
    frames, faults = read(file)
    assert (frames[-1][2], len(faults)) == (144, 1)
    assert all(shown == round(30 * time) for _, time, shown in frames)


@pytest.mark.parametrize("name", ["a.mkv", "a.mp4"])
def test_a_pause_is_not_a_hole(tmp_path, name):
    times = [i / 30 + 2 * (i >= 30) for i in range(60)]
    frames, faults = read(encode(tmp_path / name, map(noisy, range(60)), times=times, sound=True))
    assert ([shown for *_, shown in frames], faults) == (list(range(0, 60, 6)), [])


def test_joined_files_whose_clock_starts_again_are_named(clips, tmp_path):
    (tmp_path / "a.ts").write_bytes(clips["progressive.ts"].read_bytes() * 2)
    assert read(tmp_path / "a.ts")[1][-1].startswith("its clock starts again at 0:00:04")


@pytest.mark.parametrize("length", [300, 60_000])
def test_damage_in_the_middle_loses_only_the_frames_that_it_touches(tmp_path, length):
    file = encode(tmp_path / "a.mp4", map(noisy, range(120)))
    whole = {frame.frame: frame.load().pixels for frame in read_video("a", file, Sampling())}
    with av.open(str(file)) as container:
        place = [packet.pos for packet in container.demux() if packet.is_keyframe][3] + 2000
    with file.open("r+b") as stream:
        stream.seek(place)
        stream.write(bytes(length))
    items = list(read_video("a", file, Sampling()))
    kept = [item for item in items if not isinstance(item, Failure)]
    assert [item.reason[:26] for item in items if isinstance(item, Failure)] == ["it is damaged between 0:00"]
    assert 14 <= len(kept) < 20
    for frame in kept:
        np.testing.assert_array_equal(frame.load().pixels, whole[frame.frame])
    frames, faults = read(file)
    assert read(file, after=frames[4][1]) == (frames[5:], faults)


@pytest.mark.parametrize(
    "content", [b"", bytes(5000), b"#EXTM3U\n#EXTINF:1,\nother.ts\n", b"ffconcat version 1.0\nfile other.ts\n"]
)
def test_what_is_not_a_video_is_a_failure_and_a_playlist_is_not_followed(clips, tmp_path, content):
    (tmp_path / "other.ts").write_bytes(clips["progressive.ts"].read_bytes())
    (tmp_path / "a.mp4").write_bytes(content)
    found = seasight.detect(tmp_path / "a.mp4")
    assert (len(found), [failure.file for failure in found.failures]) == (0, ["a.mp4"])


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("GX010001.MP4 GX010002.MP4 GX020001.MP4", ["GX010001.MP4 GX020001.MP4", "GX010002.MP4"]),
        ("GP010007.MP4 GP020007.mp4 GOPR0007.MP4", ["GOPR0007.MP4 GP010007.MP4 GP020007.mp4"]),
        ("a/GH010001.MP4 b/GH020001.MP4", ["a/GH010001.MP4", "b/GH020001.MP4"]),
        ("L_gh020001.mp4 R_gh010001.mp4 L_gh010001.mp4", ["L_gh010001.mp4 L_gh020001.mp4", "R_gh010001.mp4"]),
        ("00001.MTS 00002.MTS a.jpg", ["00001.MTS", "00002.MTS"]),
    ],
)
def test_chapter_ofs_are_joined(tmp_path, files, expected):
    groups = recordings([Source(name, tmp_path / name) for name in files.split()])
    assert [" ".join(source.name for source in group) for group in groups.values()] == expected


def test_a_missing_chapter_is_a_note(tmp_path, caplog):
    with caplog.at_level(logging.WARNING):
        Footage([Source(name, tmp_path / name) for name in ("GX010001.MP4", "GX030001.MP4")], Sampling())
    assert "Chapter 2 of GX010001.MP4 is missing" in caplog.text


@pytest.mark.parametrize(("start", "end"), [(0, math.inf), (0.3, 3.5), (1.9, 2.9), (0, 1)])
def test_chapters_are_sampled_as_the_whole_recording_would_be(clips, tmp_path, start, end):
    for chapter, numbers in enumerate([range(47), range(47, 90), range(90, 120)], 1):
        encode(tmp_path / f"GX0{chapter}0001.MP4", map(numbered, numbers))
    shown = [
        [number_on(frame.load().pixels) for frame in Footage(find_sources(media), Sampling(5, start, end))]
        for media in (tmp_path, clips["plain.mp4"])
    ]
    assert shown[0] == shown[1] == list(range(round(30 * start), round(30 * min(end, 4)), 6))


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90", 90), ("1:30", 90), (" 0:01:30.5", 90.5), ("90:00", 5400), ("12,5 s", 12.5), ("1:75", None), ("-3", None)],
)
def test_times_as_people_write_them(text, seconds):
    assert parse_clock(text) == seconds


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"fps": -1}, "--fps must"),
        ({"start": "noon"}, "--start takes"),
        ({"start": 3, "end": "0:02"}, "must come after"),
    ],
)
def test_a_mistake_in_sampling_is_named(clips, options, cause):
    with pytest.raises(SeasightError, match=cause):
        seasight.detect(clips["plain.mp4"], **options)


def test_a_clip_that_ends_before_the_start_is_a_failure(clips):
    (failure,) = seasight.detect(clips["plain.mp4"], start="1:00").failures
    assert "lasts 0:00:04.0" in failure.reason


@pytest.mark.slow
def test_detect_label_and_enhance_take_video(scenes, tmp_path):
    file = encode(
        tmp_path / "in/a.mov", [scene.pixels for scene in scenes for _ in range(4)], rate=4, options={"crf": "12"}
    )
    table = seasight.detect(file, tmp_path / "found.json", fps=1).table
    assert table["file", "frame", "time"].unique(maintain_order=True).rows() == [("a.mov", 4 * i, i) for i in range(3)]
    assert abs(len(table) - len(seasight.detect(scene.pixels for scene in scenes).table)) <= 2
    labels = seasight.label(file, tmp_path / "labels.csv", fps=1, report=tmp_path / "labels.html").table
    assert labels["image_file", "time", "color_category"].rows()[1:] == [
        ("a.mov#4", 1, "blue"),
        ("a.mov#8", 2, "green"),
    ]
    assert "Image not available" not in (tmp_path / "labels.html").read_text(encoding="utf-8")
    (enhanced,) = seasight.enhance(file, tmp_path / "out", start=1).files
    frames = list(read_video("a", enhanced, Sampling(0)))
    assert [frame.time for frame in frames] == [i / 4 for i in range(8)]
    expected = seasight.msrcr(VideoFrame("a", file, 4, 1).load().pixels)
    assert np.abs(frames[0].load().pixels.mean(axis=(0, 1)) - expected.mean(axis=(0, 1))).max() < 4


@pytest.mark.slow
def test_both_real_clips_equal_a_plain_decoding(real):
    for file in sorted((real / "video").glob("*.mp4")):
        with av.open(str(file)) as container:
            plain = [(frame.time, frame.to_ndarray()[:360:30, ::30].mean()) for frame in container.decode(video=0)]
        frames = list(read_video(file.name, file, Sampling(2)))
        assert len(frames) == math.ceil(plain[-1][0] * 2)
        for frame in frames:
            luma = frame._picture[0].to_ndarray()[:360:30, ::30].mean()
            assert (frame.time, luma) == pytest.approx(plain[frame.frame], abs=1e-5)


def test_tags_that_are_not_utf8_do_no_harm(tmp_path):
    file = encode(tmp_path / "a.mp4", map(numbered, range(30)))
    content = file.read_bytes()
    assert b"VideoHandler" in content
    file.write_bytes(content.replace(b"VideoHandler", b"Vid\xe9o\xffandler"))
    found = seasight.detect(file)
    assert (len(found), found.failures) == (5, ())
