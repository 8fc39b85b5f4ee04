"""The process that draws a script's figures. It lasts from the first one to the end."""

import atexit
import os
import pickle
import subprocess
import threading
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gdviz.api.processes import command_for, start
from gdviz.core.objectives.objective import Objective
from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import View
from gdviz.export.sizes import Size
from gdviz.text import Refusal


@dataclass(frozen=True)
class Picture:
    key: str
    """Pictures with equal keys are the same, so the last one need not be computed again."""
    problem: Objective
    settings: Asked
    view: View
    plot: str
    size: Size
    theme: str
    title: str | None
    font_size: float | None
    caption: bool


@dataclass(frozen=True)
class Order:
    """With neither a file nor pixels, the picture is only checked."""

    picture: Picture
    file: Path | None = None
    pixels: tuple[int, int] | None = None


@dataclass(frozen=True)
class Reply:
    labels: tuple[str, ...] = ()
    pixels: tuple[int, int] = (0, 0)
    png: bytes = b""
    remarks: tuple[str, ...] = ()
    refusal: str = ""
    accident: str = ""
    """The traceback of an unexpected error."""


class Painter:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._owner, self._turn = os.getpid(), threading.Lock()
        atexit.register(self._stop)

    def carry_out(self, order: Order) -> Reply:
        with self._turn:
            try:
                reply = self._exchange(order)
            except (EOFError, OSError, pickle.UnpicklingError):
                self._stop()
                raise Refusal(
                    "The system stopped the computation, perhaps to free memory."
                ) from None
            except BaseException:  # After Ctrl+C, its answer would pass for that of the next order.
                self._stop()
                raise
        if reply.accident:
            raise RuntimeError(f"The figure could not be drawn.\n{reply.accident}")
        if reply.refusal:
            raise Refusal("{why}", why=reply.refusal)
        for remark in reply.remarks:
            warnings.warn(remark, stacklevel=3)
        return reply

    def _exchange(self, order: Order) -> Reply:
        if self._owner != os.getpid():  # A fork must not share its parent's pipes.
            self._process, self._owner = None, os.getpid()
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self._process = start(command_for("gdviz.api.painting"), subprocess.PIPE)
        assert self._process.stdin and self._process.stdout
        pickle.dump(order, self._process.stdin)
        self._process.stdin.flush()
        reply: Reply = pickle.load(self._process.stdout)
        return reply

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None and self._owner == os.getpid():
            with suppress(OSError), process:
                process.terminate()


PAINTER = Painter()
