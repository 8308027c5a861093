"""`enhance`: images with their lighting and colour cast taken out."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from PIL import Image

from seasight.errors import Failure, SeasightError, log
from seasight.files import PathLike, atomic, output_folder, write_text
from seasight.media import IMAGE_SUFFIXES, Frame, Media, Source, find_sources, map_frames
from seasight.optics.msrcr import Gain, msrcr
from seasight.report.enhancement import enhancement_page


@dataclass(frozen=True)
class Enhanced:
    """The files that `enhance` wrote, and those that it could not read."""

    files: tuple[Path, ...]
    failures: tuple[Failure, ...]


def enhance(media: Media, out: PathLike, *, gain: Gain = "percentile") -> Enhanced:
    """Write each image's `msrcr`, upright and named like it, and a before-and-after sheet, `report.html`.

    Args:
        media: An image file, a folder, an RGB array, or a list of them.
        out: The folder to write to. It must not be one that holds the images.
        gain: As in `msrcr`.
    """
    if gain not in get_args(Gain):
        raise SeasightError(f"There is no gain '{gain}'. Choose {' or '.join(get_args(Gain))}.")
    folder, sources = output_folder(out), find_sources(media)
    if inside := [s for s in sources if s.path.is_absolute() and s.path.resolve().is_relative_to(folder.resolve())]:
        raise SeasightError(f"{out} holds {inside[0].name}, one of the inputs. Write to a folder apart from them.")

    def work(source: Source, frame: Frame) -> Path:
        file = folder / (source.name if Path(source.name).suffix.lower() in IMAGE_SUFFIXES else f"{source.name}.png")
        kind = Image.registered_extensions()[file.suffix.lower()]
        with atomic(file) as temporary:
            Image.fromarray(msrcr(frame.pixels, gain)).save(
                temporary, kind, **{"quality": 95} if kind in {"JPEG", "WEBP"} else {}
            )
        return file

    failures: list[Failure] = []
    pairs = list(map_frames(work, sources, None, failures, "Enhancing"))
    write_text(folder / "report.html", enhancement_page(pairs, failures))
    log.info("Wrote %d images. Open %s", len(pairs), folder / "report.html")
    return Enhanced(tuple(file for _, file in pairs), tuple(failures))
