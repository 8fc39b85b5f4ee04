from datetime import datetime

import numpy as np
import pytest

from gdviz.tables.options import Options
from gdviz.tables.reading import read_table


@pytest.fixture
def dates(csv_file):
    def read(*cells, order=None):
        text = "when;y\n" + "".join(f"{cell};{2 * i}\n" for i, cell in enumerate(cells))
        return read_table(csv_file(text), Options(date_order=order)).column("when")

    return read


@pytest.mark.parametrize(
    ("first", "second", "days"),
    [
        ("2024-02-01", "2024-03-15", 43),
        ("2024/2/1", "2024/3/15", 43),
        ("1/2/24", "15/3/24", 43),
        ("2/1/2024", "3/15/2024", 43),
        ("01.02.2024 00.00", "15.03.2024 18.00.00", 43.75),
        ("2/1/2024 12:00 AM", "3/15/2024 6:00:00 PM", 43.75),
        ("2024-02-01T01:00:00+01:00", "2024-03-15T06:00:00.000Z", 43.25),
        ("2024-02-01 00:00:00 UTC", "2024-03-15", 43),
        ("1 febbraio 2024", "15-mar-24", 43),
        ("Thursday, February 1st, 2024", "Mar 15, 2024", 43),
        ("2024-02", "2024M03", 29),
        ("Feb 2024", "03/2024", 29),
        ("2024 Feb", "2024-Q2", 60),
    ],
)
def test_dates_are_the_days_since_the_earliest(dates, first, second, days):
    column = dates(second, "NA", first)
    assert (column.epoch, column.question, column.numeric) == (datetime(2024, 2, 1), None, False)
    np.testing.assert_equal(column.values, [days, np.nan, 0])


@pytest.mark.parametrize(("order", "days"), [("day-first", 1), ("month-first", 31)])
def test_dates_that_read_both_ways_are_asked_about(dates, order, days):
    cells = "01/01/2024", "02/01/2024"
    assert "02/01/2024" in str(dates(*cells).question)
    answered = dates(*cells, order=order)
    assert (answered.values.tolist(), answered.question) == ([0, days], None)


def test_dates_in_both_orders_are_asked_about(dates):
    assert dates("13/01/2024", "01/14/2024", "15/01/2024").question


def test_a_day_that_does_not_exist_is_missing(dates):
    np.testing.assert_equal(dates("2023-02-28", "2023-02-29", "2023-03-01").values, [0, np.nan, 1])


@pytest.mark.parametrize("cells", [("20230101", "20230102"), ("18:30", "19:00"), ("May", "June")])
def test_plain_numbers_times_and_months_are_no_dates(dates, cells):
    assert dates(*cells).epoch is None


def test_a_number_after_a_month_that_may_be_a_day_is_asked_about(dates):
    cells = "Mar-03", "Mar-04", "Mar-05"
    assert "Mar-03" in str(dates(*cells).question)
    years = dates(*cells, order="day-first")
    assert (years.values.tolist(), years.question) == ([0, 366, 731], None)
    assert dates(*cells, order="month-first").epoch is None


@pytest.mark.parametrize(
    "cells", ["Jan-24 Jan-24", "Nov-09 Dec-09 Jan-10", "Jan-98 Jan-99 Jan-00", "Jan'21 Jan'22"]
)
def test_months_that_cannot_be_days_raise_no_question(dates, cells):
    column = dates(*cells.split())
    assert column.epoch and not column.question
