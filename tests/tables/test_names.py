"""A name stands over its own numbers, or gdviz asks."""

import pytest

from gdviz.tables.options import Options, Question
from gdviz.tables.reading import read_table

ROWS = [(3, 7.1, 0.4), (5, 8.4, 0.7), (6, 12.2, 0.5), (8, 12.9, 0.9), (9, 14.5, 0.2)]


def body(separator, start=""):
    return "".join(start + separator.join(map(str, row)) + "\n" for row in ROWS)


PLAIN = ["age", "size", "gain"]
FILES = {
    "stacked": (
        "Bed,Leaf,Size\nAge,Size,Gain\n" + body(","),
        ["Bed Age", "Leaf Size", "Size Gain"],
    ),
    "stacked between spaces": (
        "Bed Leaf Size\nAge Size Gain\n" + body(" "),
        ["Bed Age", "Leaf Size", "Size Gain"],
    ),
    "grouped": (
        "age,size,size\nmean,mean,max\n" + body(","),
        ["age mean", "size mean", "size max"],
    ),
    "described": ("age,size,gain\nof the bed,at that age,in size\n" + body(","), PLAIN),
    "repeated units": ("age,size,gain\nyears,cm,cm\n" + body(","), PLAIN),
    "a label": ("Trial of 3 beds\n\nData:  age  size  gain\n" + body("  ", " "), PLAIN),
    "a short row of units": ("Notes on it\nage size gain\n    hands ells\n" + body(" "), PLAIN),
    "stacked, with a gap below": (
        "Age,Leaf,Mean\n,Size,Gain\n" + body(","),
        ["Age", "Leaf Size", "Mean Gain"],
    ),
    "stacked, with a gap above": (
        "old,,new\nsize,rain,size\n" + body(","),
        ["old size", "rain", "new size"],
    ),
    "units, with a gap": ("age,size,gain\n,Volts,Amps\n" + body(","), PLAIN),
    "units in a comment": ("# age size gain\n# yr cm -\n" + body(" "), PLAIN),
    "announced in a comment": ("# Fields: age size gain\n# by us\n" + body(" "), PLAIN),
    "announced between commas": ("# columns: age, size, gain\n" + body(","), PLAIN),
    "announced with units": (
        "# Columns: age (yr), size, gain\n" + body(" "),
        ["age (yr)", "size", "gain"],
    ),
    "announced, and then named": ("# Variables: a b c\nage size gain\n" + body(" "), PLAIN),
    "Tecplot": (
        'TITLE = "beds"\nVARIABLES = "age", "size", "gain"\nZONE I=5 J=1\n' + body(" "),
        PLAIN,
    ),
    "an empty first column": (
        "Rig\t7\t7\t7\t\nOwner\tus\n\nt\tage\tsize\tgain\tnote\n" + body("\t", "\t"),
        PLAIN,
    ),
}


@pytest.mark.parametrize("form", FILES)
def test_each_name_is_over_its_own_numbers(csv_file, form):
    text, names = FILES[form]
    table = read_table(csv_file(text))
    assert list(zip(*(table.column(name).values for name in names), strict=True)) == ROWS


@pytest.mark.parametrize("names", ["bed age size gain", "Data: size gain", "size gain"])
def test_names_that_do_not_match_the_cells_are_never_handed_out(csv_file, names):
    path = csv_file(f"{names}\n{body(' ')}")
    with pytest.raises(Question):
        read_table(path)
    table = read_table(path, Options(header_row=1))
    assert [column.name for column in table.columns] == ["column 1", "column 2", "column 3"]


@pytest.mark.parametrize("top", ["Age Leaf Mean\n    Size Gain", "VARIABLES = a b\nZONE I=5 J=1"])
def test_names_for_only_some_columns_are_asked_about(csv_file, top):
    with pytest.raises(Question, match="2 names"):
        read_table(csv_file(f"{top}\n{body(' ')}"))


def test_an_author_is_no_pair_of_names(csv_file):
    assert read_table(csv_file("# Author: Ada Byron\n1 2\n3 5\n")).columns[0].name == "column 1"


@pytest.mark.parametrize("separator", ["\t", ","])
@pytest.mark.parametrize("has_x", [True, False])
@pytest.mark.parametrize("channels", [1, 2])
def test_an_instruments_settings_are_neither_names_nor_data(csv_file, separator, has_x, channels):
    names, rows = ["size", "gain"][:channels], ROWS * 3
    settings = {
        "Samples": "15",
        "Date": "2025/03/04",
        "Y_Unit_Label": None,
        "X_Dimension": "Time",
        "X0": "0.0E+0",
        "Delta_X": "0.5",
    }
    lines = [
        "Writer_Version\t2",
        f"Channels\t{channels}" + "\t" * channels,
        *(
            "\t".join([key, *([value] * channels if value else ["Hands", "Ells"][:channels]), ""])
            for key, value in settings.items()
        ),
        "***End_of_Header***\t" + "\t" * channels,
        "\t".join(["X_Value", *names, "Comment"]),
        *("\t".join(map(str, [x if has_x else "", *y[:channels]])) for x, *y in rows),
    ]
    table = read_table(csv_file("\n".join(lines).replace("\t", separator)))
    for place, name in enumerate(names, 1):
        assert table.column(name).values.tolist() == [row[place] for row in rows]


def test_a_spreadsheets_months_are_dates_but_days_without_a_year_are_not(csv_file):
    def read(*cells):
        return read_table(csv_file("t,y\n" + "".join(f"{one},1\n" for one in cells))).columns[0]

    assert read("Dec-23", "Jan-24", "feb-24", "Mar '24").values.tolist() == [0, 31, 62, 91]
    assert read("Jan-30", "Jan-31", "Feb-01").epoch is None
