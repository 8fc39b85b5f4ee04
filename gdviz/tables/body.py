"""Sorts the rows below the header into data and the rest."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice

from gdviz.progress import checkpoint
from gdviz.tables.cells import MISSING, PLAIN, TEXT, Cell, as_text, is_number
from gdviz.tables.column_builder import ColumnBuilder
from gdviz.tables.grid import Grid, Row
from gdviz.tables.header import Layout
from gdviz.tables.options import Question
from gdviz.tables.row_pattern import is_blank, is_comment, kinds_of, reach
from gdviz.tables.table import Omission
from gdviz.tables.totals import Claim, claim_of

_BLOCK_CELLS = 20_000
# The last rows wait until the end, because notes may be among them.
_TAIL_ROWS = 100
_STARTS_A_NUMBER = frozenset("0123456789-+.")


class Body:
    def __init__(self, grid: Grid, layout: Layout, *, header_given: bool) -> None:
        self._grid, self._layout, self._header_given = grid, layout, header_given
        self._title_line = 0
        self._ended = False
        self._width = len(layout.names)
        self._header = list(layout.header[1]) if layout.header else None
        self._spaced = grid.separator == " "
        self.builders = [ColumnBuilder() for _ in layout.names]
        self.lines = array("q")
        self.omitted: dict[int, Omission] = {}
        self.misfits: dict[int, int] = {}
        """The lines with the wrong number of cells, and that number."""
        self.claims: dict[int, Claim] = {}
        """The rows, from 0, whose label says that they sum up others."""

    def read(self, rows: Iterator[Row]) -> None:
        size = max(_BLOCK_CELLS // self._width, 32)
        waiting: list[Row] = []
        while more := list(islice(rows, size)):
            checkpoint(min(more[-1][0] / max(self._grid.height, 1), 1.0))
            waiting += more
            self._add(waiting[:-_TAIL_ROWS], last=False)
            del waiting[:-_TAIL_ROWS]
        while waiting and self._is_note(waiting[-1][1]):
            self.omitted[waiting.pop()[0]] = Omission.NOTE
        self._add(waiting, last=True)

    def _add(self, rows: list[Row], *, last: bool) -> None:
        block: list[Sequence[Cell]] = []
        for line, cells in rows:
            first = cells[0]
            if (
                last
                or self._ended
                or (isinstance(first, str) and first[:1] not in _STARTS_A_NUMBER)
            ):
                if omission := self._omission(line, cells):
                    self.omitted[line] = omission
                    continue
                if claim := claim_of(cells, anywhere=last):
                    self.claims[len(self.lines)] = claim
            self.lines.append(line)
            block.append(cells if len(cells) == self._width else self._fitted(line, cells))
        if block:
            for builder, column in zip(self.builders, zip(*block, strict=True), strict=True):
                checkpoint()
                builder.add(column)

    def _omission(self, line: int, cells: Sequence[Cell]) -> Omission | None:
        if self._ended:
            return Omission.OTHER_TABLE
        if self._header and cells[0] == self._header[0] and list(cells) == self._header:
            return Omission.NAMES_AGAIN
        if is_comment(cells):
            # In a column of labels, #1 and #ff0000 are labels.
            labelled = 0 not in self._layout.shape.numeric and len(cells) == self._width
            if not (labelled and as_text(cells[0])[1:2].isalnum() and any(map(is_number, cells))):
                return Omission.COMMENT
        self._ended = self._starts_a_table(line, cells)
        if self._ended and not self._header_given:
            raise Question(
                "Another table seems to start on line {line}. The header row decides which one "
                "is read.",
                about="header_row",
                line=line,
            )
        return Omission.OTHER_TABLE if self._ended else None

    def _starts_a_table(self, line: int, cells: Sequence[Cell]) -> bool:
        """Other names after an empty line, perhaps with a title between."""
        if not self.lines or (self.lines[-1] == line - 1 and self._title_line != line - 1):
            return False
        kinds = kinds_of(cells)
        if PLAIN in kinds:
            return False
        self._title_line = line
        return kinds.count(TEXT) > 1 and any(
            kinds[j] == TEXT for j in self._layout.shape.numeric if 0 < j < len(kinds)
        )

    def _fitted(self, line: int, cells: Sequence[Cell]) -> Sequence[Cell]:
        """A row whose cells may have slid into other columns gives no value at all."""
        width, length = self._width, reach(cells)
        if length <= width and not self._spaced:
            return [*cells[:width], *[""] * (width - len(cells))]
        end = cells[width - 1 :]
        ends_in_words = width - 1 not in self._layout.shape.numeric and not any(map(is_number, end))
        if self._spaced and length > width and ends_in_words:
            return [*cells[: width - 1], " ".join(map(as_text, end))]
        self.misfits[line] = length
        return [""] * width

    def _is_note(self, cells: Sequence[Cell]) -> bool:
        kinds, numeric = kinds_of(cells), self._layout.shape.numeric
        if TEXT not in kinds or not numeric or claim_of(cells, anywhere=False):
            return False
        if reach(cells) > self._width or (self._spaced and len(cells) != self._width):
            return kinds[0] == TEXT and kinds.count(TEXT) > kinds.count(PLAIN)
        says_missing = any(
            kinds[j] == MISSING and not is_blank(cells[j]) for j in numeric if j < len(cells)
        )
        return PLAIN not in kinds and not says_missing
