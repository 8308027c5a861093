"""Wille et al.'s table under their scheme: `seabed` on the full-size originals of URPC's test split, `reef` on SUIM.

Name the folder that holds the originals.
"""

import sys
from pathlib import Path

import polars as pl
from harness import DATA, HERE
from originals import originals

import seasight
from seasight.tables import write_csv

# The better and the worse level in the paper's Table I, and the gap in mAP50 between them.
PAPER = [
    ("visibility", "high", "low", 0.099),
    ("illumination", "bright", "dark", 0.038),
    ("color", "blue", "green", 0.068),
    ("layout", "crowded", "sparse", 0.077),
    ("scale", "large", "small", 0.082),
    ("background", "complex", "simple", 0.158),
]

sets = {
    "seabed": originals(Path(sys.argv[1]), None, {"test"}),
    "reef": seasight.read_dataset(DATA / "suim").split("test"),
}
levels, gaps = [], []
for model, data in sets.items():
    result = seasight.evaluate(data, model=model, scheme="paper")
    print(model, len(data), *result.findings, sep="\n")
    overall = pl.col("class") == "all"
    levels.append(result.metrics.filter(overall, pl.col("metric").is_in(["map50", "map50_95", "precision", "recall"])))
    for factor, better, worse, published in PAPER:
        pair = pl.col("level").is_in([better, worse]) & pl.col("versus").is_in([better, worse])
        for row in result.gaps.filter(overall, pair, factor=factor, metric="map50").to_dicts():
            if row["level"] != better:
                flipped = (None if row[name] is None else -row[name] for name in ("value", "high", "low"))
                row |= dict(zip(("value", "low", "high"), flipped, strict=True))
            own = {name: row[name] for name in ("value", "low", "high", "holds", "rare_class")}
            gaps.append({"model": model, "factor": factor, "level": better, "versus": worse, "paper": published} | own)
for name, table in (("domain_levels", pl.concat(levels).drop("class", "groups")), ("domain_gaps", pl.DataFrame(gaps))):
    write_csv(table.with_columns(pl.col(pl.Float64).round(3)), HERE / "results" / f"{name}.csv")
