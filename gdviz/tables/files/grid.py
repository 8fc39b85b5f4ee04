"""A file's cells, before anything is known about what they mean."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from gdviz.progress import checkpoint
from gdviz.tables import limits
from gdviz.tables.layout.row_pattern import filled, is_comment
from gdviz.tables.options import Question
from gdviz.tables.values.cells import Cell
from gdviz.text import Refusal

Row = tuple[int, Sequence[Cell]]
"""A line's number, from 1, and its cells."""


@dataclass(frozen=True)
class Grid:
    name: str
    rows: Callable[[], Iterator[Row]]
    """From the top each time, without the empty rows."""
    height: int
    """The number of the last line, or near it."""
    separator: str | None = None
    quotes_first_cells: bool = False
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    question: Question | None = None
    """Set if the cells could be split in another way too."""
    header_row: int | None = None
    """Set if the format says where the names are."""
    text_columns: frozenset[int] = frozenset()
    """The places of the columns that the format declares as text, whatever they hold."""
    guessed_encoding: str | None = None
    """Set if the text is not Unicode, and the user did not say what it is."""
    uncomputed: bool = False
    """Whether the workbook has formulas with no stored value."""


def transposed(grid: Grid) -> Grid:
    """Each row's "line" is then its column in the file."""
    rows: list[Sequence[Cell]] = []
    count = 0
    for _, cells in grid.rows():
        checkpoint()
        if filled(cells) > 1 and not is_comment(cells):  # A title would become a column.
            rows.append(cells)
            count += len(cells)
        if len(rows) > limits.MOST_COLUMNS or count > limits.MOST_TRANSPOSED_CELLS:
            raise Refusal(
                "{name} is too large to transpose: gdviz does so for up to {rows:,} rows "
                "and {cells:,} cells.",
                name=grid.name,
                rows=limits.MOST_COLUMNS,
                cells=limits.MOST_TRANSPOSED_CELLS,
            )

    def columns() -> Iterator[Row]:
        turned = enumerate(zip_longest(*rows, fillvalue=""), 1)
        return ((line, cells) for line, cells in turned if filled(cells))

    return replace(
        grid,
        rows=columns,
        header_row=None,
        text_columns=frozenset(),
        height=max(map(len, rows), default=0),
    )
