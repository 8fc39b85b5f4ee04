"""A surface inside the unit cube: x and y as shares of its frame, and the risk as a height."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame
from gdviz.scene.landscape.surface import Surface, surface_over

# What reaches this many times beyond the bulk of the values is a pole, and is cut off.
_POLE = 6.0
_FLATTEST = 12.0
# Heights outside the cube stay within this, so that arithmetic on them is finite.
_FARTHEST = 1e300


@dataclass(frozen=True)
class HeightScale:
    low: float
    high: float
    knee: float | None = None
    """With one, the height is log(1 + (f − low) / knee), which is finite at the minimum."""

    def heights(self, risks: Array) -> Array:
        """0 at `low` and 1 at `high`."""
        with np.errstate(all="ignore"):
            above, whole = np.asarray(risks) - self.low, self.high - self.low
            if self.knee:
                above = np.sign(above) * np.log1p(np.abs(above) / self.knee)
                whole = math.log1p(whole / self.knee)
            return np.asarray(np.clip(above / whole, -_FARTHEST, _FARTHEST))

    def risk(self, height: float) -> float:
        if self.knee:
            whole = math.log1p((self.high - self.low) / self.knee)
            return self.low + self.knee * math.expm1(height * whole)
        return self.low + height * (self.high - self.low)


@dataclass(frozen=True, eq=False)
class Terrain:
    frame: Frame
    grid: Array
    """grid[j, i] is the risk in row j from the bottom and column i, or NaN."""
    levels: Array
    low: float
    high: float

    @staticmethod
    def of(surface: Surface, least: float | None = None) -> "Terrain":
        """`least` is the minimum, which a grid just misses."""
        grid = np.full((4, 4), np.nan) if surface.grid is None else surface.grid
        levels, known = np.array([level.value for level in surface.levels]), grid[np.isfinite(grid)]
        if not len(known):
            return Terrain(surface.frame, grid, levels, 0.0, 1.0)
        low, lower, upper, high = map(float, np.quantile(known, [0, 0.02, 0.98, 1]))
        if bulk := upper - lower:
            low = lower - bulk / 2 if lower - low > _POLE * bulk else low
            high = upper + bulk / 2 if high - upper > _POLE * bulk else high
            # Where it plunges or soars beside a hole, the grid would leave a fringe of spikes.
            if lower - low > bulk / 2 and _beside_a_hole(grid, int(np.nanargmin(grid))):
                low = lower
            if high - upper > bulk / 2 and _beside_a_hole(grid, int(np.nanargmax(grid))):
                high = upper
        if least is not None and 0 < low - least < 0.05 * (high - low):
            low = least
        if high - low <= max(1e-11 * abs(high), 1e-305):
            high = low + max(abs(low), 1.0)
        return Terrain(surface.frame, grid, levels, low, high)

    def scale(self, *, log: bool, reaching: Iterable[float] = ()) -> HeightScale:
        """`reaching` has risks that should fit under the top, unless they flatten the rest."""
        low, high = self.low, self.high
        most = low + (1e4 if log else _FLATTEST) * (high - low)
        high = max([high, *(risk for risk in reaching if risk < most)])
        if not log:
            return HeightScale(low, high)
        # Beneath the lowest levels, a logarithm would draw a needle that the grid cannot follow.
        inner = self.levels[self.levels > low][:5]
        knee = float(inner[-1]) - low if len(inner) else 0.0
        return HeightScale(low, high, min(max(knee, 1e-6 * (high - low)), 0.03 * (high - low)))


def _beside_a_hole(grid: Array, index: int) -> bool:
    j, i = divmod(index, grid.shape[1])
    return bool(np.isnan(grid[max(j - 1, 0) : j + 2, max(i - 1, 0) : i + 2]).any())


def terrain_over(result: Result, axes: Any, frame: Frame) -> Terrain:
    """`axes` is what `axes_of` gives."""
    return Terrain.of(surface_over(result, axes, frame), result.best.risk if result.best else None)


@dataclass(frozen=True)
class Mesh:
    terrain: Terrain
    scale: HeightScale
    cells: int | None = None
    """Along each side, if not as many as the grid has."""

    @cached_property
    def points(self) -> Array:
        """By row and column, (x, y, height)."""
        rows, columns = self.terrain.grid.shape if self.cells is None else (self.cells + 1,) * 2
        places = np.dstack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)))
        if self.cells is None:
            heights = np.clip(self.scale.heights(self.terrain.grid), -3, 4)
        else:
            heights = Mesh(self.terrain, self.scale).ground(places.reshape(-1, 2))
        return np.dstack([places, heights.reshape(rows, columns)])

    @cached_property
    def slopes(self) -> Array:
        """By row and column, the height's derivatives in x and y. Beside a hole they are 0."""
        points = self.points
        by_y, by_x = np.gradient(points[..., 2], points[:, 0, 1], points[0, :, 0])
        return np.nan_to_num(np.stack([by_x, by_y], axis=-1))

    def ground(self, places: Array) -> Array:
        """The height at rows of (x, y). It is NaN outside the square, and over a hole."""
        heights = self.points[..., 2]
        inside = np.abs(places - 0.5).max(axis=1) <= 0.5 + 1e-9
        last = np.array(heights.shape[::-1]) - 1
        at = np.where(inside[:, None], places, 0.0) * last
        cells = np.minimum(at.astype(int), last - 1)
        (i, j), (right, up) = cells.T, (at - cells).T
        below = heights[j, i] * (1 - right) + heights[j, i + 1] * right
        above = heights[j + 1, i] * (1 - right) + heights[j + 1, i + 1] * right
        return np.where(inside, below * (1 - up) + above * up, np.nan)

    def lifted(self, points: Array, risks: Array | None = None) -> Array:
        """Rows of the plot's (x, y) in the cube: at these risks, or else on the ground."""
        places = self.terrain.frame.shares(points)
        heights = self.ground(places) if risks is None else self.scale.heights(risks)
        return np.column_stack([places, heights])


def in_cube(points: Array) -> NDArray[np.bool_]:
    """For each row. A little room above and below lets a marker sit on the very rim."""
    return np.asarray((np.abs(points - 0.5) <= (0.5 + 1e-9, 0.5 + 1e-9, 0.55)).all(axis=1))
