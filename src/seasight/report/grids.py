"""Tables for people, which go into a page and export as CSV, Markdown and LaTeX."""

from dataclasses import dataclass

import polars as pl

from seasight.report.pages import markdown_text
from seasight.tables import csv_text

_LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "↑": r"$\uparrow$",
    "↓": r"$\downarrow$",
    "−": "$-$",
    "–": "--",
    "†": r"$\dagger$",
} | {character: f"\\{character}" for character in "&%$#_{}"}


@dataclass(frozen=True)
class Cell:
    """A figure or a word, with an optional arrow after it and small print under it."""

    text: str
    detail: str = ""
    arrows: str = ""
    strong: bool = False
    faint: bool = False

    def __str__(self) -> str:
        return " ".join(part for part in (self.text, self.arrows, self.detail and f"({self.detail})") if part)


@dataclass(frozen=True)
class Grid:
    """A table whose first `keys` columns name each row."""

    header: list[str]
    rows: list[list[Cell]]
    keys: int

    def exports(self) -> dict[str, str]:
        """The table in each form, by its file's ending."""
        return {"csv": self.csv(), "md": self.markdown(), "tex": self.latex()}

    def csv(self) -> str:
        """The cells as they are shown."""
        header = [name if self.header.index(name) == i else f"{name} ({i + 1})" for i, name in enumerate(self.header)]
        return csv_text(
            pl.DataFrame([list(map(str, row)) for row in self.rows], dict.fromkeys(header, pl.String), orient="row")
        )

    def markdown(self) -> str:
        """A GitHub-flavoured table."""

        def spell(cell: Cell) -> str:
            text = markdown_text(str(cell))
            return f"**{text}**" if cell.strong else text

        rule = ["---"] * self.keys + ["--:"] * (len(self.header) - self.keys)
        lines = [[spell(Cell(name)) for name in self.header], rule, *(list(map(spell, row)) for row in self.rows)]
        return "".join(f"| {' | '.join(line)} |\n" for line in lines)

    def latex(self) -> str:
        """A `tabular` for the booktabs package."""

        def spell(cell: Cell) -> str:
            text = "".join(_LATEX.get(character, character) for character in " ".join(str(cell).split()))
            return rf"\textbf{{{text}}}" if cell.strong else text

        header, *rows = (" & ".join(map(spell, row)) + r" \\" for row in [list(map(Cell, self.header)), *self.rows])
        layout = "l" * self.keys + "r" * (len(self.header) - self.keys)
        return "\n".join(
            [
                rf"\begin{{tabular}}{{{layout}}}",
                r"\toprule",
                header,
                r"\midrule",
                *rows,
                r"\bottomrule",
                r"\end{tabular}",
                "",
            ]
        )
