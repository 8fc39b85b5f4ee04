"""A typed function as something to minimize."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arguments import require
from gdviz.core.arrays import Array, floats
from gdviz.core.formula.bytecode import bytecode, evaluate, folded
from gdviz.core.formula.derivatives import derivative, second_derivatives
from gdviz.core.formula.syntax import Node, parse, refuse_unknown, typeset
from gdviz.core.objectives.objective import Objective
from gdviz.core.objectives.presets import PRESETS
from gdviz.core.structures.optimum import Optimum
from gdviz.text import Message, Refusal, listed

_SYMBOLS = (("w1", "w2"), ("x", "y"), ("w",))
_LONGEST_BARE_NAME = 3
_OTHER_STARTS = ((-2.5, 3.0), (1.5, 1.0), (0.4, 0.7), (4.0, 6.0), (-1.5, -2.0))


class Function(Objective):
    chart_title, reference = Message("Value by iteration"), Message("Known minimum")
    takes_noise = True

    def __init__(self, text: str) -> None:
        require(isinstance(text, str), "A function", 'text, such as "w1^2 + w2^2"', text)
        self.text = text
        written, self.symbols = weights_of(text)
        tree = folded(written)
        self.title = Message("f = {formula}", formula=typeset(text))
        self.parameters = self.symbols
        self.penalty = np.zeros((2, self.k))
        postfix = list(_postfix(written))
        same = (p for p in PRESETS.values() if list(_postfix(weights_of(p.text)[0])) == postfix)
        self.preset = next(same, None)
        self.home = self.preset.frame if self.preset else None
        self._value = bytecode([tree])
        self.work = 60 + 20 * len(self._value)
        # The slope of log(w1) exists for w1 < 0 too, so the function as typed guards it.
        self._hessian = bytecode(second_derivatives(tree, self.k, "column"), guard=tree)
        self.gradient_code = bytecode(
            [derivative(tree, j, "column") for j in range(self.k)], guard=tree
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Function, (self.text,)

    def __repr__(self) -> str:
        return f"<Function: {self.title}>"

    @property
    def other_starts(self) -> list[Array]:
        return [floats(point[: self.k]) for point in _OTHER_STARTS]

    def risks(self, weights: Array) -> Array:
        return np.asarray(evaluate(self._value, np.zeros(0), weights)[0])

    def gradient(self, weights: ArrayLike) -> Array:
        return np.asarray(self.gradients(self.vector(weights)[None])[0])

    def gradients(self, weights: Array) -> Array:
        return evaluate(self.gradient_code, np.zeros(0), weights, self.k).T

    def hessian(self, weights: Array) -> Array:
        return evaluate(self._hessian, np.zeros(0), weights[None], self.k**2).reshape(
            self.k, self.k
        )

    def misses(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        """By the gradient's length, against the start's if under 1: a plateau is no arrival."""
        gradients = self.gradients(np.vstack([start, weights])).T
        with np.errstate(all="ignore"):
            lengths = np.hypot.reduce(np.abs(gradients))
            return np.asarray(np.fmin(lengths[1:] / (min(lengths[0], 1.0) or 1.0) / 1e-4, 1e300))

    def solve(self) -> Optimum:
        if self.preset is None or not self.preset.minima:
            return Optimum(np.zeros(self.k), math.nan, False, 0.0, exists=False)
        first, *others = self.preset.minima
        return Optimum(floats(first), 0.0, not others, 0.0, others=tuple(others))


def weights_of(text: str) -> tuple[Node, tuple[str, ...]]:
    """The tree, which reads a point as a row of columns, and the names of its weights."""
    tree = parse(text)
    if not (names := tree.names()):
        raise Refusal("The function must use w1, or w1 and w2.")
    if tree.name and len(tree.name) > _LONGEST_BARE_NAME:  # It was meant as a preset's name.
        refuse_unknown(tree, tuple(PRESETS))
    usual = {name: name.name.lower().replace("₁", "1").replace("₂", "2") for name in names}
    if family := next((one for one in _SYMBOLS if set(usual.values()) <= set(one)), None):
        used, symbols = usual, family[: 1 + max(map(family.index, usual.values()))]
    else:
        used = {name: name.name for name in names}
        symbols = tuple(sorted(set(used.values()), key=lambda name: (name.casefold(), name)))
    if len(symbols) > 2:
        raise Refusal(
            "A function has one or two weights, and this one has {count}: {names}.",
            count=len(symbols),
            names=listed(symbols),
        )
    return tree.bound(lambda name: Node("column", value=symbols.index(used[name]))), symbols


def _postfix(node: Node) -> Iterator[tuple[str, float]]:
    for argument in node.arguments:
        yield from _postfix(argument)
    yield node.kind, node.value
