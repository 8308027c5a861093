"""The before-and-after sheet."""

from collections.abc import Sequence
from pathlib import Path

from seasight.errors import Failure
from seasight.media import Source
from seasight.report.pages import render
from seasight.report.thumbnails import spread, thumbnails

_SHOWN = 24


def enhancement_page(pairs: Sequence[tuple[Source, Path]], failures: Sequence[Failure]) -> str:
    """One self-contained page, with an even spread of the images beside their enhanced files."""
    shown = spread(pairs, _SHOWN)
    before, after = thumbnails(source for source, _ in shown), thumbnails(Source(file.name, file) for _, file in shown)
    items = list(zip((source.name for source, _ in shown), before, after, strict=True))
    return render("enhancement.html", images=len(pairs), items=items, failures=failures)
