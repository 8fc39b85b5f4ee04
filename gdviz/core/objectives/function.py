"""A typed function as something to minimize."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, floats
from gdviz.core.formula.bytecode import bytecode, folded
from gdviz.core.formula.derivatives import derivative
from gdviz.core.formula.syntax import Node, parse, typeset
from gdviz.core.objectives.objective import Batches, Objective, Optimum, Update
from gdviz.core.objectives.presets import PRESETS
from gdviz.text import Message


class Function(Objective):
    chart_title, reference = Message("Value by iteration"), Message("Known minimum")

    def __init__(self, text: str) -> None:
        written = parse(text)
        tree = folded(written)
        self.title = Message("f = {formula}", formula=typeset(text))
        self.symbols = self.parameters = ("w1", "w2")[: tree.weights]
        postfix = list(_postfix(written))
        same = (p for p in PRESETS.values() if list(_postfix(parse(p.text))) == postfix)
        self.preset = next(same, None)
        self.home = self.preset.frame if self.preset else None
        self._value = bytecode([tree])
        self.work = 10 * len(self._value)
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

    def take_steps(self, batches: Batches | None, update: Update, weights: Array) -> int:
        from gdviz.core.kernels.interpreter import execute
        from gdviz.core.kernels.loop import descend_formula

        return descend_formula(execute, self._gradient, *update, self.ceiling, weights)

    def solve(self) -> Optimum:
        if self.preset is None or not self.preset.minima:
            return Optimum(np.zeros(self.k), math.nan, False, 0.0, exists=False)
        first, *others = self.preset.minima
        return Optimum(floats(first), 0.0, not others, 0.0, others=tuple(others))


def _postfix(node: Node) -> Iterator[tuple[str, float]]:
    for argument in node.arguments:
        yield from _postfix(argument)
    yield node.kind, node.value
