"""Whole processes that do next to nothing: what each command and call costs before its work begins."""

import statistics
import sys
import tempfile
from pathlib import Path

from harness import SEASIGHT, Results, timed
from inputs import stills

RUNS = 9

with Results("start_up") as results, tempfile.TemporaryDirectory() as scratch:
    image, table = min(stills("1080p", 1).iterdir()), Path(scratch, "boxes.csv")
    call = f"import seasight; seasight.detect(r'{image}', r'{table}')"
    timed(SEASIGHT, "survey", image, "--out", Path(scratch, "first"))  # later uses find their compiled networks
    timed(SEASIGHT, "detect", image, "--out", table)
    results.add("--help, seconds", timed(SEASIGHT, "--help", runs=RUNS).seconds, most=0.3)
    results.add("detect, seconds", timed(SEASIGHT, "detect", image, "--out", table, runs=RUNS).seconds, most=0.87)
    results.add("detect from Python, seconds", timed(sys.executable, "-c", call, runs=RUNS).seconds)
    surveys = [timed(SEASIGHT, "survey", image, "--out", Path(scratch, str(run))).seconds for run in range(RUNS)]
    results.add("survey, seconds", statistics.median(surveys))
