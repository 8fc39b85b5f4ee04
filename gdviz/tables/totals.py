"""Finds the rows that sum up others. A label alone does not prove it: Total is also a company."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import checkpoint
from gdviz.tables.cells import Cell

_TOTAL = r"(grand |sub-? ?)?total[eis]?( generale| complessivo| général)?|tot|sum|somma|gesamt"
_STATISTIC = (
    r"median[ae]?|mod[ae]|var(iance|ianza)?|s\.?d|std?\.? ?(dev|err)?|dev\.? ?std?|(min|max)(imum)?"
    r"|standard (deviation|error)|(deviazione|errore) standard|scarto .*|minimo|massimo|range"
    r"|count|conteggio|q[1-3]|iqr|skewness|kurtosis|asimmetria|curtosi"
)
_LABEL = re.compile(
    rf"\W*(?:(?P<TOTAL>(?:{_TOTAL})\W*$)"
    rf"|(?P<SUM>(?:{_TOTAL})\b|.{{1,60}} (?:{_TOTAL})\W*$|(?:all|overall|tutti)\W*$)"
    rf"|(?P<MEAN>(?:mean|average|avg|media)\W*$)|(?P<STATISTIC>(?:{_STATISTIC})\W*$))",
    re.IGNORECASE,
)
# Printed totals are rounded, and so are their terms.
_TOLERANCE = 0.01
_FEWEST_TERMS, _MOST_STATISTICS = 5, 12


class Claim(Enum):
    TOTAL = auto()
    """Just "Total", which needs no proof as the table's last row."""
    SUM = auto()
    """Such as "Total North", but also "Total Recall"."""
    MEAN = auto()
    STATISTIC = auto()
    """Such as "Median" or "Std dev", but also someone called Max."""


def claim_of(cells: Sequence[Cell], *, anywhere: bool) -> Claim | None:
    """By the first cell that holds something, or by any."""
    for cell in cells:
        if isinstance(cell, str) and (match := _LABEL.match(cell)):
            return next(claim for claim in Claim if match[claim.name])
        if cell != "" and not anywhere:
            break
    return None


def find_totals(
    claims: Mapping[int, Claim], columns: Sequence[NDArray[np.float64]], count: int
) -> NDArray[np.bool_]:
    """Which of `count` rows are totals."""
    totals = _labelled(claims, columns, count) if claims else np.zeros(count, bool)
    rest = np.flatnonzero(~totals)
    for end in (-1, 0) if len(rest) > _FEWEST_TERMS else ():
        if _sums_the_rest(rest[end], ~totals, columns):
            totals[rest[end]] = True
    return totals


def _labelled(
    claims: Mapping[int, Claim], columns: Sequence[NDArray[np.float64]], count: int
) -> NDArray[np.bool_]:
    totals = np.zeros(count, bool)
    rows = np.array(list(claims))
    kinds = np.array([claim.value for claim in claims.values()])
    closing = count - rows == np.arange(len(rows), 0, -1)  # Only claims follow.
    statistics = kinds == Claim.STATISTIC.value
    agreeing, stated = np.zeros(len(rows), int), np.zeros(len(rows), int)
    for values in columns:
        checkpoint()
        given = ~np.isnan(values[rows]) & (values[rows] != 0)
        stated += given
        agrees = _adds_up(values, rows, kinds == Claim.MEAN.value) & ~statistics
        if (statistics & closing).any():
            agrees |= (
                statistics & closing & _describes(values, rows, extremes=bool(closing.sum() > 1))
            )
        agreeing += given & agrees
    proven = (agreeing > 0) & (2 * agreeing >= stated)
    # One sound proof shows that a short block at the bottom is a summary, and no category.
    sound = (proven & closing & (~statistics | ((agreeing == stated) & (stated > 1)))).any()
    summary = sound and statistics.sum() == (statistics & closing).sum() <= _MOST_STATISTICS
    proven = np.where(statistics, summary, proven)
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


def _describes(
    values: NDArray[np.float64], rows: NDArray[np.int64], *, extremes: bool
) -> NDArray[np.bool_]:
    """Whether each claim is some statistic of the rows that make none."""
    terms = np.delete(values, rows)
    terms = terms[~np.isnan(terms)]
    if len(terms) < 2:
        return np.zeros(len(rows), bool)
    with np.errstate(all="ignore"):
        variances = [terms.var(), terms.var(ddof=1)]
        known = [np.median(terms), len(terms), *variances, *np.sqrt(variances)]
        known += [terms.min(), terms.max()] * extremes
        close = np.isclose(values[rows, None], known, rtol=_TOLERANCE, atol=0)
    return np.asarray(close.any(axis=1))


def _sums_the_rest(
    row: int, among: NDArray[np.bool_], columns: Sequence[NDArray[np.float64]]
) -> bool:
    """With a label such as "Italy", or none, the proof is stricter: two columns, and closely."""
    agreeing = stated = 0
    for values in columns:
        if np.isnan(total := values[row]) or total == 0:
            continue
        checkpoint()
        terms = values[among & ~np.isnan(values) & (np.arange(len(values)) != row)]
        stated += 1
        with np.errstate(all="ignore"):
            # In 1, 2, 4, 8, … each number is also about the sum of those before.
            stands_out = len(terms) and abs(total) > 2.5 * np.abs(terms).max()
            agreeing += bool(stands_out and np.isclose(total, terms.sum(), rtol=1e-3, atol=0))
    return agreeing >= 2 and 2 * agreeing >= stated
