"""A file to a grid of cells, and a grid to a table."""

import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import checkpoint
from gdviz.tables import limits
from gdviz.tables.files import other_formats
from gdviz.tables.files.decoding import decoded, is_unicode
from gdviz.tables.files.delimited import text_grid
from gdviz.tables.files.grid import Grid, Row, transposed
from gdviz.tables.files.packing import require_known_format, unpacked
from gdviz.tables.files.workbook import is_workbook, sheet_grid
from gdviz.tables.layout.body import Body
from gdviz.tables.layout.header import Layout, find_layout
from gdviz.tables.layout.row_pattern import is_comment, reach
from gdviz.tables.layout.totals import find_totals
from gdviz.tables.options import AUTOMATIC, Options, Question
from gdviz.tables.table import Account, Column, Omission, Table
from gdviz.tables.values.cells import MISSING, TEXT, is_number, parse
from gdviz.tables.values.column_builder import ColumnBuilder
from gdviz.tables.values.dates import date_column
from gdviz.tables.values.decimal_marks import settle_marks
from gdviz.text import Refusal, column_title, tr

_HEAD_ROWS, _HEAD_CELLS = 200, 20_000
_FEW_ROWS = 20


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
    grid = _grid_of(name, unpacked(name, raw), options)
    return transposed(grid) if options.transpose else grid


def _grid_of(name: str, raw: bytes, options: Options) -> Grid:
    require_known_format(name, raw)
    if is_workbook(raw):
        return sheet_grid(name, raw, options.sheet)
    if other_formats.is_matlab(name, raw):
        return other_formats.matlab_grid(name, raw, options.sheet)
    if raw.startswith(other_formats.NUMPY):
        return other_formats.numpy_grid(name, raw)
    if other_formats.STATA.match(raw):
        return other_formats.stata_grid(name, raw)
    if other_formats.LIBSVM.match(raw[:1_000_000]):
        return other_formats.libsvm_grid(name, raw)
    text, encoding = decoded(name, raw, options.encoding)
    if other_formats.JSON.match(text):
        grid = other_formats.json_grid(name, text)
    else:
        grid = text_grid(name, text, options.separator)
    is_guess = options.encoding is None and not is_unicode(encoding)
    return replace(grid, guessed_encoding=encoding) if is_guess else grid


def pasted_grid(text: str, options: Options) -> Grid:
    name = tr("Pasted table")
    limits.require_bytes(name, len(text))
    grid = text_grid(name, text.encode(errors="replace").decode(), options.separator)
    return transposed(grid) if options.transpose else grid


def tabulate(grid: Grid, options: Options) -> Table:
    if grid.question:
        raise grid.question
    rows = grid.rows()
    header_row = grid.header_row if options.header_row is None else options.header_row
    head = _head(rows, header_row or 0)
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
    if options.transpose is None and not grid.header_row and grid.height <= len(head) + _FEW_ROWS:
        _require_upright(grid, layout, len(data))
    limits.require_shape(grid.name, grid.height, len(layout.names))
    body = Body(grid, layout, options)
    body.read(data, rows)
    if not body.lines:
        raise Refusal("{name} has no rows of numbers below its names.", name=grid.name)
    if options.separator is None:
        _require_regular(body, len(layout.names))
    return _table(grid, layout, body, options)


def _head(rows: Iterator[Row], first_line: int) -> list[Row]:
    head: list[Row] = []
    count = cells = 0
    for row in (row for row in rows if row[0] >= first_line):
        head.append(row)
        count, cells = count + (not is_comment(row[1])), cells + len(row[1])
        enough = count == _HEAD_ROWS or (cells > _HEAD_CELLS and len(head) > _FEW_ROWS)
        if enough or reach(row[1]) > limits.MOST_COLUMNS:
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


def _table(grid: Grid, layout: Layout, body: Body, options: Options) -> Table:
    for name, builder in zip(layout.names, body.builders, strict=True):
        checkpoint()
        builder.settle_units()
        if grid.uncomputed and name and np.mean(builder.kinds == MISSING) > 0.5:
            raise Refusal(
                "{name} has formulas that were never computed, and column “{column}” lacks its "
                "values. Open the workbook in a spreadsheet program, and save it again.",
                name=grid.name,
                column=column_title(name),
            )
    numeric = [
        builder
        for place, builder in enumerate(body.builders)
        if builder.numeric and place not in grid.text_columns
    ]
    if not numeric:
        raise _no_numbers(grid)
    used = [j for j, builder in enumerate(body.builders) if layout.names[j] or builder.kinds.any()]
    span, lines = slice(used[0], used[-1] + 1), np.frombuffer(body.lines, np.int64)
    named = dict(zip(body.builders[span], _distinct(layout.names[span]), strict=True))
    marks, given = {mark for one in numeric for mark in one.marks}, set(options.decimal or "")
    # Between commas, a cell with a point needs no quotes, and that is how programs write it.
    around = {",": given or marks, ".": given or marks | set("." * (grid.separator == ","))}
    questions = {one: settle_marks(named[one], one, lines, around) for one in numeric}
    kept = ~find_totals(body.builders, [builder.values for builder in numeric])
    if not kept.any():
        raise _no_numbers(grid)
    columns = []
    for builder, name in named.items():
        checkpoint()
        if builder in questions:
            columns.append(replace(_numbers(name, builder, kept), question=questions[builder]))
        elif dates := date_column(name, builder, kept, options.date_order):
            columns.append(dates)
        else:
            categories, values = builder.categories(kept, limits.MOST_LABELS)
            columns.append(Column(name, values, numeric=False, categories=categories))
    account = Account(
        header_line=layout.header[0] if layout.header else 0,
        header_shift=layout.shift,
        first_line=layout.start,
        first_cell=span.start,
        guessed_encoding=grid.guessed_encoding,
        decimal=marks.pop() if len(marks) == 1 else None,
        omitted=body.omitted | dict.fromkeys(lines[~kept].tolist(), Omission.TOTAL),
        misfits=body.misfits,
    )
    table = Table(grid.name, tuple(columns), lines[kept], account)
    return reduce(Table.without, (parse(code)[1] for code in options.missing), table)


def _numbers(name: str, builder: ColumnBuilder, kept: NDArray[np.bool_]) -> Column:
    values = builder.values if kept.all() else builder.values[kept]
    rows, places = builder.written()
    is_stray = kept[rows] & (builder.kinds[rows] == TEXT)
    strays = Counter(builder.texts[place] for place in places[is_stray])
    if not strays:
        return Column(name, values)
    return Column(
        name,
        values,
        coded=len(strays) > max(2, len(values) / 20),
        strays=strays.total(),
        stray_text=strays.most_common(1)[0][0],
    )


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
