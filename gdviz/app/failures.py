"""An unexpected error shows a dialog with details to copy, and the work goes on."""

import platform
import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from gdviz.bundled import VERSION
from gdviz.text import tr


class Failures(QObject):
    # Queued, because the error may come from a paint event or from another thread.
    _happened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.box: QMessageBox | None = None
        self._seen: set[str] = set()
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Report an uncaught exception, as `sys.excepthook`. One that repeats is told once."""
        place = "".join(traceback.format_tb(trace)) + kind.__name__
        if place not in self._seen:
            self._seen.add(place)
            sys.__excepthook__(kind, error, trace)
            system = f"gdviz {VERSION}, Python {platform.python_version()}, {sys.platform}"
            self._happened.emit(f"{system}\n{''.join(traceback.format_exception(error))}")

    def _tell(self, details: str) -> None:
        if self.box is not None and self.box.isVisible():
            self.box.setDetailedText(f"{self.box.detailedText()}\n{details}")
            return
        box = self.box = QMessageBox(icon=QMessageBox.Icon.Warning, detailedText=details)
        box.setWindowTitle("gdviz")
        box.setText(tr("Something went wrong in gdviz. Your work is still open, and can be saved."))
        box.setStandardButtons(QMessageBox.StandardButton.Close)
        copy = box.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(box.detailedText()))
        box.show()
