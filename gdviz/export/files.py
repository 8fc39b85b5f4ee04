"""Writing a file whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from gdviz.text import Refusal


@contextmanager
def replacing(path: Path) -> Iterator[QSaveFile]:
    """What is written takes the file's place at the end. On any failure the old file stays."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        try:
            yield file
        except BaseException:
            file.cancelWriting()
            file.commit()
            raise
        if file.commit():
            return
    raise Refusal("Cannot write {path}: {why}.", path=path, why=file.errorString().rstrip("."))
