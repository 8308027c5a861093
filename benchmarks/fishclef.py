"""MaxN and tracks on Fish4Knowledge's reef clips, at five frames a second. No model has learned from them.

Only fish that could be identified have a box, and only in some frames. So the annotated MaxN is a floor: a model that
is under it has missed fish, and one that is over it may be right. The annotations have no identities; `identities.py`
links them at the full frame rate. A fish whose boxes lapse becomes two, so tracks are judged on stretches of a pass.

The tracker was tuned on the clips of every second source video. Its figures are given for the others, and for all.
False fish are counted on other footage: URPC's test split, and two deep-sea clips.
"""

import tempfile
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import polars as pl
from harness import DATA, HERE, WORK, Results
from identities import Identities, matched, with_fish

import seasight
from seasight.media.video import frame_times

CLIPS = DATA / "fish" / "fishclef"
SOURCES = sorted({clip.name[:4] for clip in CLIPS.glob("*.flv")})
WITHOUT_FISH = {"URPC test": DATA / "urpc" / "test" / "images"}
WITHOUT_FISH |= {f"deep-sea clip {clip.name}": clip for clip in sorted((DATA / "video").glob("*.mp4"))}
KINDS = {"true": "true boxes", "model": "the model's boxes"}


def annotations() -> pl.DataFrame:
    """Without the few boxes that lie past their clip's last frame."""
    frames = {clip.name: len(frame_times(clip)) for clip in CLIPS.glob("*.flv")}
    return pl.read_csv(CLIPS / "boxes.csv").filter(pl.col("frame") < pl.col("file").replace_strict(frames))


def clip_row(clip: str, truth: pl.DataFrame, surveys: dict[str, seasight.Survey]) -> dict[str, Any]:
    sampled = truth.join(surveys["model"].domains.filter(file=clip), "frame", "semi")
    row = {"clip": clip, "tuned_on": clip[:4] in SOURCES[::2], "sampled_boxes": len(sampled)}
    row["annotated_maxn"] = truth["frame"].value_counts()["count"].max() or 0
    fish = with_fish(truth) if len(truth) else truth.with_columns(fish=0)
    for kind, survey in surveys.items():
        counts = survey.counts.filter(file=clip).row(0, named=True)
        matches, identities = matched(fish, survey.detections.filter(file=clip)), Identities()
        identities.add(fish, matches)
        own = {"maxn": counts["maxn"], "any_frame": counts["maxn_any_frame"], "motionless": counts["motionless"]}
        own |= {"found": len(matches)} | asdict(identities)
        row |= {f"{kind}_{name}": value for name, value in own.items()}
    return row


def add_maxn(results: Results, clips: pl.DataFrame, kind: str) -> None:
    error, label = clips[f"{kind}_maxn"] - clips["annotated_maxn"], KINDS[kind]
    results.add(f"{label}: sum of MaxN over the annotated", clips[f"{kind}_maxn"].sum() / clips["annotated_maxn"].sum())
    unconfirmed = clips[f"{kind}_any_frame"].sum() / clips["annotated_maxn"].sum()
    results.add(f"{label}: sum of maxn_any_frame over the annotated", unconfirmed)
    results.add(f"{label}: mean absolute error of MaxN", error.abs().mean())
    for name, which in {"under": error < 0, "equal to": error == 0, "over": error > 0}.items():
        results.add(f"{label}: share of clips {name} the annotated MaxN", which.mean())
    results.add(f"{label}: share of annotated boxes found", clips[f"{kind}_found"].sum() / clips["sampled_boxes"].sum())
    results.add(f"{label}: things set aside as motionless", clips[f"{kind}_motionless"].sum())


def add_tracks(results: Results, clips: pl.DataFrame, kind: str, which: str) -> None:
    sums = Identities(**{each.name: clips[f"{kind}_{each.name}"].sum() for each in fields(Identities)})
    label = f"{KINDS[kind]}, {which}"
    results.add(f"{label}: annotated tracks", sums.fish)
    results.add(f"{label}: identity switches per track", sums.switches / sums.fish)
    results.add(f"{label}: fragments per track", sums.fragments / sums.fish)
    results.add(f"{label}: share of a track's boxes that one name serves", sums.named / sums.boxes)
    results.add(f"{label}: share of Seasight's tracks that mix two fish", sums.mixed / sums.tracks)


def add_false_fish(results: Results) -> None:
    """Every box is taken to be false. The few real fish in these frames have no annotation, so this is a ceiling."""
    for name, media in WITHOUT_FISH.items():
        found = seasight.detect(media, model="fish")
        results.add(f"{name}: frames", len(found))
        results.add(f"{name}: fish boxes a frame", len(found.table) / len(found))


def main(results: Results, scratch: Path) -> None:
    truth = annotations()
    truth.with_columns(pl.lit("fish").alias("class")).write_csv(scratch / "true.csv")  # species would help the tracker
    surveys = {
        "true": seasight.survey(CLIPS, scratch / "true", boxes=scratch / "true.csv", fps=5),
        "model": seasight.survey(CLIPS, scratch / "model", model="fish", fps=5),
    }
    names = surveys["model"].deployments["deployment"]  # a clip that is a copy of another counts once
    clips = pl.DataFrame([clip_row(name, truth.filter(file=name), surveys) for name in names])
    clips.write_csv(HERE / "results" / "fishclef_clips.csv")
    results.add("clips", len(clips))
    for kind in KINDS:
        add_maxn(results, clips, kind)
        add_tracks(results, clips.filter(~pl.col("tuned_on")), kind, "clips not tuned on")
        add_tracks(results, clips, kind, "all clips")
    add_false_fish(results)


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    with Results("fishclef") as results, tempfile.TemporaryDirectory(dir=WORK) as folder:
        main(results, Path(folder))
