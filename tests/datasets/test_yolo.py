import numpy as np
import pytest
from PIL import Image

from seasight import SeasightError, read_dataset

YAML = "train: train/images\nnames: [urchin, star]\n"
ROW = "1 0.5 0.25 0.2 0.1\n"
BOX = [[80, 20, 120, 30]]


def make(root, label=ROW, settings=YAML):
    for folder in ("images", "labels"):
        (root / "train" / folder).mkdir(parents=True)
    Image.new("RGB", (200, 100)).save(root / "train/images/a.jpg")
    Image.new("RGB", (200, 100)).save(root / "train/images/empty.jpg")
    (root / "train/labels/a.txt").write_bytes(label.encode())
    (root / "data.yaml").write_bytes(settings.encode())
    return root


@pytest.mark.parametrize(
    "label",
    [
        ROW,
        ROW * 2,
        "\ufeff1 0.5 0.25 0.2 0.1\r\n\r\n",
        "  1.0\t.5\t2.5e-1\t0.2\t0.1  # checked",
        "1,0.5,0.25,0.2,0.1",
        "1, 0.5, 0.25, 0.2, 0.1",
        "1 0,5 0,25 0,2 0,1",
        "1;0,5;0,25;0,2;0,1",
        "1 0.4 0.2 0.6 0.25 0.5 0.3",
        ROW + "0 0.5 0.5 0 0.1",
    ],
)
def test_rows_as_people_write_them(tmp_path, label):
    dataset = read_dataset(make(tmp_path, label))
    first, empty = dataset.samples
    np.testing.assert_allclose(first.boxes.xyxy, BOX)
    assert (first.boxes.class_name, first.name, first.split) == (["star"], "train/images/a.jpg", "train")
    assert (len(empty.boxes), dataset.failures) == (0, ())


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ("2 0.5 0.5 0.1 0.1", "class 2"),
        ("0.5 0.5 0.5 0.1 0.1", "class 0.5"),
        ("1 100 25 40 10", "outside 0 to 1"),
        ("1 nan 0.5 0.1 0.1", "outside 0 to 1"),
        ("1 0.5 0.5 0.1", "4 values"),
        ("1 0.5 0.5 0.1 0.1 0.9", "6 values"),
        ("star 0.5 0.5 0.1 0.1", "not a row of numbers"),
    ],
)
def test_a_bad_label_file_is_a_failure_not_an_empty_image(tmp_path, label, cause):
    dataset = read_dataset(make(tmp_path, ROW + label))
    (failure,) = dataset.failures
    assert failure.file == "train/labels/a.txt"
    assert "line 2" in failure.reason
    assert cause in failure.reason
    assert [sample.name for sample in dataset.samples] == ["train/images/empty.jpg"]


@pytest.mark.parametrize(
    "settings",
    [
        "train: ../train/images\nnc: 2\nnames: [urchin, star]",
        "path: /gone/away\ntrain: train/images\nval:\nnames: {1: star, 0: urchin}",
        "\ufeffpath: train\r\nTrain: [images]\r\nNames:\r\n- urchin\r\n- star\r\n",
        "train: train\\images\nnames: [urchin, star]",
        "train: list.txt\nnames: [urchin, star]",
    ],
)
def test_yaml_as_people_write_it(tmp_path, settings):
    (tmp_path / "list.txt").write_text("./train/images/a.jpg\n\ntrain/images/empty.jpg\n")
    dataset = read_dataset(make(tmp_path, settings=settings))
    assert dataset.classes == ("urchin", "star")
    assert [len(sample.boxes) for sample in dataset.samples] == [1, 0]


def test_class_names_stay_text(tmp_path):
    assert read_dataset(make(tmp_path, settings="train: train\nnames: [no, 007]")).classes == ("no", "007")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("train: elsewhere\nnames: [a, b]", "which is not at"),
        ("train: train\nnc: 3\nnames: [a, b]", "'nc' is 3"),
        ("train: train\nnames: {0: a, 2: b}", "without gaps"),
        ("train: train\nnames: [a, a]", "twice"),
        ("train: [", "not valid YAML"),
    ],
)
def test_bad_yaml_names_its_cause(tmp_path, settings, cause):
    with pytest.raises(SeasightError, match=cause):
        read_dataset(make(tmp_path, settings=settings))


def test_no_label_files_at_all_is_an_error(tmp_path):
    (make(tmp_path) / "train/labels/a.txt").unlink()
    with pytest.raises(SeasightError, match="no label files"):
        read_dataset(tmp_path)


def test_fractions_refer_to_the_upright_image(tmp_path):
    image = Image.new("RGB", (100, 200))
    exif = image.getexif()
    exif[0x0112] = 6
    image.save(make(tmp_path) / "train/images/a.jpg", exif=exif)
    np.testing.assert_allclose(read_dataset(tmp_path).samples[0].boxes.xyxy, BOX)


def test_urpc(real):
    dataset = read_dataset(real / "urpc")
    assert [len(dataset.split(name)) for name in ("train", "val", "test")] == [630, 90, 180]
    assert sum(len(sample.boxes) for sample in dataset.samples) == 5268
