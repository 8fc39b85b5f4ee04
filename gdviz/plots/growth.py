"""Measured times as solid lines, and the lecture's orders of growth as dashed ones."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from gdviz.plots.plot import Plot
from gdviz.plots.strokes import draw_line
from gdviz.plots.theme import pen
from gdviz.scene.growth import GrowthScene


class GrowthPlot(Plot[GrowthScene]):
    def draw(self, painter: QPainter, content: GrowthScene) -> None:
        mapping, theme = self.mapping, self.theme
        self.draw_grid(painter)
        for curve in content.curves:
            dashes = pen(theme.colour(curve.stroke, 0.75), 1.4, Qt.PenStyle.DashLine)
            draw_line(painter, mapping, curve.claimed, dashes)
        for curve in content.curves:
            draw_line(painter, mapping, curve.measured, pen(theme.colour(curve.stroke), 2))
            for point in curve.measured:
                theme.mark(painter, curve.stroke, mapping.pixel(point), 0.8)
