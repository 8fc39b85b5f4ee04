"""A preview as Qt's table model. Cells are unpacked only when they are on screen."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QWidget

from gdviz.app.files.data_view.preview import Preview, as_read
from gdviz.app.widgets.basic import as_tooltip
from gdviz.tables.table import Column
from gdviz.text import column_title, shortened, tr

Index = QModelIndex | QPersistentModelIndex
Role, Colour = Qt.ItemDataRole, QPalette.ColorRole

_ROOT = QModelIndex()
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class PreviewModel(QAbstractTableModel):
    """The data view's grid: a row's number or why it is left out, and then the file's cells."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self.preview = Preview()
        self._rows: Sequence[int] = ()

    def display(self, preview: Preview, rows: Sequence[int]) -> None:
        self.beginResetModel()
        self.preview, self._rows = preview, rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + self.preview.packed.width

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Vertical:
            shown = role == Role.DisplayRole and section < len(self._rows)
            return (
                tr("Line {line}", line=self.preview.packed.lines[self._rows[section]])
                if shown
                else None
            )
        column = self.preview.column(section - 1)
        if role == Role.DisplayRole:
            if column is None:
                return f"{section if section else tr('Data row')}\n"
            return f"{column_title(column.name, 28)}\n{self._use(column)}"
        if role == Role.ToolTipRole and column:
            return as_tooltip(column.name)
        if role == Role.FontRole and self._is_chosen(column):
            font = QFont(self._view.font())
            font.setBold(True)
            return font
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, place = self._rows[index.row()], index.column() - 1
        column = self.preview.column(place)
        if role == Role.DisplayRole:
            return self._standing(row) if place < 0 else shortened(self._read(row, place), 80)
        if role == Role.ToolTipRole:
            written = self.preview.text(row, place)
            if place < 0 or written == self._read(row, place):
                return as_tooltip(self.preview.reason(row) or shortened(written, 1000))
            return as_tooltip(tr("In the file: {text}", text=written))
        if role == Role.TextAlignmentRole and column and column.numeric:
            return _RIGHT
        if role == Role.ForegroundRole and place >= 0 and self.preview.reason(row):
            return self._colour(Colour.PlaceholderText)
        if role == Role.ForegroundRole and column and column.question:
            return self._colour(Colour.BrightText)
        if role == Role.BackgroundRole and self.preview.reason(row):
            return self._colour(Colour.Window)
        if role == Role.BackgroundRole and self._is_chosen(column):
            return self._colour(Colour.Highlight, opacity=0.14)
        return None

    def _standing(self, row: int) -> str:
        found = self.preview.table_row(row)
        return self.preview.reason(row) or ("" if found is None else str(found + 1))

    def _read(self, row: int, place: int) -> str:
        """The value that gdviz took from a cell, or else the cell as it is written."""
        column, found = self.preview.column(place), self.preview.table_row(row)
        settled = column and not column.question
        if column and settled and found is not None and not math.isnan(column.values[found]):
            return as_read(column, column.values[found])
        return self.preview.text(row, place)

    def _is_chosen(self, column: Column | None) -> bool:
        selection = self.preview.selection
        return bool(selection and (column is selection.target or column in selection.features))

    def _use(self, column: Column) -> str:
        if selection := self.preview.selection:
            if column is selection.target:
                return tr("target")
            if column in selection.features:
                return tr("feature")
        if column.question:
            return tr("ambiguous")
        if column.numeric:
            return ""
        if column.epoch:
            return tr("dates")
        return tr("two classes") if column.classes else tr("text")

    def _colour(self, role: QPalette.ColorRole, opacity: float = 1.0) -> QColor:
        colour = QColor(self._view.palette().color(role))
        colour.setAlphaF(opacity * colour.alphaF())
        return colour
