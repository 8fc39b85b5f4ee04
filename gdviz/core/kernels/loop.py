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
    k = w.shape[1]
    g, now = np.zeros(k), w[0].copy()
    a1, a2, a3 = constants[0], constants[1], constants[2]
    for t in range(len(eta)):
        # The mean gradient over the batch.
        for position in range(starts[t], stops[t]):
            i = rows[position]
            h = 0.0
            for j in range(k):
                h += now[j] * X[i, j]
            s = slope(h, y[i], c)
            for j in range(k):
                g[j] += s * X[i, j]
        size = stops[t] - starts[t]
        if size == 0:  # A typed function has no examples.
            field(X, now, g)
        elif size > 1:
            for j in range(k):
                g[j] /= size

        if not plain:  # A call for each weight would double the cost of a plain step.
            for j in range(k):
                m, v = memory[0, j], memory[1, j]
                g[j], memory[0, j], memory[1, j] = rule(g[j], m, v, float(first + t), a1, a2, a3)

        for j in range(k):
            moved = now[j] = w[t + 1, j] = now[j] - eta[t] * g[j]
            g[j] = 0.0
            if not abs(moved) <= ceiling[j]:
                return t
    return len(eta)


def no_field(X: Array, w: Array, gradient: Array) -> None:
    """What data passes in place of a typed function's gradient."""
