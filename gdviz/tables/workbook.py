"""A sheet of an .xlsx, .xls or .ods workbook to a grid of cells."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from gdviz.progress import IMPORTING, checkpoint
from gdviz.tables import limits
from gdviz.tables.cells import Cell
from gdviz.tables.grid import Grid, Row
from gdviz.tables.options import Question
from gdviz.tables.row_pattern import RowPattern, filled
from gdviz.text import Refusal, listed, shortened

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(raw: bytes) -> bool:
    """By content: sites serve text as .xls, and people rename workbooks to .csv."""
    return raw.startswith((_ZIP, _OLD_OFFICE))


def sheet_grid(name: str, raw: bytes, wanted: str | None) -> Grid:
    with IMPORTING:
        import python_calamine as calamine

    try:
        if raw.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(raw)) as archive:
                limits.require_bytes(name, sum(part.file_size for part in archive.infolist()))
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(raw)) as book:
            sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
            names = [sheet.name for sheet in sheets]
            visible = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
            sheet = _best(book, visible if wanted is None else [_named(names, wanted)])
    except calamine.PasswordError:
        raise Refusal("{name} has a password. Save a copy without one.", name=name) from None
    except (calamine.CalamineError, zipfile.BadZipFile, OSError) as error:
        if "Cell limit exceeded" in str(error):  # calamine has no class for this.
            raise Refusal(
                "A sheet of {name} spans too many cells. Look for stray cells far from the table.",
                name=name,
            ) from None
        raise Refusal(
            "{name} is damaged, or is not an .xlsx, .xls or .ods workbook.", name=name
        ) from None
    if sheet is None:
        raise Refusal("{name} is empty.", name=name)
    height = sheet.end[0] + 1 if sheet.end else 0
    return Grid(name, lambda: _rows(sheet), height, sheets=tuple(names), sheet=sheet.name)


def _named(names: list[str], wanted: str) -> str:
    by_key = {str(number): name for number, name in enumerate(names, 1)}
    by_key |= {name.strip().casefold(): name for name in names}
    if (key := wanted.strip().casefold()) in by_key:
        return by_key[key]
    raise Question(
        "There is no sheet “{name}”. The sheets are: {names}.",
        about="sheet",
        name=shortened(wanted),
        names=listed(names),
    )


def _best(book: "CalamineWorkbook", names: list[str]) -> "CalamineSheet | None":
    """The first sheet with a table of numbers, or else the one that comes nearest."""
    best, most = None, -1
    for name in names:
        checkpoint()
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        shape = RowPattern([cells[:100] for _, cells in islice(_rows(sheet), 200)])
        if len(shape.numeric) > 1 and len(shape.rows) > 1:
            return sheet
        if (merit := len(shape.rows) + bool(shape.width)) > most:
            best, most = sheet, merit
    return best


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    if sheet.start is None:
        return
    # calamine starts at the sheet's first row, even if that is empty.
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for line, values in enumerate(rows, 1):
        if values.count("") < len(values) and filled(cells := list(map(_cell, values))):
            yield line, cells
        elif line % 1000 == 0:
            checkpoint()


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return float(value)
    return str(getattr(value, "value", value))  # Text, a date, a time or an error such as #N/A.
