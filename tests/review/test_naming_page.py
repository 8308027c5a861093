"""Naming in Chromium, with the footage unplugged; and drawing where there is no model."""

import shutil

import polars as pl
import pytest
from reef import RED, ROCK, STRIPED, YELLOW, film, kinds_of
from reviewing import Server, at, drag, opened

import seasight

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)
pytestmark = pytest.mark.slow


@pytest.fixture
def truth(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shifts = {"a.mp4": [[YELLOW] * 3 + [STRIPED], [STRIPED, YELLOW, ROCK]], "b.mp4": [[YELLOW, YELLOW, STRIPED, RED]]}
    table = pl.concat(film(tmp_path / "drops" / name, own, seed) for seed, (name, own) in enumerate(shifts.items()))
    table.drop("kind").write_csv("boxes.csv")
    (tmp_path / "list.csv").write_text(f"species,common name\n{YELLOW},Yellow tang\n{STRIPED},<b>Humbug\n{RED},\n")
    seasight.survey("drops", "out", boxes="boxes.csv", species="list.csv")
    return table


def ids(truth, kind, file="a.mp4"):
    return kinds_of(seasight.read_survey("out").animals(), truth).filter(kind=kind, file=file)["animal"]


def teach(truth):
    for kind in (YELLOW, STRIPED):
        seasight.read_survey("out").name(ids(truth, kind)[:2], kind)


def type_name(page, text):
    page.keyboard.press("r")
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_a_name_is_completed_and_look_alikes_are_named_together(driven_browser, truth):
    shutil.rmtree("drops")
    survey = seasight.read_survey("out")
    survey.name([*ids(truth, STRIPED), *ids(truth, STRIPED, "b.mp4"), *ids(truth, RED, "b.mp4")], "others")
    survey.reject(ids(truth, ROCK))
    with Server("out", "--reviewer", "Ana") as server:
        page = opened(driven_browser, f"{server.address}#names")
        expect(page.locator(".cell canvas[data-state=shown]")).to_have_count(6)
        page.locator(".cell").nth(2).click(modifiers=["Shift"])
        type_name(page, "zeb fla")
        expect(page.get_by_label("Name them (R)")).to_have_value(YELLOW)
        assert len(survey.edits) == 2  # a completion is shown before it is taken
        page.keyboard.press("Enter")
        expect(page.locator(".question b")).to_contain_text(f"{YELLOW}? ")
        assert survey.counts_now().filter(pl.col("class") == YELLOW)["maxn_named"].sum() >= 2
        assert survey.naming_progress() == {"answered": 8, "suggested": 3, "unnamed": 0, "without_crop": 0}

        page.get_by_label("Rename or merge others").click()
        page.keyboard.type("<b>humbug")
        page.keyboard.press("Enter")
        expect(page.locator(".known").last).to_contain_text(STRIPED)
        page.get_by_role("link", name="3?").click()
        expect(page.locator(".cell.guess canvas[data-state=shown]")).to_have_count(3)
        page.keyboard.press("Shift+Y")
        expect(page.locator("#toast")).to_contain_text(f"3 animals named {YELLOW}")
        assert page.errors == []
        server.stop()
    boxes = kinds_of(pl.read_csv("out/detections.csv"), truth)
    assert boxes.filter(kind=YELLOW)["class", "source"].unique().rows() == [(YELLOW, "person")]
    assert set(boxes["class"]) == {YELLOW, STRIPED}


def test_peaks_asks_for_each_waiting_species_and_splits_a_track(driven_browser, truth):
    teach(truth)
    with Server("out", "--reviewer", "Ana") as server:
        page = opened(driven_browser, server.address)
        expect(page.get_by_role("row", name="b.mp4")).to_contain_text("+ 2 waiting")
        page.get_by_role("link", name="b.mp4").click()
        expect(page.get_by_text("Is this species really here?")).to_be_visible()
        for _ in range(2):
            asked = page.locator(".box.suggested.selected text").text_content()
            page.keyboard.press("y")
            expect(page.locator(".list button", has_text=asked)).to_have_count(0)
        expect(page.get_by_text("Is this species really here?")).to_have_count(0)

        page.goto(f"{server.address}#images?id=2&frame=4")
        expect(page.locator(".editor")).to_have_attribute("data-frame", "2/4")
        page.mouse.click(*at(page, 110, 165))
        page.keyboard.press("Shift+S")
        expect(page.locator("#saved")).to_have_text("Saved")
        assert page.errors == []
        server.stop()
    assert pl.read_csv("out/samples.csv")[YELLOW, STRIPED, "richness"].row(1) == (2, 1, 2)
    assert kinds_of(pl.read_csv("out/detections.csv"), truth).filter(kind=RED)["animal"].n_unique() == 2


def test_accepting_a_frame_vouches_for_the_names_that_were_shown(truth):
    with Server("out") as server:
        boxes = server.call("api/frames/2/0")["boxes"]
        teach(truth)  # as another tab might
        shown = [[box[name] for name in ("x1", "y1", "x2", "y2")] for box in boxes]
        names = [box["class"] for box in boxes]
        server.call("api/edits/frame", {"action": "check", "id": 2, "frame": 0, "shown": shown, "names": names})
    assert seasight.read_survey("out").boxes("b.mp4", 0).class_name == ["fish"] * 4


def test_without_a_model_the_page_offers_frames_to_draw_on(driven_browser, truth):
    seasight.survey("drops", "bare", model="none")
    offered = seasight.read_survey("bare").to_draw(2).rows()
    with Server("bare") as server:
        page = opened(driven_browser, server.address)
        page.get_by_role("link", name="Box the animals in varied frames").click()
        expect(page.locator(".editor:not([aria-busy]) .bar b.file")).to_have_text(offered[0][0])
        type_name(page, "fish")
        page.keyboard.press("Enter")
        expect(page.locator(".editor:not([aria-busy]) .bar b.file")).to_have_text(offered[1][0])
        expect(page.locator("#saved")).to_have_text("Saved")
        drag(page, (20, 20), (60, 60))
        expect(page.locator(".chips button")).to_contain_text("fish1")
        page.keyboard.press("Enter")
        expect(page.get_by_text("2 frames checked")).to_be_visible()
        expect(page.locator("#saved")).to_have_text("Saved")
        assert page.errors == []
    survey = seasight.read_survey("bare")
    assert survey.edits.filter(action="check")["file", "frame"].rows() == offered
    assert survey.boxes(*offered[1]).class_name == ["fish"]
