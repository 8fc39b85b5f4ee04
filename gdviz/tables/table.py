"""A table as gdviz uses it: named columns of numbers."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gdviz.text import Refusal, listed, shortened


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: NDArray[np.float64]
    """NaN where the cell is missing or is not a number."""
    numeric: bool = True
    classes: tuple[str, str] | None = None
    """For a text column with two values, those values in sort order. `values` is then 0 or 1."""

    @cached_property
    def varies(self) -> bool:
        return bool(np.fmin.reduce(self.values) < np.fmax.reduce(self.values))

    @cached_property
    def counts_rows(self) -> bool:
        """Whether this is a row index rather than a measurement."""
        values = self.values
        return len(values) > 2 and values[0] in (0, 1) and bool(np.all(np.diff(values) == 1))


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    """Their names differ, whatever the case."""
    lines: NDArray[np.int64]
    """Each row's line in the file, from 1."""

    def column(self, wanted: str) -> Column:
        """By name, with case and outer spaces ignored, else by its number from 1."""
        key = wanted.strip().casefold()
        for column in self.columns:
            if column.name.casefold() == key:
                return column
        if key.isdecimal() and len(key) < 9 and 1 <= int(key) <= len(self.columns):
            return self.columns[int(key) - 1]
        raise Refusal(
            "There is no column “{name}”. The columns are: {names}.",
            name=shortened(wanted),
            names=listed(column.name for column in self.columns),
        )
