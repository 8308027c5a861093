"""Parsing JSON and XML files, with what is wrong with one said in a line."""

import math
import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

import defusedxml.ElementTree
import msgspec
from defusedxml import DefusedXmlException

from seasight.errors import UnreadableError


def from_json[T](text: str, file: Path, schema: type[T], form: str) -> T:
    """Parse a file's text, and check it against the schema of the format called `form`, in one pass."""
    try:
        return msgspec.json.decode(text, type=schema, strict=False)
    except msgspec.ValidationError as error:
        raise UnreadableError(file, f"it is not in {form} form ({error})") from None
    except msgspec.DecodeError as error:
        raise UnreadableError(file, f"it is not valid JSON ({error})") from None
    except RecursionError:
        raise UnreadableError(file, "it is nested hundreds of levels deep") from None


def from_xml(file: Path, most_bytes: int) -> Element:
    """A file's root element."""
    if file.stat().st_size > most_bytes:
        raise UnreadableError(file, f"it is over the limit of {most_bytes // 10**6} MB")
    try:
        return defusedxml.ElementTree.fromstring(file.read_bytes().lstrip())
    except DefusedXmlException:
        raise UnreadableError(file, "it declares XML entities, which annotations never need") from None
    except (ParseError, ValueError, LookupError) as error:
        raise UnreadableError(file, f"it is not valid XML ({error})") from None


def xml_number(written: str | None, what: str, default: float | None = None) -> float:
    """The number in an element or attribute, with either decimal mark. Raises `ValueError` if it is none."""
    text = (written or "").strip().replace(",", ".")
    if not text and default is not None:
        return default
    if not re.fullmatch(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", text) or not math.isfinite(float(text)):
        raise ValueError(f"{what} is '{text[:40]}', which is not a number")
    return float(text)
