"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gdviz.text import Refusal

_drafts: set[Path] = set()


@contextmanager
def replacing(path: Path, *, spare: Path | None = None) -> Iterator[BinaryIO]:
    """What is written takes the file's place at the end. On any failure the old file stays.

    `spare` is the open data file, which is never written. Qt's QSaveFile would serve, but
    `gdviz run --save` must work without Qt.
    """
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".gdviz-{secrets.token_hex(6)}")
    _drafts.add(draft)
    try:
        if spare and target.exists() and spare.exists() and target.samefile(spare):
            raise Refusal("{name} is the open data file. Choose another name.", name=path.name)
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise Refusal("Cannot write {path}: it is read-only, or not a file.", path=path)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise Refusal("Cannot write {path}: {why}.", path=path, why=error.strerror) from None
    finally:
        _discard(draft)


def discard_drafts() -> None:
    """For an exit that skips the usual clean-up."""
    for draft in list(_drafts):
        _discard(draft)


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()
    _drafts.discard(draft)
