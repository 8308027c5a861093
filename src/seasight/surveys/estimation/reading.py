"""Reading what estimates need from a survey's folder. Edits need not have been written to the tables."""

import secrets
from numbers import Integral

import polars as pl

from seasight.errors import SeasightError, log
from seasight.outputs import has_changed
from seasight.surveys.estimation.sample import draw_round
from seasight.surveys.estimation.totals import Estimation
from seasight.surveys.record import Record
from seasight.surveys.record.draws import read_rounds
from seasight.surveys.record.locks import sole_writer
from seasight.surveys.record.view import View
from seasight.surveys.tables.population import Population, listed_pieces
from seasight.tables import scan_written

MOST_DRAWS = 100_000  # at a time
_SAMPLES = "samples.csv"


def read_estimation(record: Record, reviewer: str) -> Estimation:
    """The tables are written first if the footage or the settings have changed since they last were."""
    folder = record.folder
    with sole_writer(folder):
        is_whole = (folder / _SAMPLES).exists() and not has_changed(folder, _SAMPLES)
        if is_whole and (digests := listed_pieces(record)) is not None:
            population = Population.read(folder, digests)
            return Estimation.read(View.of(record), population, scan_written(folder / _SAMPLES, {}))
    from seasight.surveys.writing import write_outputs  # it loads the report and the exports

    write_outputs(record, reviewer)
    if listed_pieces(record) is None:
        raise SeasightError(f"A survey is still adding frames to {folder}. Wait for it to finish.")
    return read_estimation(record, reviewer)


def draw_sample(record: Record, reviewer: str, count: int, seed: int | None) -> pl.DataFrame:
    """Draw more frames. Returns their `file` and `frame`."""
    if not isinstance(count, Integral) or not 0 < count <= MOST_DRAWS:
        raise SeasightError(f"Draw a whole number of frames from 1 to {MOST_DRAWS:,}, not {count!r}.")
    if seed is not None and not (isinstance(seed, Integral) and 0 <= seed < 2**63):
        raise SeasightError(f"A seed is a whole number from 0, not {seed!r}.")
    estimation = read_estimation(record, reviewer)
    if not len(estimation.population):
        raise SeasightError(f"The survey in {record.folder} has no frames to draw from.")
    with record.writing():
        if read_rounds(record)[-1:] != estimation.latest.rounds[-1:]:
            raise SeasightError("Another program has just drawn frames from this survey. Try again.")
        seed = secrets.randbits(32) if seed is None else int(seed)
        frames = draw_round(estimation.view, estimation.population, estimation.latest, int(count), seed)
    if len(frames) < count:
        log.info("Only %d frames were left to draw.", len(frames))
    return estimation.named(frames)
