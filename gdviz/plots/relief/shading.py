"""The lit surface as a picture, which also knows what it hides."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.core.arrays import Array, floats
from gdviz.plots.relief import raster, sight
from gdviz.plots.theme import Theme, blend
from gdviz.scene.relief.projection import Projection
from gdviz.scene.relief.terrain import Mesh

# Towards the lamp, as the eye has it: to the left, upwards and nearer.
_LAMP = np.array([-0.45, -0.45, -0.77])
# How far behind the surface a point still counts as on it, as a share of the cube's height.
_SLACK = 0.02
_PIECES_AT_ONCE = 4_000
_CORNERS = np.indices((2, 2, 2), float).reshape(3, -1).T


class Shaded:
    def __init__(
        self,
        mesh: Mesh,
        projection: Projection,
        area: QRectF,
        theme: Theme,
        ratio: float,
        tilt: float = 1.0,
    ) -> None:
        """It has `ratio` pixels to each of the area's. At a `tilt` of 0 it is the contour."""
        self.mesh, self.projection, self.area = mesh, projection, area
        corners = projection.pixels(_CORNERS)[:, :2]
        (left, top), (right, bottom) = np.floor(corners.min(axis=0)), np.ceil(corners.max(axis=0))
        area = area & QRectF(QPointF(left - 2, top - 2), QPointF(right + 2, bottom + 2))
        self._ratio, self._corner = ratio, np.array([area.left(), area.top(), 0])
        origin = projection.origin - self._corner
        self._view = floats(np.column_stack([projection.matrix, origin]) * ratio)
        """From the cube to the buffer's column, row and depth."""
        self._slack = _SLACK * projection.height * ratio
        self._heights = floats(mesh.points[..., 2])
        shape = (max(math.ceil(area.height() * ratio), 1), max(math.ceil(area.width() * ratio), 1))
        self._pixels = np.zeros(shape, np.uint32)
        self._depths = np.full(shape, np.inf, np.float32)
        places = self._view[:, :3] @ mesh.points.reshape(-1, 3).T + self._view[:, 3:]
        vertices = np.dstack(
            [*places.reshape(3, *self._heights.shape), self._heights, *self._light(tilt)]
        )
        levels, bands, lines = _colours(mesh, theme, tilt)
        raster.fill(floats(vertices), levels, bands, lines, ratio, self._pixels, self._depths)
        kind = QImage.Format.Format_ARGB32_Premultiplied
        self._image = QImage(self._pixels.data, shape[1], shape[0], kind)

    def paint(self, painter: QPainter, ratio: float) -> None:
        """`ratio` is the painter's own. Averaging down to it smooths the outline."""
        rows, columns = self._pixels.shape
        box = QRectF(self._corner[0], self._corner[1], columns / self._ratio, rows / self._ratio)
        if self._image.width() > 1.2 * box.width() * ratio:
            self._image = self._image.scaled(
                (box.size() * ratio).toSize(), mode=Qt.TransformationMode.SmoothTransformation
            )
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.drawImage(box, self._image)

    def sees(self, points: Array) -> list[bool]:
        """Whether each of these points of the cube is in view."""
        places = (points @ self._view[:, :3].T + self._view[:, 3]).tolist()
        return [
            sight.is_seen(x, y, depth, self._slack, self._pixels, self._depths)
            for x, y, depth in places
        ]

    def point_at(self, pixel: QPointF) -> Array | None:
        """The point of the surface that shows there, in the cube."""
        column, row = ((pixel.x(), pixel.y()) - self._corner[:2]) * self._ratio
        rows, columns = self._depths.shape
        if not (0 <= row < rows and 0 <= column < columns):
            return None
        depth = float(self._depths[int(row), int(column)]) / self._ratio
        if math.isinf(depth):
            return None
        return self.projection.point(np.array([pixel.x(), pixel.y(), depth]))

    def follow(self, path: Array) -> tuple[int, Array, Array]:
        """How many steps of a path in the cube were taken, their seen segments and their hidden."""
        pieces, buffers = np.empty((_PIECES_AT_ONCE, 5)), (self._pixels, self._depths)
        taken, count = sight.follow(
            floats(path), self._heights, self._view, self._ratio, self._slack, *buffers, pieces
        )
        segments = pieces[:count, :4] / self._ratio + self._corner[[0, 1, 0, 1]]
        seen = pieces[:count, 4] > 0
        return taken, segments[seen], segments[~seen]

    def _light(self, tilt: float) -> tuple[Array, Array]:
        """At each vertex, on the top and on the underside."""
        view, slopes = self.projection, self.mesh.slopes
        by_x = slopes[..., 0] * (view.height / view.width)
        by_y = slopes[..., 1] * (view.height / view.length)
        x, y, z = _LAMP @ view.rotation
        facing = (z - x * by_x - y * by_y) / np.sqrt(1 + by_x * by_x + by_y * by_y)
        return 1 + tilt * (0.40 * facing - 0.32), 0.56 - 0.16 * facing


def _colours(mesh: Mesh, theme: Theme, tilt: float) -> tuple[Array, Array, Array]:
    """The contour's levels with a fainter one between each two, their bands, and their lines."""
    main = np.unique(mesh.scale.heights(mesh.terrain.levels))
    if len(main):
        main = np.append(main, max(main[-1], 1) + 0.01)
    levels = np.sort(np.concatenate([[-np.inf], main, (main[1:] + main[:-1]) / 2, [np.inf]]))
    places = np.arange(len(levels) - 1)
    flat = blend(theme.bands, np.minimum((places + 1) // 2 / max(len(main) - 1, 1), 1))
    raised = blend(theme.relief, np.linspace(0, 1, len(places)))
    line = QColor(theme.relief_line)
    lines = np.tile([line.red(), line.green(), line.blue(), 0.55], (len(levels), 1))
    lines[::2, 3] = 0.25 * tilt
    return levels, floats(flat + tilt * (raised - flat)), lines
