"""A fit from the caller's own arrays."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gdviz.api.arrays import table_of
from gdviz.core.arguments import require
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import STRENGTH
from gdviz.core.models.choosing import check_model
from gdviz.core.objectives.fit import Fit
from gdviz.experiment.columns.modelling import data_of, select_columns
from gdviz.experiment.settings.whole import PART_OF, SETTINGS, Asked
from gdviz.text import listed, require_choice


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
    **others: object,
) -> Fit:
    """f(w) = the mean loss over the rows of X and y, plus any penalty.

    They may be arrays, lists, Series or DataFrames. A row that lacks a value is left out.
    """
    require_choice(loss, LOSSES)
    own = LOSSES[loss].constant
    constants = {STRENGTH.name: strength} | (
        {own.name: constant} if own and constant is not None else {}
    )
    for name, value in {
        "intercept": intercept,
        "standardize": standardize,
        "centre": centre,
    }.items():
        SETTINGS[name].check(name, value)
    asked = Asked.of(
        loss=loss,
        intercept=bool(intercept),
        standardize=bool(standardize),
        degree=degree,
        centre=bool(centre),
        penalty=penalty,
        validation=validation,
        split=split,
        formula=model,
        constants=tuple(sorted(constants.items())),
    )
    for name in others:
        require(PART_OF.get(name) == "model", "An option", "one of the model's settings", name)
    asked = asked.having(**others)
    check_model(asked.model)
    has_classes = LOSSES[loss].target.has_classes
    require(positive is None or has_classes, "With positive, the loss", "logistic or hinge", loss)
    table = table_of(X, y, features, target)
    if isinstance(positive, bool | np.bool_) and table.columns[-1].numeric:
        positive = int(positive)
    *names, last = (column.name for column in table.columns)
    asked = asked.having(
        target=last, features=tuple(names), positive=None if positive is None else str(positive)
    )
    data = data_of(*select_columns(table, asked, all_features=True))
    fit = Fit(replace(data, skipped=len(table.lines) - len(data.outputs)), asked.model)
    reads = bool(data.variables or not names)
    require(reads, "model", f"a formula of the columns ({listed(names)})", model)
    return fit
