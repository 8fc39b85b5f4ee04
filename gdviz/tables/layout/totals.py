"""Finds the rows that sum up others. A label alone does not prove it: Total is also a company."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import blocks, checkpoint
from gdviz.tables.values.column_builder import ColumnBuilder, Numbers

Flags = NDArray[np.bool_]

_TOTAL = r"(grand |sub-? ?)?total[eis]?( generale| complessivo| général)?|tot|sum|somma|gesamt"
_STATISTIC = (
    r"median[ae]?|mod[ae]|var(iance|ianza)?|s\.?d|std?\.? ?(dev|err)?|dev\.? ?std?|(min|max)(imum)?"
    r"|standard (deviation|error)|(deviazione|errore) standard|scarto .*|minimo|massimo|range"
    r"|count|conteggio|q[1-3]|iqr|skewness|kurtosis|asimmetria|curtosi|mean|average|avg|media"
)
_LABEL = re.compile(
    rf"\W*(?:(?P<total>(?:{_TOTAL})\W*$)|(?P<statistic>(?:{_STATISTIC})\W*$)"
    rf"|(?P<sum>(?:{_TOTAL})\b|(?:\S++ ){{1,6}}(?:{_TOTAL})\W*$|(?:all|overall|tutti)\W*$))",
    re.IGNORECASE,
)
# Printed totals are rounded, and so are their terms.
_TOLERANCE = 0.01
_FEWEST_TERMS = 5


def find_totals(builders: Sequence[ColumnBuilder], columns: Sequence[Numbers]) -> Flags:
    totals = np.zeros(len(columns[0]), bool)
    for builder in builders:
        if claims := _claims(builder):
            totals[_proven(claims, columns)] = True
    rest = np.flatnonzero(~totals)
    for end in (-1, 0) if len(rest) > _FEWEST_TERMS else ():
        totals[rest[end]] = _sums_the_rest(rest[end], ~totals, columns)
    return totals


def _claims(builder: ColumnBuilder) -> list[tuple[int, str, str]]:
    """The row, label and kind of each cell that says that its row sums up others."""
    texts, (rows, places), kinds = builder.texts, builder.written(), dict[int, str]()
    for part in blocks(len(texts), 5_000):
        matches = enumerate(map(_LABEL.match, texts[part]), part.start)
        kinds |= {place: match.lastgroup or "" for place, match in matches if match}
    claiming = np.isin(places, list(kinds))
    pairs = zip(rows[claiming].tolist(), places[claiming].tolist(), strict=True)
    return [(row, texts[place].casefold(), kinds[place]) for row, place in pairs]


def _proven(claims: list[tuple[int, str, str]], columns: Sequence[Numbers]) -> NDArray[np.intp]:
    rows, labels, kinds = map(np.array, zip(*claims, strict=True))
    _, label, repeats = np.unique(labels, return_inverse=True, return_counts=True)
    once = repeats[label] == 1
    closing = len(columns[0]) - rows == np.arange(len(rows), 0, -1)  # Only claims follow.
    statistic = kinds == "statistic"
    summary, apart = statistic & closing & once, ~statistic | (closing & once)
    agreeing, stated = np.zeros((2, len(rows)), int)
    for values in columns:
        checkpoint()
        given, terms = ~np.isnan(values[rows]) & (values[rows] != 0), ~np.isnan(values)
        terms[rows[apart]] = False
        stated += given
        agreeing[~statistic] += given[~statistic] & _adds_up(values, terms, rows[~statistic])
        agreeing[summary] += given[summary] & _describes(values[terms], values[rows[summary]])
    proven = (agreeing > 0) & (2 * agreeing >= stated + statistic)
    # A label that recurs is a category, unless it adds up every time.
    proven &= ~np.isin(label, label[~proven])
    # One proof is enough for a block of statistics at the bottom, and a last Total needs none.
    proven |= summary & (proven & closing).any()
    return np.asarray(rows[proven | (closing & once & ((kinds == "total") | (stated == 0)))])


def _adds_up(values: Numbers, terms: Flags, rows: NDArray[np.intp]) -> Flags:
    """Against the terms since the last of these rows, and against all of them."""
    agrees = np.zeros(len(rows), bool)
    with np.errstate(all="ignore"):
        sums, counts = np.cumsum(np.where(terms, values, 0)), np.cumsum(terms)
        since = np.diff(sums[rows], prepend=0), np.diff(counts[rows], prepend=0)
        for total, number in (since, (sums[-1], counts[-1])):
            agrees |= (number > 1) & np.isclose(values[rows], total, rtol=_TOLERANCE, atol=0)
    return agrees


def _describes(terms: Numbers, stated: Numbers) -> Flags:
    """Whether each is some statistic of the terms. A lone Max may be someone's name."""
    if len(terms) < 2 or not len(stated):
        return np.zeros(len(stated), bool)
    with np.errstate(all="ignore"):
        variances = [terms.var(), terms.var(ddof=1)]
        known = [terms.mean(), np.median(terms), len(terms), *variances, *np.sqrt(variances)]
        known += [terms.min(), terms.max()] * (len(stated) > 1)
        return np.asarray(np.isclose(stated[:, None], known, rtol=_TOLERANCE, atol=0).any(axis=1))


def _sums_the_rest(row: int, among: Flags, columns: Sequence[Numbers]) -> bool:
    """With a label such as "Italy", or none, the proof is stricter: two columns, and closely."""
    agreeing = stated = 0
    for values in columns:
        if np.isnan(total := values[row]) or total == 0:
            continue
        checkpoint()
        terms = among & ~np.isnan(values)
        terms[row], stated = False, stated + 1
        with np.errstate(all="ignore"):
            if np.isclose(total, values.sum(where=terms), rtol=1e-3, atol=0):
                # In 1, 2, 4, 8, … each number is also about the sum of those before.
                agreeing += abs(total) > 2.5 * np.abs(values[terms]).max()
    return bool(agreeing >= 2 and 2 * agreeing >= stated)
