"""Lets long work report progress and be cancelled, without knowing who runs it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)

# Hold this around a late import: two threads importing scipy's packages at once can deadlock.
IMPORTING = threading.RLock()


class Cancelled(Exception):
    """Raised at a checkpoint when the result is no longer wanted."""


def checkpoint(fraction: float | None = None) -> None:
    """Call every few milliseconds of long work, with the share done if it is known."""
    if watcher := _watcher.get():
        watcher(fraction)


def is_watched() -> bool:
    return _watcher.get() is not None


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def blocks(count: int, size: int, *, report: bool = False) -> Iterator[slice]:
    """Slices that cover range(count), with a checkpoint between them."""
    size = max(size, 1)
    for first in range(0, count, size):
        if first:
            checkpoint(first / count if report else None)
        yield slice(first, min(first + size, count))
