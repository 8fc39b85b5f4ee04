"""The exact minimum of the risk, found without gradient descent."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.basis import Basis
from gdviz.core.examples import Examples
from gdviz.core.losses import Shape
from gdviz.core.programs import has_free_direction, minimize_lines
from gdviz.progress import checkpoint

# Relative to the numbers that made it, a result this small is rounding.
_ROUNDING = 1e-14


@dataclass(frozen=True, eq=False)
class Optimum:
    weights: Array
    risk: float
    unique: bool
    constant_risk: float
    """The risk of the best model that ignores the features."""

    def distance(self, risks: Array, start_risk: float) -> Array:
        """How far these risks are from the optimum: 0 there, about 1 at twice its risk."""
        scale = self.risk + 0.1 * self.constant_risk or start_risk or 1.0
        with np.errstate(over="ignore"):
            return np.maximum(risks - self.risk, 0.0) / scale


def solve(examples: Examples) -> Optimum:
    constant_risk = _constant_risk(examples)
    examples = examples.compact
    basis = Basis(examples.X)
    z, unique = np.zeros(0), False
    if basis.rank:
        z, unique = _SOLVERS[examples.loss.shape](basis, examples)
    weights = _tidied(basis.weights(z), basis, examples)
    exact_fit = np.abs(basis.Z @ z - examples.y).max() <= _ROUNDING * np.abs(examples.y).max()
    return Optimum(
        weights,
        0.0 if exact_fit else examples.risk(weights),
        unique and basis.rank == len(weights),
        constant_risk,
    )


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


_SOLVERS: dict[Shape, Callable[[Basis, Examples], tuple[Array, bool]]] = {
    Shape.QUADRATIC: _least_squares,
    Shape.TWO_LINES: _linear_program,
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
    if examples.loss.shape is Shape.QUADRATIC and low < high:
        low = high = float(examples.y.mean())
    for _ in range(50 if low < high else 0):
        checkpoint()
        middle = (low + high) / 2
        falling = examples.slopes(np.full_like(examples.y, middle)).sum() < 0
        low, high = (middle, high) if falling else (low, middle)
    return float(np.sum(examples.losses(np.full_like(examples.y, low)) / len(examples.y)))
