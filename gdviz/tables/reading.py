"""Delimited text to a table."""

import csv
import io
import math
from pathlib import Path

import numpy as np

from gdviz.progress import checkpoint
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal, tr


def read_table(path: Path) -> Table:
    import chardet
    import clevercsv

    try:
        raw = path.read_bytes()
    except OSError as error:
        raise Refusal("Cannot read {name}: {why}.", name=path.name, why=error.strerror) from None
    encodings = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    encoding = chardet.detect(raw, include_encodings=encodings, max_bytes=len(raw) or 1)["encoding"]
    if encoding is None:
        raise Refusal("{name} is not a text file.", name=path.name)
    text = raw.decode(encoding, errors="replace")
    if not text.strip():
        raise Refusal("{name} is empty.", name=path.name)
    sample = "\n".join(text[:100_000].splitlines()[:200])
    dialect = clevercsv.Detector().detect(sample, delimiters=[",", ";", "\t", " "])
    separator = (dialect and dialect.delimiter) or ","
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, row) for row in reader if any(map(str.strip, row))]
    except csv.Error as error:
        raise Refusal("Cannot read {name}: {why}.", name=path.name, why=error) from None
    header = rows.pop(0)[1] if rows and all(math.isnan(_number(c)) for c in rows[0][1]) else []
    if not rows:
        raise Refusal("{name} has no rows of numbers.", name=path.name)
    columns: list[Column] = []
    for j in range(len(header or rows[0][1])):
        checkpoint()
        name = (header[j].strip() if header else "") or tr("column {number}", number=j + 1)
        while any(name.casefold() == other.name.casefold() for other in columns):
            name += f" ({j + 1})"
        values = np.array([_number(row[j]) if j < len(row) else np.nan for _, row in rows])
        columns.append(Column(name, values, numeric=bool(np.isfinite(values).any())))
    return Table(path.name, tuple(columns), np.array([line for line, _ in rows]))


def _number(cell: str) -> float:
    try:
        value = float(cell)
    except ValueError:
        return math.nan
    return value if math.isfinite(value) else math.nan
