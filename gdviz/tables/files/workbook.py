"""A sheet of an .xlsx, .xls or .ods workbook to a grid of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from gdviz.progress import IMPORTING, checkpoint
from gdviz.tables import limits
from gdviz.tables.files.grid import Grid, Row
from gdviz.tables.layout.row_pattern import RowPattern, filled
from gdviz.tables.options import Question
from gdviz.tables.values.cells import Cell
from gdviz.text import Refusal, listed, shortened

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNCOMPUTED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def is_workbook(raw: bytes) -> bool:
    """By content: sites serve text as .xls, and people rename workbooks to .csv."""
    return raw.startswith((_ZIP, _OLD_OFFICE))


def sheet_grid(name: str, raw: bytes, wanted: str | None) -> Grid:
    with IMPORTING:
        import python_calamine as calamine

    uncomputed = False
    try:
        if raw.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(raw)) as archive:
                limits.require_bytes(name, sum(part.file_size for part in archive.infolist()))
                parts = (part for part in archive.namelist() if part.startswith("xl/worksheets/"))
                uncomputed = any(_UNCOMPUTED.search(archive.read(part)) for part in parts)
        elif "EncryptedPackage".encode("utf-16-le") in raw:
            raise calamine.PasswordError  # It sees this itself only when it is given a path.
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(raw)) as book:
            sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
            names = [sheet.name for sheet in sheets]
            visible = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
            chosen = visible if wanted is None else [sheet_named(names, wanted)]
            sheet = _best(book, chosen, merges=b"opendocument" not in raw[:100])
    except calamine.PasswordError:
        raise Refusal("{name} has a password. Save a copy without one.", name=name) from None
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, OSError) as error:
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
    grid = Grid(name, lambda: _rows(sheet), height, sheets=tuple(names), sheet=sheet.name)
    return replace(grid, uncomputed=uncomputed)


def sheet_named(names: list[str], wanted: str) -> str:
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


def _best(book: "CalamineWorkbook", names: list[str], *, merges: bool) -> "CalamineSheet | None":
    """The first sheet with a table of numbers, or else the one that comes nearest."""
    from python_calamine import CalamineError

    best, most, failure = None, -1, None
    for name in names:
        checkpoint()
        try:
            sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
        except CalamineError as error:  # It matters only if no other sheet has a table.
            failure = error
            continue
        shape = RowPattern([cells[:100] for _, cells in islice(_rows(sheet), 200)])
        if len(shape.numeric) > 1 and len(shape.rows) > 1:
            return sheet
        if (merit := len(shape.rows) + bool(shape.width)) > most:
            best, most = sheet, merit
    if failure and most < 3:
        raise failure
    return best


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    from python_calamine import CalamineError

    if sheet.start is None:
        return
    below: dict[int, list[int]] = {}
    with suppress(CalamineError):  # calamine knows no merged cells in an .ods file.
        for (top, left), (bottom, _) in sheet.merged_cell_ranges:
            for line in range(top + 2, min(bottom, sheet.total_height) + 2):
                below.setdefault(line, []).append(left - sheet.start[1])
    above: list[object] = []
    try:
        # calamine starts at the sheet's first row, even if that is empty.
        rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
        for line, row in enumerate(rows, 1):
            values = list(row)
            for j in (j for j in below.get(line, ()) if 0 <= j < len(above)):
                values[j] = above[j]  # A cell merged downwards holds for each of its rows.
            if row.count("") < len(row) and filled(cells := list(map(_cell, values))):
                yield line, cells
            elif line % 1000 == 0:
                checkpoint()
            above = values
    except OverflowError:
        raise Refusal(
            "Sheet “{sheet}” has a huge number that is formatted as a date or a duration. "
            "Format it as a number.",
            sheet=sheet.name,
        ) from None


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return float(value)
    return str(getattr(value, "value", value))  # Text, a date, a time or an error such as #N/A.
