"""Colours that charts and pages share. They are apart from the charting library, which is slow to load."""

SERIES = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333", "#8c6d31")
"""Okabe and Ito's colours, for models."""
