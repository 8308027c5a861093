"""What the routes share: the survey, and keeping its tables up to date."""

import copy
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

import msgspec
from fastapi import Depends, Path, Request, Response

from seasight.errors import SeasightError, log
from seasight.surveys.memo import Memo
from seasight.surveys.record import FILE
from seasight.surveys.survey import Survey

_IDLE_SECONDS = 5
_SMALL_BYTES = 50_000_000  # of a record whose tables are written in a moment


class Session:
    """One run of `seasight review`.

    Attributes:
        pictures: The latest frames that were decoded.
        listings: The latest lists of animals, which keep their order while a person works through them.
    """

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.pictures = Memo(6)
        self.listings = Memo(4)
        self._editing = threading.Lock()
        self._writing = threading.Lock()
        self._timer = threading.Timer(0, self.write)
        if not survey.has_current_tables:
            log.info("Bringing the survey's tables up to date.")
            survey.write()
        survey.counts_now(quick=True)  # so that every reviewer's copy shares what it remembers

    @property
    def is_large(self) -> bool:
        """Whether counting the whole survey again takes more than a moment."""
        return (self.survey.folder / FILE).stat().st_size >= _SMALL_BYTES

    @contextmanager
    def editing(self, reviewer: str) -> Iterator[Survey]:
        """The survey, for one person's edit at a time. A small one has its tables written after a pause."""
        survey = copy.copy(self.survey)
        survey.reviewer = reviewer
        with self._editing:
            yield survey
            self._timer.cancel()
            if not self.is_large:
                self._timer = threading.Timer(_IDLE_SECONDS, self._write_if_possible)
                self._timer.start()

    def write(self) -> None:
        """Write the tables, the report and the exports, if they lack an edit."""
        with self._writing:  # a write after a pause may be under way
            if self.survey.is_behind:
                self.survey.write()

    def close(self) -> None:
        """Write them a last time."""
        self._timer.cancel()
        log.info("Writing the tables and the report.")
        try:
            self.write()
        except (SeasightError, OSError) as error:
            log.error("Every edit is saved, but the tables are not up to date. %s", error)

    def _write_if_possible(self) -> None:
        with suppress(SeasightError, OSError):  # the person hears of it when they ask for a file, or stop
            self.write()


def _session(request: Request) -> Session:
    return request.app.state.session


def as_json(content: Any) -> Response:
    """A response, without FastAPI's slow walk through every value."""
    return Response(msgspec.json.encode(content), media_type="application/json")


Current = Annotated[Session, Depends(_session)]
Number = Annotated[int, Path(ge=0, lt=2**40)]
