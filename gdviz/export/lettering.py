"""Text and legends that wrap, where a plot's own would shrink or be shortened."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from gdviz.plots.theme import Theme, font, pen
from gdviz.scene.drawing import Guide, LegendEntry, Stroke, Symbol

SAMPLE_WIDTH = 34
_ROW, _GAP = 19, 11
_SEPARATOR = "  ·  "


@dataclass(frozen=True)
class Paragraph:
    text: str
    colour: str
    pixels: int = 12
    bold: bool = False

    @property
    def face(self) -> QFont:
        return font(self.pixels, bold=self.bold)

    @property
    def leading(self) -> float:
        return 1.4 * self.pixels

    def lines(self, width: float) -> list[str]:
        return wrapped(self.text, self.face, width)

    def height(self, width: float) -> float:
        return len(self.lines(width)) * self.leading

    def draw(self, painter: QPainter, box: QRectF, *, centred: bool = True) -> float:
        """From the top of the box. Return the height that it took."""
        align = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        painter.setFont(self.face)
        painter.setPen(pen(self.colour, 1))
        for i, line in enumerate(lines := self.lines(box.width())):
            row = QRectF(box.left(), box.top() + i * self.leading, box.width(), self.leading)
            draw_text(painter, row, line, align)
        return len(lines) * self.leading


def draw_text(painter: QPainter, box: QRectF, text: str, align: Qt.AlignmentFlag) -> None:
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def wrapped(text: str, face: QFont, width: float) -> list[str]:
    """Broken between a caption's parts where it can be, and else between words."""
    advance = QFontMetricsF(face).horizontalAdvance
    lines: list[str] = []
    for given in text.splitlines():
        line = ""
        for part in given.split(_SEPARATOR):
            words = [part] if advance(part) <= width else part.split(" ")
            for i, word in enumerate(words):
                longer = f"{line}{' ' if i else _SEPARATOR}{word}" if line else word
                if line and advance(longer) > width:
                    lines.append(line)
                    longer = word
                line = longer
        lines.append(line)
    return [
        QFontMetricsF(face).elidedText(s, Qt.TextElideMode.ElideRight, width + 1) for s in lines
    ]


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


class Key:
    """A legend in rows, for under the plots."""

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

    def draw(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        painter.setFont(font(12))
        for i, row in enumerate(self._rows):
            left = box.center().x() - (sum(width for _, width in row) - _GAP) / 2
            top = box.top() + i * _ROW
            for entry, width in row:
                own = _sample_width(entry)
                draw_sample(
                    painter, entry.sample, left - (SAMPLE_WIDTH - own) / 2, top + _ROW / 2, theme
                )
                painter.setPen(pen(theme.ink, 1))
                room = QRectF(left + own, top, width, _ROW)
                draw_text(painter, room, entry.text, Qt.AlignmentFlag.AlignLeft)
                left += width
