"""Random tables in random dialects give the same numbers or a question, never other numbers."""

import csv
import datetime
import io
import math
import random

import numpy as np

from gdviz.tables.options import Question
from gdviz.tables.reading import read_table

LABELS = ["Forlì", "New York", "a, b", "x;y", "Room 12", "d'Aosta", "R&D"]
SPELLINGS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y %H:%M", "%d-%b-%y", "%B %d, %Y"]
SPELLINGS += ["%Y-%m-%dT%H:%M:%SZ", "%m/%d/%Y %I:%M %p"]
NAMES = ["x", "età", "price (€)", "floor area", "a,b", "PM2.5", "y1", "t"]


def random_column(rng, rows, decimal):
    """The values, and the cells that spell them."""
    places, scale = rng.choice([0, 0, 1, 2, 3, 3, 5]), 10 ** rng.randint(0, 6)
    low, trimmed = rng.choice([0, 0, -1]), rng.random() < 0.5
    thousands = rng.choice(["", "", "", ",.".replace(decimal, ""), "\u00a0"])
    pattern, gaps = rng.choice(["{}"] * 5 + ["€{}", "{}%"]), rng.choice([0, 0, 0.15])
    values, cells = [], []
    for row in range(rows):
        value = round(rng.uniform(low, 1) * scale, places)
        text = f"{value:_.{places}f}"
        if trimmed and places:
            text = text.rstrip("0").rstrip(".")
        text = pattern.format(text.replace(".", decimal).replace("_", thousands))
        missing = row > 1 and rng.random() < gaps
        values.append(math.nan if missing else value)
        cells.append(rng.choice(["NA", "?", "***"]) if missing else text)
    return values, cells


def random_dates(rng, rows):
    """The days since the earliest, and the cells that spell them."""
    spelling = rng.choice(SPELLINGS)
    start = datetime.datetime(rng.randint(1975, 2050), 1, 1)
    hours = [24 * rng.randint(0, 900) + rng.randint(0, 23) * ("M" in spelling) for _ in range(rows)]
    cells = [f"{start + datetime.timedelta(hours=hour):{spelling}}" for hour in hours]
    return [(hour - min(hours)) / 24 for hour in hours], cells


def random_file(rng):
    separator, decimal, height = rng.choice(",;\t "), rng.choice(".,"), rng.randint(3, 12)
    made = [random_column(rng, height, decimal) for _ in range(rng.randint(2, 4))]
    columns = [cells for _, cells in made]
    labels = rng.choices(LABELS, k=height) if rng.random() < 0.4 else None
    days, dates = random_dates(rng, height) if rng.random() < 0.4 else (None, None)
    for cells in filter(None, (labels, dates)):
        columns.insert(rng.randint(0, len(columns)), cells)
    rows = list(zip(*columns, strict=True))
    if rng.random() < 0.7:
        rows.insert(0, rng.sample(NAMES, len(columns)))
    stream, end = io.StringIO(), rng.choice(["\n", "\r\n", "\r"])
    stream.write(rng.choice(["", "", "", f"Survey of 2025{end}{end}", f"# by hand, 1,5 h{end}"]))
    quoting = rng.choice([csv.QUOTE_MINIMAL] * 3 + [csv.QUOTE_ALL])
    csv.writer(stream, delimiter=separator, lineterminator=end, quoting=quoting).writerows(rows)
    stream.write(rng.choice(["", "", end, f"{end}Source: our own survey{end}"]))
    # The one rule that does not ask: between commas, 1.234 is a little over one.
    by_rule = separator == decimal == "," and any("." in c for _, cells in made for c in cells)
    return stream.getvalue(), [values for values, _ in made], labels, days, by_rule


def test_random_tables_give_their_numbers_or_a_question(csv_file):
    trials, exact = 600, 0
    for seed in range(trials):
        rng = random.Random(seed)
        text, expected, labels, days, by_rule = random_file(rng)
        if by_rule:
            continue
        try:
            table = read_table(csv_file(text, encoding=rng.choice(["utf-8", "utf-16", "cp1252"])))
        except Question:
            continue
        columns = [column for column in table.columns if column.numeric]
        assert len(columns) == len(expected), text
        for column, values in zip(columns, expected, strict=True):
            if not column.question:
                np.testing.assert_array_equal(column.values, values, err_msg=text)
        texts = [[c.categories[int(v)] for v in c.values] for c in table.columns if c.categories]
        assert texts == ([labels] if labels else []), text
        dates = [column for column in table.columns if column.epoch]
        assert len(dates) == (days is not None), text
        if dates and not dates[0].question:
            np.testing.assert_allclose(dates[0].values, days, err_msg=text)
        exact += not any(column.question for column in table.columns)
    assert exact > 0.8 * trials
