"""Finds the rows that sum up others. A label alone does not prove it: Total is also a company."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import checkpoint
from gdviz.tables.cells import Cell

_TOTAL = r"(grand |sub-? ?)?total[eis]?( generale| complessivo| général)?|tot|sum|somma|gesamt"
_LABEL = re.compile(
    rf"\W*(?:(?P<total>(?:{_TOTAL})\W*$)|(?P<sum>(?:{_TOTAL})\b)|(?:mean|average|avg|media)\W*$)",
    re.IGNORECASE,
)
# Printed totals are rounded, and so are their terms.
_TOLERANCE = 0.01


class Claim(Enum):
    TOTAL = auto()
    """Just "Total", which needs no proof as the table's last row."""
    SUM = auto()
    """Such as "Total North", but also "Total Recall"."""
    MEAN = auto()


def claim_of(cells: Sequence[Cell], *, anywhere: bool) -> Claim | None:
    """By the first cell that holds something, or by any."""
    for cell in cells:
        if isinstance(cell, str) and (match := _LABEL.match(cell)):
            return Claim.TOTAL if match["total"] else Claim.SUM if match["sum"] else Claim.MEAN
        if cell != "" and not anywhere:
            break
    return None


def find_totals(
    claims: Mapping[int, Claim], columns: Sequence[NDArray[np.float64]], count: int
) -> NDArray[np.bool_]:
    """Which of `count` rows are totals."""
    totals = np.zeros(count, bool)
    if not claims:
        return totals
    rows = np.array(list(claims))
    kinds = np.array([claim.value for claim in claims.values()])
    agreeing, stated = np.zeros(len(rows), int), np.zeros(len(rows), int)
    for values in columns:
        checkpoint()
        given = ~np.isnan(values[rows]) & (values[rows] != 0)
        stated += given
        agreeing += given & _adds_up(values, rows, kinds == Claim.MEAN.value)
    proven = (agreeing > 0) & (2 * agreeing >= stated)
    closing = count - rows == np.arange(len(rows), 0, -1)  # Only claims follow.
    plain = kinds == Claim.TOTAL.value
    is_a_category = (plain & ~proven & ~closing).any()
    totals[rows] = proven | (closing & ((plain & ~is_a_category) | (stated == 0)))
    return totals


def _adds_up(
    values: NDArray[np.float64], rows: NDArray[np.int64], means: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Against the rows since the last claim, and against all the rows that make no claim."""
    terms = ~np.isnan(values)
    terms[rows] = False
    agrees = np.zeros(len(rows), bool)
    with np.errstate(all="ignore"):
        sums, counts = np.cumsum(np.where(terms, values, 0)), np.cumsum(terms)
        since = np.diff(sums[rows], prepend=0), np.diff(counts[rows], prepend=0)
        for total, number in (since, (sums[-1], counts[-1])):
            expected = np.where(means, total / number, total)
            agrees |= (number > 1) & np.isclose(values[rows], expected, rtol=_TOLERANCE, atol=0)
    return agrees
