"""The one descent loop."""

from collections.abc import Callable

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.kernels.jit import (
    FIELD,
    FLAG,
    INDICES,
    MATRIX,
    POINTWISE,
    REAL,
    RULE,
    VECTOR,
    WHOLE,
    kernel,
)
from gdviz.core.losses import Pointwise
from gdviz.core.rules import Direction

_TERMS = (POINTWISE, FIELD, MATRIX, VECTOR, REAL)
_BATCHES = (INDICES, INDICES, INDICES)
_RULE = (RULE, FLAG, VECTOR, MATRIX, WHOLE)


@kernel(WHOLE(*_TERMS, *_BATCHES, *_RULE, VECTOR, VECTOR, MATRIX))
def take_steps(
    slope: Pointwise,
    field: Callable[[Array, Array, Array], None],
    X: Array,
    y: Array,
    c: float,
    rows: Indices,
    starts: Indices,
    stops: Indices,
    rule: Direction,
    plain: bool,
    constants: Array,
    memory: Array,
    first: int,
    eta: Array,
    ceiling: Array,
    w: Array,
) -> int:
    """Fill w[1:] from w[0]. Return the steps made: fewer if a weight would pass its ceiling."""
    k = np.uint64(w.shape[1])  # Unsigned indices spare numba's checks for negative ones.
    now, g = w[0].copy(), np.zeros(k)
    a1, a2, a3 = constants[0], constants[1], constants[2]
    i, s = np.uint64(0), 0.0
    for t in range(len(eta)):
        size = stops[t] - starts[t]
        # Plain SGD steps straight along its row, which saves a fifth of its time.
        one_row = plain and size == 1

        # g is the mean gradient over the batch.
        for position in range(starts[t], stops[t]):
            i, h = np.uint64(rows[position]), 0.0
            for j in range(k):
                h += now[j] * X[i, j]
            s = slope(h, y[i], c)
            if not one_row:
                for j in range(k):
                    g[j] += s * X[i, j]
        if size == 0:  # A typed function has no examples.
            field(X, now, g)
        elif size > 1:
            for j in range(k):
                g[j] /= size

        if not plain:
            for j in range(k):
                m, v = memory[0, j], memory[1, j]
                g[j], memory[0, j], memory[1, j] = rule(g[j], m, v, float(first + t), a1, a2, a3)

        rate, within = eta[t], True
        for j in range(k):
            now[j] = w[t + 1, j] = now[j] - rate * (s * X[i, j] if one_row else g[j])
            within &= abs(now[j]) <= ceiling[j]
        if not within:
            return t
        if not one_row:
            g[:] = 0.0
    return len(eta)


def no_field(X: Array, w: Array, gradient: Array) -> None:
    """What data passes in place of a typed function's gradient."""
