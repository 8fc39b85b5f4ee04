"""The one place where a fit is built."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.objectives.data import Data, Recipe, Variable, plain_features
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.linear import LinearFit
from gdviz.core.objectives.typed_model import TypedFit
from gdviz.text import Refusal


def fit_of(data: Data, recipe: Recipe) -> Fit:
    return LinearFit(data, recipe) if recipe.model is None else TypedFit(data, recipe)


def Problem(
    X: ArrayLike,
    y: ArrayLike,
    loss: str = "squared",
    *,
    intercept: bool = True,
    standardize: bool = False,
    constant: float | None = None,
    features: Sequence[str] | None = None,
    target: str = "y",
    degree: int = 1,
    penalty: str = "none",
    strength: float = 0.1,
    validation: float = 0.0,
    split: str = "random",
    model: str | None = None,
) -> Fit:
    """f(w) = the mean loss over the m rows of X, plus any penalty."""
    inputs, outputs = np.array(X, np.float64, order="F"), np.array(y, np.float64)
    if inputs.ndim != 2 or outputs.shape != inputs.shape[:1] or not len(outputs):
        raise Refusal("X must have the shape (m, d) and y the shape (m,), with m at least 1.")
    variables = tuple(map(Variable, features or (f"x{j + 1}" for j in range(inputs.shape[1]))))
    data = Data(
        inputs, outputs, variables, target, np.arange(len(outputs)) + 1, plain_features(variables)
    )
    return fit_of(
        data,
        Recipe(
            loss,
            intercept,
            standardize,
            constant,
            degree,
            penalty,
            strength,
            validation,
            split,
            model=model,
        ),
    )
