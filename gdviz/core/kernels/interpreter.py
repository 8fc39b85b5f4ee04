"""Evaluates a formula. Each row of its bytecode is (operation, a, b), and fills one register."""

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.kernels.jit import PROGRAM, kernel

OPERATIONS = (
    *(
        "number",
        "weight",
        "column",
        "result",
        "guard",
        "+",
        "-",
        "*",
        "/",
        "scale",
        "^",
        "min",
        "max",
    ),
    *("sin", "cos", "exp", "log", "sqrt", "abs", "sign", "tanh"),
    *("tan", "asin", "acos", "atan", "sinh", "cosh", "log2", "log10"),
)
_NUMBER, _WEIGHT, _COLUMN, _RESULT, _GUARD, _FIRST_OPERATOR, _FIRST_FUNCTION = 0, 1, 2, 3, 4, 5, 13


@kernel()
def _operator(index: int, a: float, b: float) -> float:
    if index < 5:
        return (a + b, a - b, a * b, a / b, 0.0 if a == 0 else a * b)[index]
    if index == 5:
        return a if b == 1 else a * a if b == 2 else float(np.power(a, b))
    return float(np.minimum(a, b) if index == 6 else np.maximum(a, b))


@kernel()
def _function(index: int, x: float) -> float:
    """In the order of OPERATIONS. Of the rarer ones, a few are computed and one is kept."""
    if index < 2:
        return float(np.sin(x) if index == 0 else np.cos(x))
    if index < 4:
        return float(np.exp(x) if index == 2 else np.log(x))
    if index < 8:
        return float(np.tanh(x) if index == 7 else (np.sqrt(x), np.abs(x), np.sign(x))[index - 4])
    if index < 12:
        return float((np.tan(x), np.arcsin(x), np.arccos(x), np.arctan(x))[index - 8])
    return float((np.sinh(x), np.cosh(x), np.log2(x), np.log10(x))[index - 12])


@kernel(PROGRAM.signature)
def execute(code: Array, w: Array, X: Array, results: Array) -> None:
    """For every row of X at once. `result` copies register a to results[b], or NaN where the
    register that `guard` named is not finite."""
    n, guard = len(X), -1
    registers = np.empty((len(code), n))
    for line in range(len(code)):
        operation, a, b = int(code[line, 0]), int(code[line, 1]), int(code[line, 2])
        if operation in (_NUMBER, _WEIGHT):
            registers[line] = code[line, 1] if operation == _NUMBER else w[a]
        elif operation >= _FIRST_FUNCTION:
            for i in range(n):
                registers[line, i] = _function(operation - _FIRST_FUNCTION, registers[a, i])
        elif operation >= _FIRST_OPERATOR:
            index = operation - _FIRST_OPERATOR
            for i in range(n):
                registers[line, i] = _operator(index, registers[a, i], registers[b, i])
        elif operation == _COLUMN:
            for i in range(n):
                registers[line, i] = X[i, a]
        elif operation == _RESULT:
            for i in range(n):
                defined = guard < 0 or np.isfinite(registers[guard, i])
                results[b, i] = registers[a, i] if defined else np.nan
        else:
            guard = a
