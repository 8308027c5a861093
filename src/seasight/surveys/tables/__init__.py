"""A survey's tables, computed from its record."""
