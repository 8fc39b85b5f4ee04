"""A smooth surface from a bicubic spline, with exact values wherever the spline is not trusted."""

from collections.abc import Callable

import numpy as np

from gdviz.core.arrays import Array, spread_out
from gdviz.progress import IMPORTING, checkpoint

# Levels lie about half their height above the minimum apart, and the lowest stands at this share
# of the range. Errors must stay well under a tenth of that spacing.
_LOWEST_LEVEL, _TOLERANCE = 0.0005, 0.02


def refined(
    exact: Callable[[Array, Array], Array],
    us: Array,
    vs: Array,
    nodes: int = 17,
    most_nodes: int = 2**20,
    guide: Array | None = None,
) -> Array:
    """`exact` maps paired values to risks. Nodes are halved until they confirm the spline.

    With a `guide`, a positive grid of much the same shape, the spline is of the ratio to it.
    """
    with IMPORTING:
        from scipy.interpolate import RectBivariateSpline
        from scipy.ndimage import maximum_filter

    grid = np.zeros((len(vs), len(us)))
    known, suspect = np.zeros(grid.shape, np.bool_), np.ones(grid.shape, np.bool_)
    nodes = nodes if min(grid.shape) > 33 else max(grid.shape)
    while True:
        checkpoint(float(known.sum() / (known | suspect).sum()))
        rows, columns = (spread_out(0, size - 1, nodes) for size in grid.shape)
        wanted = np.zeros_like(known)
        wanted[np.ix_(rows, columns)] = True
        j, i = np.nonzero(wanted & suspect & ~known)
        predicted, first_pass = grid[j, i], not known.any()
        grid[j, i], known[j, i] = exact(us[i], vs[j]), True
        if wanted.all():
            return grid
        if guide is None and not np.isfinite(grid[known]).all():  # No spline can cross a hole.
            nodes = max(grid.shape)
            suspect[:] = True
            continue
        low, high = _span(
            grid[known],
        )
        if not first_pass:
            height = np.maximum(grid[j, i] - low, _LOWEST_LEVEL * (high - low))
            wrong = np.zeros_like(known)
            with np.errstate(invalid="ignore"):
                wrong[j, i] = np.abs(predicted - grid[j, i]) > _TOLERANCE * height
            reach = [4 * int(np.diff(steps).max()) + 1 for steps in (rows, columns)]
            suspect = maximum_filter(wrong, reach)
        at_nodes = grid[np.ix_(rows, columns)]
        if guide is not None:
            at_nodes = np.nan_to_num(at_nodes / guide[np.ix_(rows, columns)], nan=1, posinf=1)
        between = RectBivariateSpline(rows, columns, at_nodes)(
            np.arange(len(vs)), np.arange(len(us))
        )
        grid = np.where(known, grid, between if guide is None else between * guide)
        if not suspect.any() or nodes >= most_nodes:
            return grid
        nodes = 2 * nodes - 1


def _span(risks: Array) -> tuple[float, float]:
    """From the least to the greatest, but for a wall at the edge."""
    finite = risks[np.isfinite(risks)]
    if not len(finite):
        return 0.0, 0.0
    low = float(finite.min())
    return low, min(float(finite.max()), low + 10 * (float(np.median(finite)) - low))
