"""Gathers a column block by block, as numbers and a few bytes a cell rather than as strings."""

from array import array
from collections.abc import Sequence
from itertools import compress
from typing import cast

import numpy as np
from numpy.typing import NDArray

from gdviz.tables import cells as kind
from gdviz.tables.cells import Cell, as_text, is_currency, parse

Flags = NDArray[np.bool_]
Codes = NDArray[np.uint8]

# Two classes, and room for the labels of totals rows that are taken out later.
_MOST_LABELS = 12
_OTHER_UNITS = 255

# Summed over a cell, these tell digits alone (0), one point (2) and one comma (3) from the rest.
_WEIGHTS = np.full(256, 4, np.int32)
_WEIGHTS[list(b"0123456789+-eE\n")] = 0
_WEIGHTS[list(b".,")] = 2, 3
_KIND_OF_WEIGHT = np.array([kind.PLAIN, kind.TEXT, kind.POINT, kind.COMMA, kind.TEXT], np.uint8)


class ColumnBuilder:
    def __init__(self) -> None:
        self._values, self._kinds, self._units = array("d"), bytearray(), bytearray()
        self._unit_codes = {"": 0}
        self._labels: dict[str, int] | None = {}
        self._label_codes = bytearray()
        self.blank = True
        """Whether no cell holds anything at all."""

    @property
    def values(self) -> NDArray[np.float64]:
        return np.frombuffer(self._values, np.float64)

    @property
    def kinds(self) -> Codes:
        return np.frombuffer(self._kinds, np.uint8)

    @property
    def numeric(self) -> bool:
        numbers = np.count_nonzero(self.kinds >= kind.PLAIN)
        return bool(numbers and numbers >= np.count_nonzero(self.kinds == kind.TEXT))

    def add(self, cells: Sequence[Cell]) -> None:
        values, kinds = _bare_numbers(cells)
        units = np.zeros(len(cells), np.uint8)
        rest = kinds == kind.TEXT
        if rest.any():
            others = list(compress(cells, rest.tolist()))
            known = {cell: parse(cell) for cell in set(others)}
            kinds[rest], values[rest], names = zip(*map(known.__getitem__, others), strict=True)
            if any(names):
                units[rest] = list(map(self._unit_code, names))
        self._values.frombytes(values.tobytes())
        self._kinds += kinds.tobytes()
        self._units += units.tobytes()
        self._add_labels(cells)
        self.blank = self.blank and not any(map(as_text, cells))

    def settle_units(self) -> None:
        """A column has one unit. 50% beside 0.5, or 300 g beside 2 kg, is stray text."""
        if len(self._unit_codes) == 1:
            return
        names, units = list(self._unit_codes), np.frombuffer(self._units, np.uint8)
        numbers = self.kinds >= kind.PLAIN
        counts = np.bincount(units[numbers], minlength=len(names))[: len(names)]
        usual = int(counts.argmax())
        currencies = [code for code, name in enumerate(names) if is_currency(name)]
        accepted = [usual]
        if len(currencies) == 1 and usual in (0, *currencies):
            accepted = [0, *currencies]
        elif usual and counts[usual] < 0.8 * counts[1:].sum():
            accepted = [0]  # 1st, 2nd, 3rd: words that differ are no unit.
        stray = numbers & ~np.isin(units, accepted) & ((self.values != 0) | (units != 0))
        self.kinds[stray], self.values[stray] = kind.TEXT, np.nan

    def classes(self, kept: Flags) -> tuple[tuple[str, str], NDArray[np.float64]] | None:
        """If the kept rows hold just two values: those in sort order, and each row's 0 or 1."""
        if self._labels is None:
            return None
        codes = np.frombuffer(self._label_codes, np.uint8)[kept]
        present = sorted(label for label, code in self._labels.items() if (codes == code).any())
        if len(present) != 2:
            return None
        values = np.where(codes == 0, np.nan, codes == self._labels[present[1]])
        return (present[0], present[1]), values

    def _unit_code(self, name: str) -> int:
        if len(self._unit_codes) < _OTHER_UNITS:
            return self._unit_codes.setdefault(name, len(self._unit_codes))
        return self._unit_codes.get(name, _OTHER_UNITS)

    def _add_labels(self, cells: Sequence[Cell]) -> None:
        if self._labels is None:
            return
        codes: dict[Cell, int] = dict.fromkeys(cells, 0)
        for cell in codes:
            if parse(cell).kind != kind.MISSING:
                codes[cell] = self._labels.setdefault(as_text(cell), len(self._labels) + 1)
            if len(self._labels) > _MOST_LABELS:
                self._labels = None
                return
        self._label_codes += bytes(map(codes.__getitem__, cells))


def _bare_numbers(cells: Sequence[Cell]) -> tuple[NDArray[np.float64], Codes]:
    """What `parse` gives for cells such as -12.5 or 1,5e3, many times faster. The rest is TEXT."""
    count = len(cells)
    values, undone = np.full(count, np.nan), np.full(count, kind.TEXT, np.uint8)
    try:
        text = "\n".join(cast(Sequence[str], cells)).replace(" \n", "\n")
    except TypeError:  # A workbook's own numbers.
        return values, undone
    # The leading newlines let every cell look back four characters.
    letters = np.frombuffer(f"\n\n\n\n{text}\n".encode(errors="replace"), np.uint8)
    breaks = np.flatnonzero(letters == ord("\n"))[3:]
    if len(breaks) != count + 1:
        return values, undone
    ends, digit = breaks[1:], (letters >= ord("0")) & (letters <= ord("9"))
    weights = _WEIGHTS.take(letters)
    weights[:-1] <<= ~digit[1:]  # A mark with no digit after it counts double.
    weights = np.add.reduceat(weights, breaks[:-1])
    kinds = _KIND_OF_WEIGHT[np.where(digit[ends - 1], np.minimum(weights, 4), 4)]
    bare = kinds != kind.TEXT
    texts = text.replace(",", ".").split("\n") if "," in text else cells
    try:
        values[bare] = np.array(texts if bare.all() else [*compress(texts, bare.tolist())], float)
    except ValueError:  # Dates such as 2025-01-31 use the same characters.
        return values, undone
    size = np.abs(values)
    three_decimals = digit[ends - 2] & digit[ends - 3] & (_WEIGHTS[letters[ends - 4]] > 0)
    first = breaks[:-1] + 1
    first += (letters[first] == ord("-")) | (letters[first] == ord("+"))
    open_ = bare & three_decimals & (size >= 1) & (size < 1000) & (letters[first] != ord("0"))
    kinds[open_ & (kinds != kind.PLAIN)] += kind.OPEN_POINT - kind.POINT
    kinds[np.isinf(values)] = kind.TEXT
    return values, kinds
