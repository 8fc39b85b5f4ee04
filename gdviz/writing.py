"""Writing a file whole or not at all.

Qt's QSaveFile would serve, but `gdviz run --save` must work without Qt.
"""

import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from gdviz.text import Refusal

_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
# Windows' codes for "access denied" and for a sharing violation.
_HELD_OPEN = (5, 32)


def require_writable(path: Path, *, spare: Path | None = None) -> None:
    """`spare` is the open data file, which is never written."""
    with _explained(path):
        path.absolute().parent.stat()
        if spare and path.exists() and spare.exists() and path.samefile(spare):
            raise Refusal("{name} is the open data file. Choose another name.", name=path.name)
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise Refusal("Cannot write {path}: it is read-only, or not a file.", path=path)


@contextmanager
def replacing(
    path: Path, *, spare: Path | None = None, private: bool = False
) -> Iterator[BinaryIO]:
    """What is written takes the file's place at the end. On any failure the old file stays.

    Meanwhile a signal waits for Python to handle it, so do the long computing beforehand.
    """
    require_writable(path, spare=spare)
    target = Path(os.path.realpath(path))
    draft, files = target.with_name(f".gdviz-{secrets.token_hex(6)}"), list[BinaryIO]()
    opener = partial(os.open, mode=0o600 if private or target.exists() else 0o666)
    with _explained(path), _discarded_at_the_end(draft, files):
        with open(draft, "xb", opener=opener) as file:
            files.append(file)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            with suppress(OSError):  # A network folder may have no modes to set.
                shutil.copymode(target, draft)
        draft.replace(target)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.filename2 and getattr(error, "winerror", 0) in _HELD_OPEN:
            raise Refusal(
                "Cannot replace {name}: another program may have it open. Close it there, or "
                "choose another name.",
                name=path.name,
            ) from None
        raise Refusal("Cannot write {path}: {why}.", path=path, why=error.strerror) from None


@contextmanager
def _discarded_at_the_end(draft: Path, files: list[BinaryIO]) -> Iterator[None]:
    """Also when the end is a signal that would kill the program outright."""

    def discard_and_die(number: int, _: object) -> None:
        for file in files:  # Windows cannot delete an open file.
            with suppress(OSError, ValueError):
                os.close(file.fileno())
        with suppress(OSError):
            draft.unlink()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    may_handle = threading.current_thread() is threading.main_thread()
    fatal = [one for one in _SIGNALS if may_handle and signal.getsignal(one) == signal.SIG_DFL]
    for one in fatal:
        signal.signal(one, discard_and_die)
    try:
        yield
    finally:
        with suppress(OSError):
            draft.unlink()
        for one in fatal:
            signal.signal(one, signal.SIG_DFL)
