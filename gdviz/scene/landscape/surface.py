"""The risk over a frame, as filled levels or, for one weight, a curve."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

import numpy as np
from contourpy import FillType, LineType, contour_generator

from gdviz.core.arrays import Array
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame
from gdviz.scene.landscape.plane import Plane
from gdviz.text import in_full

GRID, ROUGH_GRID = 256, 80
_LEVELS = 12
# No level is higher above the least value than this many times the median.
_WALL = 30


@dataclass(frozen=True, eq=False)
class Level:
    value: float
    label: str
    lines: list[Array]


@dataclass(frozen=True, eq=False)
class Surface:
    frame: Frame
    levels: list[Level] = field(default_factory=list)
    bands: list[list[Array]] = field(default_factory=list)
    """From the lowest up, the outlines of the region between two levels, holes included."""
    curve: Array | None = None
    grid: Array | None = None
    """grid[j, i] is the value in row j from the bottom and column i, or NaN."""


def surface_over(result: Result, plane: Plane, frame: Frame, nodes: int = GRID) -> Surface:
    problem = result.objective
    us = np.linspace(frame.left, frame.right, nodes)
    if problem.k == 1:
        if result.best:  # So that the curve does not cut the corner at a kink.
            us = np.union1d(us, np.clip(result.best.weights, frame.left, frame.right))
        return Surface(frame, curve=np.column_stack([us, problem.risks(us[:, None])]))
    vs = np.linspace(frame.bottom, frame.top, nodes)
    grid = plane.risks(problem, us, vs)
    grid = np.where(np.abs(grid) < 1e306, grid, np.nan)  # Such regions stay blank.
    if np.isnan(grid).all():
        return Surface(frame)
    if not problem.convex and result.best is None:
        values = _levels_by_area(grid)
    elif not problem.convex and result.fit and result.best:
        values = _levels_of_valleys(grid, result.best.risk)
    else:
        least = result.optimum.risk if result.optimum else None
        values = _levels_by_height(grid, least, is_cone=problem.is_cone)
    tracer = contour_generator(
        us, vs, grid, line_type=LineType.Separate, fill_type=FillType.ChunkCombinedOffset
    )
    levels = [Level(v, _label(v), cast(list[Array], tracer.lines(v))) for v in values]
    bands = []
    for low, high in pairwise([-math.inf, *values, math.inf]):
        (points,), (offsets,) = cast(tuple[list[Array], list[list[int]]], tracer.filled(low, high))
        bands.append([] if points is None else np.split(points, offsets[1:-1]))
    return Surface(frame, levels, bands, grid=grid)


def _levels_by_height(grid: Array, least: float | None, *, is_cone: bool) -> list[float]:
    """Round values whose heights above the minimum shrink by a constant factor."""
    known = np.where(np.isfinite(grid), grid, np.inf)
    j, i = np.unravel_index(known.argmin(), known.shape)
    low, high = float(known[j, i]), float(np.quantile(known[known < np.inf], 0.98))
    if high - low <= max(1e-11 * abs(high), 1e-305):
        return []
    base = low if least is None else min(least, low)
    # A level narrower than a few cells would break into beads.
    around = known[max(j - 2, 0) : j + 3, max(i - 2, 0) : i + 3]
    # A wall at the edge, such as an exponential's, must not draw every level to itself.
    high = low + min(
        high - low, _WALL * (float(np.median(known[known < np.inf])) - low) or high - low
    )
    finest = min(around.max() - base, low - base + 0.05 * (high - low))
    first = max(finest, low - base + (high - low) * (0.012 if is_cone else 0.0005))
    return _rounded(base + np.geomspace(first, high - base, _LEVELS + 1), low)


def _levels_of_valleys(grid: Array, least: float) -> list[float]:
    """They close in on the best fit, and higher up they follow whatever ridges are in view."""
    low = float(np.nanmin(grid))
    base = min(least, low)
    first, middle, *upper = (
        np.nanquantile(grid, [0.004, 0.3, 0.42, 0.55, 0.68, 0.8, 0.9, 0.97]) - base
    )
    if not middle > 0:
        return _levels_by_area(grid)
    heights = [*np.geomspace(min(max(first, middle / 300), middle / 2), middle, 7), *upper]
    # On a plateau the quantiles crowd together, and on a wall they soar.
    apart = [b for a, b in pairwise([0, *heights]) if 1.03 * a < b < _WALL**2 * middle]
    return _rounded(base + np.array([*apart, 1.5 * apart[-1]]), low)


def _levels_by_area(grid: Array) -> list[float]:
    """For a function that may have poles, saddles or no minimum: lower bands are smaller."""
    shares = np.linspace(0.07, 0.97, _LEVELS + 1) ** 1.8
    return _rounded(np.nanquantile(grid, shares), float(np.nanmin(grid)))


def _rounded(values: Array, low: float) -> list[float]:
    """All but the last, each to the digits that tell it from the next."""
    pairs = [(float(a), b - a) for a, b in pairwise(values) if b - a > max(1e-12 * abs(b), 1e-305)]
    rounded = {round(value, -math.floor(math.log10(gap / 3))) + 0.0 for value, gap in pairs}
    return sorted(value for value in rounded if value > low)


def _label(value: float) -> str:
    return in_full(value)
