"""The stretches that pandas reads give what the cell rules give, line numbers included."""

import random

import numpy as np
import pytest

from gdviz.tables.files import delimited
from gdviz.tables.layout import body
from gdviz.tables.reading import read_table

ODD_LINES = ["", "# 1|2|3|4", "n|x|k|y", "a|1|2", "a|1|2|3|4", '"two\nlines"|1|2|3', "NA|NA|NA|NA"]
ODD_CELLS = ["NA", "?", "inf", "oops", "TRUE", "−5", "7*", "1e3"]


def long_file(rng, separator, mark):
    lines = ["n|x|k|y"]
    for _ in range(1_500):
        cells = [rng.choice(["oak", "None", "12", '"a b"']), repr(rng.gauss(0, 100))]
        cells += [str(rng.randint(1, 999)), f"{rng.uniform(1, 999):.3f}"]
        if rng.random() < 0.01:
            cells[rng.randint(1, 3)] = rng.choice(ODD_CELLS)
        if rng.random() < 0.005:
            lines.append(rng.choice(ODD_LINES))
        lines.append("|".join(cells))
    return "\n".join([*lines, "Source: us"]).replace(".", mark).replace("|", separator)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("dialect", [",.", ";,", "\t.", " ,"])
def test_a_file_reads_the_same_with_and_without_pandas(csv_file, monkeypatch, dialect, seed):
    path = csv_file(long_file(random.Random(seed), *dialect))
    monkeypatch.setattr(body, "_BLOCK_CELLS", 100)
    monkeypatch.setattr(delimited, "_STRETCH_CHARACTERS", 1_000)
    skipped, skip = [], delimited.TextRows.skip
    monkeypatch.setattr(delimited.TextRows, "skip", lambda *a: (skipped.append(a[2]), skip(*a)))
    fast = read_table(path)
    assert sum(skipped) > 200
    monkeypatch.setattr(delimited.TextRows, "ahead", lambda _: "")
    monkeypatch.setattr(body.Body, "_mark", lambda _: None)
    slow = read_table(path)
    assert (fast.lines.tolist(), fast.account) == (slow.lines.tolist(), slow.account)
    for one, other in zip(fast.columns, slow.columns, strict=True):
        assert (one.categories, one.question) == (other.categories, None)
        np.testing.assert_array_equal(one.values, other.values)


def test_a_long_column_of_open_marks_is_still_asked_about(csv_file):
    table = read_table(csv_file("x;y\n" + "1;950\n" * 30_000 + "2;1.250\n" * 30_000))
    assert "line 30002" in str(table.column("y").question)
