"""The legend: plain text in rows, outside a plot's area, where it can cover nothing."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from gdviz.plots.theme import Theme, font, pen
from gdviz.scene.drawing import Guide, LegendEntry, Stroke, Symbol

SAMPLE_WIDTH = 34
_ROW, _GAP = 19, 11


def draw_sample(
    painter: QPainter, sample: Stroke | Symbol | Guide, left: float, y: float, theme: Theme
) -> None:
    if not isinstance(sample, Symbol):
        painter.setPen(theme.pen(sample))
        painter.drawLine(QLineF(left, y, left + SAMPLE_WIDTH - 6, y))
    if not isinstance(sample, Guide):
        # At the end of a dashed line, the marker leaves the pattern whole.
        at = SAMPLE_WIDTH - 10 if theme.dashes and isinstance(sample, Stroke) else 14
        theme.mark(painter, sample, QPointF(left + at, y), 0.75)


def _sample_width(entry: LegendEntry) -> int:
    return 16 if isinstance(entry.sample, Symbol) else SAMPLE_WIDTH


class Legend:
    def __init__(self, entries: list[LegendEntry], width: float) -> None:
        self._rows: list[list[tuple[LegendEntry, float]]] = []
        metrics, used = QFontMetricsF(font(12)), width
        for entry in entries:
            text = metrics.elidedText(entry.text, Qt.TextElideMode.ElideMiddle, width - 50)
            needed = _sample_width(entry) + metrics.horizontalAdvance(text) + _GAP
            if used + needed > width + _GAP:
                self._rows.append([])
                used = 0
            self._rows[-1].append((LegendEntry(text, entry.sample), needed))
            used += needed
        self.height = _ROW * len(self._rows)

    def draw(self, painter: QPainter, box: QRectF, theme: Theme, *, centred: bool = True) -> None:
        painter.setFont(font(12))
        for i, row in enumerate(self._rows):
            left = (
                box.center().x() - (sum(width for _, width in row) - _GAP) / 2
                if centred
                else box.left()
            )
            top = box.top() + i * _ROW
            for entry, width in row:
                own = _sample_width(entry)
                draw_sample(
                    painter, entry.sample, left - (SAMPLE_WIDTH - own) / 2, top + _ROW / 2, theme
                )
                painter.setPen(pen(theme.ink, 1))
                room = QRectF(left + own, top, width, _ROW)
                painter.drawText(
                    room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, entry.text
                )
                left += width
