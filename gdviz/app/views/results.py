"""The table of results, and the advice beneath it."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon, QPalette
from PySide6.QtWidgets import QHBoxLayout, QTableView, QVBoxLayout, QWidget

from gdviz.analysis.advice import TITLES
from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import SAMPLE_SIZE, as_tooltip, plain_label, sample_icon, tool_button
from gdviz.experiment.edits import let_decay
from gdviz.scene.drawing import Stroke, Symbol
from gdviz.scene.results import Row, most_in_need
from gdviz.text import tr

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()
_TEXT_COLUMNS, _MOST_ROWS = 2, 6


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headings: list[str] = []
        self.rows: list[Row] = []
        self.icons: dict[Stroke | Symbol, QIcon] = {}
        self._owner = parent

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.headings[section]
        return _alignment(section) if role == Role.TextAlignmentRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == Role.DisplayRole:
            return row.cells[column] if column < len(row.cells) else ""
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.DecorationRole and column == 0:
            return self.icons[row.sample]
        if role == Role.ForegroundRole and column == 1 and row.alarming:
            return self._owner.palette().brightText()
        return as_tooltip(row.advice) if role == Role.ToolTipRole else None


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if column < _TEXT_COLUMNS else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter


class Results(QWidget):
    def __init__(self, app: AppState) -> None:
        super().__init__()
        self._app = app
        self.model = _Model(self)
        self.table = QTableView(showGrid=False, wordWrap=False)
        self.table.setAccessibleName(tr("Results"))
        self.table.setModel(self.model)
        self.table.setIconSize(SAMPLE_SIZE)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setMinimumSectionSize(16)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.table.horizontalHeader().setHighlightSections(False)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.selectionModel().selectionChanged.connect(self._advise)
        self.table.horizontalScrollBar().rangeChanged.connect(self._fit_height)
        self.advice = plain_label()
        self.advice.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.decay = tool_button(tr("Let η decay"))
        self.decay.clicked.connect(self._decay)
        self.decay.hide()
        advice_row = QHBoxLayout()
        advice_row.addWidget(self.advice, 1)
        advice_row.addWidget(self.decay)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.table)
        layout.addLayout(advice_row)
        app.result_rows.updated.connect(self._refresh)
        app.theme_changed.connect(self._repaint_samples)
        self._fit_height()

    def _refresh(self) -> None:
        titles, fresh, model = (
            self._app.result_rows.headings,
            self._app.result_rows.rows,
            self.model,
        )
        for row in fresh:
            if row.sample not in model.icons:
                model.icons[row.sample] = sample_icon(row.sample, self._app.theme)
        renamed = [row.cells[0] for row in fresh] != [row.cells[0] for row in model.rows]
        if titles != model.headings or len(fresh) != len(model.rows):
            model.beginResetModel()
            model.headings, model.rows, renamed = titles, fresh, True
            model.endResetModel()
        elif fresh != model.rows:
            model.rows = fresh
            self.table.viewport().update()
        if renamed and fresh:
            self._fit_columns()
            self._fit_height()
        self._advise()

    def _repaint_samples(self) -> None:
        self.model.icons.clear()
        self._refresh()
        self.table.viewport().update()

    def _advise(self) -> None:
        picked = self.table.selectionModel().selectedRows()
        row = self.model.rows[picked[0].row()] if picked else most_in_need(self.model.rows)
        self.advice.setText(row.sentence if row else "")
        self.decay.setVisible(row is not None and row.could_decay)
        alarming = row is not None and row.alarming
        roles = QPalette.ColorRole
        self.advice.setForegroundRole(roles.BrightText if alarming else roles.WindowText)

    def _decay(self) -> None:
        document = self._app.document
        if document.experiment:
            document.change(let_decay(document.experiment))

    def _fit_columns(self) -> None:
        measure, model = self.fontMetrics().horizontalAdvance, self.model
        names = max(measure(row.cells[0]) for row in model.rows) + SAMPLE_SIZE.width() + 8
        states = [*map(str, TITLES.values()), model.rows[-1].cells[1], tr("At the start")]
        widths = [names, max(map(measure, states))]
        widths += [max(measure(title), measure("-0.0012345")) for title in model.headings[2:]]
        spare = max((self.width() - 20 - sum(widths)) // len(widths), 14)
        for column, width in enumerate(widths):
            self.table.setColumnWidth(column, width + spare)

    def _fit_height(self) -> None:
        table, bar = self.table, self.table.horizontalScrollBar()
        count = min(max(len(self.model.rows) or 4, 2), _MOST_ROWS)
        height = count * table.verticalHeader().defaultSectionSize() + 2 * table.frameWidth()
        height += max(table.horizontalHeader().sizeHint().height(), self.fontMetrics().height() + 8)
        table.setFixedHeight(height + (bar.sizeHint().height() if bar.maximum() else 0))

    def resizeEvent(self, event: object) -> None:
        if self.model.rows:
            self._fit_columns()
