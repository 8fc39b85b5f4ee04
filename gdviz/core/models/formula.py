"""A typed model, such as a*exp(b*time)."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from gdviz.core.arrays import WORK_PER_CHUNK, Array, floats
from gdviz.core.data import Data
from gdviz.core.formula.bytecode import bytecode, evaluate, folded
from gdviz.core.formula.derivatives import derivative, second_derivatives
from gdviz.core.formula.syntax import Node, parse, refuse_unknown
from gdviz.core.losses.examples import Examples
from gdviz.core.losses.losses import LOSSES
from gdviz.core.models.model import Model, Notation
from gdviz.core.models.settings import ModelSettings
from gdviz.progress import blocks
from gdviz.text import Message, Refusal, listed

MAX_WEIGHTS = 12
_START_SIZES = (1.0, 0.5, 0.1, -0.1, 1e-2, -1e-2, 1e-3, 1e-4, 1e-6, -1.0, 10.0)


class FormulaModel(Model):
    title = Message("a typed model")

    def __init__(self, training: Data, settings: ModelSettings, outputs: int) -> None:
        super().__init__(training, settings, outputs)
        self._tree, self.symbols = _bound(
            settings.formula or "", [one.name for one in self.variables]
        )
        self.parameters, self.notation = self.symbols, Notation(formula=settings.formula)
        if self.k > 1 and not self.variables:
            raise Refusal(
                "The model reads no column: {names} would all be weights.",
                names=listed(self.symbols),
            )
        slopes = (derivative(self._tree, j) for j in range(self.k))
        self.value_code = bytecode([self._tree])
        self.derivative_code = bytecode([self._tree, *slopes], guard=self._tree)
        """It gives the output, and then its derivative in each weight."""

    @staticmethod
    def is_asked_for(settings: ModelSettings) -> bool:
        return settings.formula is not None

    @staticmethod
    def objection(settings: ModelSettings) -> Refusal | None:
        if settings.degree > 1 or settings.standardize or LOSSES[settings.loss].target.has_classes:
            return Refusal(
                "A typed model takes a regression loss, and neither a degree nor standardizing."
            )
        return None

    @staticmethod
    def names_in(settings: ModelSettings) -> list[str]:
        return [leaf.name for leaf in parse(settings.formula or "").names()]

    @property
    def work_per_row(self) -> int:
        return 4 * len(self.derivative_code)

    def read(self, inputs: Array) -> Array:
        return floats(inputs)

    def predict(self, X: Array, weights: Array) -> Array:
        return np.asarray(evaluate(self.value_code, weights, X)[0])

    def derivatives(self, X: Array, weights: Array) -> tuple[Array, Array]:
        h, *slopes = evaluate(self.derivative_code, weights, X, self.k + 1)
        return h, np.column_stack(slopes)

    def bend(self, X: Array, weights: Array, slopes: Array) -> Array:
        bends = evaluate(self._bend_code, weights, X, self.k**2) @ slopes
        return bends.reshape(self.k, self.k)

    def starts(self) -> Array:
        """At zeros a weight seldom has a slope. Weights that play the same part start apart."""
        return np.outer(_START_SIZES, 1 + np.arange(self.k) / 4).round(8)

    @cached_property
    def _bend_code(self) -> Array:
        return bytecode(second_derivatives(self._tree, self.k))

    def mean_losses(self, examples: Examples, weights: Array) -> Array:
        from gdviz.core.kernels.interpreter import execute
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.risk import model_risk

        risks, value, X, y = (
            np.empty(len(weights)),
            pointer(examples.loss.value),
            examples.X,
            examples.y,
        )
        for part in blocks(len(weights), WORK_PER_CHUNK // (self.work_per_row * len(y))):
            some = floats(weights[part])
            risks[part] = model_risk(execute, self.value_code, value, X, y, examples.constant, some)
        return risks


def _bound(text: str, columns: Sequence[str]) -> tuple[Node, tuple[str, ...]]:
    """Names that are not columns are the weights, in alphabetical order."""
    tree, places = parse(text), {name.casefold(): j for j, name in enumerate(columns)}
    others = [name for name in tree.names() if name.name.casefold() not in places]
    for name in others:
        if name.kind == "quoted":
            refuse_unknown(name, columns)
    weights = tuple(
        sorted({name.name for name in others}, key=lambda name: (name.casefold(), name))
    )
    if not 1 <= len(weights) <= MAX_WEIGHTS:
        raise Refusal(
            "A model needs from 1 to {most} weights: names that are not columns, such as a.",
            most=MAX_WEIGHTS,
        )

    def meaning(name: Node) -> Node:
        if name.name in weights:
            return Node("weight", value=weights.index(name.name))
        return Node("column", value=places[name.name.casefold()])

    return folded(tree.bound(meaning)), weights
