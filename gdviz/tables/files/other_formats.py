"""Formats that a library reads whole: libsvm, MATLAB's, NumPy's, Stata's and JSON."""

import io
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gdviz.progress import IMPORTING, blocks
from gdviz.tables import limits
from gdviz.tables.files.grid import Grid, Row
from gdviz.tables.files.workbook import sheet_named
from gdviz.tables.values.bulk import load_pandas
from gdviz.tables.values.cells import Cell
from gdviz.text import Refusal, listed

_LABEL = rb"[ \t]*[-+]?\.?\d[-+.,\deE]*+"
LIBSVM = re.compile(
    rb"(?:(?:%b)?[ \t]*+(?:#.*+)?\r?\n)*+%b(?:[ \t]++(?:qid|\d+):[-+.\deE]++)++[ \t\r]*(?:[#\n]|\Z)"
    % (_LABEL, _LABEL)
)
NUMPY = b"\x93NUMPY"
# The older versions start with their number, their byte order and two fixed bytes.
STATA = re.compile(rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\x00")
JSON = re.compile(r'\ufeff?\s*(?:\[\s*[\[{]|\{\s*")')
_JSON_LINES = re.compile(r"\s*\{.*\}[ \t\r]*\n\s*\{")
_ROWS_AT_ONCE = 2_000


def libsvm_grid(name: str, raw: bytes) -> Grid:
    with IMPORTING:
        from sklearn.datasets import load_svmlight_file

    try:
        inputs, labels = load_svmlight_file(io.BytesIO(raw))
    except (ValueError, OverflowError) as error:
        raise _unreadable(name, "libsvm", error) from None
    limits.require_shape(name, *inputs.shape)
    return _matrix_grid(name, {"x": inputs.toarray(), "label": labels[:, None]})


def is_matlab(name: str, raw: bytes) -> bool:
    """Version 4 has no signature, and Octave writes text under the same ending."""
    is_version_4 = name.lower().endswith(".mat") and b"\0" in raw[:4]
    return is_version_4 or (raw.startswith(b"MATLAB ") and b"MAT-file" in raw[:20])


def matlab_grid(name: str, raw: bytes, wanted: str | None) -> Grid:
    """The matrices that have the same number of examples make a sheet."""
    with IMPORTING:
        from scipy.io import loadmat

    try:
        variables = loadmat(io.BytesIO(raw))
    except NotImplementedError:
        raise Refusal(
            "{name} is a MATLAB file of version 7.3. Save it with -v7, or as CSV.", name=name
        ) from None
    except Exception as error:  # It has many ways to fail.
        raise _unreadable(name, "MATLAB", error) from None
    matrices = dict(_matrices_in(name, variables))
    longest = max((one.size for one in matrices.values() if 1 in one.shape), default=0)
    groups: dict[int, dict[str, Any]] = {}
    for key, matrix in matrices.items():
        rows, columns = matrix.shape
        examples_run_across = rows == 1 or rows != longest == columns
        upright = matrix.T if examples_run_across else matrix
        groups.setdefault(len(upright), {})[key] = upright
    sheets = {", ".join(group): group for rows, group in groups.items() if rows > 1}
    if not sheets:
        raise Refusal("The MATLAB file {name} holds no matrix of real numbers.", name=name)
    largest = max(sheets, key=lambda sheet: sum(one.size for one in sheets[sheet].values()))
    sheet = sheet_named(list(sheets), wanted) if wanted else largest
    return replace(_matrix_grid(name, sheets[sheet]), sheets=tuple(sheets), sheet=sheet)


def numpy_grid(name: str, raw: bytes) -> Grid:
    try:
        array = np.load(io.BytesIO(raw), allow_pickle=False)
    except (ValueError, MemoryError, EOFError) as error:
        raise _unreadable(name, "NumPy", error) from None
    if array.ndim not in (1, 2) or (array.ndim == 2 and array.dtype.names):
        raise Refusal(
            "{name} holds an array of shape {shape}, not a table.", name=name, shape=array.shape
        )
    return _frame_grid(name, load_pandas().DataFrame(array))


def stata_grid(name: str, raw: bytes) -> Grid:
    try:
        with warnings.catch_warnings(action="ignore"):
            frame = load_pandas().read_stata(io.BytesIO(raw))
    except Exception as error:  # It has many ways to fail.
        raise _unreadable(name, "Stata", error) from None
    return _frame_grid(name, frame)


def json_grid(name: str, text: str) -> Grid:
    """A list of records, a record on each line, or a list of values under each name."""
    text = text.removeprefix("\ufeff").strip()
    if _JSON_LINES.match(text):
        text = "[" + ",".join(filter(str.strip, text.split("\n"))) + "]"
    try:
        frame = load_pandas().DataFrame(*_table_in(name, json.loads(text)))
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise _unreadable(name, "JSON", error) from None
    nested = [key for key, cells in frame.items() if cells.map(type).isin((dict, list)).any()]
    if nested and len(nested) == len(frame.columns):
        raise Refusal(
            "{name} has its values nested under “{key}”. gdviz reads JSON that is a flat list of "
            "records.",
            name=name,
            key=nested[0],
        )
    return _frame_grid(name, frame.drop(columns=nested))


def _table_in(name: str, value: Any) -> tuple[object, ...]:
    """What a DataFrame is made from: its data, and then perhaps its index and its names."""
    parts = value.items() if isinstance(value, dict) else ()
    lists = {key: one for key, one in parts if isinstance(one, list)}
    # A web service puts its one list of records under some key, beside a few remarks.
    records = [one for one in lists.values() if one and isinstance(one[0], dict)]
    if len(records) == 1:
        return (records[0],)
    rows = [one for one in lists.values() if one and isinstance(one[0], list)]
    if len(rows) == 1 and "columns" in lists:  # pandas calls this form "split".
        return rows[0], None, lists["columns"]
    if len(set(map(len, lists.values()))) > 1:
        raise Refusal(
            "The lists in {name} differ in length, so they are not the columns of a table: "
            "{names}.",
            name=name,
            names=listed(f"{key} ({len(one)})" for key, one in lists.items()),
        )
    return (value,)


def _unreadable(name: str, kind: str, error: Exception) -> Refusal:
    why = str(error).strip().partition("\n")[0][:160].rstrip(".")
    return Refusal("{name} cannot be read as {kind} data: {why}.", name=name, kind=kind, why=why)


def _matrices_in(name: str, variables: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Sparse ones too, and those that are the fields of a structure."""
    for key, value in variables.items():
        if hasattr(value, "toarray"):
            limits.require_shape(name, max(value.shape), min(value.shape))
            value = value.toarray()
        if not isinstance(value, np.ndarray):
            continue
        if value.dtype.names and value.size == 1:
            yield from _matrices_in(name, dict(zip(value.dtype.names, value.item(), strict=True)))
        elif value.ndim == 2 and value.dtype.kind in "biuf":
            yield key, value


def _matrix_grid(name: str, matrices: dict[str, Any]) -> Grid:
    widths = {key: matrix.shape[1] for key, matrix in matrices.items()}
    names = [f"{key}{j + 1}" if n > 1 else key for key, n in widths.items() for j in range(n)]
    return _named_grid(name, names, [one for matrix in matrices.values() for one in matrix.T])


def _frame_grid(name: str, frame: Any) -> Grid:
    names = [key if isinstance(key, str) else "" for key in frame.columns]
    return _named_grid(name, names, [cells.to_numpy() for _, cells in frame.items()])


def _named_grid(name: str, names: list[str], columns: Sequence[Any]) -> Grid:
    height = len(columns[0]) if columns else 0
    limits.require_shape(name, height, len(columns))

    def rows() -> Iterator[Row]:
        yield 1, [one or f"column {place}" for place, one in enumerate(names, 1)]
        for part in blocks(height, _ROWS_AT_ONCE):
            cells = zip(*(_cells(column[part]) for column in columns), strict=True)
            yield from enumerate(cells, part.start + 2)

    return Grid(name, rows, height + 1, header_row=1)


def _cells(values: Any) -> list[Cell]:
    if values.dtype.kind in "biuf":
        return list(values.astype(float).tolist())
    return ["" if one is None else one if isinstance(one, float) else str(one) for one in values]
