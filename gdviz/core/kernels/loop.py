"""The one descent loop."""

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.kernels.jit import INDICES, MATRIX, POINTWISE, REAL, VECTOR, WHOLE, kernel
from gdviz.core.losses import Pointwise


@kernel(WHOLE(POINTWISE, MATRIX, VECTOR, REAL, INDICES, INDICES, INDICES, VECTOR, VECTOR, MATRIX))
def take_steps(
    slope: Pointwise,
    X: Array,
    y: Array,
    c: float,
    rows: Indices,
    starts: Indices,
    stops: Indices,
    eta: Array,
    ceiling: Array,
    w: Array,
) -> int:
    """Fill w[1:] from w[0]. Return the steps made: fewer if a weight would pass its ceiling."""
    k = w.shape[1]
    total = np.zeros(k)
    for t in range(len(eta)):
        for position in range(starts[t], stops[t]):
            i = rows[position]
            h = 0.0
            for j in range(k):
                h += w[t, j] * X[i, j]
            s = slope(h, y[i], c)
            for j in range(k):
                total[j] += s * X[i, j]

        size = stops[t] - starts[t]
        for j in range(k):
            gradient = total[j] / size if size > 1 else total[j]
            total[j] = 0.0
            w[t + 1, j] = w[t, j] - eta[t] * gradient
            if not abs(w[t + 1, j]) <= ceiling[j]:
                return t
    return len(eta)
