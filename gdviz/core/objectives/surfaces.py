"""The public way to get the risk over a grid."""

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arguments import as_numbers
from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective, require_objective
from gdviz.text import Refusal


def risk_surface(problem: Objective, w0_values: ArrayLike, w1_values: ArrayLike) -> Array:
    """grid[j, i] = f(w0_values[i], w1_values[j]), for two weights and evenly spaced values."""
    require_objective(problem)
    us, vs = as_numbers(w0_values, "w0_values"), as_numbers(w1_values, "w1_values")
    if problem.k != 2:
        raise Refusal("A surface needs exactly two weights, not {k}.", k=problem.k)
    for values in (us, vs):
        if values.ndim != 1 or not len(values) or not _evenly_spaced(values):
            raise Refusal("A surface needs evenly spaced, finite values of each weight.")
    return problem.least_risks((0, 1), us, vs)


def _evenly_spaced(values: Array) -> bool:
    if not np.isfinite(values).all():
        return False
    even = np.linspace(values[0], values[-1], len(values))
    return bool(np.abs(values - even).max() <= 1e-10 * np.abs(values).max())
