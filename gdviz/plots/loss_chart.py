"""The risk of each run, step by step."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from gdviz.plots.axes import write
from gdviz.plots.plot import Plot
from gdviz.plots.strokes import polygon
from gdviz.plots.theme import faded, font, pen
from gdviz.scene.loss_chart import LossScene


class LossPlot(Plot[LossScene]):
    def draw(self, painter: QPainter, content: LossScene) -> None:
        area, frame, theme = self.mapping.area, self.mapping.frame, self.theme
        self.draw_grid(painter)
        x = self.mapping.pixel((content.cursor, frame.top)).x()
        painter.setPen(pen(faded(theme.muted, 0.4), 1))
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
        if content.optimum is not None:
            y = self.mapping.pixel((frame.left, content.optimum)).y()
            painter.setPen(pen(theme.muted, 1.2, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            below = QRectF(area.left() + 6, y + 1, 60, 15)
            write(painter, below, "f(w*)", font(12), Qt.AlignmentFlag.AlignLeft)
        if content.band is not None:
            pixels = self.mapping.pixels(content.band.outline)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(content.band.stroke, 0.25))
            painter.drawPolygon(polygon(pixels[np.isfinite(pixels).all(axis=1)]))
        self.draw_traces(painter, content)
        for trace in content.traces if content.waits else ():
            if trace.count:
                head = self.mapping.pixel(trace.head())
                painter.setPen(theme.pen(trace.stroke))
                painter.drawLine(QLineF(head.x(), head.y(), x, head.y()))
        self.draw_lines(painter, content)
        self.draw_heads(painter, content, 0.75)
