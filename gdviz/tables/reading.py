"""A file to a grid of cells, and a grid to a table."""

import codecs
import re
import stat
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile
from pathlib import Path

import numpy as np

from gdviz.progress import checkpoint
from gdviz.tables import limits
from gdviz.tables.body import Body
from gdviz.tables.cells import is_number
from gdviz.tables.decimal_marks import DecimalMarks
from gdviz.tables.delimited import encoding_of, text_grid
from gdviz.tables.grid import Grid, Row, transposed
from gdviz.tables.header import Layout, find_layout
from gdviz.tables.options import AUTOMATIC, Options, Question
from gdviz.tables.row_pattern import is_comment, reach
from gdviz.tables.table import Account, Column, Omission, Table
from gdviz.tables.totals import find_totals
from gdviz.tables.workbook import is_workbook, sheet_grid
from gdviz.text import Refusal, tr

_HEAD_ROWS, _HEAD_CELLS = 200, 20_000
_FEW_ROWS = 20
_QUOTED_LINE = re.compile(rb'^"((?:[^"\r\n]|"")*+)"(?=\r?$)', re.MULTILINE)


def read_table(path: Path, options: Options = AUTOMATIC) -> Table:
    return tabulate(file_grid(path, options), options)


def file_grid(path: Path, options: Options) -> Grid:
    name = path.name or str(path)
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Refusal("{name} is a folder, not a file.", name=name)
        limits.require_bytes(name, status.st_size)
        with path.open("rb") as file:  # A pipe has no size to check beforehand.
            raw = file.read(status.st_size or limits.MOST_BYTES + 1)
    except OSError as error:
        raise Refusal("Cannot read {name}: {why}.", name=name, why=error.strerror) from None
    limits.require_bytes(name, len(raw))
    if is_workbook(raw):
        grid = sheet_grid(name, raw, options.sheet)
    else:
        raw = _unwrapped(raw)
        grid = text_grid(name, raw, encoding_of(name, raw), options.separator)
    return transposed(grid) if options.transpose else grid


def _unwrapped(raw: bytes) -> bytes:
    """Excel quotes each whole line of a table that it had loaded into a single column."""
    lines = raw[:10_000].removeprefix(codecs.BOM_UTF8).splitlines()[:-1]
    whole = lines and all(_QUOTED_LINE.fullmatch(line) for line in lines if line)
    if not whole or not re.search(rb"[A-Za-z]\"*[,;]\"*\w", lines[0]):
        return raw
    return _QUOTED_LINE.sub(rb"\1", raw.removeprefix(codecs.BOM_UTF8)).replace(b'""', b'"')


def pasted_grid(text: str, options: Options) -> Grid:
    name = tr("Pasted table")
    limits.require_bytes(name, len(text))
    grid = text_grid(name, text.encode(errors="replace"), "utf-8-sig", options.separator)
    return transposed(grid) if options.transpose else grid


def tabulate(grid: Grid, options: Options) -> Table:
    if grid.question:
        raise grid.question
    rows = grid.rows()
    if header_row := options.header_row:
        rows = dropwhile(lambda row: row[0] < header_row, rows)
    head = _head(rows)
    if header_row and (not head or head[0][0] != header_row):
        raise Question("There are no names on line {line}.", about="header_row", line=header_row)
    if not head:
        raise _no_numbers(grid)
    widest = max(reach(cells) for _, cells in head)
    if widest > limits.MOST_COLUMNS:
        if options.transpose is None and grid.height <= limits.MOST_COLUMNS:
            raise _sideways(grid, max(grid.height, len(head)), widest)
        limits.require_shape(grid.name, grid.height, widest)
    layout = find_layout(grid, head, header_row)
    data = [row for row in head if row[0] >= layout.start]
    if options.transpose is None and grid.height <= len(head) + _FEW_ROWS:
        _require_upright(grid, layout, len(data))
    limits.require_shape(grid.name, grid.height, len(layout.names))
    body = Body(grid, layout, header_given=header_row is not None)
    body.read(chain(data, rows))
    if not body.lines:
        raise Refusal("{name} has no rows of numbers below its names.", name=grid.name)
    if options.separator is None:
        _require_regular(body, len(layout.names))
    return _table(grid, layout, body, options.decimal)


def _head(rows: Iterator[Row]) -> list[Row]:
    head: list[Row] = []
    count = cells = 0
    for row in rows:
        head.append(row)
        count, cells = count + (not is_comment(row[1])), cells + len(row[1])
        if count == _HEAD_ROWS or (cells > _HEAD_CELLS and len(head) > _FEW_ROWS):
            break
        if reach(row[1]) > limits.MOST_COLUMNS:
            break
    return head


def _require_upright(grid: Grid, layout: Layout, rows: int) -> None:
    columns, names = len(layout.shape.numeric), layout.names
    if sum(bool(name) and not is_number(name) for name in names) > 1:
        sideways = columns >= max(50, 10 * rows)
    elif 0 in layout.shape.numeric:
        sideways = columns >= max(8, 3 * rows)
    else:  # The names may be down the first column.
        sideways = columns >= max(4, 2 * rows)
    if sideways and 0 < rows <= _FEW_ROWS:
        raise _sideways(grid, rows, len(names))


def _sideways(grid: Grid, rows: int, columns: int) -> Question:
    return Question(
        "{name} has few rows ({rows:,}) and many columns ({columns:,}). If each column is an "
        "example, transpose it.",
        about="transpose",
        name=grid.name,
        rows=rows,
        columns=columns,
    )


def _require_regular(body: Body, width: int) -> None:
    if len(body.misfits) > max(1, len(body.lines) // 5):
        line, cells = next(iter(body.misfits.items()))
        raise Question(
            "{count:,} lines do not have the table's {width} cells: line {line} has {cells}. "
            "Check the separator; if it is right, choosing it leaves those lines out.",
            about="separator",
            count=len(body.misfits),
            width=width,
            line=line,
            cells=cells,
        )


def _table(grid: Grid, layout: Layout, body: Body, decimal: str | None) -> Table:
    for builder in body.builders:
        checkpoint()
        builder.settle_units()
    numeric = [builder for builder in body.builders if builder.numeric]
    if not numeric:
        raise _no_numbers(grid)
    used = [j for j, builder in enumerate(body.builders) if layout.names[j] or not builder.blank]
    span = slice(used[0], used[-1] + 1)
    builders, names = body.builders[span], _distinct(layout.names[span])
    lines, marks = (
        np.frombuffer(body.lines, np.int64),
        DecimalMarks(numeric, grid.separator, decimal),
    )
    questions = {
        builder: marks.settle(builder, name, lines)
        for builder, name in zip(builders, names, strict=True)
        if builder.numeric
    }
    kept = ~find_totals(body.claims, [builder.values for builder in numeric], len(lines))
    if not kept.any():
        raise _no_numbers(grid)
    columns = []
    for builder, name in zip(builders, names, strict=True):
        checkpoint()
        if builder in questions:
            values = builder.values if kept.all() else builder.values[kept]
            columns.append(Column(name, values, question=questions[builder]))
        else:
            classes, values = builder.classes(kept) or (None, np.full(kept.sum(), np.nan))
            columns.append(Column(name, values, numeric=False, classes=classes))
    account = Account(
        header_line=layout.header[0] if layout.header else 0,
        header_shift=layout.shift,
        first_line=layout.start,
        first_cell=span.start,
        decimal=marks.usual,
        omitted=body.omitted | dict.fromkeys(lines[~kept].tolist(), Omission.TOTAL),
        misfits=body.misfits,
    )
    return Table(grid.name, tuple(columns), lines[kept], account)


def _distinct(names: Sequence[str]) -> list[str]:
    """A name that the file gives is never taken by one that gdviz makes up."""
    given = {name.casefold() for name in names}
    taken: dict[str, str] = {}
    for number, original in enumerate(names, 1):
        name = original or f"column {number}"
        while name.casefold() in taken or (name != original and name.casefold() in given):
            name += f" ({number})"
        taken[name.casefold()] = name
    return list(taken.values())


def _no_numbers(grid: Grid) -> Refusal:
    if grid.sheet is not None:
        return Refusal(
            "Sheet “{sheet}” of {name} has no column of numbers.", sheet=grid.sheet, name=grid.name
        )
    return Refusal("{name} has no column of numbers.", name=grid.name)
