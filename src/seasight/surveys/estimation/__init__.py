"""Totals with intervals, from a random sample of frames that a person has checked."""
