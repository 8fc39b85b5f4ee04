"""The exact minimum of the risk, found without gradient descent."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.basis import Basis
from gdviz.core.examples import Examples
from gdviz.core.losses import Shape
from gdviz.core.newton import newton
from gdviz.core.objective import Optimum
from gdviz.core.programs import has_free_direction, minimize_lines
from gdviz.progress import checkpoint

# Relative to the numbers that made it, a result this small is rounding.
_ROUNDING = 1e-14


def solve(examples: Examples) -> Optimum:
    constant_risk = _constant_risk(examples)
    examples = examples.compact
    basis = Basis(examples.X)
    if not basis.rank:
        origin = basis.weights(np.zeros(0))
        return Optimum(origin, examples.risk(origin), False, constant_risk)
    if examples.loss.shape is Shape.SMOOTH and _separable(basis, examples):
        # A little ridge gives a finite point in the direction in which the risk keeps falling.
        whitened, origin = replace(examples, X=basis.Z), np.zeros(basis.rank)
        infimum = whitened.risk(newton(whitened, origin))
        towards = basis.weights(newton(whitened, origin, ridge=1e-3))
        return Optimum(towards, infimum, False, constant_risk, exists=False)
    z, unique = _SOLVERS[examples.loss.shape](basis, examples)
    weights = _tidied(basis.weights(z), basis, examples)
    risk = examples.risk(weights)
    just_off = examples.losses(examples.y - _ROUNDING * np.abs(examples.y).max()).mean()
    if risk <= just_off and examples.loss.shape is not Shape.SMOOTH:
        risk = 0.0
    return Optimum(weights, risk, unique and basis.rank == len(weights), constant_risk)


def _least_squares(basis: Basis, examples: Examples) -> tuple[Array, bool]:
    return basis.project(examples.y), True


def _linear_program(basis: Basis, examples: Examples) -> tuple[Array, bool]:
    # The solver's tolerances are absolute, so it gets least squares' residuals at size 1.
    Z, rough = basis.Z, basis.project(examples.y)
    rest = examples.y - Z @ rough
    size = float(np.median(np.abs(rest)))
    size = max(size, 1e-6 * np.abs(rest).max(), _ROUNDING * np.abs(examples.y).max()) or 1.0
    below, above = examples.line_slopes()
    z, slopes = minimize_lines(Z, rest / size, below, above)

    # Another optimum keeps each residual on the side that its dual slope allows.
    on_kink = np.abs(Z @ z - rest / size) < 1e-7
    may_rise, may_fall = slopes > above - 1e-8, slopes < below + 1e-8
    fixed = Z[on_kink & ~may_rise & ~may_fall]
    rising = np.vstack([Z[on_kink & may_rise], -Z[on_kink & may_fall]])
    return rough + size * z, not has_free_direction(fixed, rising)


def _pieces(basis: Basis, examples: Examples) -> tuple[Array, bool]:
    assert examples.loss.kinks
    Z, rough = basis.Z, basis.project(examples.y)
    rest = replace(examples, X=Z, y=examples.y - Z @ rough)
    z = newton(rest, np.zeros(basis.rank))

    # Another optimum leaves the rows on the parabola where they are, and the others outside it.
    low, high = examples.loss.kinks(examples.constant)
    residual, slack = Z @ z - rest.y, 1e-7 * (high - low)
    fixed = Z[(low + slack < residual) & (residual < high - slack)]
    rising = np.vstack([Z[np.abs(residual - high) <= slack], -Z[np.abs(residual - low) <= slack]])
    return rough + z, not has_free_direction(fixed, rising)


def _smooth(basis: Basis, examples: Examples) -> tuple[Array, bool]:
    return newton(replace(examples, X=basis.Z), np.zeros(basis.rank)), True


def _separable(basis: Basis, examples: Examples) -> bool:
    """Whether some boundary has no example on its wrong side, though some may lie on it."""
    return has_free_direction(basis.Z[:0], basis.Z * examples.y[:, None])


_SOLVERS: dict[Shape, Callable[[Basis, Examples], tuple[Array, bool]]] = {
    Shape.QUADRATIC: _least_squares,
    Shape.TWO_LINES: _linear_program,
    Shape.PIECES: _pieces,
    Shape.SMOOTH: _smooth,
}


def _tidied(weights: Array, basis: Basis, examples: Examples) -> Array:
    """Of equal optima the shortest, which GD reaches from 0; and 0 where only rounding is left."""
    flat = basis.flat_directions
    if flat.size:
        flat = flat / np.abs(flat).max(axis=0)
        shortest = weights - flat @ np.linalg.lstsq(flat, weights)[0]
        moved = np.abs(examples.X @ (shortest - weights)).max()
        if moved <= 1e-10 * np.abs(examples.y).max():
            weights = shortest
    effects = np.abs(weights) * [root_mean_square(column) for column in examples.X.T]
    size = max(effects.max(), float(root_mean_square(examples.y)))
    return np.where(effects <= 0.1 * _ROUNDING * size, 0.0, weights)


def _constant_risk(examples: Examples) -> float:
    """By bisection on the slope, which rises with the constant for every convex loss."""
    low, high = float(examples.y.min()), float(examples.y.max())
    if examples.loss.classifies:
        low, high = -40.0, 40.0
    if examples.loss.shape is Shape.QUADRATIC and low < high:
        low = high = float(examples.y.mean())
    for _ in range(50 if low < high else 0):
        checkpoint()
        middle = (low + high) / 2
        falling = examples.slopes(np.full_like(examples.y, middle)).sum() < 0
        low, high = (middle, high) if falling else (low, middle)
    return float(np.sum(examples.losses(np.full_like(examples.y, low)) / len(examples.y)))
