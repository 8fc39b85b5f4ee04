"""A fit from the caller's own arrays."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gdviz.api.arrays import table_of
from gdviz.core.arguments import require
from gdviz.core.data.data import Recipe
from gdviz.core.losses.losses import LOSSES
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.problem import fit_of
from gdviz.experiment.columns.modelling import data_of, select_columns
from gdviz.experiment.settings.whole import Settings
from gdviz.text import listed


def Problem(
    X: object,
    y: object,
    loss: str = "squared",
    *,
    intercept: bool = True,
    standardize: bool = False,
    constant: float | None = None,
    features: Sequence[str] | None = None,
    target: str | None = None,
    positive: str | float | None = None,
    degree: int = 1,
    penalty: str = "none",
    strength: float = 0.1,
    validation: float = 0.0,
    split: str = "random",
    model: str | None = None,
    centre: bool = True,
) -> Fit:
    """f(w) = the mean loss over the rows of X and y, plus any penalty.

    They may be arrays, lists, Series or DataFrames. A row that lacks a value is left out.
    """
    recipe = Recipe(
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
        centre=centre,
    )
    classifies = LOSSES[loss].classifies
    require(positive is None or classifies, "With positive, the loss", "logistic or hinge", loss)
    table = table_of(X, y, features, target)
    if isinstance(positive, bool | np.bool_) and table.columns[-1].numeric:
        positive = int(positive)
    *names, last = (column.name for column in table.columns)
    asked = Settings(
        target=last,
        features=tuple(names),
        loss=loss,
        positive=None if positive is None else str(positive),
        model=model,
    )
    data = data_of(*select_columns(table, asked, all_features=True))
    fit = fit_of(replace(data, skipped=len(table.lines) - len(data.outputs)), recipe)
    reads = bool(data.variables or not names)
    require(reads, "model", f"a formula of the columns ({listed(names)})", model)
    return fit
