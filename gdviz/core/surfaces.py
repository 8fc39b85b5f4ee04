"""The risk over a grid of two weights, exactly and without visiting every example at each point."""

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import WORK_PER_CHUNK, Array, floats
from gdviz.core.examples import Examples, triangle
from gdviz.core.losses import Shape
from gdviz.core.problem import Problem
from gdviz.progress import blocks
from gdviz.text import Refusal


def risk_surface(problem: Problem, w0_values: ArrayLike, w1_values: ArrayLike) -> Array:
    """grid[j, i] = f(w0_values[i], w1_values[j]), for two weights and evenly spaced values."""
    us, vs = floats(w0_values), floats(w1_values)
    if problem.k != 2:
        raise Refusal("A surface needs exactly two weights, not {k}.", k=problem.k)
    for values in (us, vs):
        if values.ndim != 1 or not len(values) or not _evenly_spaced(values):
            raise Refusal("A surface needs evenly spaced, finite values of each weight.")
    return plane_surface(problem, (0, 1), us, vs)


def plane_surface(problem: Problem, axes: tuple[int, int], us: Array, vs: Array) -> Array:
    """Over two of the weights. The others are at their best for a quadratic loss, else at w*."""
    examples = problem.examples.compact
    others = [j for j in range(problem.k) if j not in axes]
    a, b = examples.X[:, axes[0]], examples.X[:, axes[1]]
    if examples.loss.shape is Shape.QUADRATIC:
        return _quadratic(examples, np.column_stack([a, b, examples.y]), others, us, vs)
    return _piecewise(examples, a, b, examples.X @ _held(problem, axes), us, vs)


def plane_risk(problem: Problem, axes: tuple[int, int], u: float, v: float) -> float:
    """One point of `plane_surface`."""
    if problem.k > 2 and problem.loss.shape is Shape.QUADRATIC:
        return float(plane_surface(problem, axes, np.array([u]), np.array([v]))[0, 0])
    weights = _held(problem, axes)
    weights[list(axes)] = u, v
    return problem.risk(weights)


def _held(problem: Problem, axes: tuple[int, int]) -> Array:
    held = problem.optimum.weights.copy() if problem.k > 2 else np.zeros(2)
    held[list(axes)] = 0.0
    return held


def _evenly_spaced(values: Array) -> bool:
    if not np.isfinite(values).all():
        return False
    even = np.linspace(values[0], values[-1], len(values))
    return bool(np.abs(values - even).max() <= 1e-10 * np.abs(values).max())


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

    kinks, pieces = np.zeros(1), np.zeros((len(a), 2, 3))
    pieces[:, 0, 1], pieces[:, 1, 1] = examples.line_slopes()
    rise = a * (us[-1] - us[0]) / max(len(us) - 1, 1)
    residual, lift = a * us[0] + held - examples.y, floats(b)
    grid = np.empty((len(vs), len(us)))
    for part in blocks(len(vs), WORK_PER_CHUNK // len(a), report=True):
        grid[part] = sweep(rise, lift, residual, kinks, pieces, floats(vs[part]), len(us))
    return grid
