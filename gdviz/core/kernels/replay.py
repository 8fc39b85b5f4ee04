"""The loops that replay a path whose numbers are known only within bounds."""

import numpy as np

from gdviz.core.arrays import Array, Pointwise
from gdviz.core.kernels.jit import CUBE, MATRIX, POINTWISE, REAL, RULE, VECTOR, kernel
from gdviz.core.kernels.loop import Direction


@kernel(CUBE(RULE, VECTOR, MATRIX, MATRIX))
def turned(rule: Direction, constants: Array, gradients: Array, slack: Array) -> Array:
    """The rule's directions, and their slack. A rule's m grows with g, and its v with |g|."""
    a, b, c = constants[0], constants[1], constants[2]
    result = np.empty((2, gradients.shape[0], gradients.shape[1]))
    for j in range(gradients.shape[1]):
        m = v = m_low = m_high = v_low = v_high = 0.0
        for i in range(len(gradients)):
            g, s, t, most = gradients[i, j], slack[i, j], i + 1.0, 0.0
            d, m, v = rule(g, m, v, t, a, b, c)
            for one_g in (g - s, g, g + s):
                for one_m in (m_low, m_high):
                    for one_v in (v_low, v_high):
                        most = max(most, abs(rule(one_g, one_m, one_v, t, a, b, c)[0] - d))
            m_low = rule(g - s, m_low, 0.0, t, a, b, c)[1]
            m_high = rule(g + s, m_high, 0.0, t, a, b, c)[1]
            v_low = rule(max(abs(g) - s, 0.0), 0.0, v_low, t, a, b, c)[2]
            v_high = rule(abs(g) + s, 0.0, v_high, t, a, b, c)[2]
            result[0, i, j], result[1, i, j] = d, most
    return result


@kernel(MATRIX(POINTWISE, MATRIX, VECTOR, VECTOR, REAL, MATRIX, REAL, REAL, REAL))
def fitting_rows(
    slope: Pointwise,
    X: Array,
    h: Array,
    y: Array,
    c: float,
    step: Array,
    share: float,
    least: float,
    most: float,
) -> Array:
    """Each row whose gradient makes this step, with the least and the greatest rate that does.

    `step` holds the weights' rounding, the move and the penalty's slope, these two with their
    slack. `share` is the relative error of a gradient.
    """
    found, count = np.empty((len(y), 3)), 0
    # Less the penalty's part, the move lies along the row. That rules most rows out at once.
    along = step[1] - (least + most) / 2 * step[3]
    off = step[2] + (most - least) / 2 * np.abs(step[3]) + most * step[4]
    off += 2 * share * np.abs(along)
    pivot = np.argmax(np.abs(along) / off)
    for i in range(len(y)):
        aligned, x = True, X[i, pivot]
        for j in range(X.shape[1]):
            room = off[j] * abs(x) + off[pivot] * abs(X[i, j])
            aligned &= not abs(along[j] * x - along[pivot] * X[i, j]) > room
        if not aligned:
            continue
        unsure = share * abs(y[i])
        for j in range(X.shape[1]):
            unsure += abs(X[i, j]) * step[0, j]
        below, above = slope(h[i] - unsure, y[i], c), slope(h[i] + unsure, y[i], c)
        middle, half = (above + below) / 2, (above - below) / 2 + share * abs(above)
        low, high = least, most
        for j in range(X.shape[1]):
            g, slack = middle * X[i, j] + step[3, j], half * abs(X[i, j]) + step[4, j]
            for factor, bound in (
                (g - slack, step[2, j] + step[1, j]),
                (-g - slack, step[2, j] - step[1, j]),
            ):
                # The rate must make factor · rate ≤ bound.
                if not min(factor * low, factor * high) <= bound:
                    high = -1.0
                    break
                if factor > 0:
                    high = min(high, bound / factor)
                elif factor < 0:
                    low = max(low, bound / factor)
            if high < low:
                break
        if low <= high:
            found[count, 0], found[count, 1], found[count, 2] = i, low, high
            count += 1
    return found[:count].copy()
