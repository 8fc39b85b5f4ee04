"""What a model's weights look like in the fit plot: a line, a curve or a boundary."""

import math
from typing import Any, cast

import numpy as np
from contourpy import FillType, LineType, contour_generator

from gdviz.core.arrays import Array
from gdviz.core.objectives.fit import Fit
from gdviz.experiment.view import Frame
from gdviz.scene.fitting.space import Space

_CURVE_POINTS, _GRID = 240, 72


def grid_lines(frame: Frame) -> tuple[Array, Array]:
    return np.linspace(frame.left, frame.right, _GRID), np.linspace(frame.bottom, frame.top, _GRID)


class Curves:
    def __init__(self, fit: Fit, space: Space, frame: Frame, grid: Array | None) -> None:
        self._fit, self._frame, self._grid = fit, frame, grid
        plain = all(tree.kind == "column" for _, tree in fit.data.features) and not any(
            one.categories for one in space.variables
        )
        straight = plain and fit.convex and fit.recipe.degree == 1 and not fit.loss.classifies
        self._x = np.linspace(frame.left, frame.right, 2 if straight else _CURVE_POINTS)
        if space.is_flat and grid is None:
            self._X = space.read(self._x[:, None][:, : len(space.variables)])

    def of(self, weights: Array) -> list[Array]:
        fit, frame, x = self._fit, self._frame, self._x
        if self._grid is not None:
            return cast(list[Array], self._tracer(self._grid, weights).lines(0.0))
        h = fit.predict(self._X, weights)
        if probability := fit.loss.probability:
            return [np.column_stack([x, [probability(one, 1, 0) for one in h.tolist()]])]
        if not fit.loss.classifies:
            return [np.column_stack([x, h])]
        crossings = np.flatnonzero((h[:-1] > 0) != (h[1:] > 0))
        roots = x[crossings] - h[crossings] * (x[1] - x[0]) / (h[crossings + 1] - h[crossings])
        return [np.array([[root, frame.bottom], [root, frame.top]]) for root in roots]

    def regions(self, weights: Array) -> list[list[Array]]:
        if self._grid is None:
            return []
        tracer, regions = self._tracer(self._grid, weights), []
        for low, high in ((-math.inf, 0.0), (0.0, math.inf)):
            (points,), (offsets,) = tracer.filled(low, high)
            regions.append([] if points is None else np.split(points, offsets[1:-1]))
        return regions

    def _tracer(self, grid: Array, weights: Array) -> Any:
        h = self._fit.predict(grid, weights).reshape(_GRID, _GRID)
        return contour_generator(
            *grid_lines(self._frame),
            h,
            line_type=LineType.Separate,
            fill_type=FillType.ChunkCombinedOffset,
        )
