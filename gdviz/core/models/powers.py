"""Whether floating point can tell a column's powers apart."""

import math

import numpy as np

from gdviz.core.arrays import Array

# The exact solvers take a direction that is half this thin for rounding.
_THINNEST = 2e-12
_ROWS_TO_JUDGE = 1_000


def better_centre(column: Array, degree: int) -> float | None:
    """None if the powers keep their rank. Otherwise a round number amid the values."""
    if degree < 2:
        return None
    values = column[:: len(column) // _ROWS_TO_JUDGE + 1]
    degree = min(degree, len(np.unique(values)) - 1)
    if degree < 2 or not np.isfinite(values).all():
        return None
    powers = np.vander(values / np.abs(values).max(), degree + 1)
    powers /= np.linalg.norm(powers, axis=0)
    if np.linalg.svd(powers, compute_uv=False)[-1] > _THINNEST:
        return None
    low, high = float(values.min()), float(values.max())
    return round(low / 2 + high / 2, -math.floor(math.log10((high / 2 - low / 2) / 2)))
