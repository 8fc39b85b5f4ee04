"""Newton's method, for the losses whose slope is continuous."""

import numpy as np

from gdviz.core.arrays import Array, floats
from gdviz.core.losses.examples import Examples
from gdviz.progress import IMPORTING, checkpoint

_MOST_ITERATIONS = 500
_STEEPEST = 1e6


def newton(examples: Examples, start: Array, ridge: float = 0.0) -> Array:
    """Minimize the risk plus ½·ridge·‖z‖². The columns of X should be orthonormal."""
    Z, z = examples.X, start
    scale = examples.risk(start)
    for _ in range(_MOST_ITERATIONS):
        checkpoint()
        h = Z @ z
        gradient = examples.slopes(h) / len(h) @ Z + ridge * z
        hessian = (Z.T * examples.curvatures(h)) @ Z / len(h)
        # Huber's Hessian is singular where few rows lie within δ. The line search then decides.
        damping = ridge + 1e-12 * max(np.trace(hessian), 1e-6)
        direction = floats(-np.linalg.solve(hessian + damping * np.eye(len(z)), gradient))
        promise = -float(gradient @ direction)
        if not promise > 1e-24 * scale:
            break
        length = _line_search(examples, z, direction, ridge)
        z = z + length * direction
        if promise * length < 1e-17 * scale:
            break
    return z


def _line_search(examples: Examples, z: Array, direction: Array, ridge: float) -> float:
    with IMPORTING:
        from scipy.optimize import brentq

    h, change = examples.X @ z, examples.X @ direction

    def slope(length: float) -> float:
        checkpoint()
        with np.errstate(over="ignore", invalid="ignore"):
            pull = examples.slopes(h + length * change) / len(h) @ change
        return float(pull + ridge * (z + length * direction) @ direction)

    if (fall := -slope(0.0)) <= 0:
        return 0.0
    longest = 1.0
    while not (rise := slope(longest)) < _STEEPEST * fall and longest > 1e-300:
        longest /= 2  # A loss that grows exponentially would leave the root finder no digits.
    if rise <= 0:
        return longest
    return float(brentq(slope, 0.0, longest, xtol=1e-300, rtol=1e-9, maxiter=200, disp=False))
