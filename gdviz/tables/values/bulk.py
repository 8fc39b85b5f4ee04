"""pandas splits and converts the long stretches of a file. What it rejects goes to `cells`."""

import io
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import IMPORTING
from gdviz.tables.values.cells import Cell
from gdviz.tables.values.column_builder import Numbers

Converted = tuple[Numbers, Sequence[Cell]]
"""A column's numbers, and the cell behind each NaN unless they are all gaps."""

_GAPS = ["", "NA", "NaN", "nan", "?"]
_SWAPPED = str.maketrans(",.", ".,")


def load_pandas() -> Any:
    with IMPORTING:
        import pandas

    return pandas


def as_floats(cells: NDArray[np.object_]) -> Numbers:
    """The nearest float to each cell, or NaN where it is no number."""
    values: Numbers = load_pandas().to_numeric(cells, errors="coerce").astype(float)
    if _rounds_loosely():
        are_texts = np.isfinite(values) & [isinstance(cell, str) for cell in cells]
        with suppress(ValueError):  # pandas allows a space within an exponent.
            values[are_texts] = cells[are_texts].astype(float)
    return values


@cache
def _rounds_loosely() -> bool:
    """Before 3.1, pandas may be off in a number's last digit."""
    major, minor = load_pandas().__version__.split(".")[:2]
    return (int(major), int(minor)) < (3, 1)


def converted(cells: Sequence[Cell], mark: str | None) -> Converted:
    """Without a mark, every cell is left to the cell rules."""
    if mark is None:
        return np.full(len(cells), np.nan), cells
    texts = cells if mark == "." else [str(cell).translate(_SWAPPED) for cell in cells]
    values = as_floats(np.array(texts, object))
    return values, list(compress(cells, np.isnan(values).tolist()))


def split_columns(text: str, separator: str, mark: str | None) -> list[Converted]:
    """Nothing if a row is longer than the first, or a quotation is left open."""
    pandas, raw = (
        load_pandas(),
        text.replace("\0", "\ufffd").encode(),
    )  # It would cut a cell at a NUL.
    dialect = {"sep": r"\s+" if separator == " " else separator, "skipinitialspace": True}
    dialect |= {"header": None, "keep_default_na": False, "low_memory": False, "engine": "c"}
    numbers = {"decimal": mark} if mark else {"dtype_backend": "numpy_nullable"}
    if _rounds_loosely():
        numbers["float_precision"] = "round_trip"
    try:
        frame = pandas.read_csv(io.BytesIO(raw), na_values=_GAPS, **numbers, **dialect)
    except ValueError:
        return []
    # Only the cell rules can tell 1.500 from 1.5, which matters until the mark is known.
    done = {j for j, kind in enumerate(frame.dtypes) if kind.kind in ("iuf" if mark else "iu")}
    if rest := [j for j in frame if j not in done]:
        cells = pandas.read_csv(io.BytesIO(raw), usecols=rest, dtype=object, **dialect).fillna("")
    return [
        (frame[j].to_numpy(float, na_value=np.nan), ())
        if j in done
        else converted(cells[j].tolist(), mark)
        for j in frame
    ]
