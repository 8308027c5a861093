"""What a file is: a still, a video, footage that cannot be decoded, or something else. By name, or by content."""

from pathlib import Path
from typing import Literal

from seasight.errors import UnreadableError
from seasight.media.images import IMAGE_SUFFIXES, read_header

Kind = Literal["still", "video", "unsupported", "doubtful", "other"]


def _suffixes(names: str) -> frozenset[str]:
    return frozenset(f".{name}" for name in names.split())


VIDEO_SUFFIXES = _suffixes(
    "mp4 m4v mov qt 3gp 3g2 avi divx mkv webm mts m2ts m2t ts tod mod mxf mpg mpeg mpe m1v m2v vob wmv asf flv f4v "
    "dv ogv rm rmvb y4m dav h264 264 h265 265 hevc mjpg mjpeg"
)
MEDIA_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES

# Most raw files are TIFFs that begin with a thumbnail, and a 360° camera's video has a stream for each lens. Decoding
# what can be decoded of them would count a part for the whole.
UNSUPPORTED = {
    **dict.fromkeys(
        _suffixes("dng cr2 cr3 crw arw sr2 srf nef nrw orf ori rw2 rwl raf pef srw x3f 3fr iiq gpr raw"),
        "it is a raw photo; export JPEGs from your photo program",
    ),
    **dict.fromkeys(_suffixes("heic heif hif jxl exr"), "this kind of picture is not supported; export JPEGs"),
    **dict.fromkeys(_suffixes("360 insv insp osv"), "it is from a 360° camera; export a flat view with its software"),
    **dict.fromkeys(
        _suffixes("braw r3d crm nev ari seq cine"), "it is raw video; export MP4 with its maker's software"
    ),
}

_OTHER = _suffixes(
    # What cameras and editors keep beside footage
    "thm scr xmp aae srt bim bnp inp int ind idx cpi mpl bdm tdt tid ifo bup moi ctg sav smi ppn pp3 dop pek cfa "
    "jpg_original ico "
    # Documents, data and programs
    "txt md csv tsv json xml yaml yml log ini cfg html htm svg pdf eps doc docx odt rtf xls xlsx xlsm ods ppt pptx "
    "db sqlite sqlite-wal sqlite-shm mdb accdb emobs gpx kml kmz shp shx dbf nc h5 mat npy npz rds rdata parquet cache "
    "pt onnx safetensors py r exe dll lnk url "
    # Sound
    "wav mp3 aac m4a flac"
)
_LEAST_BYTES = 20_000  # a smaller file of an unknown kind, which cannot be decoded, is not worth a word
_START_BYTES = 4096


def kind_of(file: Path) -> Kind:
    """A file is `doubtful` if nothing decodes it, and yet it could hold footage: an archive, or an unknown format."""
    suffix = file.suffix.lower()
    if suffix in MEDIA_SUFFIXES:
        return "still" if suffix in IMAGE_SUFFIXES else "video"
    if suffix in UNSUPPORTED:
        return "unsupported"
    return "other" if suffix in _OTHER else _by_content(file)


def _by_content(file: Path) -> Kind:
    if not file.is_file():  # reading a pipe would never end
        return "other"
    try:
        read_header(file)
    except UnreadableError:
        pass
    else:
        return "still"
    try:
        with file.open("rb") as stream:
            if b"\0" not in stream.read(_START_BYTES):
                return "other"  # text
    except OSError:
        return "doubtful"

    from seasight.media.video import video_length  # PyAV is slow to load

    try:
        video_length(file)
    except UnreadableError:
        return "doubtful" if file.stat().st_size >= _LEAST_BYTES else "other"
    return "video"
