"""What can go wrong for a user, as opposed to a fault in Seasight."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

log = logging.getLogger("seasight")


class SeasightError(Exception):
    """A mistake that the user can put right. The message is one line, with cause and cure."""


class UnreadableError(SeasightError):
    """One file cannot be read. Jobs over many files record a `Failure` and carry on."""

    def __init__(self, file: object, reason: str) -> None:
        super().__init__(file, reason)
        self.reason = reason

    def __str__(self) -> str:
        return f"Cannot read {self.args[0]}: {self.reason}."


def other_format(file: object, found: int, current: int) -> UnreadableError:
    """The refusal of a stored file whose format version this release does not read."""
    cure = "upgrade Seasight" if found > current else "no release wrote that, so make it again"
    return UnreadableError(file, f"it has format {found}, and this version reads {current}; {cure}")


def some(names: Collection[str]) -> str:
    """For a message about any number of things: `a.jpg`, or `a.jpg and 3 more`."""
    first = next(iter(names))
    return first if len(names) == 1 else f"{first} and {len(names) - 1:,} more"


@dataclass(frozen=True)
class Failure:
    """A file that was left out of a result because it could not be read."""

    file: str
    reason: str

    def __str__(self) -> str:
        return f"Cannot read {self.file}: {self.reason}."


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import of an optional dependency into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SeasightError(
            f"{purpose} needs the '{extra}' extra ({error.name} is missing). "
            f'In the Seasight folder, run: pip install ".[{extra}]"'
        ) from error
