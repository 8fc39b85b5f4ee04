"""From the columns, in the file's units, to the design whose columns the weights multiply."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.progress import checkpoint

# scikit-learn refuses infinities, and a held-out value may be any number of spreads away.
_FARTHEST = 1e300


@dataclass(frozen=True, eq=False)
class FeatureMap:
    intercept: bool
    standardized: bool
    shift: Array
    scale: Array
    """Both have a place for the intercept, which is weight 0."""

    @staticmethod
    def fitted(inputs: Array, *, intercept: bool, standardize: bool) -> "FeatureMap":
        k = inputs.shape[1] + intercept
        shift, scale = np.zeros(k), np.ones(k)
        for j, column in enumerate(inputs.T if standardize else (), intercept):
            checkpoint()
            shift[j] = column.mean() if intercept else 0.0
            if column.min() < column.max():
                scale[j] = root_mean_square(column - column.mean())
        return FeatureMap(intercept, standardize, shift, scale)

    def design(self, inputs: Array) -> Array:
        design = np.ones((len(inputs), len(self.scale)))
        for j, column in enumerate(inputs.T, self.intercept):
            if self.standardized:
                with np.errstate(over="ignore"):
                    column = ((column - self.shift[j]) / self.scale[j]).clip(-_FARTHEST, _FARTHEST)
            design[:, j] = column
        return design

    def coefficients(self, weights: Array) -> Array:
        with np.errstate(over="ignore", invalid="ignore"):
            coefficients = weights / self.scale
            if self.intercept and self.standardized:
                coefficients[..., 0] -= coefficients @ self.shift
        return coefficients
