"""The paths over the contour of the risk."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array
from gdviz.plots.levels import draw_level_labels, draw_surface
from gdviz.plots.plot import Output, Plot
from gdviz.scene.contour import ContourScene
from gdviz.scene.drawing import Symbol
from gdviz.scene.surface import Surface

_GRIP_PIXELS = 12
# A patch of points, as shares of the frame, that stands for the innermost levels.
_AROUND = np.mgrid[-4:5, -4:5].reshape(2, -1).T * 0.05


class ContourPlot(Plot[ContourScene]):
    is_graph = False

    def __init__(self, output: Output = Output.SCREEN) -> None:
        super().__init__(output, legend=True)
        self.surface: Surface | None = None
        self.gestures.setMouseEnabled(True, True)

    def set_surface(self, surface: Surface | None) -> None:
        self.surface = surface
        self.update()

    def handle_at(self, pixel: QPointF) -> int | None:
        if self.content is None:
            return None
        distance = QLineF(pixel, self.mapping.pixel(self.content.start)).length()
        return 0 if distance <= _GRIP_PIXELS else None

    def busy_points(self, content: ContourScene) -> Array:
        marks, frame = [content.start, content.optimum or content.start], self.mapping.frame
        bowl = marks[1] + _AROUND * (frame.width, frame.height)
        return np.vstack([super().busy_points(content), np.repeat(marks, 500, axis=0), bowl])

    def draw(self, painter: QPainter, content: ContourScene) -> None:
        key = (self.surface, self.legend_box.getRect())
        self.draw_kept(painter, "surface", key, lambda inner: self._draw_ground(inner, content))
        self.draw_traces(painter, content)
        self.theme.mark(painter, Symbol.START, self.mapping.pixel(content.start))
        self.draw_heads(painter, content)
        if content.optimum is not None:
            self.theme.mark(painter, Symbol.OPTIMUM, self.mapping.pixel(content.optimum), 0.9)

    def _draw_ground(self, painter: QPainter, content: ContourScene) -> None:
        if self.surface is None:
            return
        if self.surface.curve is not None:
            self.draw_grid(painter)
        draw_surface(painter, self.mapping, self.surface, self.theme)
        straight = np.linspace(content.start, content.optimum or content.start, 12)
        busy = self.mapping.pixels(np.vstack([super().busy_points(content), straight]))
        busy = np.unique(
            np.round(np.clip(busy[np.isfinite(busy).all(axis=1)], -99, 9999) / 8), axis=0
        )
        draw_level_labels(
            painter, self.mapping, self.surface, self.theme, 8 * busy, self.legend_box
        )
