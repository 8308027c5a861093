"""The footage in a folder: everything that is or may be a picture, and each picture once."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from seasight.errors import SeasightError, log, some
from seasight.files import files_under, relative_name
from seasight.media.kinds import UNSUPPORTED, Kind, kind_of
from seasight.outputs import read_list

ENHANCED = "enhanced"  # how an output folder lists what `enhance` wrote

_PROXY_SUFFIXES = {".lrv", ".lrf", ".glv"}  # GoPro's and Insta360's, DJI's, and Garmin's
_CAMERAS_FOLDERS = {"thmbnl", "avchdtn", "canonmsc"}  # they hold nothing but thumbnails and indexes
_PREVIEW_FOLDER = re.compile(r"_?(sub|prox(y|ies)|thm|thumb(nail)?s?|previews?|icon)", re.IGNORECASE)
_PREVIEW_NAME = re.compile(r"(.+?)[-_. ](proxy|thumb|thumbnail|preview)", re.IGNORECASE)
_SONY_ENDING = re.compile(r"s\d\d$")  # C0001S03 is the proxy of C0001
_LIVE_PHOTO = re.compile(r"IMG_E?\d{4}\.MOV", re.IGNORECASE)
_RAW_FOLDER = re.compile(r"raws?|dng|jpe?gs?", re.IGNORECASE)  # where people sort a shoot's two kinds of file


def footage_under(folder: Path) -> list[Path]:
    """Footage that cannot be decoded and folders that cannot be listed are among the files, to be reported."""
    locked = list[Path]()
    everything = files_under(folder, None, locked)
    proxies = [file for file in everything if file.suffix.lower() in _PROXY_SUFFIXES]
    kinds = {file: kind_of(file) for file in everything if file.suffix.lower() not in _PROXY_SUFFIXES}
    doubtful = [file for file, kind in kinds.items() if kind == "doubtful"]
    kinds = {file: kind for file, kind in kinds.items() if kind not in {"doubtful", "other"}}

    _say("These may hold footage, but cannot be decoded, and are left out: %s.", doubtful, folder)
    lone = _without_originals(proxies, kinds)
    _say("These low-resolution proxies have no original here. Name them to use them: %s.", lone, folder)
    copies = _previews(kinds, folder) | _second_forms(kinds) | _enhanced_copies(kinds, folder)
    _say("Thumbnails, proxies and other copies of footage are passed over: %s.", copies, folder)

    files = [file for file in kinds if file not in copies]
    if not files:
        cause = "cannot be opened" if locked else "holds no images and no video"
        raise SeasightError(f"{next(iter(locked), folder)} {cause}. Check the path.")
    return files + locked


def _say(message: str, files: Collection[Path], folder: Path) -> None:
    if files:
        log.warning(message, some(sorted(relative_name(file, folder) for file in files)))


def _without_originals(proxies: list[Path], footage: Collection[Path]) -> list[Path]:
    """A proxy has its original's digits: GL010042.LRV belongs to GX010042.MP4."""

    def key(file: Path) -> tuple[Path, str]:
        return file.parent, re.sub(r"\D", "", file.stem)

    originals = set(map(key, footage)) if proxies else set()
    return [file for file in proxies if key(file) not in originals]


def _previews(kinds: Mapping[Path, Kind], folder: Path) -> set[Path]:
    """Thumbnails and proxies. A name such as `sub` counts only if the original is near: it may be a submarine's."""
    by_stem = defaultdict(list)
    for file in kinds:
        by_stem[file.stem.lower()].append(file)
    previews = set()
    for file, kind in kinds.items():
        named, in_folder = _PREVIEW_NAME.fullmatch(file.stem), _PREVIEW_FOLDER.fullmatch(file.parent.name)
        if file.parent.name.lower() in _CAMERAS_FOLDERS and file.parent != folder:
            previews.add(file)
        elif named or in_folder:
            stem = (named[1] if named else file.stem).lower()
            near = file.parent.parent if in_folder else file.parent
            alike = [*by_stem[stem], *by_stem[_SONY_ENDING.sub("", stem)]]
            if not named and file.parent.name.lower() == "sub":  # another camera's files may have the very same names
                alike = [other for other in alike if other.stem.lower() != stem]
            originals = (
                other for other in alike if other.is_relative_to(near) and (named or other.parent != file.parent)
            )
            if any(kind == "still" or kinds[other] != "still" for other in originals):
                previews.add(file)
    return previews


def _second_forms(kinds: Mapping[Path, Kind]) -> set[Path]:
    """The raw file of a shot that was saved as a JPEG too, and the video that an iPhone keeps with a photo."""

    def shot(file: Path) -> tuple[Path, str]:
        return file.parent.parent if _RAW_FOLDER.fullmatch(file.parent.name) else file.parent, file.stem.lower()

    seconds = [file for file in kinds if file.suffix.lower() in UNSUPPORTED or _LIVE_PHOTO.fullmatch(file.name)]
    stills = {shot(file) for file, kind in kinds.items() if kind == "still"} if seconds else set()
    return {
        file for file in seconds if shot(file) in stills and "video" not in UNSUPPORTED.get(file.suffix.lower(), "")
    }


def _enhanced_copies(files: Collection[Path], folder: Path) -> set[Path]:
    """What `enhance` wrote, where the original is among the files too."""
    parents = {parent for own in {file.parent for file in files} for parent in (own, *own.parents)}
    enhanced = set[Path]()
    for parent in parents - set(folder.parents):
        enhanced.update(parent / name for name, written in read_list(parent)[1].items() if written.recipe == ENHANCED)
    originals = {file.name for file in files if file not in enhanced}
    return {file for file in files if file in enhanced and originals & {file.name, file.stem}}
