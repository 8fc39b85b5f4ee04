"""Text that wraps, where a plot's own would shrink or be shortened."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from gdviz.plots.theme import font, pen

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
        """Draw the paragraph from the top of the box, and return the height that it took."""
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
    """Break a text into lines: between a caption's parts if possible, and else between words."""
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
