"""The comparison's window. It measures for the tab in view alone, so timings never overlap."""

from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from gdviz.app.comparison.growth import GrowthPage
from gdviz.app.comparison.methods import MethodsPage
from gdviz.app.comparison.page import Page
from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import ProgressBar, plain_label
from gdviz.jobs import Worker
from gdviz.text import Refusal, tr

# A dragged slider should come to rest before anything is timed.
_REST_MS = 250


class ComparisonWindow(QDialog):
    def __init__(self, app: AppState, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare methods"))
        self._worker = Worker(app.document.jobs, self)
        self.methods, self.growth = MethodsPage(app), GrowthPage(app)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Comparisons"))
        self.tabs.addTab(self.methods, tr("On this &data"))
        self.tabs.addTab(self.growth, tr("&Growth with m and d"))
        self.status = plain_label()
        self.progress = ProgressBar(lambda: self._worker.fraction)
        self.cancel = QPushButton(tr("Cancel"), autoDefault=False)
        self.again = QPushButton(tr("&Measure again"), autoDefault=False)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._arrange()

        self._rest.timeout.connect(self._measure)
        self.tabs.currentChanged.connect(self._measure)
        self.cancel.clicked.connect(self._stop)
        self.again.clicked.connect(self._measure_again)
        app.document.changed.connect(self._follow_document)
        app.document.view_changed.connect(self._follow_document)
        self._follow_document()

    @property
    def measuring(self) -> bool:
        return self._rest.isActive() or self._worker.busy

    @property
    def _page(self) -> Page:
        return (self.methods, self.growth)[self.tabs.currentIndex()]

    def showEvent(self, event: QShowEvent) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Moved):
            self._keep_off_the_panel()
        super().showEvent(event)
        self._measure()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._stop()

    def _arrange(self) -> None:
        close = QPushButton(tr("Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        strip = QHBoxLayout()
        strip.addWidget(self.status, 1)
        for widget in (self.progress, self.cancel, self.again, close):
            strip.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addLayout(strip)
        self.resize((self.screen().availableSize() * 0.92).boundedTo(QSize(1040, 660)))

    def _keep_off_the_panel(self) -> None:
        """Open at the main window's right, so that η and T stay within reach."""
        if parent := self.parentWidget():
            room = parent.window().frameGeometry() & self.screen().availableGeometry()
            spare = (room.size() - self.size()).expandedTo(QSize(8, 0))
            self.move(room.left() + spare.width() - 8, room.top() + spare.height() // 3)

    def _follow_document(self) -> None:
        if self.methods.follow_document() and self._page is self.methods:
            self._stop()
            if self.isVisible():
                self._rest.start()
                self._show_state()

    def _measure(self) -> None:
        self._stop()
        page = self._page
        if self.isVisible() and page.wants_work:
            self._worker.stream(page.work(), self._receive, self._refuse)
            self._show_state()

    def _measure_again(self) -> None:
        self._page.forget()
        self._measure()

    def _stop(self) -> None:
        self._worker.cancel()
        self._rest.stop()
        self._show_state()

    def _receive(self, result: Any) -> None:
        self._page.receive(result)
        if not self._page.wants_work:
            self._stop()

    def _refuse(self, refusal: Refusal) -> None:
        self._page.refuse(refusal)
        self._stop()

    def _show_state(self) -> None:
        busy = self.measuring
        self.progress.setVisible(busy)
        self.cancel.setVisible(busy)
        self.again.setVisible(not busy)
        if busy:
            self.status.setText(tr("Measuring…"))
        else:
            self.status.setText(tr("Stopped before the end.") if self._page.wants_work else "")
