"""The risk over a grid of two weights, without visiting every example at each point."""

import numpy as np

from gdviz.core.arrays import WORK_PER_CHUNK, Array, floats
from gdviz.core.examples import Examples, triangle
from gdviz.core.losses import Shape
from gdviz.core.smooth import refined
from gdviz.progress import blocks


def plane_surface(
    examples: Examples, through: Array, axes: tuple[int, int], us: Array, vs: Array
) -> Array:
    """The other weights are those of `through`, except that a quadratic loss takes their best."""
    others = [j for j in range(len(through)) if j not in axes]
    a, b = examples.X[:, axes[0]], examples.X[:, axes[1]]
    if examples.loss.shape is Shape.QUADRATIC:
        return _quadratic(examples, np.column_stack([a, b, examples.y]), others, us, vs)
    held = through.copy()
    held[list(axes)] = 0.0

    def exact(u: Array, v: Array) -> Array:
        weights = np.tile(held, (len(u), 1))
        weights[:, axes[0]], weights[:, axes[1]] = u, v
        return examples.risks(weights)

    if examples.loss.shape is Shape.SMOOTH or len(us) * len(vs) == 1:
        return refined(exact, us, vs)
    return _piecewise(examples, a, b, examples.X @ held, us, vs)


def _quadratic(examples: Examples, plane: Array, others: list[int], us: Array, vs: Array) -> Array:
    if others:
        rest = examples.X[:, others]
        sizes = np.abs(rest).max(axis=0)
        rest = rest / np.where(sizes > 0, sizes, 1.0)
        plane = plane - rest @ np.linalg.lstsq(rest, plane)[0]
    R = triangle(plane[:, :2], plane[:, 2]) * np.sqrt(examples.loss.value(1, 0, 0) / len(plane))
    with np.errstate(over="ignore", invalid="ignore"):
        grid = np.square(R[0, 0] * us + (R[0, 1] * vs - R[0, 2])[:, None])
        grid += np.square(np.outer(vs, R[1:, 1]) - R[1:, 2]).sum(axis=1)[:, None]
    return np.asarray(grid)


def _piecewise(examples: Examples, a: Array, b: Array, held: Array, us: Array, vs: Array) -> Array:
    from gdviz.core.kernels.risk import sweep

    kinks, pieces = _polynomials(examples)
    rise = a * (us[-1] - us[0]) / max(len(us) - 1, 1)
    residual, lift = a * us[0] + held - examples.y, floats(b)
    grid = np.empty((len(vs), len(us)))
    for part in blocks(len(vs), WORK_PER_CHUNK // len(a), report=True):
        grid[part] = sweep(rise, lift, residual, kinks, pieces, floats(vs[part]), len(us))
    return grid


def _polynomials(examples: Examples) -> tuple[Array, Array]:
    """The kinks, and each example's coefficients of 1, r and r² between them."""
    loss, c, m = examples.loss, examples.constant, len(examples.y)
    if loss.kinks is None or loss.curvature is None:
        pieces = np.zeros((m, 2, 3))
        pieces[:, 0, 1], pieces[:, 1, 1] = examples.line_slopes()
        return np.zeros(1), pieces
    kinks = floats(loss.kinks(c))
    edges = np.array([kinks[0] - np.ptp(kinks), *kinks, kinks[-1] + np.ptp(kinks)])
    rows = []
    for r in (edges[:-1] + edges[1:]) / 2:  # Taylor's formula is exact inside a piece.
        value, slope, half = loss.value(r, 0, c), loss.slope(r, 0, c), loss.curvature(r, 0, c) / 2
        rows.append([value - r * (slope - r * half), slope - 2 * r * half, half])
    return kinks, np.broadcast_to(rows, (m, len(rows), 3)).copy()
