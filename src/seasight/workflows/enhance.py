"""`enhance`: images and video with their lighting and colour cast taken out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, get_args

from seasight.errors import Failure, SeasightError, log
from seasight.files import PathLike
from seasight.media import Frame, Media, Source, find_sources, map_frames
from seasight.media.batch import Loadable
from seasight.media.cards import ENHANCED
from seasight.media.deployments import Chapter, Footage
from seasight.media.sampling import Moment, Sampling
from seasight.media.writing import image_name, video_name, write_image, write_video
from seasight.notebook import Shown
from seasight.optics.msrcr import Gain, msrcr
from seasight.outputs import OutputFolder
from seasight.report.enhancement import enhancement_page


@dataclass(frozen=True)
class Enhanced(Shown):
    """The files that `enhance` wrote, and those that it could not read."""

    files: tuple[Path, ...]
    failures: tuple[Failure, ...]


def enhance(
    media: Media, out: PathLike, *, gain: Gain = "percentile", fps: float = 0, start: Moment = None, end: Moment = None
) -> Enhanced:
    """Write each image's or video's `msrcr`, upright and named like it, and a before-and-after sheet, `report.html`.

    Args:
        media: Image and video files, folders, or RGB arrays.
        out: The folder to write to. It must not be one that holds the images.
        gain: As in `msrcr`.
        fps, start, end: As in `survey`, but every frame is the default. Video becomes H.264, without sound.
    """
    if gain not in get_args(Gain):
        raise SeasightError(f"There is no gain '{gain}'. Choose {' or '.join(get_args(Gain))}.")
    folder = OutputFolder(out)
    sources = find_sources(media)
    if inside := [
        s for s in sources if s.path.is_absolute() and s.path.resolve().is_relative_to(folder.path.resolve())
    ]:
        raise SeasightError(f"{out} holds {inside[0].name}, one of the inputs. Write to a folder apart from them.")
    folder.require_free("report.html", *((video_name if s.is_video else image_name)(s.name) for s in sources))

    def work(source: Source, frame: Frame) -> Path:
        with folder.file(image_name(source.name), ENHANCED) as file:
            write_image(msrcr(frame.pixels, gain), file)
        return folder / image_name(source.name)

    footage = Footage(sources, Sampling.of(fps, start, end))
    failures = list[Failure]()
    for failure in footage.too_short:
        log.error("%s", failure)
        failures.append(failure)
    written = list(map_frames(work, footage.stills, None, failures, "Enhancing"))
    files, pairs = [file for _, file in written], [(s.name, s, Source(s.name, file)) for s, file in written]
    shown: list[tuple[str, Loadable, Loadable]] = list(pairs)
    for chapter in footage.chapters:
        if first := _enhance_video(chapter, folder, gain, failures):
            files.append(folder / video_name(chapter.source.name))
            shown.append((chapter.source.name, *first))
    folder.write_text("report.html", enhancement_page(shown, failures))
    log.info("Wrote %d files. Open %s", len(files), folder / "report.html")
    return Enhanced(tuple(files), tuple(failures))


def _enhance_video(
    chapter: Chapter, folder: OutputFolder, gain: Gain, failures: list[Failure]
) -> tuple[Loadable, Loadable] | None:
    """Write the video, and return its first frame before and after, if it has any."""
    from seasight.media.video import VideoFrame  # PyAV is slow to load

    results: Iterator[Any] = map_frames(
        lambda _, frame: msrcr(frame.pixels, gain), chapter, None, failures, "Enhancing"
    )
    if (first := next(results, None)) is None:
        return None
    name = video_name(chapter.source.name)
    with folder.file(name, ENHANCED) as file:
        write_video(((frame.time, pixels) for frame, pixels in chain([first], results)), file)
    return first[0], VideoFrame(name, folder / name, 0, 0.0)
