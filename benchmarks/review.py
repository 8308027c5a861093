"""The review page in Chromium, on `season.py`'s 200 hour-long drops and half a minute of real 1080p video.

The season is made once, which takes about twenty minutes. The edits that are timed stay in it.
"""

import shutil
import statistics
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import season
from harness import HERE, Results, made, timed

import seasight
from seasight.media import load_frame, resize
from seasight.media.writing import write_video

sys.path.append(str(HERE.parent / "tests/support"))
from reviewing import Server, at, chromium, opened

LOOK_MS = 1000  # that a person spends on a frame, at the least
_UNTIL_SHOWN = """key => new Promise((done) => {
  const editor = document.querySelector('.editor'), before = editor.dataset.frame, start = performance.now();
  const watch = new MutationObserver(() => {
    const isNew = editor.dataset.frame && editor.dataset.frame !== before;
    if (isNew) requestAnimationFrame(() => done(performance.now() - start));
  });
  watch.observe(editor, {attributes: true});
  document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
})"""
_SCROLL = """async () => {
  const grid = document.querySelector('.grid'), times = [];
  for (let i = 0; i < 300; i += 1) {
    grid.scrollTop += i % 100 === 99 ? grid.scrollHeight / 4 : 40;
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, i) => time - times[i]);
}"""
_SAVES = "performance.getEntriesByType('resource').filter((e) => e.name.includes('/edits/')).map((e) => e.duration)"


def drifting(file: Path) -> None:
    scene = resize(load_frame(season.STILL).pixels, (2880, 1620))
    write_video(((i / 30, np.ascontiguousarray(scene[i // 2 : i // 2 + 1080, i : i + 1920])) for i in range(900)), file)


def surveyed(out: Path) -> None:
    drops = made("inputs/season-drops", partial(season.blank_drops, first=0, count=season.DROPS))
    timed(sys.executable, season.__file__, drops, out)
    seasight.survey(made("inputs/drift.mp4", drifting), out, load=False)


def next_frames(page: object, key: str, count: int) -> float:
    """The median milliseconds from a key to the next frame."""
    times = []
    for _ in range(count):
        page.wait_for_timeout(LOOK_MS)
        times.append(page.evaluate(_UNTIL_SHOWN, key))
    return statistics.median(times)


def main(results: Results, out: Path, browser: object) -> None:
    start = time.perf_counter()
    with Server(out) as server:
        results.add("from the command to its address, seconds", time.perf_counter() - start)
        start, page = time.perf_counter(), opened(browser, server.address)
        page.get_by_text("MaxN by deployment").wait_for()
        results.add("the first screen, seconds", time.perf_counter() - start, most=2)
        start = time.perf_counter()
        page.get_by_role("link", name="007.mp4").click()
        page.locator(".editor[data-frame]").wait_for()
        results.add("the first peak of an hour-long drop, seconds", time.perf_counter() - start)
        page.evaluate("performance.clearResourceTimings()")
        for i in range(15):
            page.wait_for_timeout(LOOK_MS / 2)
            page.keyboard.down("Shift")
            page.mouse.click(*at(page, 5 + 3 * i, 20))
            page.keyboard.up("Shift")
        page.wait_for_timeout(LOOK_MS)
        results.add("an added box is saved, median ms", statistics.median(page.evaluate(_SAVES)), most=100)
        page.evaluate("performance.clearResourceTimings()")
        for _ in range(9):
            page.wait_for_timeout(LOOK_MS)
            page.keyboard.press("Enter")
        page.wait_for_timeout(LOOK_MS)
        results.add("an accepted frame is saved, median ms", statistics.median(page.evaluate(_SAVES)), most=100)

        page.goto(f"{server.address}#peaks?deployment=drift.mp4")
        page.get_by_title("drift.mp4").wait_for()
        results.add("1080p: the next peak, median ms", next_frames(page, "p", 7), most=100)
        page.locator(".timeline input").click()
        results.add("1080p: the next sampled frame, median ms", next_frames(page, "ArrowRight", 15), most=100)

        start = time.perf_counter()
        page.goto(f"{server.address}#animals")
        page.locator(".cell").first.wait_for()
        results.add("the grid opens, seconds", time.perf_counter() - start)
        animals = page.locator(".animals .bar b").inner_text().split()[0].replace(",", "")
        results.add("the grid: animals", int(animals), least=50_000)
        frames = page.evaluate(_SCROLL)
        results.add("the grid scrolls: median ms a frame", statistics.median(frames))
        results.add("the grid scrolls: 95th percentile, ms", np.percentile(frames, 95), most=100)
        assert not page.errors, page.errors


if __name__ == "__main__":
    folder = made("inputs/season", surveyed)
    with Results("review") as found, chromium(shutil.which("chromium")) as started:
        main(found, folder, started)
