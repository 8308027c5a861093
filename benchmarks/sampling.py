"""What a survey's default sampling finds of the MaxN of every frame, and what it does to tracks and naming.

Fish4Knowledge's clips are coded as a GoPro would, with a key frame every 10. They have 25 frames a second, so that is
2.5 key frames a second, which is the fewest that are ever scanned. The choice of gaps was tuned on the clips of every
second source video. The `fish` model is run on the others alone.
"""

import tempfile
from pathlib import Path

import polars as pl
from fishclef import SOURCES, annotations
from gopro import recoded_reef_clips
from harness import Results
from identities import Identities, matched, with_fish
from simulated_person import Clips

import seasight

SAMPLINGS = {"default": None, "5 a second": 5}
ANSWERS = 60


def add_maxn(results: Results, label: str, counts: pl.DataFrame, truth: pl.DataFrame, least: float | None) -> None:
    highest = truth.group_by("file", "class", "frame").len().group_by("file", "class").agg(true=pl.col("len").max())
    both = highest.join(counts, ["file", "class"])
    for which, part in {"all clips": both, "not tuned on": both.filter(_is_not_tuned_on())}.items():
        results.add(f"{label}, {which}: fullest frame", part["maxn_any_frame"].sum() / part["true"].sum(), least=least)
    results.add(f"{label}, all clips: confirmed MaxN", both["maxn"].sum() / both["true"].sum())


def add_tracks(results: Results, label: str, survey: seasight.Survey, truth: pl.DataFrame) -> None:
    sums = Identities()
    for (file,), own in truth.partition_by("file", as_dict=True).items():
        sums.add(fish := with_fish(own), matched(fish, survey.detections.filter(file=file)))
    results.add(f"{label}: identity switches per track", sums.switches / sums.fish)
    results.add(f"{label}: share of tracks that mix two fish", sums.mixed / sums.tracks)


def add_naming(results: Results, label: str, clips: Clips) -> None:
    survey = seasight.read_survey(clips.folder, "simulated")
    for _ in range(ANSWERS):
        animal = survey.to_name(1)["animal"][0]
        survey.name([animal], clips.species[animal])
    names = dict(survey.animals()["animal", "class"].rows())
    results.add(f"{label}: animals", len(clips.species))
    results.add(f"{label}: boxes rightly named after {ANSWERS} answers", clips.share_right(names))


def _is_not_tuned_on() -> pl.Expr:
    return pl.col("file").str.slice(0, 4).is_in(SOURCES[1::2])


with Results("sampling") as results, tempfile.TemporaryDirectory() as folder:
    scratch, footage = Path(folder), recoded_reef_clips()
    by_species = annotations().with_columns(pl.col("file").str.replace(".flv", ".mp4", literal=True))
    as_fish = by_species.with_columns(pl.lit("fish").alias("class"))
    for name, fps in SAMPLINGS.items():
        for kind, truth in {"true boxes": as_fish, "true boxes by species": by_species}.items():
            truth.write_csv(boxes := scratch / f"{kind}.csv")
            survey = seasight.survey(footage, scratch / f"{name} {kind}", boxes=boxes, fps=fps)
            add_maxn(results, f"{name}, {kind}", survey.counts, truth, 0.97 if truth is as_fish and not fps else None)
            if truth is as_fish:
                add_tracks(results, f"{name}, {kind}", survey, by_species)
        add_naming(results, f"{name}, true boxes", Clips.surveyed("all clips", scratch / name, fps, footage))
        clips = [clip for clip in sorted(footage.iterdir()) if clip.name[:4] in SOURCES[1::2]]
        survey = seasight.survey(clips, scratch / f"{name} model", model="fish", fps=fps)
        add_maxn(results, f"{name}, the fish model", survey.counts, as_fish, None)
        add_tracks(results, f"{name}, the fish model", survey, by_species.filter(_is_not_tuned_on()))
