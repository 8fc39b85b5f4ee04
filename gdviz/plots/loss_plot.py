"""The risk of each run, step by step."""

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter

from gdviz.plots.lines.strokes import polygon
from gdviz.plots.plot import Plot
from gdviz.scene.charts.loss_chart import LossScene


class LossPlot(Plot[LossScene]):
    def draw(self, painter: QPainter, content: LossScene) -> None:
        if content.band is not None:
            pixels = self.mapping.pixels(content.band.outline)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.theme.colour(content.band.stroke, 0.25))
            painter.drawPolygon(polygon(pixels[np.isfinite(pixels).all(axis=1)]))
        super().draw(painter, content)
        x = self.mapping.pixel((content.rulers[0].at, 0)).x()
        for trace in content.traces if content.waits else ():
            if trace.count:
                head = self.mapping.pixel(trace.head())
                painter.setPen(self.theme.pen(trace.stroke))
                painter.drawLine(QLineF(head.x(), head.y(), x, head.y()))
        self.draw_heads(painter, content, 0.75)
