"""Evaluates a formula. Each line of its bytecode fills one register.

A register holds a block of rows. The operation is chosen once for the block, so that the
processor can work on several rows at once.
"""

import numpy as np

from gdviz.core.arrays import Array, Indices, Pointwise
from gdviz.core.kernels.jit import (
    MATRIX,
    MODEL_PASS,
    POINTWISE,
    PROGRAM,
    REAL,
    VECTOR,
    kernel,
)

Place = int | np.uint64

OPERATIONS = (
    *("number", "weight", "column", "result"),
    *("+", "-", "*", "/", "scale", "^", "min", "max"),
    *("exp", "sin", "cos", "log", "sqrt", "abs", "sign", "tanh"),
    *("tan", "asin", "acos", "atan", "sinh", "cosh", "log2", "log10"),
)
_NUMBER, _WEIGHT, _COLUMN, _RESULT = range(4)
_PLUS, _MINUS, _TIMES, _OVER, _SCALE, _POWER, _MIN, _MAX = range(4, 12)
_EXP, _SIN, _COS, _LOG, _SQRT, _ABS, _SIGN, _TANH = range(12, 20)
_TAN, _ASIN, _ACOS, _ATAN, _SINH, _COSH, _LOG2, _LOG10 = range(20, 28)
# So many rows keep the registers of a long formula in the processor's cache.
BLOCK = 512
# Up to here, three pieces of π/2 take off whole turns with no loss of digits.
_LARGEST_ANGLE = 1e6


@kernel()
def _power_of_two(n: float) -> float:
    return np.int64(np.int64(np.int32(n) + 1023) << 52).view(np.float64)


@kernel(fused=True)
def _exp(given: float) -> float:
    """It is right to rounding. The library's own takes one number at a time."""
    vanishes = given < -746.0  # An underflow would take the processor a hundred times as long.
    x = 0.0 if vanishes else 710.0 if given > 710.0 else given
    n = np.floor(x * 1.4426950408889634 + 0.5)
    r = (x - n * 0.6931471803691238) - n * 1.9082149292705877e-10
    r2 = r * r
    low = (1 / 2 + r * (1 / 6)) + r2 * (1 / 24 + r * (1 / 120))
    middle = (1 / 720 + r * (1 / 5040)) + r2 * (1 / 40320 + r * (1 / 362880))
    high = (1 / 3628800 + r * (1 / 39916800)) + r2 * (1 / 479001600 + r * (1 / 6227020800))
    value = 1 + (r + r2 * (low + r2 * r2 * (middle + r2 * r2 * high)))
    n = n if n == n else 0.0
    half = np.floor(0.5 * n)  # In two factors, it overflows and underflows as it should.
    value *= _power_of_two(half)
    value *= _power_of_two(n - half)
    return 0.0 if vanishes else float(value)


@kernel(fused=True)
def _sine(x: float, quarter_turns: int) -> float:
    """As `_exp`, for sin(x + quarter_turns·π/2) where x is at most _LARGEST_ANGLE."""
    n = np.floor(x * 0.6366197723675814 + 0.5)
    r = (x - n * 1.5707963267341256) - n * 6.077100506303966e-11
    r -= n * 2.0222662487959506e-21
    z = r * r
    odd = -1 / 39916800 + z * (
        1 / 6227020800 + z * (-1 / 1307674368000 + z * (1 / 355687428096000))
    )
    odd = r + r * z * (-1 / 6 + z * (1 / 120 + z * (-1 / 5040 + z * (1 / 362880 + z * odd))))
    even = -1 / 3628800 + z * (1 / 479001600 + z * (-1 / 87178291200 + z * (1 / 20922789888000)))
    even = 1 + z * (-1 / 2 + z * (1 / 24 + z * (-1 / 720 + z * (1 / 40320 + z * even))))
    quarter = np.int32(n if abs(n) < 1e9 else 0.0) + np.int32(quarter_turns)
    value = even if quarter & 1 else odd
    return float(-value if quarter & 2 else value)


@kernel(inline=True)
def _raise(r: Array, to: Place, a: Place, b: Place, n: Place, is_one_power: bool) -> None:
    power = r[b, 0] if is_one_power else np.nan
    if power == 1:
        for i in range(n):
            r[to, i] = r[a, i]
    elif power == 2:
        for i in range(n):
            r[to, i] = r[a, i] * r[a, i]
    elif power == 3:
        for i in range(n):
            r[to, i] = r[a, i] * r[a, i] * r[a, i]
    elif power == -1:
        for i in range(n):
            r[to, i] = 1 / r[a, i]
    else:
        for i in range(n):
            r[to, i] = np.power(r[a, i], r[b, i])


@kernel(inline=True)
def _operate(operation: int, r: Array, to: Place, a: Place, b: Place, n: Place) -> None:
    if operation == _PLUS:
        for i in range(n):
            r[to, i] = r[a, i] + r[b, i]
    elif operation == _MINUS:
        for i in range(n):
            r[to, i] = r[a, i] - r[b, i]
    elif operation == _TIMES:
        for i in range(n):
            r[to, i] = r[a, i] * r[b, i]
    elif operation == _OVER:
        for i in range(n):
            r[to, i] = r[a, i] / r[b, i]
    elif operation == _SCALE:
        for i in range(n):
            product = r[a, i] * r[b, i]
            r[to, i] = 0.0 if r[a, i] == 0 else product
    elif operation == _EXP:
        for i in range(n):
            r[to, i] = _exp(r[a, i])
    elif operation in (_SIN, _COS):
        for i in range(n):
            r[to, i] = _sine(r[a, i], operation - _SIN)
        for i in range(n):
            if abs(r[a, i]) > _LARGEST_ANGLE:
                r[to, i] = np.sin(r[a, i]) if operation == _SIN else np.cos(r[a, i])
    else:
        for i in range(n):
            r[to, i] = _other(operation, r[a, i], r[b, i])


@kernel()
def _other(operation: int, x: float, y: float) -> float:
    """These take so long, or are so rare, that choosing them for each row costs little."""
    if operation == _LOG:
        return float(np.log(x))
    if operation in (_MIN, _MAX):
        return float(np.minimum(x, y) if operation == _MIN else np.maximum(x, y))
    if operation <= _SIGN:
        return float((np.sqrt(x), np.abs(x), np.sign(x))[operation - _SQRT])
    if operation <= _TAN:
        return float(np.tanh(x) if operation == _TANH else np.tan(x))
    if operation <= _ACOS:
        return float(np.arcsin(x) if operation == _ASIN else np.arccos(x))
    if operation <= _SINH:
        return float(np.arctan(x) if operation == _ATAN else np.sinh(x))
    if operation == _COSH:
        return float(np.cosh(x))
    return float(np.log2(x) if operation == _LOG2 else np.log10(x))


@kernel(inline=True)
def _read(X: Array, column: Place, rows: Indices, is_run: bool, r: Array, to: Place) -> None:
    """A `run` of rows follows on from its first, and can be copied many at a time."""
    if is_run and X.shape[1] == 1:
        values, first = X.flat, np.uint64(rows[0])
        for i in range(np.uint64(len(rows))):
            r[to, i] = values[first + i]
    else:
        for i in range(np.uint64(len(rows))):
            r[to, i] = X[np.uint64(rows[i]), column]


@kernel(inline=True)
def _execute(
    code: Array, w: Array, X: Array, rows: Indices, is_run: bool, is_new: bool, r: Array
) -> None:
    """Fill the registers r for a block. What depends on no column stays, unless w `is_new`."""
    n = np.uint64(len(rows))  # Unsigned indices spare numba's checks.
    for line in range(np.uint64(len(code))):
        operation, varies = int(code[line, 0]), code[line, 3] != 0
        if operation == _RESULT or not (varies or is_new):
            continue
        a, b = np.uint64(code[line, 1]), np.uint64(code[line, 2])
        if operation <= _WEIGHT:
            r[line, 0] = code[line, 1] if operation == _NUMBER else w[a]
        elif operation == _COLUMN:
            _read(X, a, rows, is_run, r, line)
        elif operation == _POWER:
            _raise(r, line, a, b, n if varies else np.uint64(1), not code[b, 3])
        else:
            _operate(operation, r, line, a, b, n if varies else np.uint64(1))
        if not varies:
            value = r[line, 0]
            for i in range(n):
                r[line, i] = value


@kernel(PROGRAM.signature, borrows=True)
def execute(code: Array, w: Array, X: Array, rows: Indices, r: Array, results: Array) -> None:
    """Each result, at each row of X. `rows` counts them, and r has a register for each line."""
    for first in range(0, len(rows), BLOCK):
        block = rows[first : first + BLOCK]
        _execute(code, w, X, block, True, first == 0, r)
        for result in range(len(results)):
            line = len(code) - len(results) + result
            register, guard = int(code[line, 1]), int(code[line, 2])
            for i in range(len(block)):
                is_defined = guard < 0 or np.isfinite(r[guard, i])
                results[result, first + i] = r[register, i] if is_defined else np.nan


@kernel(vector=True)
def _squares(h: Array, y: Array, factor: float, share: float, slopes: Array) -> float:
    """These rows' part of the risk, and of its slope in each output."""
    total = 0.0
    for i in range(len(y)):
        error = h[i] - y[i]
        total += (share * error) * error
        slopes[i] = 2 * factor * share * error
    return factor * total


@kernel(vector=True)
def _dot(r: Array, a: Place, b: Place, n: int) -> float:
    total = 0.0
    for i in range(np.uint64(n)):
        total += r[a, i] * r[b, i]
    return total


@kernel(MODEL_PASS.signature, borrows=True)
def model_pass(
    code: Array,
    value: Pointwise,
    slope: Pointwise,
    square: float,
    c: float,
    X: Array,
    y: Array,
    rows: Indices,
    w: Array,
    g: Array,
    r: Array,
) -> float:
    """A typed model's mean loss over these rows. Its gradient goes into g, unless that is empty.

    The code gives the output, and then any derivatives. A loss that is a multiple of the squared
    error has that as `square`, and needs no call for each row.
    """
    first_result, slopes = len(code) - len(g) - 1, np.uint64(len(code) - 1)
    h, share, loss = np.uint64(code[first_result, 1]), 1 / len(rows), 0.0
    is_whole = len(rows) == len(y)
    for j in range(len(g)):
        g[j] = 0.0
    for first in range(0, len(rows), BLOCK):
        block = rows[first : first + BLOCK]
        _execute(code, w, X, block, is_whole, first == 0, r)
        if square and is_whole:
            loss += _squares(r[h], y[first : first + BLOCK], square, share, r[slopes])
        else:
            for i in range(len(block)):
                output, wanted = r[h, i], y[block[i]]
                loss += share * value(output, wanted, c) + 0 * output
                if len(g):
                    r[slopes, i] = share * slope(output, wanted, c) + 0 * output
        for j in range(len(g)):
            g[j] += _dot(r, slopes, np.uint64(code[first_result + 1 + j, 1]), len(block))
    return loss


@kernel(VECTOR(MATRIX, POINTWISE, POINTWISE, REAL, REAL, MATRIX, VECTOR, MATRIX, MATRIX))
def model_risks(
    code: Array,
    value: Pointwise,
    slope: Pointwise,
    square: float,
    c: float,
    X: Array,
    y: Array,
    w: Array,
    g: Array,
) -> Array:
    """The mean loss at each row of w, with its gradient in g if that has columns."""
    risks, rows = np.empty(len(w)), np.arange(len(y))
    r = np.empty((len(code), min(BLOCK, len(y))))
    for t in range(len(w)):
        risks[t] = model_pass(code, value, slope, square, c, X, y, rows, w[t], g[t], r)
    return risks
