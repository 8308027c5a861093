"""What people have found in the frames that they checked. It does not depend on the model, so none of that is read."""

from dataclasses import dataclass
from typing import Self

import polars as pl

from seasight.surveys.edits.replay import COLUMNS, Replay
from seasight.surveys.record import history
from seasight.surveys.record.limiting import limits_of
from seasight.surveys.record.view import View
from seasight.surveys.tables.population import PLACE, Population


@dataclass(frozen=True, eq=False)
class Checks:
    """The population's checked frames, by their `row` in it.

    Attributes:
        frames: `row, footage, frame, analysis, width, height`.
        boxes: As they stand after all edits.
        counts: `row, class, count`, with a count from `review.csv` in place of the boxes'.
    """

    frames: pl.DataFrame
    boxes: pl.DataFrame
    counts: pl.DataFrame

    @classmethod
    def read(cls, view: View, population: Population) -> Self:
        record = view.record
        sql = """
            SELECT DISTINCT edits.footage, frame, analysis, width, height
            FROM edits JOIN footage ON footage.id = edits.footage LEFT JOIN frames USING (analysis, frame)
            WHERE action = ? ORDER BY 1, 2
        """
        schema = dict.fromkeys((*PLACE, "analysis", "width", "height"), pl.Int64)
        frames = pl.DataFrame(record.query(sql, history.CHECK), schema, orient="row")
        frames = population.rows_of(frames).drop_nulls("row")
        files = frames["footage"].unique().to_list()
        edits = {edit.id: edit for own in history.standing(record, files).values() for edit in own}
        edit_boxes = history.boxes_by_edit(record, files)
        replay = Replay(
            frames.with_columns(tag=pl.lit(""), deployment_time=None, looked_at=True),
            pl.DataFrame(schema=COLUMNS),
            offsets={},
            limits=limits_of(record, view.settings, view.model.classes, files),
            motionless={},
        )
        for number in sorted(edits):
            replay.apply(edits[number], edit_boxes.get(number, ()))
        entered = [(row, name, count) for (row, name), count in replay.entered.items()]
        boxes = replay.table()
        counts = boxes.group_by("row", "class").agg(count=pl.len().cast(pl.Int64))
        counts = pl.concat([counts, pl.DataFrame(entered, counts.schema, orient="row")])

        def of_checked(table: pl.DataFrame) -> pl.DataFrame:
            table = table.filter(pl.col("row").is_in(list(replay.checked)))
            return table.with_columns(row=frames["row"].gather(table["row"]))

        counts = of_checked(counts.unique(["row", "class"], keep="last"))
        return cls(frames[sorted(replay.checked)], of_checked(boxes), counts)
