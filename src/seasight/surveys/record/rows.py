"""The rows of the record's small tables. Each field is a column; `docs/record.md` says what they hold."""

import math
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

NETWORK, IMPORTED, NO_MODEL = "network", "imported", "none"
"""The kinds of `Model`: a detector, another tool's file of boxes, and nothing."""


@dataclass(kw_only=True, eq=False)
class Row:
    """A row of `TABLE`. The `JSON` columns hold lists or mappings."""

    TABLE: ClassVar[str]
    JSON: ClassVar[tuple[str, ...]] = ()


@dataclass(kw_only=True, eq=False)
class Footage(Row):
    """An image or video file.

    Attributes:
        name: What the tables call it. It never changes.
        tag: The start of the names of its animals.
        digest: Of its content. A file from a survey of format 2 has none until it is seen again.
        fingerprint: A digest of 12 kB of it, which is quick to check.
        origin, path: Where it lay when it was added, and where it was last seen.
        folder: A number that the files of one folder share. Two cards under one drive letter have two.
        latitude, longitude, date: From EXIF.
        sheet, sheet_row: The sheet that its facts are from, and the cells of the row that names it.
        imported: The file of boxes that was last given for it.
        spare: It is from a stereo pair's second camera, which is not counted.
        analysis: The one that the tables show.
    """

    TABLE = "footage"
    id: int = 0
    name: str
    is_video: bool
    tag: str
    digest: str | None = None
    fingerprint: str | None = None
    origin: str
    folder: int
    path: str | None = None
    relative_path: str | None = None
    bytes: int | None = None
    modified: int | None = None
    seconds: float = 0.0
    rate: float = 0.0
    latitude: float | None = None
    longitude: float | None = None
    date: str | None = None
    sheet: str | None = None
    sheet_row: str | None = None
    imported: int | None = None
    forgotten: bool = False
    spare: bool = False
    analysis: int | None = None

    @property
    def video_id(self) -> str:
        """What tells it from another card's file of the same name. The letter keeps a spreadsheet from rounding it."""
        return f"v{(self.fingerprint or self.tag)[:10]}"


@dataclass(kw_only=True)
class Deployment(Row):
    """One drop of a camera. `gap` says why it is not whole, and `fault` why it has no frames."""

    TABLE = "deployments"
    name: str
    start: float
    end: float | None
    gap: str | None
    fault: str | None


@dataclass(kw_only=True)
class Chapter(Row):
    """A video's place in its deployment. `offset` is the seconds before it."""

    TABLE = "chapters"
    footage: int
    deployment: str
    position: int
    offset: float


@dataclass(kw_only=True)
class Model(Row):
    """Whatever gives boxes, with all that the tables and the report say of it.

    Results are used again if `kind`, `digest`, `tile`, `processor` and `method` are the same.
    """

    TABLE = "models"
    JSON = ("classes", "uncountable", "recalls")
    id: int = 0
    kind: str
    name: str
    digest: str = ""
    tile: int | None = None
    processor: str = "cpu"
    method: int
    path: str | None = None
    conf: float
    classes: list[str] = field(default_factory=list)
    uncountable: list[str] = field(default_factory=list)
    recalls: list[Any] = field(default_factory=list)  # format 3 has the column, and nothing reads it
    precision: float | None = None
    credit: str = ""


@dataclass(kw_only=True, eq=False)
class Analysis(Row):
    """One model's look at one file.

    Attributes:
        least_score: Boxes down to this score are stored.
        fps, start, end, offset: Its `Sampling`. Format 2 did not store the offset.
        by_default: It has the default sampling, with peak frames.
        key_frames: That found key frames to take, so its regular frames are not those of its `fps`.
        frames, reached: How many frames are stored, and the time of the last regular one.
        tracked: A digest of all that the `track` of its boxes depends on.
    """

    TABLE = "analyses"
    id: int = 0
    footage: int
    model: int
    least_score: float
    fps: float = 0.0
    start: float = 0.0
    end: float | None = None
    offset: float | None = 0.0
    frames: int = 0
    reached: float | None = None
    finished: bool = False
    tracked: str | None = None
    by_default: bool = False
    key_frames: bool = False


@dataclass(kw_only=True)
class Edit(Row):
    """One action of a person. Its boxes are `EditBox` rows.

    Attributes:
        cells: Its row of `review.csv`, if it came from one. For a check, the limits that were in force, if any.
    """

    TABLE = "edits"
    JSON = ("cells",)
    id: int = 0
    action: str
    who: str
    at: str
    footage: int | None = None
    frame: int | None = None
    time: float | None = None
    name: str | None = None
    count: int | None = None
    cells: dict[str, Any] | None = None
    undoes: int | None = None


class EditBox(NamedTuple):
    """A box that an edit speaks of. `animal` numbers the animals within one edit."""

    edit: int
    animal: int
    role: str
    footage: int
    frame: int
    time: float
    x1: float
    y1: float
    x2: float
    y2: float
    name: str

    @property
    def corners(self) -> tuple[float, float, float, float]:
        return self.x1, self.y1, self.x2, self.y2


def stored_end(end: float) -> float | None:
    """An end as the record has it: none for a video that is watched to its end."""
    return None if end == math.inf else end


def endless(end: float | None) -> float:
    """The reverse of `stored_end`."""
    return math.inf if end is None else end
