"""Starts the window."""

import signal
import sys

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication

from gdviz.app.appearance import palette
from gdviz.app.window import MainWindow
from gdviz.app.workbench import Workbench
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.settings import Settings
from gdviz.tables.source import Source


def launch(source: Source | None, settings: Settings) -> int:
    application = QApplication(["gdviz"])
    application.setStyle("Fusion")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A worker that imports or compiles holds the interpreter; the window must get it back soon.
    sys.setswitchinterval(0.0005)
    # A collection that happened to start on a worker would destroy Qt objects there.
    _collector = GarbageCollector()
    bench = Workbench(QSettings("gdviz", "gdviz"))
    application.setPalette(palette(bench.theme))
    window = MainWindow(bench)
    window.show()
    QTimer.singleShot(0, lambda: open_first(window, source, settings))
    return application.exec()


def open_first(window: MainWindow, source: Source | None, settings: Settings) -> None:
    """There is no empty screen: if the file is refused, a sample shows under the message."""
    document, sample = window.bench.document, SAMPLES[0]

    def fall_back() -> None:
        document.refused.disconnect(fall_back)
        if document.race is None:
            window.opening.open_sample(sample)

    document.refused.connect(fall_back)
    window.opening.open_source(
        source or Source(sample.path), settings, None if source else sample.credit
    )
