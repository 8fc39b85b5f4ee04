"""Evaluates a formula. Each row of its bytecode is (operation, a, b), and fills one register."""

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.kernels.jit import MATRIX, PROGRAM, VECTOR, kernel

OPERATIONS = (
    *("number", "weight", "result", "guard", "+", "-", "*", "/", "scale", "^"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"),
    *("exp", "log", "log2", "log10", "sqrt", "abs", "sign"),
)
_NUMBER, _WEIGHT, _RESULT, _GUARD, _FIRST_OPERATOR, _FIRST_FUNCTION = 0, 1, 2, 3, 4, 10


@kernel()
def _operator(index: int, a: float, b: float) -> float:
    if index == 5:
        return a if b == 1 else a * a if b == 2 else float(np.power(a, b))
    return (a + b, a - b, a * b, a / b, 0.0 if a == 0 else a * b)[index]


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


@kernel(PROGRAM.signature)
def execute(code: Array, w: Array, results: Array) -> None:
    """`result` copies register a to results[b]. `guard` makes all NaN unless a is finite."""
    registers = np.empty(len(code))
    for line in range(len(code)):
        operation, a, b = int(code[line, 0]), code[line, 1], int(code[line, 2])
        if operation in (_NUMBER, _WEIGHT):
            registers[line] = a if operation == _NUMBER else w[int(a)]
        elif operation >= _FIRST_FUNCTION:
            registers[line] = _function(operation - _FIRST_FUNCTION, registers[int(a)])
        elif operation >= _FIRST_OPERATOR:
            index = operation - _FIRST_OPERATOR
            registers[line] = _operator(index, registers[int(a)], registers[b])
        elif operation == _RESULT:
            results[b] = registers[int(a)]
        elif not np.isfinite(registers[int(a)]):
            results[:] = np.nan
            return


@kernel(VECTOR(MATRIX, MATRIX))
def values(code: Array, weights: Array) -> Array:
    results = np.empty(len(weights))
    for i in range(len(weights)):
        execute(code, weights[i], results[i : i + 1])
    return results
