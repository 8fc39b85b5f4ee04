"""Starts the window."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QSettings, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gdviz.app.collector import Collector
from gdviz.app.comparison import ComparisonWindow
from gdviz.app.failures import Failures
from gdviz.app.window import MainWindow
from gdviz.app.workbench import Workbench
from gdviz.bundled import RESOURCES
from gdviz.experiment.samples import SAMPLES
from gdviz.plots.language import use_language

First = Callable[[MainWindow], object]


class Desk(QObject):
    """Holds the window, and builds it anew around the same work when the language changes."""

    def __init__(self, store: QSettings) -> None:
        super().__init__()
        self.bench = Workbench(store)
        self.window = self._new_window()
        queued = Qt.ConnectionType.QueuedConnection  # The menu that asks must close first.
        self.bench.preferences.changed.connect(self._follow_language, queued)

    def open_first(self, first: First | None) -> None:
        """There is no empty screen: if the file is refused, a sample shows under the message."""
        self.bench.document.refused.connect(self._fall_back, Qt.ConnectionType.SingleShotConnection)
        if first is None:
            self.window.opening.open_sample(SAMPLES[0])
        else:
            first(self.window)

    def _fall_back(self) -> None:
        if self.bench.document.race is None:
            self.window.opening.open_sample(SAMPLES[0])

    def _new_window(self) -> MainWindow:
        self._language = self.bench.preferences.now.language
        use_language(self._language)
        window = MainWindow(self.bench)
        window.show()
        return window

    def _follow_language(self) -> None:
        if self.bench.preferences.now.language != self._language:
            old = self.window
            old.store_layout()
            comparing = any(one.isVisible() for one in old.findChildren(ComparisonWindow))
            self.window = self._new_window()
            old.hide()
            old.deleteLater()
            self.bench.document.reword()
            if comparing:
                self.window.comparison.show()


def launch(first: First | None) -> int:
    with launched() as desk:
        QTimer.singleShot(0, lambda: desk.open_first(first))
        status = QApplication.exec()
    if threading.active_count() > 1:  # Inside a library call, which could crash an orderly exit.
        os._exit(status)
    return status


@contextmanager
def launched() -> Iterator[Desk]:
    """The application, and its window with nothing open yet."""
    application = QApplication(["gdviz"])
    application.setStyle("Fusion")
    application.setDesktopFileName("gdviz")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    # A worker that imports or compiles holds the interpreter; the window must get it back soon.
    sys.setswitchinterval(0.0005)
    failures = Failures()
    sys.excepthook = failures.report
    desk = Desk(QSettings("gdviz", "gdviz"))
    Collector(desk.bench.document)
    yield desk
