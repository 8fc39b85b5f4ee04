"""What is suspect about the chosen columns."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.progress import checkpoint
from gdviz.tables.table import Column, Table
from gdviz.text import Message, column_title, listed, shortened

_COMPARED_ROWS = 200


class MissingCode(NamedTuple):
    """A number such as −999 that probably stands for "not measured"."""

    column: str
    value: float
    rows: int

    @property
    def text(self) -> str:
        return f"{self.value:.15g}"

    @property
    def finding(self) -> Message:
        return Message(
            "“{name}” is {code} in {count:,} rows, far from its other values.",
            name=column_title(self.column),
            code=self.text,
            count=self.rows,
        )


def missing_codes(columns: Sequence[Column]) -> Iterator[MissingCode]:
    for column in (column for column in columns if column.numeric):
        checkpoint()
        values = column.values
        for code in (float(np.fmin.reduce(values)), float(np.fmax.reduce(values))):
            count = int(np.count_nonzero(values == code))
            if code and count > 1 and _stands_apart(code, values[abs(values - code) > 0]):
                yield MissingCode(column.name, code, count)


def _stands_apart(code: float, rest: Array) -> bool:
    if not len(rest):
        return False
    low, high = float(rest.min()), float(rest.max())
    if not np.any((rest > low) & (rest < high)):  # So few values are levels.
        return False
    if code <= -9 and low >= 0:
        return True
    usual = code < 0 or re.fullmatch(r"99[9.]*", f"{code:.15g}")
    return max(low - code, code - high) > (high - low) * (1 if usual else 20)


def duplicates(features: Sequence[Column], rows: Indices, *, intercept: bool) -> Iterator[Message]:
    """Columns that add nothing: the same as an earlier one but for the unit, or constant."""
    some, seen = rows[:: 1 + len(rows) // _COMPARED_ROWS], dict[bytes, Column]()
    for column in (column for column in features if not column.categories):
        checkpoint()
        name, shape = column_title(column.name), _shape(column.values[some], intercept)
        if intercept and not shape.any() and not np.ptp(column.values[rows]):
            yield Message(
                "“{name}” is the same in every row, so it duplicates the intercept.", name=name
            )
        elif (twin := seen.setdefault((shape.round(6) + 0.0).tobytes(), column)) is not column:
            pair = [_shape(one.values[rows], intercept) for one in (twin, column)]
            if np.allclose(pair[0], pair[1], rtol=0, atol=1e-9):
                yield Message(
                    "“{name}” duplicates “{other}”, so their weights cannot be told apart.",
                    name=name,
                    other=column_title(twin.name),
                )


def stray_texts(columns: Sequence[Column]) -> Iterator[Message]:
    """Why rows are left out although none of their cells is empty."""
    for column in columns:
        if column.strays:
            yield Message(
                "Rows where “{name}” is text such as “{text}” are left out: {count:,}.",
                name=column_title(column.name),
                text=shortened(column.stray_text),
                count=column.strays,
            )


def misfit_lines(table: Table) -> Iterator[Message]:
    if misfits := table.account.misfits:
        yield Message(
            "Lines with the wrong number of cells are left out: {lines}.",
            lines=listed(map(str, misfits), 6),
        )


def misspellings(columns: Sequence[Column]) -> Iterator[Message]:
    """They are not merged, since case can matter: Aa and aa are two genotypes."""
    for column in columns:
        seen: dict[str, str] = {}
        for text in column.categories:
            plain = unicodedata.normalize("NFKC", text).casefold().rstrip(".")
            if (first := seen.setdefault(plain, text)) != text:
                yield Message(
                    "In “{name}”, “{first}” and “{second}” count as different values.",
                    name=column_title(column.name),
                    first=shortened(first),
                    second=shortened(text),
                )
                break


def _shape(values: Array, shifted: bool) -> Array:
    """The same for any multiple of these values and, if `shifted`, for any offset."""
    with np.errstate(all="ignore"):
        values = values - values[0] if shifted else values
        sign = np.sign(values[np.argmax(values != 0)])
        return np.asarray(np.nan_to_num(values * sign / np.abs(values).max()))
