"""What a model's weights make of some examples."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.losses.examples import Examples
from gdviz.core.models.model import Model


@dataclass(frozen=True, eq=False)
class WorkedExamples:
    rows: Indices
    derivatives: Array
    """Of the outputs h, with the weights along the last axis. For a linear model they are x."""
    y: Array
    h: Array
    slopes: Array
    """Of the loss, in each output."""

    @staticmethod
    def of(model: Model, examples: Examples, rows: Indices, weights: Array) -> "WorkedExamples":
        some = examples if len(rows) == len(examples.y) else examples.subset(rows)
        h, derivatives = model.derivatives(some.X, weights)
        return WorkedExamples(rows, derivatives, some.y, h, some.slopes(h))

    def gradients(self, part: slice = slice(None)) -> Array:
        """A row for each example."""
        terms = self.slopes[part, ..., None] * self.derivatives[part]
        return terms if terms.ndim == 2 else terms.sum(axis=1)

    def total(self, part: slice = slice(None), over: int = 1) -> Array:
        """The sum of the gradients, each divided by `over` first so that it cannot overflow."""
        return np.tensordot(self.slopes[part] / over, self.derivatives[part], self.slopes.ndim)

    @property
    def mean_gradient(self) -> Array:
        return self.total(over=len(self.rows))
