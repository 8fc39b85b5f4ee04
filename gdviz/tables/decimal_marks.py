"""Decides whether 1.234 and 1,234 are a little over one or over a thousand."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import checkpoint
from gdviz.tables.cells import COMMA, OPEN_COMMA, OPEN_POINT, POINT
from gdviz.tables.column_builder import ColumnBuilder
from gdviz.tables.options import Question
from gdviz.text import column_title

_TELLING = {".": POINT, ",": COMMA}
_OPEN = {".": OPEN_POINT, ",": OPEN_COMMA}


class DecimalMarks:
    """The mark comes from the column's cells, then from the user, then from the file's cells."""

    def __init__(
        self, numeric: Sequence[ColumnBuilder], separator: str | None, given: str | None
    ) -> None:
        self._given, self._separator = given, separator
        self._in_file: set[str] = set()
        for builder in numeric:
            checkpoint()
            self._in_file.update(_telling_cells(builder))

    @property
    def usual(self) -> str | None:
        """The file's decimal mark, if it shows just one."""
        return next(iter(self._in_file)) if len(self._in_file) == 1 else None

    def settle(
        self, builder: ColumnBuilder, name: str, lines: NDArray[np.int64]
    ) -> Question | None:
        """Scale the cells whose mark is for thousands. Those left open stay decimals."""
        question = None
        for mark, kind in _OPEN.items():
            cells = builder.kinds == kind
            if not cells.any():
                continue
            decimal = self._decimal(mark, _telling_cells(builder))
            if decimal is None:
                row = int(cells.argmax())
                question = _question(name, int(lines[row]), builder.values[row], mark)
            elif decimal != mark:
                builder.values[cells] = np.rint(1000 * builder.values[cells])
        return question

    def _decimal(self, mark: str, own: dict[str, int]) -> str | None:
        if len(own) == 1:
            ((decimal, count),) = own.items()
            # One cell may be a slip of the finger: alone it cannot make thousands of the others.
            if decimal == mark or count > 1:
                return decimal
        if self._given:
            return self._given
        # Between commas, a cell with a point needs no quotes, and that is how programs write it.
        signs = self._in_file | ({"."} if self._separator == "," and mark == "." else set())
        return next(iter(signs)) if len(signs) == 1 else None


def _telling_cells(builder: ColumnBuilder) -> dict[str, int]:
    counts = {mark: int(np.count_nonzero(builder.kinds == kind)) for mark, kind in _TELLING.items()}
    return {mark: count for mark, count in counts.items() if count}


def _question(name: str, line: int, value: float, mark: str) -> Question:
    return Question(
        "In column “{name}”, is {cell} (line {line}) the whole number {whole}, or a number with "
        "three decimals? It is the whole number if the decimal mark is “{other}”.",
        other="," if mark == "." else ".",
        about="decimal",
        name=column_title(name),
        cell=f"{value:.3f}".replace(".", mark),
        line=line,
        whole=round(1000 * value),
    )
