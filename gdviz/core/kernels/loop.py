"""The descent loops. Each fills w[1:] from w[0], and stops before a weight passes its ceiling."""

from collections.abc import Callable

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.kernels.jit import (
    CUBE,
    FLAG,
    INDICES,
    MATRIX,
    POINTWISE,
    PROGRAM,
    REAL,
    RULE,
    VECTOR,
    WHOLE,
    Program,
    kernel,
)
from gdviz.core.objectives.losses import Pointwise

Direction = Callable[..., tuple[float, float, float]]

_BATCHES = (INDICES, INDICES, INDICES)
# The rule, whether it is plain, its constants and memory, the first step and the rates.
_UPDATE = (RULE, FLAG, VECTOR, MATRIX, WHOLE, VECTOR)


@kernel(vector=True)
def _dot(a: Array, b: Array) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@kernel()
def _turn(rule: Direction, constants: Array, memory: Array, t: int, g: Array) -> None:
    """From the gradient to the rule's direction, in place."""
    a, b, c = constants[0], constants[1], constants[2]
    for j in range(len(g)):
        g[j], memory[0, j], memory[1, j] = rule(g[j], memory[0, j], memory[1, j], float(t), a, b, c)


@kernel()
def _penalize(penalty: Array, plain: bool, now: Array, g: Array) -> None:
    """`penalty` has each weight's factor for its square, then for its size."""
    for j in range(len(g)):
        g[j] += 2 * penalty[0, j] * now[j] + (0.0 if plain else penalty[1, j] * np.sign(now[j]))


@kernel()
def _move(now: Array, g: Array, rate: float, sizes: Array, plain: bool, ceiling: Array) -> bool:
    """Under the plain rule, sizes are penalized by a soft threshold."""
    within = True
    for j in range(len(g)):
        now[j] -= rate * g[j]
        if plain and sizes[j] > 0:
            now[j] -= min(max(now[j], -rate * sizes[j]), rate * sizes[j])
        within &= abs(now[j]) <= ceiling[j]
    return within


@kernel(WHOLE(POINTWISE, MATRIX, VECTOR, REAL, INDICES, VECTOR, VECTOR, VECTOR, MATRIX))
def descend_row_by_row(
    slope: Pointwise,
    X: Array,
    y: Array,
    c: float,
    rows: Indices,
    eta: Array,
    squares: Array,
    ceiling: Array,
    w: Array,
) -> int:
    """Plain SGD, which steps straight along its row."""
    k, now = np.uint64(w.shape[1]), w[0].copy()  # Unsigned indices spare numba's checks.
    few, i, h = k <= 16, np.uint64(rows[0]), 0.0  # Few terms are summed in order, as by hand.
    for j in range(k):
        h += now[j] * X[i, j]
    for t in range(len(eta)):
        s = slope(h if few else _dot(now, X[i]), y[i], c)
        following, h, rate, within = np.uint64(rows[min(t + 1, len(eta) - 1)]), 0.0, eta[t], True
        for j in range(k):
            moved = now[j] - rate * (s * X[i, j] + 2 * squares[j] * now[j])
            now[j] = w[np.uint64(t + 1), j] = moved
            within &= abs(moved) <= ceiling[j]
            if few:
                h += moved * X[following, j]
        if not within:
            return t
        i = following
    return len(eta)


@kernel(WHOLE(POINTWISE, MATRIX, VECTOR, REAL, *_BATCHES, *_UPDATE, MATRIX, VECTOR, MATRIX))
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
    penalty: Array,
    ceiling: Array,
    w: Array,
) -> int:
    k = np.uint64(w.shape[1])
    now, g, sizes, penalized = w[0].copy(), np.zeros(k), penalty[1], penalty.any()
    for t in range(len(eta)):
        for position in range(starts[t], stops[t]):
            i, h = np.uint64(rows[position]), 0.0
            for j in range(k):
                h += now[j] * X[i, j]
            s = slope(h, y[i], c)
            for j in range(k):
                g[j] += s * X[i, j]
        for j in range(k):
            g[j] /= stops[t] - starts[t]
        if penalized:
            _penalize(penalty, plain, now, g)
        if not plain:
            _turn(rule, constants, memory, first + t, g)
        if not _move(now, g, eta[t], sizes, plain, ceiling):
            return t
        for j in range(k):
            w[t + 1, j], g[j] = now[j], 0.0
    return len(eta)


@kernel(
    WHOLE(
        PROGRAM,
        MATRIX,
        POINTWISE,
        MATRIX,
        VECTOR,
        REAL,
        *_BATCHES,
        *_UPDATE,
        MATRIX,
        VECTOR,
        MATRIX,
    )
)
def descend_model(
    execute: Program,
    code: Array,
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
    penalty: Array,
    ceiling: Array,
    w: Array,
) -> int:
    """The code gives the prediction, then its derivative in each weight."""
    now = w[0].copy()
    for t in range(len(eta)):
        batch = rows[starts[t] : stops[t]]
        results, g = np.empty((len(now) + 1, len(batch))), np.zeros(len(now))
        execute(code, now, X[batch], results)
        for i in range(len(batch)):
            s = slope(results[0, i], y[batch[i]], c) / len(batch)
            for j in range(len(now)):
                g[j] += s * results[j + 1, i]
        _penalize(penalty, plain, now, g)
        if not plain:
            _turn(rule, constants, memory, first + t, g)
        if not _move(now, g, eta[t], penalty[1], plain, ceiling):
            return t
        w[t + 1] = now
    return len(eta)


@kernel(WHOLE(PROGRAM, MATRIX, *_UPDATE, VECTOR, MATRIX))
def descend_formula(
    execute: Program,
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
    """The code reads the weights as the columns of one row."""
    now, results = w[:1].copy(), np.empty((w.shape[1], 1))
    g = results.ravel()
    for t in range(len(eta)):
        execute(gradient, now[0], now, results)
        if not plain:
            _turn(rule, constants, memory, first + t, g)
        if not _move(now[0], g, eta[t], g, False, ceiling):
            return t
        w[t + 1] = now[0]
    return len(eta)


@kernel(vector=True)
def _clipped(h: Array, y: Array, limits: Array, is_bent: bool) -> float:
    """From predictions to slopes, for two lines or a parabola between. Returns the losses' sum."""
    steep, half, total = (1.0, 0.5, 0.0) if is_bent else (1e300, 0.0, 0.0)
    low, low_by_y, high, high_by_y = limits[0], limits[1], limits[2], limits[3]
    for i in range(len(h)):
        r = h[i] - y[i]
        h[i] = s = min(max(r * steep, low + low_by_y * y[i]), high + high_by_y * y[i])
        total += s * (r - half * s)
    return total


@kernel()
def _small_exponentials(h: Array, out: Array, powers: Array) -> None:
    """exp(−|h|) to rounding. The library's own takes one number at a time."""
    bits = powers.view(np.int64)
    for i in range(len(h)):
        x = -min(abs(h[i]), 700.0)
        n = np.floor(x * 1.4426950408889634 + 0.5)
        r = (x - n * 0.6931471803691238) - n * 1.9082149292705877e-10
        r2 = r * r
        low = (1 + r) + r2 * ((1 / 2 + r * (1 / 6)) + r2 * (1 / 24 + r * (1 / 120)))
        middle = (1 / 720 + r * (1 / 5040)) + r2 * (1 / 40320 + r * (1 / 362880))
        high = (1 / 3628800 + r * (1 / 39916800)) + r2 * (1 / 479001600)
        out[i] = low + r2 * r2 * r2 * (middle + r2 * r2 * high)
        bits[i] = np.int64(np.int32(n) + 1023) << 52


@kernel(vector=True)
def _logistic(h: Array, y: Array, small: Array, powers: Array) -> float:
    """As `_clipped`. One logarithm of a product stands for the sum of many."""
    _small_exponentials(h, small, powers)
    total, product = 0.0, 1.0
    for i in range(len(h)):
        e, margin = small[i] * powers[i], y[i] * h[i]
        total += max(-margin, 0.0) + (e if e < 1e-9 else 0.0)
        product *= 1 + (0.0 if e < 1e-9 else e)
        h[i] = -y[i] * (e if margin > 0 else 1.0) / (1 + e)
    return total + float(np.log(product))


@kernel(vector=True)
def _predict(columns: Array, w: Array, h: Array) -> None:
    """Three columns at a time, since memory serves several streams faster than one."""
    count = len(columns) - 1
    first, in_threes = len(w) - count, count - count % 3  # `first` is 1 if the ones are left out.
    h[:] = w[0] * first
    for j in range(0, in_threes, 3):
        a, b, c = columns[j], columns[j + 1], columns[j + 2]
        u, v, z = w[first + j], w[first + j + 1], w[first + j + 2]
        for i in range(len(h)):
            h[i] += u * a[i] + v * b[i] + z * c[i]
    for j in range(in_threes, count):
        a, u = columns[j], w[first + j]
        for i in range(len(h)):
            h[i] += u * a[i]


@kernel(vector=True)
def _add_gradient(columns: Array, slopes: Array, g: Array) -> None:
    count, total = len(columns) - 1, 0.0
    first, in_threes = len(g) - count, count - count % 3
    for i in range(len(slopes)):
        total += slopes[i]
    g[0] += total * first
    for j in range(0, in_threes, 3):
        a, b, c = columns[j], columns[j + 1], columns[j + 2]
        u = v = z = 0.0
        for i in range(len(slopes)):
            u, v, z = u + slopes[i] * a[i], v + slopes[i] * b[i], z + slopes[i] * c[i]
        g[first + j] += u
        g[first + j + 1] += v
        g[first + j + 2] += z
    for j in range(in_threes, count):
        g[first + j] += _dot(slopes, columns[j])


@kernel(WHOLE(WHOLE, VECTOR, CUBE, WHOLE, VECTOR, *_UPDATE, MATRIX, VECTOR, MATRIX))
def descend_blocks(
    form: int,
    limits: Array,
    blocks: Array,
    m: int,
    losses: Array,
    rule: Direction,
    plain: bool,
    constants: Array,
    memory: Array,
    first: int,
    eta: Array,
    penalty: Array,
    ceiling: Array,
    w: Array,
) -> int:
    """GD over `Blocks`. `losses` gets the mean loss before each step, from the same pass."""
    k, size = w.shape[1], blocks.shape[2]
    now, g, scratch = w[0].copy(), np.zeros(k), np.empty((3, size))
    for t in range(len(eta)):
        losses[t], g[:] = 0.0, 0.0
        for b in range(len(blocks)):
            block, h = blocks[b], scratch[0, : min(size, m - b * size)]
            _predict(block, now, h)
            if form == 2:
                losses[t] += _logistic(h, block[-1], scratch[1], scratch[2]) / m
            else:
                losses[t] += _clipped(h, block[-1], limits, form == 1) / m
            _add_gradient(block, h, g)
        g /= m
        _penalize(penalty, plain, now, g)
        if not plain:
            _turn(rule, constants, memory, first + t, g)
        if not _move(now, g, eta[t], penalty[1], plain, ceiling):
            return t
        w[t + 1] = now
    return len(eta)
