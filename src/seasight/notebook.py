"""How results show themselves in a notebook."""

from base64 import b64encode
from dataclasses import fields
from html import escape
from pathlib import Path
from typing import Any

_MOST_LINES, _MOST_ROWS = 12, 40


class Shown:
    """For a dataclass of results: its tables, sentences and files, each under the name of its attribute."""

    def _parts(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]

    def _repr_html_(self) -> str:
        parts = ((name, _html(value)) for name, value in self._parts().items())
        return "".join(f"<p><code>.{name}</code></p>{html}" for name, html in parts if html)


def _html(value: Any) -> str:
    import polars as pl  # slow to load, and a survey opens without it

    if isinstance(value, pl.DataFrame):
        rows = _MOST_ROWS if len(value) <= _MOST_ROWS else 10
        with pl.Config(tbl_rows=rows, float_precision=3, tbl_hide_column_data_types=True):
            return value._repr_html_() if len(value) else ""
    if isinstance(value, tuple) and value:
        lines = [str(item) for item in value[:_MOST_LINES]]
        if len(value) > _MOST_LINES:
            lines.append(f"and {len(value) - _MOST_LINES:,} more")
        return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
    if isinstance(value, Path) and value.suffix == ".svg" and value.is_file():
        return f'<img src="data:image/svg+xml;base64,{b64encode(value.read_bytes()).decode()}">'
    return f"<p>{escape(str(value))}</p>" if isinstance(value, Path | str) else ""
