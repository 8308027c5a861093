"""Starting quickly. These settings hold for the whole process, so the API, which may share one, does without."""

import gc
import os
import sys
from collections.abc import Sequence

import seasight


def load_command(arguments: Sequence[str]) -> None:
    """Import the API function that the command line names, and none of the libraries' parts that it has no use for."""
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")  # or NumPy's and OpenCV's idle threads spin for 0.1 s each
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it searches every installed package for some
    # OpenVINO loads its converter, and with that its telemetry, if it can. None is Python's mark of an absent module.
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]
    if not arguments or arguments[0] not in dir(seasight) or {"-h", "--help"} & set(arguments):
        return
    gc.disable()  # what is loaded stays, and searching it for garbage again and again takes a tenth of the time
    try:
        getattr(seasight, arguments[0])
        gc.freeze()
    finally:
        gc.enable()
