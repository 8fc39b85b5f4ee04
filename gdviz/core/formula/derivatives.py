"""Exact derivatives of a tree, by the textbook rules.

Nothing is rewritten beyond dropping zeros and ones, so a derivative overflows only where the
formula as typed does. It shares the formula's own branches, which keeps it small.
"""

from dataclasses import replace
from functools import cache

from gdviz.core.formula.syntax import Node, parse

# Each function's derivative at w1.
_SLOPES = {
    "sin": "cos(w1)",
    "cos": "-sin(w1)",
    "tan": "1 + tan(w1)^2",
    "asin": "1/sqrt(1 - w1^2)",
    "acos": "-1/sqrt(1 - w1^2)",
    "atan": "1/(1 + w1^2)",
    "sinh": "cosh(w1)",
    "cosh": "sinh(w1)",
    "tanh": "1/cosh(w1)^2",
    "exp": "exp(w1)",
    "log": "1/w1",
    "log2": "1/w1/log(2)",
    "log10": "1/w1/log(10)",
    "sqrt": "0.5/sqrt(w1)",
    "abs": "sign(w1)",
}
_ZERO, _ONE, _MINUS_ONE, _TWO = (Node("number", value=value) for value in (0.0, 1.0, -1.0, 2.0))


def derivative(tree: Node, weight: int, kind: str = "weight") -> Node:
    @cache
    def slope(node: Node) -> Node:
        if node.kind in ("weight", "column", "number", "sign"):
            return _ONE if node.kind == kind and node.value == weight else _ZERO
        if node.kind in _SLOPES:
            (inner,) = node.arguments
            return _times(_at(parse(_SLOPES[node.kind]), inner), slope(inner))
        return _of_operator(node, *map(slope, node.arguments))

    return slope(tree)


def second_derivatives(tree: Node, count: int, kind: str = "weight") -> list[Node]:
    """Row by row."""
    slopes = [derivative(tree, j, kind) for j in range(count)]
    return [derivative(slope, j, kind) for slope in slopes for j in range(count)]


def _of_operator(node: Node, da: Node, db: Node) -> Node:
    a, b = node.arguments
    if node.kind in ("+", "-"):
        return _plus(da, db if node.kind == "+" else _times(_MINUS_ONE, db))
    # Where a factor is 0, the other's slope does not count, even if infinite: w1*sqrt(w1) at 0.
    if node.kind in ("*", "scale"):
        return _plus(_times(b, da, "scale"), _times(a, db, "scale"))
    if node.kind == "/":
        top = _plus(da, _times(_MINUS_ONE, _times(node, db, "scale")))
        return top if top is _ZERO else Node("/", (top, b))
    if node.kind in ("min", "max"):  # At a tie each side has half, as |w| has slope 0 there.
        lead = Node("sign", (Node("-", (a, b) if node.kind == "max" else (b, a)),))
        shares = [Node("/", (Node(sign, (_ONE, lead)), _TWO)) for sign in "+-"]
        return _plus(_times(shares[0], da, "scale"), _times(shares[1], db, "scale"))
    lowered = Node("^", (a, Node("-", (b, _ONE))))
    by_base = _times(_times(b, lowered, "scale"), da)
    return _plus(by_base, _times(_times(node, Node("log", (a,)), "scale"), db))


def _plus(a: Node, b: Node) -> Node:
    return b if a is _ZERO else a if b is _ZERO else Node("+", (a, b))


def _times(a: Node, b: Node, kind: str = "*") -> Node:
    return _ZERO if b is _ZERO else a if b is _ONE else Node(kind, (a, b))


def _at(tree: Node, inner: Node) -> Node:
    if tree.name:
        return inner
    return replace(tree, arguments=tuple(_at(argument, inner) for argument in tree.arguments))
