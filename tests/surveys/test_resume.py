"""A survey that is killed, runs out of disk, is added to, or runs on a cluster gives the same tables."""

import contextlib
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image
from videos import encode

import seasight
from seasight import Detector, SeasightError
from seasight.detection.models import locate_model
from seasight.surveys.observing import _Observer
from seasight.surveys.record.locks import sole_run

pytestmark = pytest.mark.slow

linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals and limits")


def tables(folder):
    return {file.name: file.read_bytes() for file in [*folder.glob("*.csv"), folder / "survey.json"]}


@pytest.fixture(scope="module")
def footage(tmp_path_factory, scenes):
    """Two chapters, a truncated video, stills of two shapes, and an unreadable one."""
    folder = tmp_path_factory.mktemp("footage")
    for name, scene in zip(("GX010001.MP4", "GX020001.MP4", "cut.mp4"), scenes, strict=True):
        frames = (np.ascontiguousarray(scene.pixels[100:460, 2 * i : 2 * i + 640]) for i in range(120))
        encode(folder / name, frames, rate=10, muxing={"movflags": "faststart"})
    os.truncate(folder / "cut.mp4", (folder / "cut.mp4").stat().st_size * 2 // 3)
    for i in range(12):
        Image.fromarray(scenes[i % 3].pixels[:, i : 720 + 200 * (i % 2)]).save(folder / f"{i}.jpg")
    (folder / "empty.jpg").touch()
    return folder


@pytest.fixture(scope="module")
def expected(footage, tmp_path_factory):
    result = seasight.survey(footage, tmp_path_factory.mktemp("expected"))
    assert [failure.file for failure in result.failures] == ["empty.jpg", "cut.mp4"]
    assert result.deployments["complete"].to_list() == [True, False]
    assert 25 < result.deployments["frames"][1] < 45
    assert result.counts["maxn"].max() >= 1
    return tables(result.report.parent)


@pytest.fixture
def frames_seen(monkeypatch):
    seen, look = [], Detector.look
    monkeypatch.setattr(Detector, "look", lambda *given, **named: seen.append(1) or look(*given, **named))
    return seen


def surveying(footage, out, setup="", options=()):
    code = f"import seasight.surveys.storing as j, seasight.cli; j.COMMIT_SECONDS = 0.05; {setup}\n"
    code += "print(flush=True); seasight.cli.main()"
    command = [sys.executable, "-c", code, "survey", footage, "--out", out, *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def frames_stored(out):
    if not (out / "survey.sqlite").exists():
        return 0
    with contextlib.closing(sqlite3.connect(out / "survey.sqlite")) as record:
        return record.execute("SELECT count(*) FROM frames WHERE regular").fetchone()[0]


@linux
def test_killed_at_random_moments(footage, expected, tmp_path, monkeypatch):
    frames_seen, regular = [], _Observer._regular
    monkeypatch.setattr(_Observer, "_regular", lambda *given: frames_seen.append(1) or regular(*given))
    rng, stored = random.Random(0), []
    while len(stored) < 40 and (not stored or stored[-1] < 130):
        with surveying(footage, tmp_path) as process:
            process.stdout.readline()
            time.sleep(rng.uniform(0.3, 0.9) + 0.15 * len(stored))
            process.kill()
        stored.append(frames_stored(tmp_path))
    result = seasight.survey(footage, tmp_path)
    assert tables(tmp_path) == expected
    assert len(frames_seen) == len(result.domains) - stored[-1]
    assert len({*stored} - {0}) >= 2
    assert not list(tmp_path.glob(".*.tmp*"))


@linux
def test_killed_while_writing_the_tables(footage, expected, tmp_path):
    die = "import os, seasight.surveys.writing as t; t.survey_page = lambda *_: os.kill(os.getpid(), 9)"
    with surveying(footage, tmp_path, die) as process:
        assert process.wait() == -signal.SIGKILL
    assert not list(tmp_path.glob("[!.]*.csv"))
    seasight.survey(footage, tmp_path)
    assert tables(tmp_path) == expected


@linux
def test_a_full_disk(footage, expected, tmp_path):
    """No file may grow past a limit, which stops the record's making, and then its growth."""
    for limit in (10_000, 380_000):
        setup = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))"
        with surveying(footage, tmp_path, setup) as process:
            message = process.communicate()[1]
        assert process.returncode == 1
        assert message.splitlines()[-1].endswith("Free some space; the same command will go on.")
        assert "Traceback" not in message
    assert frames_stored(tmp_path) > 20
    seasight.survey(footage, tmp_path)
    assert tables(tmp_path) == expected


def test_only_what_is_missing_is_computed(photos, tmp_path, frames_seen):
    def computed(media=photos, **options):
        frames_seen.clear()
        result = seasight.survey(media, photos / "results", reset="model,conf,tile", **options)
        count, expected = len(frames_seen), seasight.detect(media, **options).table
        assert result.detections[expected.columns].equals(expected)
        return count

    assert [computed(), computed(), computed(conf=0.7)] == [3, 0, 0]
    Image.open(photos / "0.jpg").rotate(180).save(photos / "new.jpg")
    assert computed() == 1
    os.utime(photos / "1.jpg", (0, 0))
    assert computed() == 0
    model = shutil.copytree(locate_model("seabed"), tmp_path / "model")
    (model / "model.json").write_text(json.dumps(json.loads((model / "model.json").read_text()) | {"image_size": 320}))
    assert [computed(model=model), computed(tile=500), computed()] == [4, 4, 0]


def test_a_file_that_was_unreadable_is_tried_again(photos, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("seasight.media.Source.load", lambda source, _: seasight.Failure(source.name, "unplugged"))
        assert len(seasight.survey(photos, tmp_path / "out").failures) == 3
    assert seasight.survey(photos, tmp_path / "out").failures == ()


def test_two_surveys_cannot_share_a_folder(photos, tmp_path):
    with sole_run(tmp_path / "out"), pytest.raises(SeasightError, match="Another survey"):
        seasight.survey(photos, tmp_path / "out")


def test_edits_made_during_a_run_are_kept(footage, tmp_path):
    seasight.survey(footage / "0.jpg", tmp_path)
    survey, edits = seasight.read_survey(tmp_path), 0
    with surveying(footage, tmp_path) as process:
        while process.poll() is None:
            if frames_stored(tmp_path) > 1:
                edits += 1
                survey.add("0.jpg", 0, [edits, 0, edits + 0.5, 9], "octopus")
                if edits == 1:
                    with pytest.raises(SeasightError, match="Another survey"):
                        seasight.survey(footage, tmp_path)
                    survey.write()
            time.sleep(0.05)
        assert "Traceback" not in process.stderr.read()
    assert survey.samples.filter(file="0.jpg")["octopus"][0] == edits > 5
    assert survey.deployments["frames"][0] == 120


def test_a_cluster_is_never_started(photos, tmp_path, monkeypatch):
    monkeypatch.setattr("ray.init", lambda *_, **__: pytest.fail("Ray was started"))
    with pytest.raises(SeasightError, match="joins a running cluster"):
        seasight.survey(photos, tmp_path / "out", ray="local")


def test_a_newer_versions_survey_is_left_alone(photos, tmp_path):
    (tmp_path / "survey.json").write_text('{"format": 99}')
    with pytest.raises(SeasightError, match="upgrade Seasight"):
        seasight.survey(photos, tmp_path)


# A head with one core for tasks, and a second node with another. It prints the address, and lasts until its input ends.
CLUSTER = """
import sys
from ray.cluster_utils import Cluster
cluster = Cluster()
for head in ({"include_dashboard": False}, {}):
    cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", object_store_memory=100_000_000, **head)
print(cluster.address, flush=True)
sys.stdin.read()
cluster.shutdown()
"""


def busy_workers(ancestor):
    """The descendants of a process that are running one of Seasight's tasks."""
    rows = subprocess.check_output(["ps", "-eo", "pid=,ppid=,args="], text=True).splitlines()
    processes = {int(pid): (int(parent), title) for pid, parent, title in (row.split(None, 2) for row in rows)}

    def descends(pid):
        return pid == ancestor or (pid in processes and descends(processes[pid][0]))

    return [pid for pid, (_, title) in processes.items() if title.startswith("ray::_work") and descends(pid)]


@linux
def test_a_ray_cluster_gives_the_same_even_when_a_worker_is_killed(footage, expected, tmp_path, monkeypatch):
    # Without this file, Ray's head asks cloud metadata services where it is. The variables keep it on loopback.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("max_workers: 1\n")
    for name, value in {"HOME": tmp_path, "RAY_USAGE_STATS_ENABLED": 0, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": 0}.items():
        monkeypatch.setenv(name, str(value))
    with subprocess.Popen(
        [sys.executable, "-c", CLUSTER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        out = tmp_path / "out"
        with surveying(footage, out, options=["--ray", address]) as process:
            while not (frames_stored(out) and len(busy := busy_workers(cluster.pid)) == 2):
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.05)
            os.kill(busy[0], signal.SIGKILL)
            message = process.communicate()[1]
        assert "2 of the files could not be read" in message
    assert tables(out) == expected
