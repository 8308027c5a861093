"""What the benchmarks share: the data, timing a process, and recording results beside their targets."""

import csv
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from seasight.parallel import core_count

HERE = Path(__file__).resolve().parent
DATA = Path(os.environ.get("SEASIGHT_DATA", HERE.parents[1] / "shared" / "data"))
WORK = Path(os.environ.get("SEASIGHT_WORK") or user_cache_path("seasight-benchmarks"))
SEASIGHT = Path(sys.executable).with_name("seasight")


def made(name: str, make: Callable[[Path], object]) -> Path:
    """A file or folder in `WORK`, which `make` writes if it is not there yet."""
    if not (path := WORK / name).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=WORK) as scratch:
            make(Path(scratch, path.name))
            Path(scratch, path.name).rename(path)
    return path


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    output: str


def timed(*command: object, runs: int = 1, env: dict[str, str] | None = None) -> Timing:
    """The median wall time and the peak memory of a whole process, which must succeed."""
    seconds, peaks = [], []
    for _ in range(runs):
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, env=env)
            _, status, usage = os.wait4(process.pid, 0)
            seconds.append(time.perf_counter() - start)
            peaks.append(usage.ru_maxrss / 1024)
            process.returncode = status
            output.seek(0)
            text = output.read()
        if status:
            sys.exit(f"{command} failed:\n{text}")
    return Timing(statistics.median(seconds), max(peaks), text)


def machine() -> str:
    info = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    name = found[1] if (found := re.search(r"model name\s*: (.*)", info)) else platform.processor()
    return f"{name}, {core_count()} cores{', bf16' if 'bf16' in info else ''}"


class Results:
    """A benchmark's figures. Leaving the block writes `results/<name>.csv`, and fails if a target was missed."""

    def __init__(self, name: str) -> None:
        self.file = HERE / "results" / f"{name}.csv"
        self.rows: list[list[object]] = []

    def add(self, what: str, value: float, least: float | None = None, most: float | None = None) -> None:
        target = " and ".join(f"{s} {bound:g}" for s, bound in ((">=", least), ("<=", most)) if bound is not None)
        met = (least is None or value >= least) and (most is None or value <= most)
        self.rows.append([what, f"{value:.4g}", target, ("yes" if met else "NO") if target else "", machine()])
        print(*self.rows[-1][:4], sep="\t", flush=True)

    def __enter__(self) -> "Results":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            self.file.parent.mkdir(exist_ok=True)
            with self.file.open("w", newline="") as stream:
                header = ["measurement", "value", "target", "met", "machine"]
                csv.writer(stream, lineterminator="\n").writerows([header, *self.rows])
            sys.exit(any(row[3] == "NO" for row in self.rows))
