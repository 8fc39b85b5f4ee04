"""The data, and the models that fit it."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array
from gdviz.plots.plot import Plot
from gdviz.plots.strokes import draw_dots
from gdviz.plots.theme import faded, pen
from gdviz.scene.fit import Backdrop, FitScene

_GRIP_PIXELS = 10


class FitPlot(Plot[FitScene]):
    drag_reach = 1_000  # Far enough to make an outlier.

    def handle_at(self, pixel: QPointF) -> int | None:
        """The example whose dot is there."""
        if self.content is None or not self.content.draggable:
            return None
        backdrop = self.content.backdrop
        distances = np.hypot(*(self.mapping.pixels(backdrop.points) - (pixel.x(), pixel.y())).T)
        return int(backdrop.rows[distances.argmin()]) if distances.min() <= _GRIP_PIXELS else None

    def busy_points(self, content: FitScene) -> Array:
        return np.vstack([content.backdrop.points, *(dots.points for dots in content.dots)])

    def draw(self, painter: QPainter, content: FitScene) -> None:
        mapping, theme, backdrop = self.mapping, self.theme, content.backdrop
        self.draw_kept(painter, "data", backdrop, lambda inner: self._draw_data(inner, backdrop))
        for dots in content.dots:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(dots.stroke, 0.6))
            draw_dots(
                painter, mapping.pixels(dots.points), mapping.area, 3 - dots.stroke.weight / 3
            )
        self.draw_lines(painter, content)
        if content.rings is not None:
            painter.setPen(pen(theme.colour(content.rings.stroke), 1.8))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            draw_dots(painter, mapping.pixels(content.rings.points), mapping.area, 6)

    def _draw_data(self, painter: QPainter, backdrop: Backdrop) -> None:
        self.draw_grid(painter)
        pixels, area = self.mapping.pixels(backdrop.points), self.mapping.area
        radius = 3.0 if len(pixels) <= 150 else 2.2 if len(pixels) <= 600 else 1.6
        filled = backdrop.positive[: len(pixels)]
        if filled.any():
            painter.setPen(pen(faded(self.theme.muted, 0.8), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            draw_dots(painter, pixels[~filled], area, radius)
            pixels = pixels[filled]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(self.theme.muted, 0.85 if filled.any() else 0.5))
        draw_dots(painter, pixels, area, radius)
