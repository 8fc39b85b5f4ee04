"""Lines across a whole plot, with their words."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from gdviz.plots.frame.axes import write
from gdviz.plots.lines.strokes import Mapping
from gdviz.plots.theme import Theme, faded, font
from gdviz.scene.drawing import Guide, Ruler


def draw_ruler(painter: QPainter, mapping: Mapping, ruler: Ruler, theme: Theme) -> None:
    area, at, left = mapping.area, mapping.pixel((ruler.at, ruler.at)), Qt.AlignmentFlag.AlignLeft
    painter.setPen(theme.pen(ruler.style))
    if not ruler.upright:
        painter.drawLine(QLineF(area.left(), at.y(), area.right(), at.y()))
        write(
            painter,
            QRectF(area.left() + 6, at.y() + (1 if at.y() + 16 < area.bottom() else -16), 160, 15),
            ruler.text,
            font(12),
            left,
        )
        return
    if ruler.style is Guide.LIMIT:
        painter.fillRect(area.adjusted(at.x() - area.left(), 0, 0, 0), faded(theme.alarm, 0.12))
    painter.drawLine(QLineF(at.x(), area.top(), at.x(), area.bottom()))
    if ruler.style is Guide.SETTING:
        write(
            painter, QRectF(at.x() + 4, area.top(), 99, 16), ruler.text, font(13, bold=True), left
        )
        return
    if QFontMetricsF(font(9)).horizontalAdvance(ruler.text) > area.height():
        return
    painter.save()
    painter.translate(at.x() + (9 if ruler.style is Guide.LIMIT else -9), area.bottom() - 4)
    painter.rotate(-90)
    write(painter, QRectF(0, -8, area.height(), 16), ruler.text, font(11), left)
    painter.restore()
