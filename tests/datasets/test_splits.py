"""Near-duplicates, `check` and `split`."""

import io
import shutil
from dataclasses import replace

import cv2
import numpy as np
import polars as pl
import pytest
from PIL import Image, ImageEnhance, ImageOps

import seasight
from seasight import Boxes, Dataset, Sample, SeasightError
from seasight.datasets.audit import lookalikes
from seasight.datasets.duplicates import SIMILARITY, families, find_duplicates, fingerprint, fingerprints, similar_pairs
from seasight.datasets.splitting import deal, leak_free_parts


def texture(seed):
    noise = np.random.default_rng(seed).integers(0, 256, (24, 32, 3), np.uint8)
    return Image.fromarray(cv2.resize(noise, (128, 96), interpolation=cv2.INTER_CUBIC))


def survey(root, count, twin_of=None, split=lambda i: None):
    """Images in dives of five. Every tenth holds the rare class."""
    samples = []
    for i in range(count):
        name = f"dive{i // 5:02}/{i:03}.jpg"
        (root / name).parent.mkdir(exist_ok=True)
        picture = texture((twin_of or {}).get(i, i))
        ImageEnhance.Brightness(picture).enhance(0.5 if i % 4 == 0 else 0.9).save(root / name)
        boxes = Boxes.of([[1, 1, 20, 20]], [i % 10 == 0], ("common", "rare"))
        samples.append(Sample(name, root / name, (128, 96), boxes, split(i)))
    return Dataset(("common", "rare"), tuple(samples), root=root)


def resaved(image):
    image.save(stream := io.BytesIO(), "JPEG", quality=30)
    return Image.open(stream)


@pytest.mark.parametrize(
    "change",
    [
        resaved,
        ImageOps.mirror,
        lambda image: image.resize((416, 416)),
        lambda image: ImageOps.autocontrast(image).convert("L").convert("RGB"),
        lambda image: image.crop((8, 4, 955, 536)),
    ],
    ids=["compressed", "mirrored", "stretched", "recoloured", "trimmed"],
)
def test_a_changed_copy_is_a_duplicate_and_another_scene_is_not(scenes, change):
    pictures = [scene.pixels for scene in scenes] + [np.asarray(change(Image.fromarray(scenes[1].pixels)))]
    duplicates = similar_pairs(np.array([fingerprint(picture) for picture in pictures]), np.zeros(4, int))
    assert (duplicates.first.tolist(), duplicates.second.tolist()) == ([1], [3])


def test_a_shared_overlay_or_a_blank_frame_makes_no_duplicates(scenes):
    pictures = [scene.pixels.copy() for scene in scenes] + [np.full((50, 50, 3), grey, np.uint8) for grey in (0, 9, 9)]
    for picture in pictures[:3]:
        picture[380:, 700:850] = 0
    duplicates = similar_pairs(np.array([fingerprint(picture) for picture in pictures]), np.zeros(6, int))
    assert (duplicates.first.tolist(), duplicates.second.tolist()) == ([4], [5])


@pytest.mark.slow
def test_the_fast_search_finds_planted_duplicates_and_keeps_large_families_whole():
    rng, width = np.random.default_rng(0), len(fingerprint(np.asarray(texture(0))))
    vectors = rng.standard_normal((6000, width), np.float32)
    vectors[100:200] = vectors[:100] + 0.7 * vectors[100:200]
    vectors[1000:2000] = vectors[1000] + 0.2 * vectors[1000:2000]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    split = np.arange(6000) == 1500
    duplicates = similar_pairs(vectors, split.astype(int))
    family = families(6000, duplicates)
    assert (family[:100] == family[100:200]).all()
    assert len(set(family)) == 6000 - 100 - 999
    assert duplicates.similarity.min() >= SIMILARITY
    assert len(duplicates.first) < 20_000
    assert {*duplicates.first[split[duplicates.second]], *duplicates.second[split[duplicates.first]]} == set(
        range(1000, 2000)
    ) - {1500}


@pytest.mark.parametrize(
    ("names", "alike"),
    [
        (("Starfish", "starfish"), True),
        (("sea urchin", "Sea_Urchins"), True),
        (("holothurian", "holothurain"), True),
        (("scallop", "scalop"), True),
        (("étoile", "etoile"), True),
        (("cod", "cot"), False),
        (("Sponge A", "Sponge B"), False),
        (("species1", "species2"), False),
        (("海胆", "海星"), False),
    ],
)
def test_lookalikes(names, alike):
    assert bool(lookalikes(names)) == alike


@pytest.mark.slow
def test_check_finds_each_planted_fault(cli, small_yolo, tmp_path, browser):
    data = shutil.copytree(small_yolo, tmp_path / "data")
    Image.open(data / "images/train/0.jpg").resize((256, 192)).save(data / "images/test/copy.png")
    (data / "images/val/16.jpg").write_bytes((data / "images/val/16.jpg").read_bytes()[:1000])
    (data / "labels/train/1.txt").write_text(
        "0 .5 .5 0 .1\n0 1.2 .5 .1 .1\n1 .99 .5 .2 .2\n2 .3 .3 .1 .1\n3 .3 .3 .1 .1\n"
    )
    (data / "data.yaml").write_text(
        "train: images/train\nval: images/val\ntest: images/test\nnames: [star, Star, '=1+1', <script>]"
    )
    assert cli("check", data, "--out", tmp_path / "out").returncode == 1
    assert pl.read_csv(tmp_path / "out/duplicates.csv")["first", "second"].rows() == [
        ("images/train/0.jpg", "images/test/copy.png")
    ]
    assert sorted(pl.read_csv(tmp_path / "out/problems.csv")["problem"]) == [
        "box drawn twice",
        "box no area",
        "box outside the image",
        "box partly outside the image",
        "lookalike classes",
        "unreadable",
    ]
    page = browser(tmp_path / "out/report.html")
    assert "1 test image has a near-duplicate" in page
    assert "<script" not in page


def test_check_takes_plain_images(photos, tmp_path):
    shutil.copy(photos / "0.jpg", photos / "again.jpg")
    assert seasight.check(photos, tmp_path / "out").duplicates["first", "second"].rows() == [("0.jpg", "again.jpg")]


@pytest.mark.parametrize("seed", range(3))
def test_dealing_balances_rare_strata_and_keeps_families(seed):
    rng = np.random.default_rng(seed)
    family, strata = rng.integers(400, size=1000), (rng.random((1000, 4)) < [0.5, 0.2, 0.05, 0.03]).astype(float)
    choice = deal(family, strata, (70, 20, 10), seed)
    assert len({*zip(family, choice, strict=True)}) == len(set(family))
    for place, share in enumerate((0.7, 0.2, 0.1)):
        assert (choice == place).mean() == pytest.approx(share, abs=0.01)
        np.testing.assert_allclose(strata[choice == place].sum(axis=0) / strata.sum(axis=0), share, atol=0.03)
    assert (choice != deal(family, strata, (70, 20, 10), seed + 1)).mean() > 0.2


@pytest.mark.slow
def test_split_keeps_duplicates_and_groups_together(cli, tmp_path):
    twin_of = {i + 50: i for i in range(0, 20, 5)}
    seasight.convert(survey(tmp_path, 100, twin_of), tmp_path / "all.json", to="coco")
    run = cli("split", "all.json", "--out", "new", "--group", "folder", "--ratios", "60/20/20", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    result = seasight.read_dataset(tmp_path / "new")
    split = {int(sample.path.stem): sample.split for sample in result.samples}
    assert all(split[i] == split[i // 5 * 5] == split[twin_of.get(i, i)] for i in range(100))
    assert [len(result.split(name)) for name in ("train", "val", "test")] == [60, 20, 20]
    assert sorted(split[i] for i in range(0, 100, 10)) == ["test"] * 2 + ["train"] * 6 + ["val"] * 2


@pytest.mark.slow
def test_a_level_is_held_out_without_its_duplicates(tmp_path):
    dataset = survey(tmp_path, 60, twin_of={1: 0})
    result = seasight.split(dataset, hold_out="Illumination=dark")
    assert [int(sample.path.stem) for sample in result.split("test").samples] == list(range(0, 60, 4))
    assert (len(result), len(result.split("val"))) == (59, 5)
    with pytest.raises(SeasightError, match="No image has illumination 'bright'"):
        seasight.split(dataset, hold_out="illumination=bright")


def test_training_leaves_out_duplicates_of_validation_and_test(tmp_path):
    dataset = survey(tmp_path, 12, {10: 0, 11: 1, 3: 2}, split=lambda i: {10: "val", 11: "test"}.get(i, "train"))
    parts = leak_free_parts(dataset, 0, [])
    training, validation = parts.training, parts.validation
    assert [[int(s.path.stem) for s in part] for part in (training, validation)] == [list(range(2, 10)), [10]]


def test_held_out_validation_has_no_duplicates_in_training(tmp_path):
    dataset = survey(tmp_path, 130, {i + 60: i for i in range(60)}, split=lambda i: "test" if i >= 120 else None)
    parts = leak_free_parts(dataset, 0, [])
    training, validation = ({int(s.path.stem) for s in part} for part in (parts.training, parts.validation))
    assert (training | validation, len(validation)) == (set(range(120)), 12)
    assert not {i % 60 for i in training} & {i % 60 for i in validation}
    copies = replace(dataset, samples=(dataset.samples[0], dataset.samples[60]))
    with pytest.raises(SeasightError, match="not near-duplicates"):
        leak_free_parts(copies, 0, [])


@pytest.mark.slow
def test_suims_test_images_that_are_also_in_training(real):
    images = [path for part in ("train_val", "TEST") for path in sorted((real / "suim" / part / "images").iterdir())]
    samples = [Sample(str(p), p, (0, 0), Boxes.of([], [], ()), p.parent.parent.name) for p in images]
    duplicates = find_duplicates(samples, fingerprints(samples, []))
    assert (
        11
        <= len(
            {
                second
                for first, second in zip(duplicates.first, duplicates.second, strict=True)
                if first < 1509 <= second
            }
        )
        <= 15
    )
