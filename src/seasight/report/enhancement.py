"""The before-and-after sheet."""

from collections.abc import Sequence

from seasight.errors import Failure
from seasight.media.batch import Loadable
from seasight.report.pages import render
from seasight.report.thumbnails import spread, thumbnails

_SHOWN = 24


def enhancement_page(pairs: Sequence[tuple[str, Loadable, Loadable]], failures: Sequence[Failure]) -> str:
    """One self-contained page, with an even spread of the (name, before, after) of each file."""
    shown = spread(pairs, _SHOWN)
    before, after = thumbnails(source for _, source, _ in shown), thumbnails(result for *_, result in shown)
    items = list(zip((name for name, *_ in shown), before, after, strict=True))
    return render("enhancement.html", images=len(pairs), items=items, failures=failures)
