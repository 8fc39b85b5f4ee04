"""Draws a small scatter plot beside each column in a list."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from gdviz.core.arrays import Array
from gdviz.plots.guarding import guarded
from gdviz.tables.table import Column

Index = QModelIndex | QPersistentModelIndex

_WIDTH, _HEIGHT, _MARGIN = 84, 54, 3
_MOST_POINTS = 300


class ScatterRows(QStyledItemDelegate):
    pairs: Sequence[tuple[Column, Column]] = ()
    """For each row, the columns across and up."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        size = super().sizeHint(option, index)
        return QSize(size.width() + _WIDTH + 8, max(size.height(), _HEIGHT))

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text = QStyleOptionViewItem(option)
        text.rect = option.rect.adjusted(0, 0, -_WIDTH, 0)
        super().paint(painter, text, index)
        if index.row() >= len(self.pairs):
            return
        frame = QRectF(text.rect.right(), text.rect.top(), _WIDTH, text.rect.height())
        frame.adjust(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        ink = QColor(option.palette.text().color())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(frame, option.palette.window())
        ink.setAlphaF(0.55)
        painter.setPen(QPen(ink, 2.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        places = scatter(*self.pairs[index.row()], frame.adjusted(4, 4, -4, -4))
        painter.drawPoints([QPointF(x, y) for x, y in places.tolist()])
        painter.restore()


def scatter(across: Column, up: Column, frame: QRectF) -> Array:
    """Where some evenly spaced rows fall in the frame."""
    step = 1 + len(up.values) // _MOST_POINTS
    points = np.column_stack([across.values[::step], -up.values[::step]]) / 2
    points = points[~np.isnan(points).any(axis=1)]
    if not len(points):
        return points
    span = np.ptp(points, axis=0)
    shares = np.where(span > 0, (points - points.min(axis=0)) / np.where(span > 0, span, 1), 0.5)
    return np.asarray(shares * (frame.width(), frame.height()) + (frame.left(), frame.top()))
