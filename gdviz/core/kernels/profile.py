"""The least risk over some weights, for many values of the others."""

import numpy as np

from gdviz.core.arrays import Array, Pointwise
from gdviz.core.kernels.jit import MATRIX, POINTWISE, REAL, VECTOR, kernel


@kernel()
def _pulls(value: Pointwise, h: Array, y: Array, c: float, blur: float, out: Array) -> None:
    for i in range(len(y)):
        out[i] = (value(h[i] + blur, y[i], c) - value(h[i] - blur, y[i], c)) / (2 * blur * len(y))


@kernel()
def _penalty_slopes(penalty: Array, w: Array, blur: float) -> Array:
    return 2 * penalty[0] * w + penalty[1] * np.minimum(np.maximum(w / blur, -1), 1)  # type: ignore[no-any-return]


@kernel(MATRIX(POINTWISE, POINTWISE, MATRIX, VECTOR, REAL, MATRIX, MATRIX, MATRIX, VECTOR, REAL))
def best_of_the_rest(
    value: Pointwise,
    slope: Pointwise,
    rest: Array,
    y: Array,
    c: float,
    shown: Array,
    points: Array,
    penalty: Array,
    guess: Array,
    blur: float,
) -> Array:
    """By Newton's method from the last point's answer, with every kink averaged over ±blur.

    `rest` and `shown` have a row for each weight, and those of `rest` have a mean square of 1.
    """
    k, m = rest.shape
    best, w, pulls = np.empty((len(points), k)), guess.copy(), np.empty(m)
    for p in range(len(points)):
        fixed = points[p, 0] * shown[0] + points[p, 1] * shown[1]
        for _ in range(60):
            h = fixed + w @ rest
            _pulls(value, h, y, c, blur, pulls)
            g = rest @ pulls + _penalty_slopes(penalty, w, blur)
            for i in range(m):
                pulls[i] = (slope(h[i] + blur, y[i], c) - slope(h[i] - blur, y[i], c)) / (
                    2 * blur * m
                )
            H = (rest * pulls) @ rest.T + np.diag(
                2 * penalty[0] + penalty[1] * (np.abs(w) < blur) / blur
            )
            size = np.abs(g).max()
            if not (1e-200 < size < 1e150 and np.abs(H).sum() < 1e300):
                break
            step = -np.linalg.solve(H + np.eye(k) * (1e-9 * np.trace(H) + 1e-6 * size / blur), g)
            change, low, high, length, start = step @ rest, 0.0, 1.0, 1.0, g @ step
            for _ in range(30):
                _pulls(value, h + length * change, y, c, blur, pulls)
                rise = pulls @ change + _penalty_slopes(penalty, w + length * step, blur) @ step
                if abs(rise) < -0.2 * start or (rise < 0 and length == 1):
                    break
                low, high = (length, high) if rise < 0 else (low, length)
                length = (low + high) / 2 if low else high / 4
            w = w + length * step
            if length * np.abs(step).max() < 0.05 * blur:
                break
        best[p] = w
    return best
