"""Whether floating point can tell a column's powers apart."""

import math
from collections.abc import Sequence

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.formula.syntax import Node

# The exact solvers take a direction that is half this thin for rounding.
_THINNEST = 2e-12
_ROWS_TO_JUDGE = 1_000


def better_centre(column: Array, degree: int) -> float | None:
    """None if the powers keep their rank. Otherwise a round number amid the values."""
    if degree < 2:
        return None
    values = some_rows(column)
    degree = min(degree, len(np.unique(values)) - 1)
    if degree < 2 or not np.isfinite(values).all():
        return None
    powers = np.vander(values / np.abs(values).max(), degree + 1)
    return _middle(values) if _lose_rank(powers) else None


def centre_for_formulas(values: Array, powers: Sequence[Array]) -> float | None:
    """As `better_centre`, for formulas of different degrees. It is 0 if no centre would help."""
    # With fewer values than powers, it is the rows that leave the optimum open.
    if not 2 < len(powers) <= len(np.unique(values)) or not all(map(np.any, powers)):
        return None
    if not _lose_rank(np.column_stack([one / np.abs(one).max() for one in powers])):
        return None
    centre = _middle(values)
    return centre if better_centre(values - centre, len(powers) - 1) is None else 0.0


def degree_of(tree: Node) -> float:
    """The highest power of a formula in one column. NaN if it is no sum of powers."""
    degrees = list(map(degree_of, tree.arguments))
    match tree.kind:
        case "number" | "column":
            return float(tree.kind == "column")
        case "+" | "-":
            return float(np.max(degrees))
        case "*":
            return degrees[0] + degrees[1]
        case "/":
            return degrees[0] - degrees[1]
        case "^" if tree.arguments[1].kind == "number":
            return degrees[0] * tree.arguments[1].value
    return math.nan


def some_rows(rows: Array) -> Array:
    return rows[:: len(rows) // _ROWS_TO_JUDGE + 1]


def _lose_rank(powers: Array) -> bool:
    thinnest = np.linalg.svd(powers / np.linalg.norm(powers, axis=0), compute_uv=False)[-1]
    return bool(thinnest <= _THINNEST)


def _middle(values: Array) -> float:
    low, high = float(values.min()), float(values.max())
    return round(low / 2 + high / 2, -math.floor(math.log10((high / 2 - low / 2) / 2)))
