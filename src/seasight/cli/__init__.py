"""The command line."""

from seasight.cli.running import main

__all__ = ["main"]
