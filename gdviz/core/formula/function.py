"""A typed function as something to minimize."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, floats
from gdviz.core.formula.derivatives import derivatives
from gdviz.core.formula.presets import PRESETS
from gdviz.core.formula.syntax import MAX_POWER, Node, parse, refuse_at, typeset
from gdviz.core.losses import half_squared_slope
from gdviz.core.objective import Objective, Optimum, Terms
from gdviz.text import Message

# The machine's operation that ends a tree, and that operation's value.
Ending = tuple[str, int]


class Function(Objective):
    def __init__(self, text: str) -> None:
        written = parse(text)
        tree = _folded(written)
        self.target = typeset(text)
        self.k = tree.weights
        self.features = ("w1", "w2")[: self.k]
        shape = list(_postfix(written))
        same = (p for p in PRESETS.values() if list(_postfix(parse(p.text))) == shape)
        self.preset = next(same, None)
        self._value = _program((tree, ("result", 0)))
        # The slope of log(w1) exists for w1 < 0 too, so the function as typed guards it.
        slopes = [(slope, ("result", j)) for j, slope in enumerate(derivatives(tree))]
        self._gradient = _program((tree, ("guard", 0)), *slopes)

    def risks(self, weights: Array) -> Array:
        from gdviz.core.kernels.machine import values

        return values(self._value, floats(weights))

    def gradient(self, weights: ArrayLike) -> Array:
        from gdviz.core.kernels.machine import execute

        gradient = np.empty(self.k)
        execute(self._gradient, self.vector(weights), gradient)
        return gradient

    def surface(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        points = np.stack(np.meshgrid(us, vs), axis=-1)[..., list(axes)]
        return self.risks(points.reshape(-1, 2)).reshape(len(vs), len(us))

    def terms(self, *, compact: bool) -> Terms:
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.machine import execute

        return Terms(pointer(half_squared_slope), execute, self._gradient, np.empty(0), 0.0)

    def solve(self) -> Optimum:
        if self.preset is None or not self.preset.minima:
            return Optimum(np.zeros(self.k), math.nan, False, 0.0, exists=False)
        first, *others = self.preset.minima
        return Optimum(floats(first), 0.0, not others, 0.0, others=tuple(others))


def _postfix(node: Node) -> Iterator[tuple[str, float]]:
    for argument in node.arguments:
        yield from _postfix(argument)
    yield node.kind, node.value


def _program(*parts: tuple[Node, Ending]) -> Array:
    from gdviz.core.kernels.machine import OPERATIONS

    lines = (line for tree, ending in parts for line in (*_postfix(tree), ending))
    return floats([(OPERATIONS.index(kind), value) for kind, value in lines])


def _folded(node: Node) -> Node:
    """With each constant part worked out, and absurd ones refused."""
    from gdviz.core.kernels.machine import values

    node = replace(node, arguments=tuple(map(_folded, node.arguments)))
    if node.kind != "weight" and all(argument.kind == "number" for argument in node.arguments):
        value = float(values(_program((node, ("result", 0))), np.zeros((1, 1)))[0])
        if not math.isfinite(value):
            refuse_at(node.position, Message("this number is too large, or undefined."))
        return Node("number", value=value)
    last = node.arguments[-1] if node.arguments else node
    if node.kind == "^" and last.kind == "number" and abs(last.value) > MAX_POWER:
        refuse_at(node.position, Message("a power may be at most {most}.", most=MAX_POWER))
    if node.kind == "/" and last.kind == "number" and last.value == 0:
        refuse_at(node.position, Message("this divides by zero."))
    return node
