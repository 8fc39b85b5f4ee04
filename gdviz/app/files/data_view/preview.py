"""What the data view shows. It is worked out in the background."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from gdviz.app.files.data_view.packed_rows import PackedRows
from gdviz.experiment.columns.implied_loss import with_first_loss
from gdviz.experiment.columns.selection import Selection, select
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Asked
from gdviz.progress import blocks
from gdviz.tables.files.grid import Grid
from gdviz.tables.reading import tabulate
from gdviz.tables.source import Source
from gdviz.tables.table import Column, Omission, Table
from gdviz.tables.values.cells import MISSING, as_text, parse
from gdviz.text import Refusal, column_title, tr

# As much of a file as is shown while it is still being read, or if it cannot be.
_FIRST_ROWS = 200
_LONG_FILE = 20_000


@dataclass(frozen=True, eq=False)
class Preview:
    """A file as the data view shows it, with all its rows, titles and notes included."""

    packed: PackedRows = field(default_factory=PackedRows)
    grid: Grid | None = None
    table: Table | None = None
    selection: Selection | None = None
    refusal: Refusal | None = None
    settings: Asked = field(default_factory=Asked)
    missing: tuple[str, ...] = ()

    def column(self, place: int) -> Column | None:
        if self.table is None:
            return None
        place -= self.table.account.first_cell
        return self.table.columns[place] if 0 <= place < len(self.table.columns) else None

    def text(self, row: int, place: int) -> str:
        cells = self.packed.cells(row)
        if self.table and self.packed.lines[row] == self.table.account.header_line:
            place -= self.table.account.header_shift
        return as_text(cells[place]) if 0 <= place < len(cells) else ""

    def table_row(self, row: int) -> int | None:
        if self.table is None:
            return None
        lines, line = self.table.lines, self.packed.lines[row]
        found = int(np.searchsorted(lines, line))
        return found if found < len(lines) and lines[found] == line else None

    def left_out(self) -> NDArray[np.intp]:
        """The rows that are neither examples nor the names."""
        if self.table is None:
            return np.empty(0, np.intp)
        lines = np.array(self.packed.lines)
        used = self.selection.lines if self.selection else self.table.lines
        outside = ~np.isin(lines, used, kind="table")
        return np.flatnonzero(outside & (lines != self.table.account.header_line))

    def reason(self, row: int) -> str:
        """Why this row is not an example, or nothing if it is one."""
        if self.table is None:
            return ""
        account, line = self.table.account, self.packed.lines[row]
        if (found := self.table_row(row)) is None:
            return str((account.omission(line) or Omission.NOTE).value)
        if line in account.misfits:
            return tr("Wrong number of cells ({count})", count=account.misfits[line])
        for column in (self.selection.target, *self.selection.features) if self.selection else ():
            if np.isnan(column.values[found]):
                text = self.text(row, account.first_cell + self.table.columns.index(column))
                return _fault(column, text, self.missing)
        return ""


def as_read(column: Column, value: float) -> str:
    if np.isnan(value):
        return ""
    if column.epoch:
        moment = column.epoch + timedelta(seconds=round(value * 86_400, 3))
        return str(moment).removesuffix(" 00:00:00")
    return column.categories[int(value)] if column.categories else f"{value:.15g}"


def _fault(column: Column, text: str, codes: Sequence[str]) -> str:
    (kind, value, _), name = parse(text), column_title(column.name, 24)
    coded = any(text.casefold() == c.casefold() or parse(c)[1] == value for c in codes)
    if kind == MISSING or coded:
        return tr("“{name}” is missing", name=name)
    if column.epoch:
        return tr("“{name}” is not a date", name=name)
    if np.isnan(value):
        return tr("“{name}” is not a number", name=name)
    return tr("“{name}” is in another unit", name=name)


def previews(source: Source, settings: Asked) -> Iterator[Preview]:
    """Yield previews of a file. A long one gives its first rows at once, and then all of it."""
    top = Preview()
    try:
        grid = source.grid()
        top = Preview(grid=grid)
        for row in islice(grid.rows(), _FIRST_ROWS):
            top.packed.add(*row)
        if grid.height > _LONG_FILE:
            yield top
        table, packed = tabulate(grid, source.options), PackedRows()
        for row in grid.rows():
            packed.add(*row)
    except Refusal as refusal:
        yield replace(top, refusal=refusal)
    else:
        whole = Preview(packed, grid, table, missing=source.options.missing)
        if settings == Asked():  # The file is only now being opened.
            settings = with_first_loss(Request(table), in_window=True).settings
        yield _with_selection(whole, table, settings)


def table_previews(table: Table, settings: Asked) -> Iterator[Preview]:
    """Yield previews of a table that has no file, from its values alone."""
    packed = PackedRows()
    for part in blocks(len(table.lines), 20_000 // max(len(table.columns), 1), report=True):
        columns = ([as_read(c, value) for value in c.values[part].tolist()] for c in table.columns)
        for line, *cells in zip(table.lines[part].tolist(), *columns, strict=True):
            packed.add(line, cells)
    bare = Table(table.name, table.columns, table.lines)
    yield _with_selection(Preview(packed, table=bare), bare, settings)


def _with_selection(preview: Preview, table: Table, settings: Asked) -> Preview:
    if not _has_columns(table, settings):  # Another header or sheet has other names.
        settings = settings.having(target=None, features=None, start=None)
    try:
        selection = select(table, settings, all_features=False)
    except Refusal as refusal:
        return replace(preview, refusal=refusal)
    if selection.question:
        return replace(preview, refusal=selection.question)
    return replace(preview, selection=selection, settings=settings)


def _has_columns(table: Table, settings: Asked) -> bool:
    names = (settings.columns.target, *(settings.columns.features or ()))
    try:
        columns = [table.column(name) for name in names if name is not None]
    except Refusal:
        return False
    return all(column.numeric or column.categories or column.epoch for column in columns)
