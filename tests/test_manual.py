"""The manual's examples, run page by page on small rendered data. Training is cut to one small epoch."""

import json
import re
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from typer.main import get_command

import seasight
from seasight.cli import train_options
from seasight.cli.running import app
from seasight.media.writing import write_video
from seasight.network import pretrained

ROOT = Path(__file__).parents[1]
PAGES = {file.name: file.read_text("utf-8") for file in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
BLOCK = re.compile(r"(<!-- not run.*\n)?```(\w+)\n((?s:.*?))```")
RUN = [name for name, text in PAGES.items() if any(not s and k in {"sh", "python"} for s, k, _ in BLOCK.findall(text))]


@pytest.fixture(scope="module")
def workspace(small_yolo, tmp_path_factory):
    """Every file that the examples name."""
    root = tmp_path_factory.mktemp("manual")
    dataset = seasight.read_dataset(shutil.copytree(small_yolo, root / "my-data"))
    for folder in ("photos", "footage", "open-water"):
        (root / folder).mkdir()
    names = [f"{number:04}.jpg" for number in range(len(dataset))]
    samples = [
        replace(sample, name=name, path=shutil.copyfile(sample.path, root / "photos" / name), split=None)
        for sample, name in zip(dataset.samples, names, strict=True)
    ]
    plain = seasight.Dataset(dataset.classes, tuple(samples), root=root / "photos")
    for file, form in (("annotations.csv", "viame"), ("test.json", "coco"), ("other-data.json", "coco")):
        seasight.convert(plain, root / file, to=form)
    truth = json.loads((root / "test.json").read_text())["annotations"]
    for file, step in (("ours.json", 1), ("theirs.json", 2)):
        (root / file).write_text(json.dumps([box | {"score": 0.9 - box["id"] / 999} for box in truth[::step]]))
    files = [(sample.name, name, i) for i, (sample, name) in enumerate(zip(dataset.samples, names, strict=True))]
    (root / "dives.csv").write_text("image_file,dive\n" + "".join(f"{a},{i % 8}\n{b},{i % 8}\n" for a, b, i in files))
    (root / "mine.csv").write_text(
        "file,visibility\n" + "".join(f"{a},{('low', 'high')[i % 2]}\n" for a, _, i in files)
    )
    (root / "species.csv").write_text(next(c for _, kind, c in BLOCK.findall(PAGES["species.md"]) if kind == "csv"))
    (root / "sites.csv").write_text(next(c for _, kind, c in BLOCK.findall(PAGES["seabed-stills.md"]) if kind == "csv"))
    for folder, some in (("north", samples[:3]), ("south", samples[3:6])):
        (root / "stills" / folder).mkdir(parents=True)
        for sample in some:
            shutil.copy(sample.path, root / "stills" / folder)
    (root / "drops.csv").write_text("file,deployment,site,start,end\nGX010042.MP4,Reef 1,North,0:00:00,0:00:02\n")
    (root / "harbour.yaml").write_text(next(c for _, kind, c in BLOCK.findall(PAGES["domains.md"]) if kind == "yaml"))
    write_video(((i / 2, samples[0].load().pixels[:, ::-1]) for i in range(6)), root / "footage/GX010042.MP4")
    shutil.copy(samples[1].path, root / "footage")
    Image.new("RGB", (128, 96), "teal").save(root / "open-water/a.jpg")
    return root


@pytest.mark.slow
@pytest.mark.parametrize("page", RUN)
def test_the_examples_run(page, workspace, dinov2_weights, scenes, tmp_path, monkeypatch):
    monkeypatch.setattr(pretrained, "try_to_load_from_cache", lambda *_: str(dinov2_weights))
    monkeypatch.chdir(shutil.copytree(workspace, tmp_path / "work"))
    names = {"seasight": seasight, "camera_frames": lambda: (scene.pixels for scene in scenes)}
    for skipped, kind, code in BLOCK.findall(PAGES[page]):
        if kind == "python" and not skipped:
            exec(code, names)
        for line in code.replace("\\\n", " ").splitlines() if kind == "sh" and not skipped else ():
            program, *arguments = shlex.split(line, comments=True)
            assert program == "seasight"
            short = ["--epochs", "1", "--image-size", "64", "--no-refiner"] * (arguments[0] == "train")
            assert not app([*arguments, *short], standalone_mode=False)
            assert "--out" not in arguments or Path(arguments[arguments.index("--out") + 1]).exists()


def test_every_option_and_name_is_in_the_manual():
    text = "\n".join(PAGES.values())
    commands = [*get_command(app).commands.values(), train_options.command]
    options = {p.opts[0] for c in commands for p in c.params if p.opts[0].startswith("--")}
    assert [option for option in options if option not in text and f"--no-{option[2:]}" not in text] == []
    assert [name for name in seasight.__all__ if not re.search(rf"\b{name}\b", PAGES["api.md"])] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        file = folder / (target or page)
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles], heading
