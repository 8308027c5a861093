"""Times within a recording, as people write them."""

import re

_CLOCK = re.compile(r"(?:(?:(\d{1,9}):)?(\d{1,9}):)?(\d{1,12}(?:[.,]\d*)?)\s*s?")


def clock(seconds: float, decimals: int = 1, hour_digits: int = 1) -> str:
    """`h:mm:ss.s`."""
    minutes, rest = divmod(round(seconds, decimals), 60)
    return f"{int(minutes // 60):0{hour_digits}}:{int(minutes % 60):02}:{rest:0{decimals + 3}.{decimals}f}"


def parse_clock(text: str) -> float | None:
    """The seconds in `90`, `1:30` or `0:01:30`; None if it is none of these."""
    if not (found := _CLOCK.fullmatch(text.strip())):
        return None
    hours = int(found[1] or 0)
    minutes = int(found[2] or 0)
    seconds = float(found[3].replace(",", "."))
    return (
        None if (found[2] and seconds >= 60) or (found[1] and minutes >= 60) else 3600 * hours + 60 * minutes + seconds
    )
