"""`survey.sqlite`: what footage there is, what a model saw, and what a person said."""

from seasight.surveys.record.database import FILE, FORMAT, Record

__all__ = ["FILE", "FORMAT", "Record"]
