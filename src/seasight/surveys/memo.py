"""Keeping the latest few results of slow work, for a program that comes back to them, as the review page does."""

import threading
from collections.abc import Callable, Hashable
from typing import Any

from cachetools import LRUCache


class Memo:
    """Threads may share it. One that needs what another is making waits for it."""

    def __init__(self, size: int) -> None:
        self._slots = LRUCache[Hashable, tuple[threading.Lock, list[Any]]](size)
        self._lock = threading.Lock()

    def get[T](self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gave for this key, or gives now."""
        with self._lock:
            making, made = self._slots.setdefault(key, (threading.Lock(), []))
        with making:
            if not made:
                made.append(make())
            return made[0]
