"""Makes a long library call in a process of its own, which Cancel can kill.

Such a call has no checkpoints, and some hold the interpreter, which would freeze the window.
"""

import os
import signal
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from gdviz.progress import checkpoint, is_watched
from gdviz.text import Refusal

Value = TypeVar("Value")


def isolated(call: Callable[[], Value], *, is_long: bool) -> Value:
    """`call` must be picklable. A process takes about a second to start, so short ones stay."""
    if not (is_long and is_watched()):
        return call()
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            ours.send(call)
            while not ours.poll(0.02):
                checkpoint()
            value, failure = ours.recv()
        except (EOFError, OSError):
            raise Refusal("The system stopped the computation, perhaps to free memory.") from None
        finally:
            process.kill()
            process.join()
    if failure is not None:
        raise failure
    return cast(Value, value)


def _serve(connection: Any) -> None:
    def end_with_the_window() -> None:
        try:
            connection.recv()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        call = connection.recv()
        threading.Thread(target=end_with_the_window, daemon=True).start()
        connection.send((call(), None))
    except (EOFError, BrokenPipeError):
        pass
    except Exception as error:
        connection.send((None, error))
