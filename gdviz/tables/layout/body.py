"""Sorts the rows below the header into data and the rest."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from gdviz.progress import checkpoint
from gdviz.tables.files.delimited import TextRows
from gdviz.tables.files.grid import Grid, Row
from gdviz.tables.layout.header import Layout
from gdviz.tables.layout.row_pattern import is_blank, is_comment, kinds_of, reach
from gdviz.tables.options import Options, Question
from gdviz.tables.table import Omission
from gdviz.tables.values.bulk import converted, split_columns
from gdviz.tables.values.cells import MISSING, PLAIN, TEXT, Cell, as_text, is_number, parse
from gdviz.tables.values.column_builder import ColumnBuilder

_BLOCK_CELLS, _MOST_NOTES = 20_000, 100
_STARTS_A_NUMBER = frozenset("0123456789-+.")


class Body:
    def __init__(self, grid: Grid, layout: Layout, options: Options) -> None:
        self._grid, self._numeric, self._options = grid, layout.shape.numeric, options
        self._title_line, self._tried_line, self._ended = 0, 0, False
        self._width, self._spaced = len(layout.names), grid.separator == " "
        # A short file is read in less time than it takes to load pandas.
        self._long = bool(grid.separator) and grid.height * self._width > 2 * _BLOCK_CELLS
        self._header = list(layout.header[1]) if layout.header else []
        missing = {as_text(value).casefold() for value in options.missing}
        self.builders = [ColumnBuilder(missing) for _ in layout.names]
        self.lines = array("q")
        self.omitted: dict[int, Omission] = {}
        self.misfits: dict[int, int] = {}
        """The lines with the wrong number of cells, and that number."""

    def read(self, first: list[Row], rest: Iterator[Row]) -> None:
        notes: list[Row] = []
        size = max(_BLOCK_CELLS // self._width, 32)
        while more := first or list(islice(rest, size)):
            checkpoint(min(more[-1][0] / max(self._grid.height, 1), 1.0))
            rows, notes, first = notes + more, [], []
            while rows and len(notes) < _MOST_NOTES and self._is_note(rows[-1][1]):
                notes.insert(0, rows.pop())  # They are data after all if more rows follow.
            self._add(rows)
            while isinstance(rest, TextRows) and not notes and self._add_stretch(rest):
                checkpoint(min(rest.line / self._grid.height, 1.0))
        self.omitted |= {line: Omission.NOTE for line, _ in notes}

    def _mark(self) -> str | None:
        """The decimal mark, once the user or the rows so far have settled it."""
        seen = {mark for builder in self.builders for mark in builder.marks}
        marks = (seen | set(self._options.decimal or "")) or set(
            "." * (self._grid.separator == ",")
        )
        return marks.pop() if len(marks) == 1 and self.lines and self._long else None

    def _add_stretch(self, rest: TextRows) -> bool:
        """The lines that come next, all at once, if each is plainly a row of data."""
        if self._ended or not self._long or rest.line < self._tried_line:
            return False
        text, mark = rest.ahead(), self._mark()
        self._tried_line = rest.line + text.count("\n")
        columns = split_columns(text, rest.separator, mark)
        if len(columns) != self._width or rest.line + len(columns[0][0]) != self._tried_line:
            return False
        empty = np.logical_and.reduce([np.isnan(values) for values, _ in columns])
        (last, last_cells), labels = columns[-1], set(columns[0][1])
        short = self._spaced and ("" in last_cells if last_cells else np.isnan(last).any())
        if short or empty.any() or any(is_comment([c]) or c in self._header[:1] for c in labels):
            return False
        for builder, column in zip(self.builders, columns, strict=True):
            checkpoint()
            builder.add(*column, mark)
        self.lines.extend(range(rest.line + 1, rest.line + 1 + len(empty)))
        rest.skip(len(text), len(empty))
        return True

    def _add(self, rows: list[Row]) -> None:
        block, mark = [], self._mark()
        for line, cells in rows:
            plain = not isinstance(cells[0], str) or cells[0][:1] in _STARTS_A_NUMBER
            if (self._ended or not plain) and (omission := self._omission(line, cells)):
                self.omitted[line] = omission
                continue
            self.lines.append(line)
            block.append(cells if len(cells) == self._width else self._fitted(line, cells))
        for builder, column in zip(self.builders, zip(*block, strict=True), strict=False):
            checkpoint()
            builder.add(*converted(column, mark), mark)

    def _omission(self, line: int, cells: Sequence[Cell]) -> Omission | None:
        if self._ended:
            return Omission.OTHER_TABLE
        again = list(cells) == self._header
        if is_comment(cells) and not again:
            # In a column of labels, #1 and #ff0000 are labels.
            labelled = 0 not in self._numeric and len(cells) == self._width
            if not (labelled and as_text(cells[0])[1:2].isalnum() and any(map(is_number, cells))):
                return Omission.COMMENT
        apart = self.lines and (self.lines[-1] != line - 1 or self._title_line == line - 1)
        if apart and (again or PLAIN not in (kinds := kinds_of(cells))):
            self._title_line = line
            self._ended = again or (
                kinds.count(TEXT) > 1
                and any(kinds[j] == TEXT for j in self._numeric if 0 < j < len(kinds))
            )
        if self._ended and self._options.header_row is None:
            raise Question(
                "Another table seems to start on line {line}. The header row decides which one "
                "is read.",
                about="header_row",
                line=line,
            )
        if self._title_line == line and reach(cells) == 1:
            return Omission.NOTE
        return Omission.OTHER_TABLE if self._ended else Omission.NAMES_AGAIN if again else None

    def _fitted(self, line: int, cells: Sequence[Cell]) -> Sequence[Cell]:
        """A row whose cells may have slid into other columns gives no value at all."""
        width, length = self._width, reach(cells)
        if length <= width and not self._spaced:
            return [*cells[:width], *[""] * (width - len(cells))]
        if length > width and (is_comment(cells[width:]) or not any(map(is_number, cells[width:]))):
            in_place = all(parse(cells[j])[0] != TEXT and cells[j] != "" for j in self._numeric)
            if width - 1 in self._numeric and in_place:
                return cells[:width]  # A remark follows the row.
            if self._spaced and width - 1 not in self._numeric and not is_number(cells[width - 1]):
                return [*cells[: width - 1], " ".join(map(as_text, cells[width - 1 :]))]
        self.misfits[line] = length
        return [""] * width

    def _is_note(self, cells: Sequence[Cell]) -> bool:
        kinds, numeric = kinds_of(cells), self._numeric
        if TEXT not in kinds or not numeric:
            return False
        if reach(cells) > self._width or (self._spaced and len(cells) != self._width):
            return kinds[0] == TEXT and kinds.count(TEXT) > kinds.count(PLAIN)
        says_missing = any(
            kinds[j] == MISSING and not is_blank(cells[j]) for j in numeric if j < len(cells)
        )
        return PLAIN not in kinds and not says_missing
