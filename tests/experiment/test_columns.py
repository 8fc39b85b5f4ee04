"""The columns that gdviz chooses, and what it says of them."""

import numpy as np
import pytest

from gdviz.experiment.columns.selection import select
from gdviz.experiment.settings.whole import Asked
from gdviz.formats.loading import load
from gdviz.formats.saved_columns import saved_column, saved_table
from gdviz.tables.reading import read_table
from gdviz.tables.source import Source
from gdviz.text import Refusal

CELLS = {
    "a": "3 5 6 8 11 12",
    "b": "7.1 8.4 12.2 12.9 19.5 17.8",
    "c": "4 0 7 1 3 2",
    "count": "1 2 3 4 5 6",
    "year": "2007 2007 2008 2009 2008 2009",
    "ticket": "4471 QX18 90210 B/77 331 QX40",
    "kind": "oak elm ash oak elm ash",
    "answer": "no yes no yes yes no",
    "flag": "0 1 0 1 1 0",
    "date": " ".join(f"2024-01-0{day}" for day in (1, 2, 4, 5, 7, 9)),
    "typed": "oak Oak elm oak elm elm",
    "ones": "1 1 1 1 1 1",
    "fahrenheit": "37.4 41 42.8 46.4 51.8 53.6",
    "coded": "3 -200 6 -200 11 12",
}


@pytest.fixture
def path(csv_file):
    def write(header):
        """Each column is a key of CELLS, or `name=key`."""
        names = [part.split("=") for part in header.split(",")]
        rows = zip(*([name[0], *CELLS[name[-1]].split()] for name in names), strict=True)
        return csv_file("".join(",".join(row) + "\n" for row in rows))

    return write


@pytest.fixture
def chosen(path):
    def choose(header, *, all_features=True, **settings):
        return select(read_table(path(header)), Asked.of(**settings), all_features=all_features)

    return choose


def said(selection):
    return " ".join(map(str, selection.notes))


@pytest.mark.parametrize(
    ("header", "target", "features"),
    [
        ("Label=a,b,c", "Label", "b,c"),
        ("a,b,year", "b", "a,year"),
        ("a,b,day=count", "b", "a,day"),
        ("=count,a,b,User ID=c", "b", "a"),
        ("PassengerId=count,a,ticket,b", "b", "a"),
        ("paid=a,b", "b", "paid"),
        ("date,a,kind,b", "b", "a"),
        ("id=count,date,b,answer", "b", "date"),
        ("kind,b", "b", "kind"),
    ],
)
def test_the_guess_passes_over_ids_counters_and_years(chosen, header, target, features):
    selection = chosen(header)
    assert selection.target.name == target
    assert [column.name for column in selection.features] == features.split(",")


def test_the_notes_name_the_columns_used_and_all_those_left_out(chosen):
    assert said(chosen("date,a,c,kind,b")) == (
        "Target guessed: b. Features used: a, c. Columns left out: date, kind."
    )
    assert "left out: date, c, kind." in said(chosen("date,a,c,kind,b", all_features=False))
    assert not chosen("a,c,b", features=("a",)).notes


def test_a_note_names_a_column_that_adds_nothing(chosen):
    assert "“ones” is the same" in said(chosen("ones,a,b", features=("ones", "a")))
    assert not chosen("ones,a,b", features=("ones", "a"), intercept=False).notes
    assert "“fahrenheit” duplicates “a”" in said(chosen("a,c,fahrenheit,b"))
    assert not chosen("a,fahrenheit,b", intercept=False).doubts


def test_a_note_names_two_spellings_of_one_category(chosen):
    assert "“Oak” and “oak”" in said(chosen("typed,b"))


def test_only_a_repeated_far_value_is_taken_for_a_code(chosen):
    codes = chosen("coded,flag,year,c,ones,b", features=("coded", "flag", "year", "ones")).codes
    assert codes == (("coded", -200, 2),)


def test_text_and_dates_are_features_as_places_and_days(chosen):
    inputs = chosen("kind,date,b", features=("kind", "date")).inputs()
    assert inputs.T.tolist() == [[2, 1, 0, 2, 1, 0], [0, 1, 3, 4, 6, 8]]


def test_text_with_too_many_values_is_refused_by_name(csv_file):
    table = read_table(csv_file("town,y\n" + "".join(f"t{i},{i % 7}\n" for i in range(51))))
    with pytest.raises(Refusal, match=r"“town” .* 50"):
        select(table, Asked.of(features=("town",)), all_features=True)


@pytest.mark.parametrize(
    ("header", "in_window", "on_the_command_line"),
    [
        ("a,flag", "logistic", "squared"),
        ("a,answer", "logistic", "logistic"),
        ("class=answer,a,b", "logistic", "logistic"),
        ("flag,a", "squared", "squared"),
        ("date,a,answer", "squared", "squared"),
    ],
)
def test_two_classes_open_with_the_logistic_loss(path, header, in_window, on_the_command_line):
    source = Source(path(header))
    assert load(source).settings.model.loss == in_window
    assert load(source, in_window=False).settings.model.loss == on_the_command_line


def test_categories_and_dates_survive_saving(path):
    columns = read_table(path("kind,date,b")).columns
    again = saved_table("t", list(map(saved_column, columns))).columns
    for one, other in zip(columns, again, strict=True):
        assert (one.numeric, one.categories, one.epoch) == (
            other.numeric,
            other.categories,
            other.epoch,
        )
        np.testing.assert_array_equal(one.values, other.values)


def guess(csv_file, text):
    return select(read_table(csv_file(text)), Asked(), all_features=True)


@pytest.mark.parametrize(
    "doubt", ["size_err", "dsize", "sigma", "Size error (cm)", "u(size)", "±", "err_size"]
)
def test_the_guess_passes_over_uncertainties_and_counters(csv_file, doubt):
    rows = "".join(f"{i + 507},{i * i},{3 * i % 7},0.{i % 3 + 1}\n" for i in range(8))
    chosen = guess(csv_file, f"Record,age,size,{doubt}\n{rows}")
    assert [one.name for one in (*chosen.features, chosen.target)] == ["age", "size"]


@pytest.mark.parametrize(
    ("measured", "doubt"),
    [("wind_Avg", "wind_Std"), ("mean size", "sd size"), ("flux", "error"), ("mean", "sd")],
)
def test_the_guess_passes_over_the_spread_of_a_measurement(csv_file, measured, doubt):
    rows = "".join(f"{i * i},{3 * i % 7 + 5}.5,0.{i % 3 + 1}\n" for i in range(8))
    chosen = guess(csv_file, f"age,{measured},{doubt}\n{rows}")
    assert [one.name for one in (*chosen.features, chosen.target)] == ["age", measured]


def test_a_date_and_a_measurement_are_enough_without_its_uncertainty(csv_file):
    chosen = guess(csv_file, "day,size,size_err\n2024-01-05,7,1\n2024-01-17,9,2\n2024-02-03,8,1\n")
    assert [one.name for one in (*chosen.features, chosen.target)] == ["day", "size"]


def test_an_error_that_shrinks_with_the_step_is_a_result(csv_file):
    rows = "".join(f"{2**i},{0.5**i},{0.1 * 0.25**i}\n" for i in range(1, 9))
    assert guess(csv_file, f"n,h,error\n{rows}").target.name == "error"


def test_a_line_with_the_wrong_number_of_cells_is_named(csv_file):
    chosen = guess(csv_file, "x,y\n1,2\n2,5\n3,4,9\n4,8\n5,9\n")
    assert "wrong number of cells are left out: 4." in " ".join(map(str, chosen.notes))


def test_an_error_that_belongs_to_no_other_column_can_be_the_target(csv_file):
    assert guess(csv_file, "h,order,error\n1,2,9\n2,2,4\n4,3,1\n").target.name == "error"


def test_guessed_features_leave_some_rows_and_dropped_rows_are_explained(csv_file):
    text = "t,old,new,y\n1,5,,2\n4,6,,3\n5,9,,<1\n7,,1,8\n8,,4,9\n9,,2,<1\n"
    chosen = guess(csv_file, text)
    assert ([one.name for one in chosen.features], len(chosen.rows)) == (["t"], 4)
    assert "text such as “<1” are left out: 2." in " ".join(map(str, chosen.notes))
