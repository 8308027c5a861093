"""Tracks, MaxN, review and exports, on rendered video whose detections are the truth."""

import numpy as np
import polars as pl
import pytest
from cards import stand_in
from hypothesis import given
from hypothesis import strategies as st
from videos import encode, number_on, swimming, true_detector

import seasight
from seasight import Boxes, SeasightError
from seasight.counting.maxn import steady_counts
from seasight.counting.tracks import Tracker
from seasight.media.sampling import Sampling
from seasight.media.video import read_video

ANIMALS = [
    (0, 1, 5, (20, 50), (70, 0)),
    (0, 2, 6, (300, 55), (-70, 0)),  # crosses the first
    (0, 4.8, 7, (30, 150), (120, -10)),  # shares a single sampled frame with both; moves its own length between two
    (0, 20, 23, (100, 100), (10, 10)),
    (0, 21, 24, (200, 100), (0, -10)),
    (1, 9, 15, (50, 90), (30, 0)),  # swims from one chapter into the next
    (1, 17, 17.1, (250, 30), (0, 0)),  # a stray box
    (3, 18, 18.1, (250, 30), (0, 0)),  # another
]
SECONDS, JOIN = 26, 347


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("card")
    frames, truths = zip(*swimming(ANIMALS, SECONDS), strict=True)
    encode(folder / "GX010042.MP4", frames[:JOIN])
    encode(folder / "GX020042.MP4", frames[JOIN:])
    return folder, truths


@pytest.fixture
def card(rendered, monkeypatch):
    stand_in(monkeypatch, true_detector(ANIMALS, rendered[1]))
    return rendered[0]


def test_maxn_meancount_and_tracks_are_exact(card, rendered, tmp_path):
    result = seasight.survey(card, tmp_path)
    sampled = rendered[1][::6]
    assert result.domains["deployment_time"].to_list() == pytest.approx([i / 5 for i in range(5 * SECONDS)], abs=1e-5)
    columns = ["class", "count", "maxn", "maxn_any_frame", "maxn_time", "maxn_file", "maxn_frame", "first_arrival"]
    assert result.counts[columns].rows() == [
        ("echinus", 3, 3, 3, 4.8, "GX010042.MP4", 144, 1),
        ("holothurian", 1, 1, 1, 9, "GX010042.MP4", 270, 9),
        ("scallop", 0, 0, 0, None, None, None, None),
        ("starfish", 0, 0, 1, None, None, None, None),
    ]
    means = [np.mean([sum(ANIMALS[i][0] == kind for i, _ in truth) for truth in sampled]) for kind in range(4)]
    assert result.counts["mean_count"].to_list() == pytest.approx(means, abs=1e-6)
    pairs = set(zip((i for truth in sampled for i, _ in truth), result.detections["track"], strict=True))
    assert len(pairs) == len(ANIMALS) == result.detections["track"].n_unique()
    assert result.deployments["deployment", "chapters", "frames", "maxn_all_classes"].rows() == [
        ("GX010042.MP4", 2, 130, 3)
    ]
    assert result.report.read_text(encoding="utf-8").count('class="timeline"') == 1


@pytest.mark.slow
@given(st.integers(0, 10_000))
def test_tracks_are_exact_for_any_fish_that_keep_their_course(seed):
    rng, tracker, pairs = np.random.default_rng(seed), Tracker(), set()
    starts, speeds = rng.permutation(np.mgrid[:600:150, :600:150].reshape(2, -1).T)[:8], rng.uniform(-120, 120, (8, 2))
    half = np.array([20, 8])
    for step in range(30):
        visible = rng.permutation([i for i in range(8) if step < 2 or (step + i) % 7])  # each is missed now and then
        centres = (starts + speeds * step / 5)[visible]
        boxes = Boxes.of(np.hstack([centres - half, centres + half]), [0] * len(visible), ("a",))
        tracks = tracker(boxes, step / 5).track
        pairs |= set(zip(visible.tolist(), tracks.tolist(), strict=True))
    assert len(pairs) == len({track for _, track in pairs}) == 8


@given(st.lists(st.integers(0, 5), min_size=4, max_size=20), st.integers(1, 4))
def test_without_tracks_a_peak_must_last(series, need):
    counts = np.array(series)[:, None]
    direct = max(min(series[i : i + need]) for i in range(len(series) - need + 1))
    owner = np.repeat(np.arange(len(series)), series)
    boxes = Boxes.of(np.zeros((len(owner), 4)), 0 * owner, ("a",), np.full(len(owner), 0.9))
    steady = steady_counts(boxes, owner, np.ones(len(series), bool), need)
    assert steady.max() == direct
    assert (steady <= counts).all()


def enter(out, *rows, title=""):
    """Leave a `review.csv` as an earlier release's user would have, with a column of their own."""
    lines = [title + "file;frame;class;true_count;Checked By", *(f"GX010042.MP4;{row};Ana" for row in rows)]
    (out / "review.csv").write_text("\r\n".join(lines), "utf-8-sig")


@pytest.mark.slow
def test_counts_left_in_an_old_review_sheet_are_taken_in(card, tmp_path):
    def again(**options):
        counts = seasight.survey(card, tmp_path, **options).counts
        return counts["count", "maxn", "maxn_seen", "review"].rows()[:2]

    assert again() == [(3, 3, None, "unchecked"), (1, 1, None, "unchecked")]
    assert not (tmp_path / "review.csv").exists()
    enter(tmp_path, "144;echinus;two")
    with pytest.raises(SeasightError, match="for true_count, which is not a number"):
        again()
    enter(tmp_path, "144;echinus;1", "270;holothurian;2,0", title="Checked in March\r\n")
    filled = (tmp_path / "review.csv").read_bytes()
    assert again() == [(2, 3, 1, "partly checked"), (2, 1, 2, "at least")]
    assert [file.read_bytes() for file in tmp_path.rglob("review.csv") if file.parent.name == "earlier"] == [filled]
    assert again(fps=3, conf=0.95) == [(1, 0, 1, "at least"), (2, 0, 2, "at least")]


@pytest.mark.slow
def test_entries_do_not_pass_to_another_cards_video_of_the_same_name(card, tmp_path):
    seasight.survey(card, tmp_path / "out")
    enter(tmp_path / "out", "144;echinus;7")
    seasight.survey(out=tmp_path / "out")
    other = encode(tmp_path / "other/GX010042.MP4", [frame for frame, _ in swimming(ANIMALS, 7)])
    seen = seasight.survey(other, tmp_path / "out").counts.filter(pl.col("class") == "echinus")
    assert seen["file", "maxn_seen"].rows() == [("GX010042.MP4", 7), ("other/GX010042.MP4", None)]


@pytest.mark.slow
def test_metadata_uncountable_classes_and_darwin_core(card, tmp_path):
    (tmp_path / "drops.csv").write_text(
        "Drops\n\nFile;Deployment;Start;End;Lat;Lon;Date\ngx010042;Reef 1;0:08;00:00:22;-16,5;145,25;25/03/2024\n"
    )
    (tmp_path / "taxa.csv").write_text(
        "class,scientificName\nEchinus,Echinoidea\nholothurian,Holothuroidea\nscallop,Pectinidae\n"
    )
    options = {"metadata": tmp_path / "drops.csv", "darwin_core": tmp_path / "taxa.csv", "uncountable": "HOLOTHURIAN"}
    result = seasight.survey(card, tmp_path / "out", **options)
    assert result.deployments["deployment", "start", "frames"].rows() == [("Reef 1", 8, 70)]
    assert result.counts["count", "present", "first_arrival"].rows()[:3] == [
        (2, True, 20),
        (None, True, 9),
        (0, False, None),
    ]
    rows = pl.read_csv(tmp_path / "out/exports/occurrences.csv")
    assert rows[
        "scientificName", "eventDate", "decimalLatitude", "organismQuantity", "organismQuantityType"
    ].rows() == [
        ("Echinoidea", "2024-03-25", -16.5, 2, "MaxN"),
        ("Holothuroidea", "2024-03-25", -16.5, None, None),
    ]
    seasight.survey(card, tmp_path / "again", conf=0.3, **options)
    assert pl.read_csv(tmp_path / "again/exports/occurrences.csv")["occurrenceID"].equals(rows["occurrenceID"])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("file,start\nGX010042.MP4,1:75", "line 2 has '1:75' for start"),
        ("file,start\nGX010042.MP4,1\nGX020042.MP4,2", "differ in their start"),
        ("file,start\nother.mp4,1", "names none of the files"),
        ("file,lat,lon,date\nGX010042.MP4,145,-16,2024-03-04", "not from -90 to 90"),
        ("file,lat,lon,date\nGX010042.MP4,1,1,03/04/2024", "its day or its month first"),
        ("file,lat,lon,date\nGX010042.MP4,1,1,March 2024", "not a whole date"),
        ("file,lat,lon\nGX010042.MP4,1,1", "needs the date of GX010042.MP4"),
    ],
)
def test_a_mistake_in_the_metadata_is_named_before_any_work(card, tmp_path, table, cause):
    (tmp_path / "m.csv").write_text(table)
    (tmp_path / "taxa.csv").write_text("class,scientificName\nechinus,Echinoidea\n")
    with pytest.raises(SeasightError, match=cause):
        seasight.survey(card, tmp_path / "out", metadata=tmp_path / "m.csv", darwin_core=tmp_path / "taxa.csv")
    assert not (tmp_path / "out").exists()


def test_a_deployment_that_ends_before_its_start_is_a_failure(card, tmp_path):
    result = seasight.survey(card, tmp_path, start="5:00")
    assert (len(result.counts), result.failures[0].reason) == (0, "it lasts 0:00:26.0, but its start is 0:05:00.0")


@pytest.mark.slow
def test_watch_and_survey_agree_on_maxn(card, tmp_path):
    frames = (pixels for number, (pixels, _) in enumerate(swimming(ANIMALS, SECONDS)) if not number % 6)
    *_, last = seasight.watch(frames, fps=5)
    assert last.maxn == dict(seasight.survey(card, tmp_path).counts["class", "maxn"].rows())


def test_a_users_own_deployments_table_is_not_replaced(card, tmp_path):
    (tmp_path / "deployments.csv").write_text("deployment,bait\nReef 1,pilchard\n")
    with pytest.raises(SeasightError, match="not written by Seasight"):
        seasight.survey(card, tmp_path)
    assert "pilchard" in (tmp_path / "deployments.csv").read_text()


@pytest.mark.slow
def test_exports(card, tmp_path):
    boxes = seasight.survey(card, tmp_path, export="VIAME, mot,video").detections.filter(file="GX020042.MP4")
    folder = tmp_path / "exports"
    mot = np.loadtxt(folder / "mot/GX020042.MP4.txt", delimiter=",")
    np.testing.assert_allclose(
        mot[:, :4], boxes["frame", "track", "x1", "y1"].to_numpy() + np.array([1, 0, 1, 1]), atol=0.01
    )
    viame = folder / "viame/GX020042.MP4.csv"
    assert pl.read_csv(viame, has_header=False, skip_rows=2)[:, 0].to_list() == boxes["track"].to_list()
    times = [sample.time for sample in seasight.read_dataset(viame).samples]
    assert times == pytest.approx(boxes["time"].unique().sort().to_list(), abs=1e-4)
    video = read_video("a", folder / "video/GX010042.MP4", Sampling(0))
    assert [number_on(frame.load().pixels) for frame in video][:5] == [0, 6, 12, 18, 24]
    seasight.survey(card, tmp_path)
    assert viame.exists()
    seasight.survey(card, tmp_path, conf=0.95)
    assert not (folder / "mot/GX020042.MP4.txt").read_text()


def test_a_live_feed_is_answered_frame_by_frame(card):
    asked = []

    def feed():
        for number, (pixels, _) in enumerate(swimming(ANIMALS, 1e6)):
            if not number % 6:
                asked.append(number)
                yield pixels

    for position, sighting in enumerate(seasight.watch(feed(), fps=5)):
        assert len(asked) == position + 1
        if sighting.time > 3:
            break
    assert (sighting.maxn["echinus"], sighting.tracks.tolist(), sighting.conditions["flagged"]) == (2, [1, 2], True)
