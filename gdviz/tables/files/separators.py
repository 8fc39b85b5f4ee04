"""Finds the separator. The right one is the one that gives columns of numbers."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gdviz.tables.layout.row_pattern import RowPattern, filled, is_comment
from gdviz.tables.options import SEPARATORS, Question
from gdviz.tables.values.cells import PLAIN, TEXT, Cell, as_text, is_number
from gdviz.text import shortened

if TYPE_CHECKING:
    from _csv import Reader


class _Merit(NamedTuple):
    """Compared field by field."""

    has_numbers: bool
    covers_the_file: bool
    tidiness: int
    """Up for a name above each column, and further down for cells that lump numbers."""
    numeric_columns: int
    """Up to two: splitting "Room 12" makes one more, but no better table."""
    share: float
    """Of the rows, those that have the usual width and some number."""


def split(lines: Iterable[str], separator: str) -> "Reader":
    if separator == " ":
        lines = (line.replace("\t", " ").strip(" \r\n") + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def find_separator(sample: Sequence[str]) -> tuple[str, Question | None]:
    present = [s for s in SEPARATORS if any(s in line for line in sample)]
    if "\t" in present and " " not in present:
        present.append(" ")  # Several tabs may line the columns up.
    if len(present) < 2 and present != [","]:
        return (present or [";"])[0], None
    rows = {separator: list(_rows(sample, separator)) for separator in present}
    shapes = {separator: RowPattern(rows[separator]) for separator in present}
    most = max(len(shape.rows) + shape.irregular for shape in shapes.values())
    merits = {s: _merit(shapes[s], rows[s], s, most) for s in present}
    if "\t" in merits and merits["\t"].tidiness >= 0 and merits["\t"].share > merits[" "].share:
        del merits[" "]  # Even if a title happens to have a word for each column.
    elif (
        "\t" in merits and merits["\t"].tidiness >= 0 and _is_named_block(shapes["\t"], rows["\t"])
    ):
        del merits[" "]  # Spaces would close up an empty column.
    best = [separator for separator, merit in merits.items() if merit == max(merits.values())]
    if "," in best and _commas_may_be_decimal(shapes[","], rows[","], " " in best):
        return ",", Question(
            "In “{text}”, does the comma separate two cells, or is it a decimal mark? "
            "The separator decides.",
            about="separator",
            text=shortened(",".join(map(as_text, shapes[","].rows[0]))),
        )
    best = [separator for separator in best if separator != " "] or best
    return best[0], None


def _rows(sample: Sequence[str], separator: str) -> Iterator[list[str]]:
    try:
        yield from filter(filled, split(sample, separator))
    except csv.Error:
        return  # Reading the file itself will name the line.


def _merit(shape: RowPattern, rows: Sequence[Sequence[Cell]], separator: str, most: int) -> _Merit:
    """`most` is how many rows have a number under any separator."""
    if not shape.numeric or shape.reach < 2:
        return _Merit(False, False, 0, 0, 0.0)
    above = rows[: rows.index(shape.rows[0])]
    named = any(
        len(cells) == shape.width and kinds.count(TEXT) > max(kinds.count(PLAIN), 1)
        for cells, kinds in zip(above, shape.kinds, strict=False)
        if PLAIN not in kinds and not is_comment(cells)
    )
    some = shape.rows[:: 1 + len(shape.rows) // 10]
    lumped = 2 * sum(any(_lumps_numbers(c, separator) for c in row) for row in some) > len(some)
    share = len(shape.rows) / most
    return _Merit(
        True, share >= 0.4, named - 2 * lumped, min(len(shape.numeric), 2), round(share, 1)
    )


def _is_named_block(shape: RowPattern, rows: Sequence[Sequence[Cell]]) -> bool:
    """Whether a name stands right above each column of numbers, and no row of them is ragged."""
    first = (shape.first_unlabelled or rows.index(shape.rows[0])) if shape.numeric else 0
    is_named = first > 0 and shape.count(first - 1, TEXT) == len(shape.numeric)
    below = (kinds for kinds in shape.kinds[first:] if PLAIN in kinds)
    return is_named and all(len(kinds) == shape.width for kinds in below)


def _lumps_numbers(cell: Cell, separator: str) -> bool:
    """Whether another separator would find several numbers here, as in "50;1200"."""
    text = str(cell).replace("\t", " ")
    others = (other for other in ";, " if other != separator and other in text)
    return not is_number(cell) and any(sum(map(is_number, text.split(s))) > 1 for s in others)


def _commas_may_be_decimal(
    shape: RowPattern, rows: Sequence[Sequence[Cell]], spaces_do_as_well: bool
) -> bool:
    if not shape.rows:
        return False
    if spaces_do_as_well:  # 1,5 200
        return any(re.search(r"\d \d", str(row[j])) for row in shape.rows for j in shape.numeric)
    above = rows[: rows.index(shape.rows[0])]  # One name above 1,5
    one_name = bool(above) and len(above[-1]) == 1 and not is_comment(above[-1])
    return one_name and all(re.fullmatch(r"-?\d+,\d+", ",".join(map(str, r))) for r in shape.rows)
