import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.tables.options import Options
from gdviz.tables.reading import read_table
from gdviz.tables.values import cells
from gdviz.tables.values.bulk import converted
from gdviz.tables.values.column_builder import ColumnBuilder

NAN = math.nan


@pytest.fixture
def column(csv_file):
    """The cells, read as column y beside a column that shows `beside`."""

    def read(*texts, beside="7", separator="\t", decimal=None):
        rows = [("x", "y"), *((beside, text) for text in texts), (beside, texts[0])]
        text = "\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows)
        return read_table(csv_file(text), Options(decimal=decimal)).column("y")

    return read


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("−1,5", -1.5),
        ("-.17", -0.17),
        ("3504.", 3504),
        ("+1,5E3", 1500),
        ("(12.5)", -12.5),
        ("12.5-", -12.5),
        ("-$1,234,567", -1234567),
        ("1'234.5", 1234.5),
        ("12,5 %", 12.5),
        ("１２", 12),
        ("0,123", 0.123),
        ("1234,567", 1234.567),
    ],
)
def test_numbers_as_people_write_them(column, text, value):
    read = column(text)
    assert (read.values[0], read.question) == (value, None)


@pytest.mark.parametrize(
    "text",
    [
        "2025-01-31",
        "31/01/2025",
        "31.01.2025",
        "18.00.00",
        "18:30",
        "3 pm",
        "5 Jan",
        "1_000",
        "4WD",
        "12B",
    ],
)
def test_dates_times_and_codes_are_not_numbers(column, text):
    assert not column(text, text).numeric


@pytest.mark.parametrize("gap", ["", "NA", "n/a", "?", "***", "-", "#DIV/0!", "inf", "1e999"])
def test_gaps_never_make_a_column_text(column, gap):
    read = column("1", gap, gap, gap)
    assert read.numeric
    np.testing.assert_equal(read.values, [1, NAN, NAN, NAN, 1])


@pytest.mark.parametrize(
    "texts", [("1", "about 2"), ("1", "2x"), ("1 kg", "300 g"), ("1%", "0.5"), ("€1", "$2")]
)
def test_stray_text_and_other_units_give_no_value(column, texts):
    np.testing.assert_equal(column(*texts, *texts[:1] * 3).values[:2], [1, NAN])


def test_a_stray_number_does_not_make_text_numeric(column):
    read = column("Fiat", "500", "Ford", "Opel")
    assert (read.numeric, read.classes) == (False, None)


@pytest.mark.parametrize(("later", "earlier"), [("yes", "no"), ("TRUE", "FALSE"), ("2nd", "1st")])
def test_two_labels_become_zero_and_one(column, later, earlier):
    read = column(later, earlier, "NA", f" {earlier} ")
    assert (read.numeric, read.classes) == (False, (earlier, later))
    np.testing.assert_equal(read.values, [1, 0, NAN, 0, 1])


def test_a_totals_label_is_no_third_class(csv_file):
    table = read_table(csv_file("sex,y\nm,1\nf,2\nm,4\nTotal,7\n"))
    assert table.column("sex").classes == ("f", "m")


@pytest.mark.parametrize(
    ("texts", "around", "value"),
    [
        (["1,234", "2,5"], {}, 1.234),
        (["1.234", "2,5"], {}, 1234),
        (["1,234", "1,234,567"], {}, 1234),
        (["1,234"], {"beside": "0,5"}, 1.234),
        (["1,234"], {"beside": "0.5"}, 1234),
        (["1.234"], {"separator": ","}, 1.234),
        (["1.234"], {"decimal": ","}, 1234),
        (["1.234"], {"decimal": ".", "beside": "0,5"}, 1.234),
        (["1.234", "2.5"], {"decimal": ",", "beside": "0,5"}, 1.234),
    ],
)
def test_the_mark_comes_from_the_column_then_the_user_then_the_file(column, texts, around, value):
    read = column(*texts, **around)
    assert (read.values[0], read.question) == (value, None)


@pytest.mark.parametrize(
    ("texts", "around"),
    [
        (["1,234"], {}),
        (["1.234", "987"], {"separator": ";"}),
        (["1,234"], {"separator": ","}),
        (["1.234"], {"separator": ",", "beside": "0,5"}),
        (["1.234", "2,5"], {"beside": "0.5"}),
    ],
)
def test_an_open_mark_is_a_question_that_names_the_column(column, texts, around):
    assert f"“y”, is {texts[0]} (line 2)" in str(column(*texts, **around).question)


def test_a_mark_far_down_a_long_file_settles_the_rows_above(csv_file):
    table = read_table(csv_file("x;y\n" + "1;1.250\n" * 25_000 + "2;950,5\n"))
    assert table.column("y").values[[0, -2, -1]].tolist() == [1250, 1250, 950.5]


@pytest.mark.parametrize("mark", ".,")
@given(
    st.lists(st.from_regex(r"[-+]?[019]{0,4}[.,]?[019]{0,4}(e-?1)? ?", fullmatch=True), min_size=1)
)
def test_pandas_converts_cells_just_as_the_cell_rules_do(mark, texts):
    builder = ColumnBuilder()
    builder.add(*converted(texts, mark), mark)
    expected = np.array([cells.parse(text)[1] for text in texts])
    numbers = ~np.isnan(expected)
    np.testing.assert_equal(builder.values[numbers], expected[numbers])


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["41 b", "55 ep", "62", "70 b"], [41, 55, 62, 70]),
        (["10.5*", "7**", "3 (p)", "4"], [10.5, 7, 3, 4]),
        (["12 kg", "13", "14 kg"], [12, 13, 14]),
        (["1.38M", "610K", "2k", "$1.2B", "950"], [1_380_000, 610_000, 2000, 1.2e9, 950]),
        (["300 K", "310 K"], [300, 310]),
    ],
)
def test_flags_and_multiples_keep_every_number(column, texts, values):
    assert column(*texts).values[:-1].tolist() == values


def test_text_becomes_places_in_sort_order(column):
    read = column("oak", "elm", "NA", "500", "2nd", "ash")
    assert read.categories == ("2nd", "500", "ash", "elm", "oak")
    np.testing.assert_equal(read.values, [4, 3, NAN, 1, 0, 2, 4])


def test_a_hash_sign_flags_a_number_or_starts_a_remark(csv_file):
    text = (
        "t rain sun\n1 4 7.5\n2 5 8.5#\n3 6 9.5\n4 --- 6.5# Provisional\n5 8 2.5 # seen in 2024\n"
    )
    table = read_table(csv_file(text))
    assert table.column("sun").values.tolist() == [7.5, 8.5, 9.5, 6.5, 2.5]
