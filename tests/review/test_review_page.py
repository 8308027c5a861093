"""The review page in Chromium: each screen as a person uses it, and the tables afterwards."""

import sqlite3
from contextlib import closing
from pathlib import Path

import cards
import polars as pl
import pytest
from reviewing import Server, at, drag, opened

import seasight

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)
pytestmark = pytest.mark.slow

SITE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def server(known_answers):
    """Fourteen stills with 0 to 3 urchins, and a drop with a starfish and a rock."""
    for number in range(14):
        cards.still(Path(f"card/{number:02}.jpg"), number + 2)
    cards.video(Path("card/drop.mp4"), 512, 30)
    Path("sheet.csv").write_text(f"file,site\ndrop.mp4,{SITE}\n00.jpg,North\n")
    seasight.survey("card", "out", metadata="sheet.csv")
    with Server("out", "--reviewer", "Ana") as started:
        yield started


@pytest.fixture
def visit(driven_browser, server):
    pages = []

    def go(screen):
        pages.append(opened(driven_browser, f"{server.address}#{screen}"))
        return pages[-1]

    yield go
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.close()
    assert errors == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def shows(page, file):
    expect(page.locator(".editor:not([aria-busy]) .bar b.file")).to_have_text(file)


def written(server, name):
    """A table as the server leaves it when it is stopped."""
    server.stop()
    return pl.read_csv(f"out/{name}.csv")


def test_the_overview_fits_a_laptop_and_keeps_names_as_text(visit):
    page = visit("overview")
    expect(page.get_by_role("cell", name=SITE)).to_be_visible()
    expect(page.get_by_text("2 MaxN values to check")).to_be_visible()
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Report ↗").click()
    expect(popup.value.get_by_role("heading", name="MaxN per deployment")).to_be_visible()
    for screen in ("names", "peaks", "sample", "animals", "images"):
        press(page, ".")
        expect(page.locator("nav [aria-current]")).to_have_text(screen)
        expect(page.locator("main > .work, main > .animals")).to_be_visible()
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1366, 768]


def test_a_still_is_corrected_by_pointer(visit, server):
    page = visit("images")
    shows(page, "00.jpg")
    page.mouse.click(*at(page, 100, 70))
    drag(page, (110, 10), (140, 30))
    drag(page, (15, 40), (15, 70))
    drag(page, (25, 80), (35, 90))
    page.mouse.click(*at(page, 40, 40))
    page.get_by_role("button", name="Delete box").click()
    page.mouse.click(*at(page, 125, 20))
    page.get_by_role("button", name="starfish").click()
    page.get_by_role("button", name="Accept frame").click()
    shows(page, "01.jpg")
    saved(page)
    found = written(server, "detections").filter(file="00.jpg").sort("x1")
    assert found["class", "source"].rows() == [("echinus", "person"), ("echinus", "person"), ("starfish", "person")]
    expected = [5, 60, 35, 90, 90, 60, 110, 80, 110, 10, 140, 30]
    assert found["x1", "y1", "x2", "y2"].to_numpy().ravel() == pytest.approx(expected, abs=0.3)
    assert pl.read_csv("out/counts.csv")["review", "checked_by"].row(0) == ("checked", "Ana")


def test_a_still_is_corrected_by_keyboard_and_undone(visit, server):
    page = visit("images")
    shows(page, "00.jpg")
    press(page, "k", "r")
    page.keyboard.type("Octopus <b>\n")
    press(page, "b", "ArrowRight", "Shift+ArrowDown", "Escape", "h")
    expect(page.locator(".stage .box")).to_have_count(0)
    expect(page.get_by_role("button", name="Accept frame")).to_be_disabled()
    press(page, "h", "+", "0", "e")
    expect(page.get_by_text("Colours enhanced")).to_be_visible()
    press(page, "Enter")
    shows(page, "01.jpg")
    press(page, "z")
    shows(page, "00.jpg")
    expect(page.get_by_text("✓ Checked by Ana")).to_have_count(0)
    press(page, "Shift+Z")
    expect(page.get_by_text("✓ Checked by Ana")).to_be_visible()
    found = written(server, "detections").filter(file="00.jpg")
    assert found["class"].to_list() == ["Octopus <b>", "echinus", "echinus"]


def test_peaks_are_checked_until_none_is_left(visit, server):
    page = visit("peaks")
    shows(page, "drop.mp4")
    press(page, " ")
    expect(page.get_by_text("Playing")).to_be_visible()
    press(page, "Enter")
    expect(page.get_by_text("Playing")).to_have_count(0)
    expect(page.locator("#saved")).to_be_empty()  # it only stops the video
    press(page, " ")
    expect(page.get_by_text("Playing")).to_be_visible()
    press(page, " ")
    page.mouse.click(*at(page, 135, 75))
    press(page, "Shift+X")
    saved(page)
    for _ in range(25):
        expect(page.locator(".editor[data-frame]:not([aria-busy]), .state:has-text('is done')")).to_have_count(1)
        if page.get_by_text("This deployment is done").count():
            break
        press(page, "Enter")
        saved(page)
    expect(page.get_by_text("This deployment is done")).to_be_visible()
    page.locator(".timeline input").click()
    expect(page.locator(".editor")).to_contain_text("frame 1")
    before = page.locator(".editor").get_attribute("data-frame")
    press(page, "ArrowRight")
    expect(page.locator(".editor")).not_to_have_attribute("data-frame", before)
    press(page, "4")
    page.mouse.click(*at(page, 30, 70))
    press(page, "Enter")
    saved(page)
    counts = written(server, "counts").filter(file="drop.mp4")
    assert counts["count", "maxn", "review"].rows()[::3] == [(0, 1, "at least"), (2, 1, "at least")]
    assert counts["maxn_seen_frame"][3] == int(before.split("/")[1]) + 1


def test_the_sample_narrows_its_intervals(visit, server):
    page = visit("sample")
    page.get_by_role("button", name="Pick 40 frames").click()
    for left in range(40, 20, -1):
        expect(page.get_by_text(f"{left} frames to go")).to_be_visible()
        expect(page.locator(".editor[data-frame]:not([aria-busy])")).to_be_visible()
        press(page, "Enter")
    expect(page.get_by_text("20 random frames checked, of 44")).to_be_visible()
    expect(page.locator(".interval").first).to_be_visible()
    row = written(server, "estimates").row(0, named=True)
    assert row["random"] == 20
    assert row["low"] <= row["model_total"] <= row["high"]


def test_animals_are_named_and_rejected_together(visit, server):
    page = visit("animals")
    expect(page.get_by_text("26 animals", exact=True)).to_be_visible()
    expect(page.locator("canvas[data-state=shown]")).to_have_count(26)
    page.locator(".cell").nth(0).click()
    page.locator(".cell").nth(3).click(modifiers=["Shift"])
    press(page, "x")
    expect(page.locator(".cell.rejected")).to_have_count(4)
    page.get_by_label("Site").select_option(SITE)
    page.get_by_label("Class").select_option("starfish")
    expect(page.get_by_text("1 animal", exact=True)).to_be_visible()
    page.locator(".cell").wait_for()
    press(page, "a", "r")
    page.keyboard.type("Linckia\n")
    expect(page.locator("#toast")).to_have_text("1 animal named Linckia.")
    press(page, "Enter")
    shows(page, "drop.mp4")
    found = written(server, "detections")
    assert (found.filter(score=0.5).height, found.filter(pl.col("class") == "Linckia").height) == (0, 30)


def test_a_second_tab_cannot_overwrite_what_it_has_not_seen(visit, server):
    first, second = visit("images"), visit("images")
    shows(first, "00.jpg"), shows(second, "00.jpg")
    first.mouse.click(*at(first, 100, 70))
    saved(first)
    press(second, "Enter")
    expect(second.get_by_role("alert")).to_contain_text("perhaps in another tab")
    shows(second, "00.jpg")
    expect(second.locator(".stage .box")).to_have_count(3)
    assert "409" in second.errors.pop()
    assert written(server, "counts")["count"][0] == 3


def test_trouble_is_named_and_the_rest_still_works(visit, server):
    Path("card/01.jpg").unlink()
    page = visit("images")
    page.route("**/api/edits/**", lambda route: route.abort())  # early, since Chromium takes a moment to apply it
    shows(page, "00.jpg")
    press(page, "n")
    expect(page.get_by_text("Plug in that drive")).to_contain_text(str(Path("card").resolve()))
    expect(page.get_by_role("button", name="Accept frame")).to_be_disabled()
    press(page, "n")
    shows(page, "02.jpg")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    page.unroute("**/api/edits/**")
    page.get_by_role("alert").get_by_role("button", name="Try again").click()
    saved(page)
    assert all("Failed to load resource" in error for error in page.errors)
    page.errors.clear()
    with closing(sqlite3.connect("out/survey.sqlite")) as record:
        assert record.execute("SELECT action, who FROM edits").fetchall() == [("check", "Ana")]
