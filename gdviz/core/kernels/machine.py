"""A stack machine that evaluates typed functions. A program's rows are (operation, value)."""

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.kernels.jit import FIELD, MATRIX, VECTOR, kernel

OPERATIONS = (
    *("number", "weight", "result", "guard", "+", "-", "*", "/", "^"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"),
    *("exp", "log", "log2", "log10", "sqrt", "abs", "sign"),
)
_NUMBER, _WEIGHT, _RESULT, _GUARD, _FIRST_OPERATOR, _FIRST_FUNCTION = 0, 1, 2, 3, 4, 9


@kernel()
def _operator(index: int, a: float, b: float) -> float:
    if index == 4:
        return a * a if b == 2 else float(np.power(a, b))
    return (a + b, a - b, a * b, a / b)[index]


@kernel()
def _function(index: int, x: float) -> float:
    """In the order of OPERATIONS. Computing three and keeping one is cheap, and short."""
    if index < 3:
        return float((np.sin(x), np.cos(x), np.tan(x))[index])
    if index < 6:
        return float((np.arcsin(x), np.arccos(x), np.arctan(x))[index - 3])
    if index < 9:
        return float((np.sinh(x), np.cosh(x), np.tanh(x))[index - 6])
    if index < 13:
        return float((np.exp(x), np.log(x), np.log2(x), np.log10(x))[index - 9])
    return float((np.sqrt(x), np.abs(x), np.sign(x))[index - 13])


@kernel(FIELD.signature)
def execute(program: Array, w: Array, results: Array) -> None:
    """`result` pops into results[value]. `guard` makes all NaN if the top is not finite."""
    stack, top = np.empty(len(program)), -1
    for line in range(len(program)):
        operation, value = int(program[line, 0]), program[line, 1]
        if operation in (_NUMBER, _WEIGHT):
            top += 1
            stack[top] = value if operation == _NUMBER else w[int(value)]
        elif operation >= _FIRST_FUNCTION:
            stack[top] = _function(operation - _FIRST_FUNCTION, stack[top])
        elif operation >= _FIRST_OPERATOR:
            top -= 1
            stack[top] = _operator(operation - _FIRST_OPERATOR, stack[top], stack[top + 1])
        elif operation == _RESULT:
            results[int(value)] = stack[top]
            top -= 1
        elif not np.isfinite(stack[top]):
            results[:] = np.nan
            return


@kernel(VECTOR(MATRIX, MATRIX))
def values(program: Array, weights: Array) -> Array:
    results = np.empty(len(weights))
    for i in range(len(weights)):
        execute(program, weights[i], results[i : i + 1])
    return results
