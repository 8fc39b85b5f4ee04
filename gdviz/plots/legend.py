"""The legend: plain text, in the corner where it hides least."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from gdviz.core.arrays import Array
from gdviz.plots.theme import Theme, faded, font, pen
from gdviz.scene.drawing import Guide, LegendEntry, Symbol

_SAMPLE, _PADDING, _MARGIN = 34, 6, 8


def place_legend(entries: list[LegendEntry], area: QRectF, busy: Array) -> QRectF:
    """`busy` holds pixels that should stay visible."""
    face, row = _lettering(entries)
    metrics = QFontMetricsF(face)
    text = max(metrics.horizontalAdvance(entry.text) for entry in entries)
    width = min(text + _SAMPLE + 2 * _PADDING + 2, 0.6 * area.width())
    height = row * len(entries) + 2 * _PADDING
    corners = [
        QRectF(x, y, width, height)
        for y in (area.top() + _MARGIN, area.bottom() - _MARGIN - height)
        for x in (area.right() - _MARGIN - width, area.left() + _MARGIN)
    ]

    def hidden(box: QRectF) -> int:
        low, high = (box.left() - 12, box.top() - 12), (box.right() + 12, box.bottom() + 12)
        return int(np.sum(((busy >= low) & (busy <= high)).all(axis=1)))

    return min(corners, key=hidden)


def draw_legend(painter: QPainter, entries: list[LegendEntry], box: QRectF, theme: Theme) -> None:
    face, row = _lettering(entries)
    painter.setPen(pen(faded(theme.muted, 0.25), 1))
    painter.setBrush(faded(theme.paper, 0.85))
    painter.drawRoundedRect(box, 4, 4)
    painter.setFont(face)
    metrics = QFontMetricsF(painter.font())
    left = box.left() + _PADDING
    for i, entry in enumerate(entries):
        y = box.top() + _PADDING + row * (i + 0.5)
        if not isinstance(entry.sample, Symbol):
            painter.setPen(theme.pen(entry.sample))
            painter.drawLine(QLineF(left + 1, y, left + 27, y))
        if not isinstance(entry.sample, Guide):
            theme.mark(painter, entry.sample, QPointF(left + 14, y), 0.8)
        room = QRectF(left + _SAMPLE, y - row / 2, box.width() - _SAMPLE - 2 * _PADDING, row)
        painter.setPen(pen(theme.ink, 1))
        text = metrics.elidedText(entry.text, Qt.TextElideMode.ElideMiddle, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


def _lettering(entries: list[LegendEntry]) -> tuple[QFont, int]:
    """The font and the height of a row. A long legend is set tighter, to hide less."""
    return (font(12), 19) if len(entries) <= 6 else (font(11), 15)
