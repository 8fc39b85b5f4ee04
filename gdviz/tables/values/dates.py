"""A column of dates, as the days since its earliest."""

import re
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gdviz.progress import blocks
from gdviz.tables.options import DATE_ORDERS, Question
from gdviz.tables.table import Column
from gdviz.tables.values.bulk import load_pandas
from gdviz.tables.values.cells import MISSING, MONTHS
from gdviz.tables.values.column_builder import ColumnBuilder
from gdviz.text import column_title

_MONTH, _YEAR = rf"(?P<name>{'|'.join(MONTHS)})\.?", r"(?P<year>\d{4}|\d\d)"
_DAY, _FULL_YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<year>[12]\d{3})"
_TIME = r"(?:[T, ]+(?P<hour>\d\d?)(?P<clock>[:.]\d\d[:.\d]*) ?(?P<half>[ap]m)?(?P<zone>.{0,7}))?"
_SPELLINGS = [
    re.compile(rf"(?:[^\W\d]{{3,9}},? )??{spelling}{_TIME}", re.IGNORECASE)  # After a weekday.
    for spelling in (
        rf"{_FULL_YEAR}(?:[-/.]|M)(?P<month>\d\d?)(?:[-/.]{_DAY})?",
        rf"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.]{_YEAR}",
        rf"{_DAY}[-/ ]?{_MONTH}[-/, ]*{_YEAR}",
        rf"{_MONTH}[-/ ]{_DAY}[-/, ]+{_YEAR}",
        rf"(?:{_MONTH}[-/, ]+|(?P<month>\d\d?)[-/]|Q(?P<quarter>[1-4])[- ]){_FULL_YEAR}",
        rf"{_MONTH}(?:-| ?')(?P<year>\d\d)",
        rf"{_FULL_YEAR}[- ]?(?:Q(?P<quarter>[1-4])|{_MONTH}(?:[- ]{_DAY})?)",
    )
]
_DAYS_TO_JUDGE = 400
_ISO = re.compile(r"[12]\d{3}-\d\d-\d\d(?:[T ]\d\d:[\d:.]+Z?)?")
_MONTH_NUMBER = re.compile("|".join(f"({names})" for names in MONTHS), re.IGNORECASE)


def date_column(
    name: str, builder: ColumnBuilder, kept: NDArray[np.bool_], order: str | None
) -> Column | None:
    """The order of day and month comes from the column's cells, and then from the user."""
    texts, (rows, places) = builder.texts, builder.written()
    if not any(_iso(text, DATE_ORDERS[0]) for text in texts[:20]):
        return None
    readings = {}
    for one in DATE_ORDERS if any(map(_SPELLINGS[1].match, texts)) else DATE_ORDERS[:1]:
        moments = np.full(len(kept), np.datetime64("NaT", "us"))
        moments[rows] = _moments(texts, one)[places]
        readings[one] = moments[kept]
    readable = np.logical_or.reduce([~np.isnat(moments) for moments in readings.values()])
    if readable.sum() <= 0.6 * np.count_nonzero(builder.kinds[kept] != MISSING):
        return None
    whole = [moments for moments in readings.values() if not np.isnat(moments[readable]).any()]
    moments, question = whole[0] if whole else readings[DATE_ORDERS[0]], None
    if not whole or not np.array_equal(whole[0], whole[-1], equal_nan=True):
        if order:
            moments = readings[order]
        else:
            row = np.flatnonzero(kept)[(np.not_equal(*readings.values()) & readable).argmax()]
            question = Question(
                "In column “{name}”, does a date such as {cell} start with the day or the month?",
                about="date_order",
                name=column_title(name),
                cell=texts[places[np.searchsorted(rows, row)]],
            )
    days_of_months = _as_days_of_months(texts)
    if _are_days_without_a_year(days_of_months):
        return None
    if _may_be_days_without_a_year(days_of_months) and order != "day-first":
        if order:
            return None
        question = Question(
            "In column “{name}”, is the number in {cell} a day or a year? For a year, put the day "
            "first in the order of dates. Days need their year written in the file.",
            about="date_order",
            name=column_title(name),
            cell=next(filter(_SPELLINGS[5].fullmatch, texts)),
        )
    epoch = moments[~np.isnat(moments)].min()
    days = (moments - epoch) / np.timedelta64(1, "D")
    return Column(name, days, numeric=False, question=question, epoch=epoch.item())


def _as_days_of_months(texts: list[str]) -> list[tuple[str, str]]:
    """The month and the number of cells such as Jan-24, if each number could be a day."""
    cells = list(dict.fromkeys(texts))[:_DAYS_TO_JUDGE]
    dates = [_iso(c, DATE_ORDERS[0]) for c in cells if "-" in c and _SPELLINGS[5].fullmatch(c)]
    days = [(date[5:7], date[2:4]) for date in dates]
    return days if all("01" <= day <= "31" for _, day in days) else []


def _may_be_days_without_a_year(days: list[tuple[str, str]]) -> bool:
    """From one month to the next, the year seldom changes. In Jan-01, Jan-02 it always would."""
    new_months = sum(one[0] != other[0] for one, other in pairwise(days))
    new_numbers = sum(one[1] != other[1] for one, other in pairwise(days))
    return new_numbers >= max(new_months, 1)


def _are_days_without_a_year(days: list[tuple[str, str]]) -> bool:
    """Jan-24 is a month, but not in Jan-30, Jan-31, Feb-01, which is in order only as days."""
    months = [(year, month) for month, year in days]
    return days == sorted(days) and months != sorted(months)


def _moments(texts: list[str], order: str) -> NDArray[np.datetime64]:
    """pandas checks the calendar. It would read month names in the system's language alone."""
    parts = []
    for part in blocks(len(texts), 5_000):
        spelled = [text if _ISO.fullmatch(text) else _iso(text, order) for text in texts[part]]
        read = load_pandas().to_datetime(spelled, format="ISO8601", errors="coerce", utc=True)
        parts.append(read.tz_localize(None).to_numpy("datetime64[us]"))
    return np.concatenate(parts)


def _iso(text: str, order: str) -> str:
    if not (match := next(filter(None, (one.fullmatch(text) for one in _SPELLINGS)), None)):
        return ""
    get = match.groupdict().get
    year, month, day = int(match["year"]), get("month"), get("day") or 1
    if get("first"):
        day, month = (get("first"), get("second"))[:: 1 if order == "day-first" else -1]
    elif named := _MONTH_NUMBER.fullmatch(get("name") or ""):
        month = named.lastindex
    year += 0 if len(match["year"]) == 4 else 2000 if year < 69 else 1900
    date = f"{max(year, 1):04}-{month or 3 * int(match['quarter']) - 2:0>2}-{day:0>2}"
    if not get("hour"):
        return date
    hour, half = int(match["hour"]), (get("half") or "").lower()
    clock = re.sub(r"\.(?=\d\d\b)", ":", match["clock"], count=0 if ":" not in text else -1)
    zone = match["zone"].replace("UTC", "").replace("GMT", "")
    return f"{date}T{hour % 12 + 12 * (half == 'pm') if half else hour:02}{clock}{zone}"
