"""Reading a data set, which may be a survey's checked frames."""

from pathlib import Path

from seasight.datasets import Dataset, formats
from seasight.datasets.frames import as_pictures
from seasight.datasets.reading import Options
from seasight.files import PathLike, existing
from seasight.surveys.record import FILE, Record


def read_dataset(
    data: PathLike,
    images: PathLike | None = None,
    *,
    palette: PathLike | None = None,
    voc_origin: int = 1,
    point_size: float | None = None,
    stored_pixels: bool = False,
    unlisted_empty: bool = False,
) -> Dataset:
    """Read a data set from its folder, its annotation file or a ZIP file, or a survey's checked frames.

    Args:
        images: The folder under which the images lie, if that is not near the annotations.
        palette: What the colours or numbers in segmentation masks mean, if they are not SUIM's.
        voc_origin: The number of the first pixel in Pascal VOC files: officially 1, but 0 from some tools.
        point_size: Make points into boxes of this side, in pixels.
        stored_pixels: The boxes were drawn with the images' EXIF rotation ignored.
        unlisted_empty: Images that the annotations do not mention show nothing. Otherwise they are left out.
    """
    if survey := _survey_at(path := existing(data)):
        return _checked_frames(survey)
    folder, key = (None if place is None else existing(place) for place in (images, palette))
    return formats.read_dataset(path, Options(folder, key, voc_origin, point_size, stored_pixels, unlisted_empty))


def read_pictures(data: PathLike | Dataset, images: PathLike | None) -> Dataset:
    """A data set whose pixels are needed. Each annotated frame of a video becomes a picture of its own."""
    return as_pictures(data if isinstance(data, Dataset) else read_dataset(data, images))


def read_for_training(data: PathLike | Dataset, images: PathLike | None, seed: int) -> Dataset:
    """`read_pictures`. A survey's checked frames are split by deployment."""
    survey = None if isinstance(data, Dataset) else _survey_at(existing(data))
    return _checked_frames(survey, seed) if survey else read_pictures(data, images)


def recognise(path: Path, options: Options) -> Dataset | None:
    """The data set at `path`, or None if there are no annotations. A folder of footage may hold its own survey."""
    if survey := _survey_at(path):
        with Record.open(survey) as record:
            is_checked = record.value("SELECT 1 FROM edits WHERE action = 'check'")
        return _checked_frames(survey) if is_checked else None
    dataset = formats.recognise(path, options)
    return None if dataset is None else as_pictures(dataset)


def _survey_at(path: Path) -> Path | None:
    folder = path.parent if path.name == FILE else path
    return folder if (folder / FILE).is_file() else None


def _checked_frames(folder: Path, seed: int | None = None) -> Dataset:
    from seasight.surveys.exports.checked import checked_dataset  # it loads most of Seasight

    with Record.open(folder) as record:
        dataset = checked_dataset(record, seed)
    dataset.log_losses()
    return dataset
