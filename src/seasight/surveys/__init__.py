"""A survey: its record, what goes into that, and what is computed from it."""
