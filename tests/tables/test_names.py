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


def test_a_spreadsheets_months_are_dates_but_days_without_a_year_are_not(csv_file):
    def read(*cells):
        return read_table(csv_file("t,y\n" + "".join(f"{one},1\n" for one in cells))).columns[0]

    assert read("Dec-23", "Jan-24", "feb-24", "Mar '24").values.tolist() == [0, 31, 62, 91]
    assert read("Jan-30", "Jan-31", "Feb-01").epoch is None
