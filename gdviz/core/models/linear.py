"""The linear model: h(x) = w·x over a feature map. With several outputs, each has its own w."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array, floats
from gdviz.core.data import Data, Variable
from gdviz.core.models.features import FeatureMap
from gdviz.core.models.model import MODEL_CHOICES, Model, Notation
from gdviz.core.models.settings import ModelSettings
from gdviz.text import Message, column_title, listed


class LinearModel(Model):
    """The weights go output by output, each one's intercept first."""

    title, takes = Message("a linear model"), MODEL_CHOICES
    notation = Notation("wᵀx", "ʷᵀˣ", "x")

    def __init__(self, training: Data, settings: ModelSettings, outputs: int) -> None:
        super().__init__(training, settings, outputs)
        self.intercept, self.standardized = bool(settings.intercept), bool(settings.standardize)
        self.map = FeatureMap.fitted(training, settings)
        self.notes, self._columns = tuple(_notes(self.map)), training.variables
        names = self.map.names
        self.parameters = tuple(
            name if outputs == 1 else f"{name} [{output + 1}]"
            for output in range(outputs)
            for name in names
        )
        self.symbols = tuple(f"w{j + (not self.intercept)}" for j in range(len(self.parameters)))
        has_formula = any(tree.kind != "column" for _, tree in training.features)
        has_text = any(one.categories for one in training.variables)
        self.is_straight = settings.degree == 1 and not (has_formula or has_text)
        # A log against a log should look straight, so formulas make the plot's axes.
        self._plots_formulas = has_formula and len(self.map.bases) <= len(self.variables)
        if self._plots_formulas:
            self.variables = tuple(Variable(base.name) for base in self.map.bases)

    @staticmethod
    def is_asked_for(settings: ModelSettings) -> bool:
        return True

    @property
    def spared(self) -> NDArray[np.bool_]:
        return np.tile([not product for product in self.map.products], self.outputs)

    def read(self, inputs: Array) -> Array:
        return self.map.design(inputs)

    def predict(self, X: Array, weights: Array) -> Array:
        return X @ (weights if self.outputs == 1 else weights.reshape(self.outputs, -1).T)

    def derivatives(self, X: Array, weights: Array) -> tuple[Array, Array]:
        if self.outputs == 1:
            return X @ weights, X
        return self.predict(X, weights), floats(np.kron(np.eye(self.outputs)[None], X[:, None]))

    def coefficients(self, weights: Array) -> Array:
        by_output = weights.reshape(*weights.shape[:-1], self.outputs, -1)
        return self.map.coefficients(by_output).reshape(weights.shape)

    def coordinates(self, inputs: Array) -> Array:
        if not self._plots_formulas:
            return inputs
        return np.column_stack([base.values(inputs) for base in self.map.bases])

    def read_coordinates(self, coordinates: Array) -> Array:
        if not self._plots_formulas:
            return super().read_coordinates(coordinates)
        return self.map.design_of_bases(list(coordinates.T), len(coordinates))

    def rank_caveat(self) -> Message | None:
        """Why no exact optimum can be given in these powers, with the cure."""
        if not self.map.crowded:
            return None
        name, centre = self.map.crowded[0]
        if not centre:
            return Message(
                "Floating point cannot tell the powers of “{name}” apart, so this optimum is not "
                "exact. Lower the degree.",
                name=column_title(name),
            )
        needs_brackets = any(name == one.name for one in self._columns) and not name.isidentifier()
        term = f"[{name}]" if needs_brackets else name
        return Message(
            "Floating point cannot tell the powers of “{name}” apart, so this optimum is not "
            "exact. Take the feature {formula} in its place.",
            name=column_title(name),
            formula=f"{term} {'-' if centre > 0 else '+'} {abs(centre):.15g}",
        )


def _notes(features: FeatureMap) -> Iterator[Message]:
    if features.dropped:
        yield Message("Dropped as constant or repeated: {names}.", names=listed(features.dropped))
    for base in features.bases:
        if base.centre:
            yield Message(
                "Floating point cannot tell the powers of “{name}” apart, so the weights are those "
                "of the powers of {centred}.",
                name=column_title(base.name),
                centred=base.centred_name,
            )
