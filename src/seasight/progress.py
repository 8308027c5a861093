"""Progress bars."""

import threading

from tqdm import tqdm


class Bar(tqdm):  # type: ignore[type-arg]
    """tqdm with a lock for threads alone. Its usual one is for processes too, and starts a second Python to keep it."""


Bar.set_lock(threading.RLock())
