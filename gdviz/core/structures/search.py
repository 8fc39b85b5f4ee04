"""The bottom of the valley that a point lies in, for a risk with no known structure."""

import math
import warnings
from typing import Protocol

import numpy as np

from gdviz.core.arrays import Array
from gdviz.progress import IMPORTING, checkpoint

# scipy mutes its own line searches with catch_warnings, which another thread can undo.
warnings.filterwarnings("ignore", category=RuntimeWarning, module="scipy.optimize")


class Differentiable(Protocol):
    def risk(self, weights: Array, /) -> float: ...

    def gradient(self, weights: Array, /) -> Array: ...


@np.errstate(all="ignore")
def settled(objective: Differentiable, start: Array) -> Array:
    """Quasi-Newton steps, then a simplex for the kinks. It is never higher than the start."""
    with IMPORTING:
        from scipy.optimize import minimize

    first = objective.risk(start)
    if not 0 < first < math.inf:
        return start
    best = start
    for method in ("BFGS", "BFGS", "Nelder-Mead"):
        size, level = (
            np.maximum(np.abs(best), 1e-3 * np.abs(best).max() or 1.0),
            objective.risk(best),
        )

        def value(z: Array, size: Array = size, level: float = level) -> float:
            checkpoint()
            return float(np.fmin(objective.risk(z * size) / level, 1e300))

        def slope(z: Array, size: Array = size, level: float = level) -> Array:
            return np.nan_to_num(objective.gradient(z * size) * size / level)

        if level == 0 or (method != "BFGS" and np.abs(slope(best / size)).max() < 1e-6):
            break
        options = (
            {"gtol": 1e-10, "maxiter": 200}
            if method == "BFGS"
            else {"xatol": 1e-10, "fatol": 1e-13, "maxfev": 400}
        )
        found = minimize(
            value,
            best / size,
            method=method,
            jac=slope if method == "BFGS" else None,
            options=options,
        )
        best = found.x * size if found.fun < 1 else best
    return best
