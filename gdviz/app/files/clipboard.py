"""What was dropped on the window, or copied."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from gdviz.tables.source import Source


def dropped_path(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def copied_source() -> Source | None:
    clipboard = QApplication.clipboard()
    data = clipboard.mimeData()
    if data is not None and (path := dropped_path(data)):  # A file, copied in a file manager.
        return Source(path)
    return Source(None, pasted=text) if (text := clipboard.text()).strip() else None
