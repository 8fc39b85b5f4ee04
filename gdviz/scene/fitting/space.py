"""The coordinates in which the fit plot shows a model's inputs."""

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.data.data import Variable
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.linear import LinearFit


class Space:
    """The columns that it reads, or its formulas: a log against a log should look straight."""

    def __init__(self, fit: Fit) -> None:
        self._fit, self.variables = fit, fit.data.variables
        self._map = fit.map if isinstance(fit, LinearFit) else None
        has_formula = any(tree.kind != "column" for _, tree in fit.data.features)
        if self._map and has_formula and len(self._map.bases) <= len(self.variables):
            self.variables = tuple(Variable(base.name) for base in self._map.bases)
        else:
            self._map = None
        self.has_classes = fit.loss.classifies
        self.is_flat = len(self.variables) <= (2 if fit.loss.classifies else 1)
        """Otherwise the predictions stand in for the inputs."""
        plain = len(self.variables) == 1 and not has_formula and not self.variables[0].categories
        self.is_draggable = plain and fit.data.target_is_column

    def coordinates(self, inputs: Array) -> Array:
        return (
            np.column_stack([base.values(inputs) for base in self._map.bases])
            if self._map
            else inputs
        )

    def read(self, coordinates: Array) -> Array:
        """As the model reads them."""
        with np.errstate(all="ignore"):
            if self._map:
                return self._map.design_of_bases(list(coordinates.T), len(coordinates))
            last = np.array([len(one.categories) - 1 for one in self.variables])
            return self._fit.read(
                np.where(last < 0, coordinates, np.clip(np.rint(coordinates), 0, abs(last)))
            )
