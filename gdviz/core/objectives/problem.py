"""The one place where a fit is built."""

from gdviz.core.data.data import Data, Recipe
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.linear import LinearFit
from gdviz.core.objectives.typed_model import TypedFit


def fit_of(data: Data, recipe: Recipe) -> Fit:
    return LinearFit(data, recipe) if recipe.model is None else TypedFit(data, recipe)
