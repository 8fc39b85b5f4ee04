"""Rows of cells, packed a page at a time so that a huge file can be scrolled through."""

import marshal
import zlib
from array import array
from collections.abc import Sequence

from gdviz.progress import checkpoint
from gdviz.tables import limits
from gdviz.tables.values.cells import Cell

_PAGE_CELLS = 4_000
_OPEN_PAGES = 64


class PackedRows:
    def __init__(self) -> None:
        self.lines = array("q")
        self.width = 0
        self._packed: list[bytes] = []
        self._filling: list[Sequence[Cell]] = []
        self._page_rows = 0
        self._unpacked: dict[int, list[Sequence[Cell]]] = {}

    def add(self, line: int, cells: Sequence[Cell]) -> None:
        if len(cells) > self.width:
            cells = cells[: limits.MOST_COLUMNS]
            self.width = len(cells)
        self.lines.append(line)
        self._filling.append(cells)
        if not self._packed and len(self._filling) * self.width >= _PAGE_CELLS:
            self._page_rows = len(self._filling)
        if len(self._filling) == self._page_rows:
            checkpoint()
            self._packed.append(zlib.compress(marshal.dumps(self._filling), 1))
            self._filling = []

    def cells(self, row: int) -> Sequence[Cell]:
        page, place = divmod(row, self._page_rows) if self._packed else (0, row)
        if page == len(self._packed):
            return self._filling[place]
        if page not in self._unpacked:
            if len(self._unpacked) == _OPEN_PAGES:
                del self._unpacked[next(iter(self._unpacked))]
            self._unpacked[page] = marshal.loads(zlib.decompress(self._packed[page]))
        return self._unpacked[page][place]
