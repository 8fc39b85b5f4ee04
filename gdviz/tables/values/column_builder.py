"""Gathers a column block by block, as numbers and a few bytes a cell rather than as strings."""

from array import array
from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import blocks
from gdviz.tables.values.cells import (
    COMMA,
    MISSING,
    PLAIN,
    POINT,
    TEXT,
    Cell,
    as_text,
    is_currency,
    parse,
)

Numbers = NDArray[np.float64]
MARKS = {".": POINT, ",": COMMA}
_OTHER_UNITS = 255


class ColumnBuilder:
    def __init__(self, missing: Collection[str] = ()) -> None:
        self._missing = missing
        self._values, self._kinds, self._units = array("d"), bytearray(), bytearray()
        self._unit_codes = {"": 0}
        self.texts: list[str] = []
        """The cells that are more than a number. Each block adds its own, once each."""
        self._text_rows, self._text_places = array("q"), array("q")
        self.marks: set[str] = set()
        """The decimal marks that its cells have shown beyond doubt."""

    @property
    def values(self) -> Numbers:
        return np.frombuffer(self._values, np.float64)

    @property
    def kinds(self) -> NDArray[np.uint8]:
        return np.frombuffer(self._kinds, np.uint8)

    @property
    def numeric(self) -> bool:
        numbers = np.count_nonzero(self.kinds >= PLAIN)
        return bool(numbers and numbers >= np.count_nonzero(self.kinds == TEXT))

    def written(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The rows whose cell is among `texts`, and its place there."""
        return np.frombuffer(self._text_rows, np.int64), np.frombuffer(self._text_places, np.int64)

    def add(self, values: Numbers, rest: Sequence[Cell], mark: str | None) -> None:
        """`values` were converted with this mark. `rest` has a cell for each NaN, or is empty."""
        finite, rows = np.isfinite(values), np.flatnonzero(np.isnan(values))
        kinds = np.where(values == np.rint(values), np.uint8(PLAIN), np.uint8(MARKS[mark or "."]))
        values, units = values.copy(), np.zeros(len(values), np.uint8)
        kinds[~finite], values[~finite] = MISSING, np.nan
        if len(rest):
            known = {cell: self._read(cell) for cell in dict.fromkeys(rest)}
            numbers = chain.from_iterable(map(known.__getitem__, rest))
            *read, places = np.fromiter(numbers, float).reshape(-1, 4).T
            kinds[rows], values[rows], units[rows] = read
            self._text_rows.extend((len(self._kinds) + rows[places >= 0]).tolist())
            self._text_places.extend(places[places >= 0].astype(int).tolist())
        self.marks.update(mark for mark, kind in MARKS.items() if kind in kinds)
        self._values.frombytes(values.data.cast("B"))
        self._kinds += kinds.tobytes()
        self._units += units.tobytes()

    def _read(self, cell: Cell) -> tuple[int, float, int, int]:
        kind, value, unit = parse(cell)
        if kind != TEXT and not unit:
            return kind, value, 0, -1
        if (text := as_text(cell)).casefold() in self._missing:
            return MISSING, np.nan, 0, -1
        self.texts.append(text)
        if len(self._unit_codes) < _OTHER_UNITS:
            self._unit_codes.setdefault(unit, len(self._unit_codes))
        return kind, value, self._unit_codes.get(unit, _OTHER_UNITS), len(self.texts) - 1

    def settle_units(self) -> None:
        """A column has one unit. 0.5 among percentages, or 300 g beside 2 kg, is stray text."""
        if len(self._unit_codes) == 1:
            return
        names, units = list(self._unit_codes), np.frombuffer(self._units, np.uint8)
        numbers = self.kinds >= PLAIN
        counts = np.bincount(units[numbers], minlength=len(names))[: len(names)]
        usual = int(counts.argmax())
        currencies = [code for code, name in enumerate(names) if is_currency(name)]
        accepted = [usual] if names[usual] in "%‰" else [0, usual]
        if len(currencies) == 1 and usual == 0:
            accepted = [0, *currencies]
        elif usual and counts[usual] < 0.8 * counts[1:].sum():
            accepted = [0]  # 1st, 2nd, 3rd: words that differ are no unit.
        stray = numbers & ~np.isin(units, accepted) & ((self.values != 0) | (units != 0))
        self.kinds[stray], self.values[stray] = TEXT, np.nan

    def categories(self, kept: NDArray[np.bool_], most: int) -> tuple[tuple[str, ...], Numbers]:
        """The kept rows' values in sort order, and each row's place. None if there are more."""
        labels, (rows, places) = np.full(len(kept), None), self.written()
        labels[rows] = np.array(self.texts, object)[places]
        bare = np.equal(labels, np.array(None)) & (self.kinds >= PLAIN)
        labels[bare] = list(map(as_text, self.values[bare].tolist()))
        labels, found = labels[kept], set[str | None]([None])
        for part in blocks(len(labels), 50_000):
            found.update(labels[part])
            if len(found) > most + 1:
                return (), np.full(len(labels), np.nan)
        order = {label: place for place, label in enumerate(sorted(filter(None, found)))}
        return tuple(order), np.array([order.get(label, np.nan) for label in labels], float)
