"""The shape of a table, judged from some of its rows: how wide it is and where its numbers are."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median_high

from gdviz.progress import checkpoint
from gdviz.tables.values.cells import PLAIN, TEXT, Cell, parse

# "#N/A" and "#DIV/0!" are a spreadsheet's gaps.
_COMMENT = re.compile(r"\s*(#(?!N/[AD]$|[A-Z/0_]+[!?]$|##+$)|%|//)")


def is_comment(cells: Sequence[Cell]) -> bool:
    return isinstance(cells[0], str) and _COMMENT.match(cells[0]) is not None


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def filled(cells: Sequence[Cell]) -> int:
    return len(cells) - sum(map(is_blank, cells))


def reach(cells: Sequence[Cell]) -> int:
    """The length without the blank cells at the end."""
    length = len(cells)
    while length and is_blank(cells[length - 1]):
        length -= 1
    return length


def kinds_of(cells: Sequence[Cell]) -> list[int]:
    """MISSING, TEXT, or PLAIN for any number."""
    checkpoint()
    return [min(parse(cell)[0], PLAIN) for cell in cells]


class RowPattern:
    def __init__(self, rows: Sequence[Sequence[Cell]]) -> None:
        self.kinds = [kinds_of(cells) for cells in rows]
        with_numbers = [i for i, kinds in enumerate(self.kinds) if PLAIN in kinds]
        data = [i for i in with_numbers if not is_comment(rows[i])] or with_numbers
        # Titles are at the top, so the later rows win a tie.
        lengths = Counter(len(rows[i]) for i in reversed(data or range(len(rows))))
        self.width = lengths.most_common(1)[0][0] if rows else 0
        """The usual number of cells."""
        usual = [i for i in data if len(rows[i]) == self.width]
        self.rows = [rows[i] for i in usual]
        """Those that have this width and some number."""
        self.first_unlabelled = next((i for i in usual if self.kinds[i][0] != TEXT), 0)
        """The place of the first of them that is no line such as "Samples 8 8", or else 0."""
        self.irregular = len(data) - len(usual)
        """How many rows with some number have another width."""
        self.reach = median_high(map(reach, self.rows)) if usual else self.width
        columns = zip(*(self.kinds[i] for i in usual), strict=True)
        self.numeric = [
            j for j, kinds in enumerate(columns) if kinds.count(PLAIN) >= max(kinds.count(TEXT), 1)
        ]
        """The places of the columns of numbers."""
        self.numbers = median_high(self.count(i, PLAIN) for i in usual) if usual else 0
        """How many numbers a row usually has."""

    def count(self, row: int, kind: int) -> int:
        """How many of a row's cells in the columns of numbers are of this kind."""
        kinds = self.kinds[row]
        return sum(kinds[j] == kind for j in self.numeric if j < len(kinds))
