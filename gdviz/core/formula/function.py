"""A typed function as something to minimize."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, floats
from gdviz.core.formula.bytecode import bytecode, folded
from gdviz.core.formula.derivatives import derivative
from gdviz.core.formula.presets import PRESETS
from gdviz.core.formula.syntax import Node, parse, typeset
from gdviz.core.losses import half_squared_slope
from gdviz.core.objective import Objective, Optimum, Terms


class Function(Objective):
    def __init__(self, text: str) -> None:
        written = parse(text)
        tree = folded(written)
        self.target = typeset(text)
        self.k = tree.weights
        self.features = ("w1", "w2")[: self.k]
        shape = list(_postfix(written))
        same = (p for p in PRESETS.values() if list(_postfix(parse(p.text))) == shape)
        self.preset = next(same, None)
        self._value = bytecode([tree])
        # The slope of log(w1) exists for w1 < 0 too, so the function as typed guards it.
        self._gradient = bytecode([derivative(tree, j) for j in range(self.k)], guard=tree)

    def risks(self, weights: Array) -> Array:
        from gdviz.core.kernels.interpreter import values

        return values(self._value, floats(weights))

    def gradient(self, weights: ArrayLike) -> Array:
        from gdviz.core.kernels.interpreter import execute

        gradient = np.empty(self.k)
        execute(self._gradient, self.vector(weights), gradient)
        return gradient

    def surface(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        points = np.stack(np.meshgrid(us, vs), axis=-1)[..., list(axes)]
        return self.risks(points.reshape(-1, 2)).reshape(len(vs), len(us))

    def terms(self, *, compact: bool) -> Terms:
        from gdviz.core.kernels.interpreter import execute
        from gdviz.core.kernels.jit import pointer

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
