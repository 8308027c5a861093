import numpy as np
import polars as pl
import pytest

import seasight
from seasight import SeasightError


@pytest.fixture
def table(tmp_path):
    """Measurements of 400 images, unlike those that the bundled schemes were made for."""
    rng = np.random.default_rng(0)
    table = pl.DataFrame(
        {
            "image_file": [f"dive/{i}.jpg" for i in range(400)],
            "tenengrad": np.expm1(rng.uniform(2, 5, 400)),
            "laplacian_variance": np.expm1(rng.uniform(1, 3, 400)),
            "rms_contrast": rng.uniform(5, 25, 400),
            "high_frequency_energy_ratio": rng.uniform(0, 0.001, 400),
            "median_luminance": rng.uniform(10, 120, 400),
            "underexposure_ratio": 0.0,
            "overexposure_ratio": 0.0,
            "working_size": 960,
        }
    )
    table.write_csv(tmp_path / "table.csv")
    return table


def person(table):
    """Someone who judges visibility by contrast alone, and works in dim water."""
    return table.select(
        image=pl.col("image_file").str.strip_prefix("dive/"),
        Visibility=pl.Series(np.array(["Low", "moderate", "HIGH"])[np.digitize(table["rms_contrast"], [10, 21])]),
        illumination=pl.Series(
            np.array(["dark", "medium", "bright"])[np.digitize(table["median_luminance"], [40, 80])]
        ),
    )


def test_ranges_come_from_the_histograms(table, tmp_path):
    term = seasight.calibrate(tmp_path / "table.csv").scheme.scores["visibility_score"]["tenengrad"]
    assert (term.low, term.high) == pytest.approx(np.quantile(np.log1p(table["tenengrad"]), [0.01, 0.99]), rel=1e-4)


@pytest.mark.slow
def test_a_persons_rule_is_recovered(cli, table, tmp_path):
    truth = person(table)
    truth[:100].write_csv(tmp_path / "mine.csv", separator=";")
    run = cli("calibrate", "table.csv", "--labels", "mine.csv", "--out", "site.yaml", cwd=tmp_path)
    assert run.returncode == 0
    assert "Visibility: cross-validated agreement with 100 labels" in run.stderr
    scheme = seasight.load_scheme(tmp_path / "site.yaml")
    assert scheme.scores["visibility_score"]["rms_contrast"].weight >= 0.8
    unseen = seasight.label(tmp_path / "table.csv", scheme=scheme).table[100:]
    assert (unseen["visibility_category"] == truth["Visibility"][100:].str.to_lowercase()).mean() > 0.9
    assert (unseen["illumination_category"] == truth["illumination"][100:]).mean() > 0.95
    assert unseen["scheme"][0].startswith("site@")


@pytest.mark.slow
def test_cross_validation_sees_through_random_labels(table, tmp_path):
    shuffled = person(table)[:100].with_columns(pl.col("Visibility", "illumination").shuffle(1))
    shuffled.write_csv(tmp_path / "mine.csv")
    agreement = seasight.calibrate(tmp_path / "table.csv", labels=tmp_path / "mine.csv").agreement
    assert [abs(result.kappa) < 0.2 for result in agreement] == [True, True]


def test_rules_that_already_agree_are_kept(table, tmp_path):
    seasight.label(tmp_path / "table.csv").table["image_file", "illumination_category"].write_csv(tmp_path / "mine.csv")
    result = seasight.calibrate(tmp_path / "table.csv", labels=tmp_path / "mine.csv")
    assert (result.agreement[0].before, result.agreement[0].fitted) == (1, False)
    assert result.scheme.factors == seasight.load_scheme().factors


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("image,visibility\n1.jpg,murky", "line 2 has 'murky'"),
        ("image,visibility\n1.jpg,low\n1.jpg,high", "line 3"),
        ("image,notes\n1.jpg,x", "no column for a factor"),
        ("image,visibility\nother.jpg,low", "names none of the files"),
    ],
)
def test_bad_labels_name_their_cause(table, tmp_path, text, cause):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(SeasightError, match=cause):
        seasight.calibrate(tmp_path / "table.csv", labels=tmp_path / "mine.csv")
