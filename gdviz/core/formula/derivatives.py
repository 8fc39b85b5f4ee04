"""Exact derivatives of a tree, by sympy. It is handed objects, never text."""

import math
import operator
from functools import reduce
from typing import Any

from gdviz.core.formula.syntax import Node
from gdviz.progress import IMPORTING

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def derivatives(tree: Node) -> list[Node]:
    """One for each weight. Constant parts of the tree must already be single numbers."""
    with IMPORTING:
        import sympy

    weights = sympy.symbols("w1 w2")
    # sympy's own abs and sign would bring in complex parts and delta functions.
    sign = type("sign", (sympy.Function,), {"fdiff": lambda *_: sympy.S.Zero})
    size = type("abs", (sympy.Function,), {"fdiff": lambda self, _=1: sign(self.args[0])})
    special: dict[str, Any] = {
        **_OPERATORS,
        "^": operator.pow,
        "abs": size,
        "sign": sign,
        "log2": lambda x: sympy.log(x) / math.log(2),
        "log10": lambda x: sympy.log(x) / math.log(10),
    }

    def expression(node: Node) -> Any:
        if node.kind == "weight":
            return weights[int(node.value)]
        if node.kind == "number":
            return sympy.Float(node.value)
        arguments = [expression(argument) for argument in node.arguments]
        if node.kind == "^" and arguments[1].is_Float and float(arguments[1]).is_integer():
            arguments[1] = sympy.Integer(int(arguments[1]))
        result = (special.get(node.kind) or getattr(sympy, node.kind))(*arguments)
        # Terms may cancel to an exact number, and towers of those grow without limit.
        return sympy.Float(_real(result)) if result.is_number else result

    function = expression(tree)
    return [_tree(function.diff(weight), weights) for weight in weights[: tree.weights]]


def _real(number: Any) -> float:
    try:
        value = float(number)
    except (TypeError, OverflowError):  # Complex, or no number at all.
        return math.nan
    return value if math.isfinite(value) else math.nan


def _tree(expression: Any, weights: tuple[Any, ...]) -> Node:
    if expression.is_Symbol:
        return Node("weight", value=weights.index(expression))
    if not expression.free_symbols:
        return Node("number", value=_real(expression))
    arguments = tuple(_tree(argument, weights) for argument in expression.args)
    name = type(expression).__name__
    if name in ("Add", "Mul"):
        return reduce(lambda a, b: Node("+" if name == "Add" else "*", (a, b)), arguments)
    return Node("^" if name == "Pow" else name, arguments)
