"""The formats of machine-learning courses: ARFF, libsvm and MATLAB's."""

import io
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from gdviz.progress import IMPORTING
from gdviz.tables import limits
from gdviz.tables.grid import Grid, Row
from gdviz.tables.workbook import sheet_named
from gdviz.text import Refusal

LIBSVM = re.compile(
    rb"(?:#.*\n)*(?:[-+]?[\d.]+\s*\n)*[-+]?[\d.]+(?: +(?:qid|\d+):[-+.\de]+)+ *\r?\n"
)
_ARFF = re.compile(r"(?:\s|%.*+)*+@relation\b(?s:.*?)^\s*@data\b.*", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))""")


def without_arff(name: str, text: str) -> tuple[str, int | None]:
    """With the names in place of the @data line, and that line's number. No line moves."""
    if not (top := _ARFF.match(text)):
        return text, None
    body, above = text[top.end() :], top[0].count("\n")
    if re.match(r"\s*\{", body):
        raise Refusal("{name} is a sparse ARFF file. Save it as plain ARFF or CSV.", name=name)
    names = ",".join(f'"{"".join(spellings)}"' for spellings in _ATTRIBUTE.findall(top[0]))
    body = re.sub(r"(?<![^,\s])'((?:[^'\\\n]|\\.)*)'", r'"\1"', body)
    return "\n" * above + names + body, above + 1


def libsvm_grid(name: str, raw: bytes) -> Grid:
    with IMPORTING:
        from sklearn.datasets import load_svmlight_file

    try:
        inputs, labels = load_svmlight_file(io.BytesIO(raw))
    except (ValueError, OverflowError):
        raise Refusal("{name} starts as a libsvm file, but is damaged.", name=name) from None
    limits.require_shape(name, *inputs.shape)
    return _grid(name, {"x": inputs.toarray(), "label": labels[:, None]})


def matlab_grid(name: str, raw: bytes, wanted: str | None) -> Grid:
    """The matrices that have the same number of rows make a sheet."""
    with IMPORTING:
        from scipy.io import loadmat

    try:
        variables = loadmat(io.BytesIO(raw))
    except Exception:  # It has many ways to fail.
        variables = {}
    groups: dict[int, dict[str, Any]] = {}
    for key, matrix in variables.items():
        if isinstance(matrix, np.ndarray) and matrix.ndim == 2 and matrix.dtype.kind in "biuf":
            matrix = matrix.T if len(matrix) == 1 else matrix
            groups.setdefault(len(matrix), {})[key] = matrix
    sheets = {", ".join(group): group for rows, group in groups.items() if rows > 1}
    if not sheets:
        raise Refusal(
            "gdviz finds no matrix in the MATLAB file {name}. Save it with -v7, or as CSV.",
            name=name,
        )
    sheet = sheet_named(list(sheets), wanted or "1")
    return _grid(name, sheets[sheet], sheets=tuple(sheets), sheet=sheet)


def _grid(name: str, matrices: dict[str, Any], **sheets: Any) -> Grid:
    widths = {key: matrix.shape[1] for key, matrix in matrices.items()}
    names = [f"{key}{j + 1}" if n > 1 else key for key, n in widths.items() for j in range(n)]
    values = np.hstack(list(matrices.values()), dtype=float)

    def rows() -> Iterator[Row]:
        yield 1, names
        yield from enumerate((row.tolist() for row in values), 2)

    return Grid(name, rows, len(values) + 1, header_row=1, **sheets)
