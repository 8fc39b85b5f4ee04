"""The map of η."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from gdviz.plots.axes import write
from gdviz.plots.plot import Plot
from gdviz.plots.theme import faded, font, pen
from gdviz.scene.rate_map import RateScene
from gdviz.text import tr


class RatePlot(Plot[RateScene]):
    def draw(self, painter: QPainter, content: RateScene) -> None:
        area, frame, theme = self.mapping.area, self.mapping.frame, self.theme
        self.draw_grid(painter)
        if content.limit is not None:
            x = self.mapping.pixel((content.limit, frame.top)).x()
            beyond = QRectF(x, area.top(), area.right() - x, area.height())
            painter.fillRect(beyond, faded(theme.alarm, 0.12))
            self._upright(painter, content.limit, tr("GD diverges"), theme.alarm, side=1)
        if content.safe is not None:
            self._upright(painter, content.safe, tr("SGD is safe"), theme.muted, side=-1)
        if content.start is not None:
            y = self.mapping.pixel((frame.left, content.start)).y()
            painter.setPen(pen(theme.muted, 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            above = QRectF(area.left() + 6, y - 16, 120, 15)
            write(painter, above, tr("at the start"), font(11), Qt.AlignmentFlag.AlignLeft)
        self.draw_lines(painter, content)
        x = self.mapping.pixel((content.eta, frame.top)).x()
        painter.setPen(pen(theme.accent, 2))
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
        write(painter, QRectF(x + 2, area.top(), 14, 16), "η", font(13, bold=True))

    def _upright(self, painter: QPainter, at: float, text: str, colour: str, side: int) -> None:
        area = self.mapping.area
        x = self.mapping.pixel((at, self.mapping.frame.top)).x()
        painter.setPen(pen(colour, 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
        painter.save()
        painter.translate(x + 9 * side, area.bottom() - 4)
        painter.rotate(-90)
        write(painter, QRectF(0, -8, area.height(), 16), text, font(11), Qt.AlignmentFlag.AlignLeft)
        painter.restore()
