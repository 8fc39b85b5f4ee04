"""The descent loops. Each fills w[1:] from w[0], and stops before a weight passes its ceiling."""

from collections.abc import Callable

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.kernels.jit import (
    FLAG,
    INDICES,
    MATRIX,
    POINTWISE,
    PROGRAM,
    REAL,
    RULE,
    VECTOR,
    WHOLE,
    kernel,
)
from gdviz.core.objectives.losses import Pointwise

Direction = Callable[..., tuple[float, float, float]]

_UPDATE = (RULE, FLAG, VECTOR, MATRIX, WHOLE, VECTOR)


@kernel()
def _turn(rule: Direction, constants: Array, memory: Array, t: int, g: Array) -> None:
    """From the gradient to the rule's direction, in place."""
    a, b, c = constants[0], constants[1], constants[2]
    for j in range(len(g)):
        g[j], memory[0, j], memory[1, j] = rule(g[j], memory[0, j], memory[1, j], float(t), a, b, c)


@kernel(WHOLE(POINTWISE, MATRIX, VECTOR, REAL, INDICES, INDICES, INDICES, *_UPDATE, VECTOR, MATRIX))
def descend_rows(
    slope: Pointwise,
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
    k = np.uint64(w.shape[1])  # Unsigned indices spare numba's checks for negative ones.
    now, g = w[0].copy(), np.zeros(k)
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
        if size > 1:
            for j in range(k):
                g[j] /= size
        if not plain:
            _turn(rule, constants, memory, first + t, g)
        rate, within = eta[t], True
        for j in range(k):
            now[j] = w[t + 1, j] = now[j] - rate * (s * X[i, j] if one_row else g[j])
            within &= abs(now[j]) <= ceiling[j]
        if not within:
            return t
        if not one_row:
            g[:] = 0.0
    return len(eta)


@kernel(WHOLE(PROGRAM, MATRIX, *_UPDATE, VECTOR, MATRIX))
def descend_formula(
    execute: Callable[[Array, Array, Array], None],
    gradient: Array,
    rule: Direction,
    plain: bool,
    constants: Array,
    memory: Array,
    first: int,
    eta: Array,
    ceiling: Array,
    w: Array,
) -> int:
    g = np.empty(w.shape[1])
    for t in range(len(eta)):
        execute(gradient, w[t], g)
        if not plain:
            _turn(rule, constants, memory, first + t, g)
        for j in range(len(g)):
            w[t + 1, j] = w[t, j] - eta[t] * g[j]
            if not abs(w[t + 1, j]) <= ceiling[j]:
                return t
    return len(eta)
