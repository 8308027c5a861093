"""A survey's parts: the work on each file, its journal, and the tables, sheets and exports that come of it."""
