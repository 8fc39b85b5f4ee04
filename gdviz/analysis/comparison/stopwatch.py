"""Times a piece of work."""

import math
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, TypeVar, cast

from gdviz.progress import IMPORTING, checkpoint

Result = TypeVar("Result")

_MOST_REPEATS = 7
# Work is repeated until this much time is spent. One timing alone may have met a hiccup, so it
# stands only if it was long.
_ENOUGH_SECONDS, _LONG_SECONDS = 0.05, 0.4


def one_core() -> AbstractContextManager[object]:
    """Hold the libraries to one thread, as our loop is.

    On a busy machine their threads wait for each other, and a time can come out 100 times longer.
    """
    return cast(AbstractContextManager[object], _thread_pools().limit(limits=1))


@cache
def _thread_pools() -> Any:
    with IMPORTING:
        import sklearn.neighbors  # noqa: F401  Only the pools of loaded libraries are found.
        from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

    return ThreadpoolController()


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    """Quick work is repeated and its least time kept: other programs only ever add to it."""
    least, spent, repeats = math.inf, 0.0, 0
    while True:
        checkpoint()
        started = time.perf_counter()
        result = work()
        seconds = time.perf_counter() - started
        least, spent, repeats = min(least, seconds), spent + seconds, repeats + 1
        if spent > (_LONG_SECONDS if repeats < 3 else _ENOUGH_SECONDS) or repeats == _MOST_REPEATS:
            return result, least
