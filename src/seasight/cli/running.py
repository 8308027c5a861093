"""Running a command: messages to standard error, and a user's mistake as one line."""

import logging
import sys
from importlib import import_module

from seasight.cli.app import app
from seasight.errors import SeasightError, log

# In the order of the help page. They load the API lazily, which keeps `--help` quick.
for _module in ("model_commands", "training_commands", "domain_commands", "data_commands"):
    import_module(f"seasight.cli.{_module}")


class _BesideProgressBars(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from tqdm import tqdm

        tqdm.write(("Note: " if record.levelno == logging.WARNING else "") + record.getMessage(), sys.stderr)


def main() -> None:
    """The `seasight` command."""
    log.handlers, log.propagate = [_BesideProgressBars()], False
    log.setLevel(logging.INFO)
    try:
        app(prog_name="seasight")
    except SeasightError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename or 'Reading or writing failed'}: {error.strerror or error}.")
