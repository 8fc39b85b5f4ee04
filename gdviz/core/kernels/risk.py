"""The risk at given weights, and over a grid."""

import math

import numpy as np

from gdviz.core.arrays import Array, Pointwise
from gdviz.core.kernels.jit import (
    MATRIX,
    POINTWISE,
    REAL,
    VECTOR,
    WHOLE,
    kernel,
)


@kernel(VECTOR(POINTWISE, VECTOR, VECTOR, REAL))
def each(function: Pointwise, h: Array, y: Array, c: float) -> Array:
    result = np.empty(len(y))
    for i in range(len(y)):
        result[i] = function(h[i], y[i], c)
    return result


@kernel(VECTOR(POINTWISE, MATRIX, VECTOR, REAL, MATRIX))
def mean_loss(value: Pointwise, X: Array, y: Array, c: float, w: Array) -> Array:
    """The risk at each row of w."""
    m, k = X.shape
    share = 1.0 / m  # Applied to each term, so that the sum cannot overflow before the mean does.
    risk = np.empty(len(w))
    for t in range(len(w)):
        total = 0.0
        for i in range(m):
            h = 0.0
            for j in range(k):
                h += w[t, j] * X[i, j]
            total += value(h, y[i], c) * share
        risk[t] = total
    return risk


@kernel(MATRIX(VECTOR, VECTOR, VECTOR, VECTOR, MATRIX, VECTOR, WHOLE))
def sweep(
    rise: Array, lift: Array, residual: Array, kinks: Array, pieces: Array, vs: Array, width: int
) -> Array:
    """The exact risk on a grid, for a loss made of polynomial pieces, in O(m + width) a row.

    At column s of row v, example i has the residual r = residual[i] + lift[i]·v + rise[i]·s,
    and between kinks p − 1 and p its loss is the polynomial pieces[p] in r. Each kink
    changes the row's polynomial in s from one cell on, so running sums give every value.
    """
    m = len(rise)
    grid = np.empty((len(vs), width))
    change = np.empty((width, 3))
    for row in range(len(vs)):
        change[:] = 0.0
        constant = linear = square = 0.0
        for i in range(m):
            r, a = residual[i] + lift[i] * vs[row], rise[i]
            here = 0
            for p in range(len(kinks)):
                here += r > kinks[p]
                if (r > kinks[p]) != (r + a * (width - 1) > kinks[p]):
                    cell = min(max(math.ceil((kinks[p] - r) / a), 0), width - 1)
                    sign = 1.0 if a > 0 else -1.0
                    c0 = sign * (pieces[p + 1, 0] - pieces[p, 0])
                    c1 = sign * (pieces[p + 1, 1] - pieces[p, 1])
                    c2 = sign * (pieces[p + 1, 2] - pieces[p, 2])
                    change[cell, 0] += c0 + r * (c1 + r * c2)
                    change[cell, 1] += a * (c1 + 2.0 * r * c2)
                    change[cell, 2] += a * (a * c2)
            c0, c1, c2 = pieces[here, 0], pieces[here, 1], pieces[here, 2]
            constant += c0 + r * (c1 + r * c2)
            linear += a * (c1 + 2.0 * r * c2)
            square += a * (a * c2)
        for s in range(width):
            constant += change[s, 0]
            linear += change[s, 1]
            square += change[s, 2]
            grid[row, s] = (constant + s * (linear + s * square)) / m
    return grid


@kernel(MATRIX(VECTOR, VECTOR, VECTOR, VECTOR, VECTOR, VECTOR, WHOLE), vector=True)
def sweep_lines(
    rise: Array, lift: Array, residual: Array, first: Array, jump: Array, vs: Array, width: int
) -> Array:
    """As `sweep`, for two lines: each has a `first` slope, and past its kink `jump` more."""
    m = len(rise)
    grid, change = np.empty((len(vs), width)), np.empty((width + 1, 2))
    cells, drops, bends = np.empty(m, np.uint32), np.empty(m), jump * rise
    towards = -1 / np.where(np.abs(rise) < 1e-300, np.where(rise < 0, -1e-300, 1e-300), rise)
    for row in range(len(vs)):
        constant = linear = 0.0
        for i in range(m):
            r = residual[i] + lift[i] * vs[row]
            constant, linear = constant + first[i] * r, linear + first[i] * rise[i]
            cells[i], drops[i] = (
                np.int32(min(max(np.ceil(r * towards[i]), 0.0), width)),
                jump[i] * r,
            )
        change[:] = 0.0
        for i in range(m):
            change[cells[i], 0] += drops[i]
            change[cells[i], 1] += bends[i]
        for s in range(width):
            constant, linear = constant + change[s, 0], linear + change[s, 1]
            grid[row, s] = (constant + s * linear) / m
    return grid
