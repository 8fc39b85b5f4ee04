"""What the comparison's two tabs share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import SAMPLE_SIZE, sample_icon
from gdviz.scene.comparison import STROKES
from gdviz.text import Refusal

PENDING = "…"
_TEXT_COLUMNS = 2


class Page(QWidget):
    """A tab that holds what has been measured so far. The window runs its work."""

    @property
    def wants_work(self) -> bool:
        raise NotImplementedError

    def work(self) -> Callable[[], Iterable[Any]]:
        """Measures what is missing. It runs in the background, so it must not touch the page."""
        raise NotImplementedError

    def receive(self, result: Any) -> None:
        raise NotImplementedError

    def refuse(self, refusal: Refusal) -> None:
        """By default the page stays as far as it got."""

    def forget(self) -> None:
        raise NotImplementedError

    def follow_document(self) -> bool:
        """Drop what the document's change has outdated. Return whether there was such a change."""
        return False


class MethodTable(QTableWidget):
    """One row for each method, as tall as its rows and as wide as it may be."""

    def __init__(self, app: AppState, name: str, headings: Sequence[str], padding: int) -> None:
        super().__init__(len(STROKES), len(headings))
        self._app = app
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(headings)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setIconSize(SAMPLE_SIZE)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(16)
        self._padding = padding
        for column in range(len(headings)):
            left = column < _TEXT_COLUMNS
            side = Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignRight
            self.setHorizontalHeaderItem(column, _item(headings[column], side))
            for row in range(len(STROKES)):
                self.setItem(row, column, _item("", side))
        self.horizontalScrollBar().rangeChanged.connect(self._fit_height)
        app.theme_changed.connect(self._paint_samples)
        self._paint_samples()

    def show_rows(self, rows: Mapping[str, Sequence[str]]) -> None:
        for row, name in enumerate(STROKES):
            for column, text in enumerate(rows[name]):
                self._cell(row, column).setText(text)
        self._fit_columns()
        self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _cell(self, row: int, column: int) -> QTableWidgetItem:
        item = self.item(row, column)
        assert item is not None
        return item

    def _paint_samples(self) -> None:
        for row, stroke in enumerate(STROKES.values()):
            self._cell(row, 0).setIcon(sample_icon(stroke, self._app.theme))

    def _fit_columns(self) -> None:
        header = self.horizontalHeader()
        widths = [
            max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
            for column in range(self.columnCount())
        ]
        spare = max((self.viewport().width() - sum(widths)) // len(widths), 0)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare)

    def _fit_height(self) -> None:
        row, bar = self.fontMetrics().height() + self._padding, self.horizontalScrollBar()
        self.verticalHeader().setDefaultSectionSize(row)
        height = self.rowCount() * row + self.horizontalHeader().sizeHint().height()
        height += 2 * self.frameWidth() + (bar.sizeHint().height() if bar.maximum() else 0)
        self.setFixedHeight(height)


def _item(text: str, side: Qt.AlignmentFlag) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
    return item
