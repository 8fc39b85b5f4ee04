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
        straight = (
            fit.model.is_straight and fit.target.h_is_prediction and fit.target.predicts_values
        )
        self._x = np.linspace(frame.left, frame.right, 2 if straight else _CURVE_POINTS)
        if space.is_flat and grid is None:
            self._X = fit.model.read_coordinates(self._x[:, None][:, : len(space.variables)])

    def of(self, weights: Array) -> list[Array]:
        fit, frame, x = self._fit, self._frame, self._x
        if self._grid is not None:
            return cast(list[Array], self._tracer(self._grid, weights).lines(0.0))
        h = fit.model.predict(self._X, weights)
        if fit.target.predicts_values:
            return [np.column_stack([x, fit.target.predictions(h)])]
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
        h = self._fit.model.predict(grid, weights).reshape(_GRID, _GRID)
        return contour_generator(
            *grid_lines(self._frame),
            h,
            line_type=LineType.Separate,
            fill_type=FillType.ChunkCombinedOffset,
        )
