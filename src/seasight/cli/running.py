"""Running a command: messages to standard error, and a user's mistake as one line."""

import atexit
import gc
import logging
import re
import sys
from importlib import import_module

from seasight.cli.app import app
from seasight.cli.starting import load_command
from seasight.errors import SeasightError, log
from seasight.memory import own_process

# In the order of the help page. They load the API lazily, which keeps `--help` quick.
for _module in ("model_commands", "training_commands", "domain_commands", "data_commands"):
    import_module(f"seasight.cli.{_module}")


class _BesideProgressBars(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from seasight.progress import Bar

        Bar.write(("Note: " if record.levelno == logging.WARNING else "") + record.getMessage(), sys.stderr)


def _with_ray_address(arguments: list[str]) -> list[str]:
    """Typer has no option whose value is optional. An address has a port, so `--ray` before anything else is bare."""
    following = [*arguments[1:], ""]
    bare = [a == "--ray" and not re.fullmatch(r"auto|.+:\d+", b) for a, b in zip(arguments, following, strict=False)]
    return ["--ray=auto" if alone else argument for argument, alone in zip(arguments, bare, strict=True)]


def show_messages() -> None:
    """Write Seasight's log to standard error."""
    log.handlers = [_BesideProgressBars()]
    log.propagate = False
    log.setLevel(logging.INFO)


def _skip_collection() -> None:
    """Searching the libraries for garbage on the way out takes a tenth of a second."""
    if "triton" not in sys.modules:  # which PyTorch may load, and which would print a page about its leaks
        gc.freeze()


def main() -> None:
    """The `seasight` command."""
    show_messages()
    own_process()
    atexit.register(_skip_collection)
    try:
        load_command(sys.argv[1:])
        app(_with_ray_address(sys.argv[1:]), prog_name="seasight")
    except SeasightError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename or 'Reading or writing failed'}: {error.strerror or error}.")
