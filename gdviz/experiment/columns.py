"""Which columns and rows of a table make the data set."""

import re
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.objectives.losses import LOSSES
from gdviz.core.objectives.problem import require_size
from gdviz.experiment.settings import MovedCell, Settings
from gdviz.tables.options import Question
from gdviz.tables.table import Column, Table
from gdviz.text import Message, Refusal, column_title, listed

_INDEX_NAME = re.compile(r"(.*[ _])?id|index|indice|row|riga|obs|no?\.?|#", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Selection:
    table: Table
    target: Column
    features: tuple[Column, ...]
    rows: Indices
    """The table's rows that have a number in every chosen column."""
    moved: tuple[MovedCell, ...] = ()
    notes: tuple[Message, ...] = ()
    """What the user should know about this choice of columns."""

    @property
    def skipped(self) -> int:
        return len(self.table.lines) - len(self.rows)

    @property
    def lines(self) -> Indices:
        """Each example's line in the file."""
        return self.table.lines[self.rows]

    def inputs(self) -> Array:
        inputs = np.empty((len(self.rows), len(self.features)), order="F")
        for j, column in enumerate(self.features):
            inputs[:, j] = self._values(column)
        return inputs

    def outputs(self) -> Array:
        return self._values(self.target)

    @property
    def question(self) -> Question | None:
        """What must be answered before these columns can be used."""
        return next((c.question for c in (self.target, *self.features) if c.question), None)

    def _values(self, column: Column) -> Array:
        values = column.values[self.rows]
        for cell in self.moved:
            if cell.column == column.name:
                values[self.rows == cell.row] = cell.value
        return values


def lone_classes(table: Table) -> Column | None:
    """In a table with one column of numbers, the two-valued text that it could predict."""
    if sum(column.numeric for column in table.columns) != 1:
        return None
    return next((column for column in reversed(table.columns) if column.classes), None)


def can_be_target(column: Column, loss: str) -> bool:
    if not LOSSES[loss].classifies:
        return column.numeric
    values = column.values[~np.isnan(column.values)]
    return column.varies and bool(np.all((values == values.min()) | (values == values.max())))


def select(table: Table, settings: Settings, *, all_features: bool) -> Selection:
    """Open features become all that vary, or else the one most correlated with the target."""
    named = [_numeric(table, name) for name in settings.features or ()]
    classifies = LOSSES[settings.loss].classifies
    if settings.target is None:
        target = _default_target(table, named, settings.loss)
    elif classifies and table.column(settings.target).classes:
        target = table.column(settings.target)
    else:
        target = _numeric(table, settings.target)
    if target in named:
        raise Refusal(
            "“{name}” cannot be both the target and a feature.", name=column_title(target.name)
        )
    features = list(dict.fromkeys(named))
    if settings.features is None:
        features = _default_features(table, target)
        if not all_features:
            features = [max(features, key=lambda column: _correlation(column, target))]
    require_size(len(table.lines), len(features))
    complete = ~np.isnan(target.values)
    for column in features:
        complete &= ~np.isnan(column.values)
    if not complete.any():
        raise Refusal(
            "No row has a number in each of these columns: {names}.",
            names=listed(column.name for column in (*features, target)),
        )
    return Selection(table, target, tuple(features), np.flatnonzero(complete), settings.moved)


def _numeric(table: Table, name: str) -> Column:
    column = table.column(name)
    if not column.numeric:
        raise Refusal("“{name}” is not a column of numbers.", name=column_title(column.name))
    return column


def _default_target(table: Table, features: list[Column], loss: str) -> Column:
    if LOSSES[loss].classifies:
        for column in reversed(table.columns):
            if column not in features and can_be_target(column, loss):
                return column
        raise Refusal(
            "This loss needs a target with exactly two values, and none of these has: {names}.",
            names=listed(column.name for column in table.columns),
        )
    numeric = [column for column in table.columns if column.numeric and column not in features]
    if not numeric:
        raise Refusal("{name} has no column of numbers to use as the target.", name=table.name)
    varying = [column for column in _well_filled(numeric, at_least=2) if column.varies]
    measured = [c for c in varying if not (c.counts_rows and _INDEX_NAME.fullmatch(c.name))]
    return (measured or varying or numeric)[-1]


def _well_filled(columns: list[Column], at_least: int) -> list[Column]:
    """Without the few cells that someone worked out beside the table."""
    counts = [np.count_nonzero(~np.isnan(column.values)) for column in columns]
    filled = [c for c, count in zip(columns, counts, strict=True) if 4 * count > max(counts)]
    return filled if len(filled) >= at_least else columns


def _default_features(table: Table, target: Column) -> list[Column]:
    numeric = [column for column in table.columns if column.numeric and column is not target]
    if not numeric and (labels := lone_classes(table)):
        raise Refusal(
            "“{name}” holds two classes, not numbers. Choose the logistic or the hinge loss.",
            name=column_title(labels.name),
        )
    if not numeric:
        raise Refusal(
            "{name} has only one column of numbers, “{column}”. gdviz needs two: "
            "a feature and a target.",
            name=table.name,
            column=column_title(target.name),
        )
    varying = [column for column in _well_filled(numeric, at_least=1) if column.varies]
    measured = [column for column in varying if not column.counts_rows]
    return measured or varying or numeric[:1]


def _correlation(column: Column, target: Column) -> float:
    """Weighted by the rows that have both, so that a nearly empty column cannot win by luck."""
    both = ~np.isnan(column.values) & ~np.isnan(target.values)
    if both.sum() < 2:
        return -1.0
    pair = np.array([column.values[both], target.values[both]])
    with np.errstate(all="ignore"):
        correlation = np.corrcoef(pair / np.abs(pair).max(axis=1, keepdims=True))[0, 1]
    return float(np.nan_to_num(abs(correlation)) * min(1.0, 2 * both.mean()))
