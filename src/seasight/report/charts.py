"""What every chart shares: the look, and turning a Matplotlib figure into SVG."""

import io
import warnings
from collections.abc import Callable
from functools import wraps

import matplotlib
from matplotlib.figure import Figure

INK, SOFT, GREY = "#15272e", "#55686f", "#d5dcdf"

_STYLE = {
    "svg.fonttype": "none",  # text stays text, so figures can be edited
    "svg.hashsalt": "seasight",
    "text.parse_math": False,  # a $ in a class name is not a formula
    "font.size": 9.5,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "text.color": INK,
    "axes.edgecolor": SOFT,
    "axes.labelcolor": SOFT,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": SOFT,
    "ytick.color": SOFT,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
}


def chart[**P](draw: Callable[P, Figure]) -> Callable[P, str]:
    """Make a function that draws a figure return it as SVG, in the common style."""

    @wraps(draw)
    def svg(*args: P.args, **kwargs: P.kwargs) -> str:
        stream = io.StringIO()
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the reader's fonts draw the text
            draw(*args, **kwargs).savefig(stream, format="svg", metadata={"Date": None, "Creator": None})
        return stream.getvalue()

    return svg
