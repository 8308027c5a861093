"""Tables: CSV written safe to open in a spreadsheet, and CSV or workbooks read as a spreadsheet saves them."""

import csv
import io
import locale
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import polars as pl

from seasight.cells import FORMULA, SIGNED_NUMBER, inert
from seasight.errors import UnreadableError
from seasight.files import atomic

LINE = "#line"
"""The column in which a `Sheet` keeps each row's line number."""

SEPARATORS = ",;\t|"
_NUMBER = r"^[+-]?(\d*|\d{1,3}([.,]\d{3})+)([.,]\d*)?([eE][+-]?\d+)?$"
_ROWS_WRITTEN, _ROWS_READ = 100_000, 100  # at a time
_TITLE_LINES = 50
ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "x", "1", "1.0", "1,0"), True),
    **dict.fromkeys(("no", "n", "false", "0", "0.0", "0,0"), False),
}
_LARGEST = 2**53  # up to here, every whole number is exact
MISSING = ["", "na", "n/a", "nan", "null", "none", "-", "#n/a"]

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods"}
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman", "cp1251", "cp932", "gbk", "cp949"]  # those of Excel
_MOST_CHAOS = 0.1


def write_csv(table: pl.DataFrame, file: Path) -> None:
    """Write UTF-8 atomically. Text that would run as a formula gets an apostrophe in front."""
    with atomic(file) as temporary, temporary.open("wb") as stream:
        stream.write(csv_text(table.clear()).encode())
        append_csv(table, stream)


def append_csv(table: pl.DataFrame, stream: BinaryIO) -> None:
    """Write rows as `write_csv` does, without a header."""
    for part in table.iter_slices(_ROWS_WRITTEN):
        stream.write(csv_text(part, header=False).encode())


def scan_written(file: Path, types: Mapping[str, Any]) -> pl.LazyFrame:
    """A table as it was before `write_csv`. Columns without one of the `types` are text."""
    names = pl.scan_csv(file, infer_schema=False, glob=False).collect_schema().names()
    table = pl.scan_csv(file, schema={name: types.get(name, pl.String) for name in names}, glob=False)
    return table.with_columns(pl.col(pl.String).str.replace(f"^'({FORMULA})", "${1}"))


def csv_text(table: pl.DataFrame, header: bool = True) -> str:
    """What `write_csv` would write."""
    return _inert(table).write_csv(include_header=header)


def _inert(table: pl.DataFrame) -> pl.DataFrame:
    has_formula = pl.col(pl.String).str.contains(f"^{FORMULA}").any()  # few columns do, and this is the quicker test
    text = pl.selectors.by_name([column.name for column in table.select(has_formula) if column[0]]).as_expr()
    safe = pl.when(text.str.contains(SIGNED_NUMBER)).then(text).otherwise(text.str.replace(f"^({FORMULA})", "'${1}"))
    return table.with_columns(safe).rename(inert)


@dataclass(frozen=True, eq=False)
class Sheet:
    """The cells of a CSV file as text, trimmed, with null for an empty one. Rows without any are left out."""

    file: Path
    cells: pl.DataFrame
    separator: str

    @property
    def columns(self) -> list[str]:
        """The file's columns, by their plain names."""
        return [name for name in self.cells.columns if name != LINE]

    def refuse(self, wrong: pl.Expr, column: str, cause: str) -> None:
        """Stop at the first row that is `wrong`, naming its line, its value in `column` and the cause."""
        if len(rows := self.cells.filter(wrong).head(1)):
            value = rows[column][0] or ""
            raise UnreadableError(self.file, f"line {rows[LINE][0]} has '{value[:80]}' for {column}, {cause}")

    def keyed(self, column: str) -> "Sheet":
        """The sheet with a value of this column in every row, and none twice. A row that is repeated whole goes."""
        self.refuse(pl.col(column).is_null(), column, "and every row needs one")
        sheet = Sheet(self.file, self.cells.unique(self.columns, keep="first", maintain_order=True), self.separator)
        sheet.refuse(~pl.col(column).is_first_distinct(), column, "which an earlier row has too, with other values")
        return sheet

    def refuse_footer(self, column: str) -> None:
        """Stop at a last row, such as a total, that has no file name where every other row has one."""
        named = pl.col(column).str.contains(r"\.\w+$")
        alone = (named.sum() == pl.len() - 1) & (pl.len() > 1) & (pl.col(LINE) == pl.col(LINE).max())
        self.refuse(~named & alone, column, "which is not a file's name; delete that row")

    def numbers(self, names: Sequence[str], required: bool = True) -> pl.DataFrame:
        """These columns as numbers, with a decimal point or comma. The cells that are clear settle those like 1,234."""
        plain = {name: pl.col(name).str.replace_all(r"[\s'’]", "").str.replace("−", "-") for name in names}
        text = Sheet(self.file, self.cells.with_columns(**plain), self.separator)
        values = pl.concat([pl.Series(dtype=pl.String), *(text.cells[name] for name in names)])
        unclear = r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$"
        clear = values.filter(~values.str.contains(unclear))
        comma, point = (clear.str.contains(rf"^[^{mark}]*[{mark}][^.,]*$").any() for mark in ",.")
        point = point or (not comma and self.separator != ";" and not values.str.contains(",").any())
        parsed = {}
        for name in names:
            cell = pl.col(name)
            if comma == point:
                text.refuse(
                    cell.str.contains(unclear),
                    name,
                    "which may be thousands or a fraction; save without separators of thousands",
                )
            has_comma = (
                pl.when(cell.str.contains(unclear)).then(bool(comma)).otherwise(cell.str.contains(r"^[^,]*,[^.,]*$"))
            )
            spelled = pl.when(has_comma).then(cell.str.replace_all(".", "", literal=True).str.replace(",", "."))
            number = spelled.otherwise(cell.str.replace_all(",", "")).cast(pl.Float64, strict=False)
            number = pl.when(cell.str.contains(_NUMBER)).then(number)
            absent = cell.fill_null("").str.to_lowercase().is_in(MISSING) & (not required)
            text.refuse(~number.is_finite().fill_null(False) & ~absent, name, "which is not a number")
            text.refuse(number.abs() > _LARGEST, name, "which is too large a number")
            parsed[name] = number.fill_nan(None)
        return text.cells.select(**parsed)


def plain_name(header: str) -> str:
    """A column's name without its letter case and spacing: `Image File` is `image_file`."""
    return re.sub(r"[\s_-]+", "_", header.strip().casefold())


def find_header(text: str, needed: Collection[str], aliases: Mapping[str, str]) -> tuple[str, int] | None:
    """The separator and position of the first row that has the needed columns. Title rows may stand above it."""
    found = []
    for separator in SEPARATORS:
        for position, (_, row) in enumerate(islice(rows_of(text[:100_000], separator), _TITLE_LINES)):
            if {aliases.get(plain_name(cell), plain_name(cell)) for cell in row} >= set(needed) and len(row) > 1:
                found.append((position, -len(row), separator))
    return (min(found)[2], min(found)[0]) if found else None


def rows_of(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line number and cells of each row."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    while True:
        limit = csv.field_size_limit(len(text) + 1)  # a polygon can be longer than the default
        try:
            rows = [(reader.line_num, row) for row in islice(reader, _ROWS_READ)]
        finally:
            csv.field_size_limit(limit)  # it is the whole program's
        if not rows:
            return
        yield from rows


def sheet_texts(file: Path) -> list[str]:
    """The text of a CSV file, or that of each sheet of a workbook as if it were saved as one."""
    try:
        content = file.read_bytes()
    except OSError as error:
        raise UnreadableError(file, str(error.strerror)) from None
    texts = _workbook_texts(content, file) if file.suffix.lower() in WORKBOOK_SUFFIXES else [_decoded(content, file)]
    return [unicodedata.normalize("NFC", text) for text in texts]  # macOS spells accents apart from their letters


def _decoded(content: bytes, file: Path) -> str:
    """A short file fits many code pages. Excel saves in that of its computer, so this one's comes first."""
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import iana_name

    own = iana_name(locale.getencoding(), strict=False)

    def likelihood(match: Any) -> tuple[bool, ...]:
        fits = match.could_be_from_charset
        tidy = match.chaos < _MOST_CHAOS
        return "utf_8" in fits, "utf_16" in fits, own in fits and tidy, "cp1252" in fits and tidy

    if not (matches := from_bytes(content, cp_isolation=[own, *_ENCODINGS], threshold=100)):
        raise UnreadableError(file, "it is not text; save it as CSV or .xlsx")
    return str(max(matches, key=likelihood)).replace("\r\n", "\n").replace("\r", "\n")


def _workbook_texts(content: bytes, file: Path) -> list[str]:
    from fastexcel import FastExcelError

    try:
        sheets = pl.read_excel(
            content, sheet_id=0, has_header=False, infer_schema_length=0, drop_empty_rows=False, raise_if_empty=False
        )
    except FastExcelError:
        raise UnreadableError(file, "it is damaged, or has a password; save it again as .xlsx or CSV") from None
    # A time comes with Excel's day zero before it, and a date with midnight after it.
    as_shown = pl.all().cast(pl.String).str.replace(r"^1899-12-3[01] ", "").str.replace(r" 00:00:00$", "")
    return [sheet.select(as_shown).write_csv(include_header=False) for sheet in sheets.values() if sheet.width]


def read_sheet(file: Path, needed: Collection[str], aliases: Mapping[str, str] | None = None) -> Sheet:
    """Read a table that has the needed columns, in any order and letter case, or under their `aliases`."""
    for text in sheet_texts(file):
        if header := find_header(text, needed, aliases or {}):
            return sheet_at(file, text, header, aliases or {})
    raise UnreadableError(file, f"it has no header row with {', '.join(needed)}")


def sheet_at(file: Path, text: str, header: tuple[str, int], aliases: Mapping[str, str]) -> Sheet:
    """The table under a header that `find_header` found."""
    separator, position = header
    rows = islice(rows_of(text, separator), position, None)
    written = next(rows)[1]
    plain = [plain_name(re.sub(f"^'({FORMULA})", r"\1", cell)) for cell in written]
    names = [name if aliases.get(name, name) in plain else aliases.get(name, name) for name in plain]
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise UnreadableError(file, f"it has two columns for {repeated[0]}")
    lines, records = [], []
    for line, row in rows:
        if any(cell.strip() for cell in row[len(names) :]):
            raise UnreadableError(
                file, f"line {line} has more cells than the header; put quotes around any '{separator}' in a value"
            )
        if row != written:
            lines.append(line)
            records.append(row[: len(names)] + [""] * (len(names) - len(row)))
    return sheet_of(file, names, lines, records, separator)


def sheet_of(file: Path, names: list[str], lines: list[int], records: list[list[str]], separator: str) -> Sheet:
    """A sheet from rows of text. Columns without a name are dropped."""
    columns = {name: [record[i] for record in records] for i, name in enumerate(names) if name}
    cells = pl.DataFrame(columns, dict.fromkeys(columns, pl.String))
    cells = cells.select(pl.all().str.strip_chars().str.replace(f"^'({FORMULA})", "${1}").replace("", None))
    filled = cells.select(pl.any_horizontal(pl.all().is_not_null())).to_series()
    return Sheet(file, cells.with_columns(pl.Series(LINE, lines, pl.Int64)).filter(filled), separator)
