"""However a table is saved, it gives the numbers of the clean one."""

import numpy as np
import pytest

from gdviz.tables.options import Options, Question
from gdviz.tables.reading import read_table
from gdviz.tables.source import Source
from gdviz.tables.table import Omission

X, Y = [1.5, 2.25, 3.5], [1200.5, 1900.25, 2500.75]
COMMAS = "1.5,1200.5\n2.25,1900.25\n3.5,2500.75\n"
ITALIAN = "1,5;1200,5\n2,25;1900,25\n3,5;2500,75\n"
SPACES = COMMAS.replace(",", " ")
LABELLED = "a,1.5,1200.5\nb,2.25,1900.25\nc,3.5,2500.75\n"

NAMED = {
    "semicolons with decimal points": "x;y\n" + COMMAS.replace(",", ";"),
    "semicolons with decimal commas": "x;y\n" + ITALIAN,
    "tabs": "x\ty\n" + ITALIAN.replace(";", "\t"),
    "tabs that line columns up": "x\ty\n1.5\t\t1200.5\n2.25\t1900.25\n3.5\t\t2500.75\n",
    "spaces with decimal commas": "x y\n" + ITALIAN.replace(";", " "),
    "aligned with spaces": "    x        y\n  1.5   1200.5 \n 2.25  1900.25\n  3.5\t2500.75\n",
    "padded cells": " x , y \n" + COMMAS.replace(",", " , "),
    "quoted decimal commas": 'x,y\n"1,5","1200,5"\n"2,25","1900,25"\n"3,5","2500,75"\n',
    "thousands and euro": "x;y\n1,5;€ 1.200,50\n2,25;€ 1.900,25\n3,5;2.500,75 €\n",
    "thousands and dollars": 'x,y\n1.5%,"$1,200.50"\n2.25%,"$1,900.25"\n3.5%,"$2,500.75"\n',
    "spaces between thousands": "x;y\n1,5;1 200,5\n2,25;1\u00a0900,25\n3,5;2\u202f500,75\n",
    "units in the cells": "x,y\n1.5 kg,1200.5\n2.25kg,1900.25\n3.5 kg,2500.75\n",
    "a slip of the finger": "x;y\n1,5;1200,5\n2.25;1900,25\n3,5;2500,75\n",
    "old Mac line ends": ("x,y\n" + COMMAS).replace("\n", "\r"),
    "doubled line ends": ("x,y\n" + COMMAS).replace("\n", "\r\r\n"),
    "a sep= line": "sep=;\nx;y\n" + ITALIAN,
    "a title and empty rows": "Vendite 2025;\n;\nx;y\n" + ITALIAN + ";\n\n",
    "a title with a comma": "Sales, by shop\nx,y\n" + COMMAS,
    "a title of words above spaces": "Sales of 2025 by shop\nx y\n" + SPACES,
    "a year as the title": "2025\nx,y\n" + COMMAS,
    "details of the export": "Author,Ada\nRows,3\n\nx,y\n" + COMMAS,
    "comments": "# made by hand, today\nx,y\n" + COMMAS.replace("\n", "\n# 9,9\n", 1),
    "many comments": "# a; b\n" * 500 + "x,y\n" + COMMAS,
    "numpy's header": "# x y\n" + SPACES,
    "numpy's header with commas": "# x,y\n" + COMMAS,
    "a row of units": "x,y\nkg,EUR\n" + COMMAS,
    "numbered columns": "x,y\n(1),(2)\n" + COMMAS,
    "a frame that pandas printed": "  x y\n0 1.5 1200.5\n1 2.25 1900.25\n2 3.5 2500.75\n",
    "a row of dashes": "x y\n--- ---\n" + SPACES,
    "a row of descriptions": "n,x,y\nshop,Floor area,Yearly rent\n" + LABELLED,
    "groups above the names": "Shop,Values,Values\nn,x,y\n" + LABELLED,
    "notes": "x,y\n" + COMMAS + "\nSource: our survey, 2025, page 3\n* provisional\na\nb\nc\n",
    "notes under spaces": "x y\n" + SPACES + "Source: our survey of 2025\n",
    "the names again": "x,y\n" + COMMAS.replace("\n", "\nx,y\n", 1),
    "a totals row": "n,x,y\n" + LABELLED + "Totale,7.25,5601.5\n",
    "totals and means": "n,x,y\n" + LABELLED + "TOTAL:,7.25,5601.5\nMean,2.42,1867\nSource: us\n",
    "a total on top": "n,x,y\nTotal Italy,7.25,5601.5\n" + LABELLED,
    "a subtotal": "n,x,y\n" + LABELLED.replace("c,", "Subtotal,3.75,3100.75\nc,"),
    "a total's label on the right": "x,y,n\n" + COMMAS.replace("\n", ",a\n") + "7.25,5601.5,Sum\n",
    "R's short header": '"x" "y"\n"1" 1.5 1200.5\n"2" 2.25 1900.25\n"5" 3.5 2500.75\n',
    "R's short header, unquoted": "x,y\n" + LABELLED,
    "a separator after each row": "x,y\n" + COMMAS.replace("\n", ",\n"),
    "empty columns around": ",x,y,,\n" + "".join(f",{row},,\n" for row in COMMAS.split()),
    "commas in names": "a, b, c;x;y\n" + "".join(f"d, e, f;{row}\n" for row in ITALIAN.split()),
    "numbered labels": "n\tx\ty\nRoom 1\t1.5\t1200.5\nRoom 2\t2.25\t1900.25\nRoom 3\t3.5\t2500.75",
    "labels like comments": "n,x,y\n"
    + "".join(f"#{i},{r}\n" for i, r in enumerate(COMMAS.split())),
    "a paragraph in a cell": "n,x,y\n" + LABELLED.replace("b,", '"Via Roma 1\nMilano, 20100",'),
    "commented names above a bare sign": "# gauge\n#\n# x,y\n#\n" + COMMAS,
    "a remark after a row": "x y\n" + SPACES.replace("\n", " not confirmed\n", 1),
    "ARFF": "% By Ada, Bo, and Cy\n@RELATION t\n@attribute n {a,b,c}\n@attribute 'x' real\n"
    "@attribute y numeric\n\n@data\n" + LABELLED.replace("b,", "'b, c',"),
    "words after spaces": "x y n\n1.5 1200.5 Rome\n2.25 1900.25 New York\n3.5 2500.75 Oslo\n",
}
NAMELESS = {
    "commas": COMMAS,
    "decimal commas": ITALIAN,
    "spaces and decimal commas": ITALIAN.replace(";", " "),
    "spaces, then a tab and a label": SPACES.replace("\n", '\t"a b"\n'),
    "a title": "Sales\n\n" + COMMAS,
    "Octave's comments": "# name: X\n# type: matrix\n# rows: 3\n# columns: 2\n" + SPACES,
    "labels": LABELLED,
    "a comment with a comma": "% Measured by Ada, and Bo\n" + COMMAS,
    "a description": "Flats for rent.\n\nAREA in m2\nRENT for a year\nBoth rounded\nby us in May\n"
    + SPACES,
    "names one to a line": "Trees\nIndex\nStem length in cm\n" + SPACES,
}


def numbers(table):
    return [column.values.tolist() for column in table.columns if column.numeric]


@pytest.mark.parametrize("text", NAMED.values(), ids=NAMED)
def test_a_table_with_names(csv_file, text):
    table = read_table(csv_file(text))
    assert [table.column(name).values.tolist() for name in "xy"] == [X, Y]
    assert not any(column.question for column in table.columns)


@pytest.mark.parametrize("text", NAMELESS.values(), ids=NAMELESS)
def test_a_table_without_names_keeps_its_first_row(csv_file, text):
    table = read_table(csv_file(text))
    assert numbers(table) == [X, Y]
    assert table.columns[0].name == "column 1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_and_the_euro_survive_each_encoding(csv_file, encoding):
    table = read_table(csv_file("età;prezzo €\r\n" + ITALIAN, encoding=encoding))
    assert [column.name for column in table.columns] == ["età", "prezzo €"]
    assert numbers(table) == [X, Y]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_one_euro_sign_far_down_a_file_decides_the_encoding(csv_file, encoding):
    text = "x,y\n" + "1.000000,2.000000\n" * 15_000 + "3,€4\n"
    assert read_table(csv_file(text, encoding=encoding)).column("y").values[-1] == 4


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("n,x,X", ["n", "x", "X (3)"]),
        (",column 1,y", ["column 1 (1)", "column 1", "y"]),
        ('n,"floor\narea",e\u0300', ["n", "floor area", "è"]),
        ("country,2019,2020", ["country", "2019", "2020"]),
        ("land,2015,Estimated after", ["land", "2015", "Estimated after"]),
        (",0,1", ["column 1", "0", "1"]),
        ("% fat,x,y", ["% fat", "x", "y"]),
        ("#,a<b,R&D", ["#", "a<b", "R&D"]),
    ],
)
def test_names_are_kept_and_made_distinct(csv_file, header, names):
    table = read_table(csv_file(f"{header}\n{LABELLED}"))
    assert [column.name for column in table.columns] == names
    assert numbers(table) == [X, Y]


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("x\n1,5\n2,25\n3,5\n", "separator"),
        ("1,5 200\n2,25 300\n3,5 400\n", "separator"),
        ("x,y\n1,2\n2,3\n3,4\n4,5,5\n5,6,5\n", "separator"),
        ("x,y\n1,5,2,5\n2,25,3,5\n", "header_row"),
        ("x,y\n1,2,5\n2,3,5\n3,4,25\n", "header_row"),
        ("floor area price\n" + SPACES, "header_row"),
        ("dose,10,20\n1,2,3\n4,5,6\n7,8,9\n", "header_row"),
        ("0,1\n" + COMMAS, "header_row"),
        ("rows,6\nname,y\n" + "a,1\nb,2\n" * 3, "header_row"),
        ("x,1,2,3,4\ny,2,4,6,9\n", "transpose"),
        ("1,2,3,4,5,6,7,8\n2,4,6,8,1,3,5,7\n", "transpose"),
    ],
)
def test_an_ambiguous_layout_is_a_question(csv_file, text, about):
    with pytest.raises(Question) as caught:
        read_table(csv_file(text))
    assert caught.value.about == about


def test_each_option_overrules_the_guess(csv_file):
    def read(text, **options):
        return read_table(csv_file(text), Options(**options))

    assert numbers(read("1,5 200\n2,25 300\n", separator=" ")) == [[1.5, 2.25], [200, 300]]
    assert numbers(read("0,1\n" + COMMAS, header_row=0)) == [[0, *X], [1, *Y]]
    assert numbers(read("9,9\n\n0,1\n" + COMMAS, header_row=3)) == [X, Y]
    assert len(read("x,1,2,3,4\ny,2,4,6,9\n", transpose=False).lines) == 2
    turned = read("A title\nx;1,5;2,25;3,5\ny;1200,5;1900,25;2500,75\n", transpose=True)
    assert [turned.column(name).values.tolist() for name in "xy"] == [X, Y]


@pytest.mark.parametrize("label", ["Total", "Total Recall", "Media"])
def test_a_label_alone_does_not_make_a_row_a_total(csv_file, label):
    assert numbers(read_table(csv_file(LABELLED.replace("b,", f"{label},")))) == [X, Y]


def test_the_account_says_why_each_line_is_no_row(csv_file):
    table = read_table(csv_file(f"Shops\nn,x,y\n,m2,€\n{LABELLED}# hm\nTotal,,5601.5\nBy us\n"))
    assert table.lines.tolist() == [4, 5, 6]
    assert table.rows_found == 4
    whys = [table.account.omission(line) for line in (1, 2, 3, 4, 7, 8, 9)]
    expected = ["ABOVE", "NAMES", "UNITS", None, "COMMENT", "TOTAL", "NOTE"]
    assert whys == [name and Omission[name] for name in expected]


@pytest.mark.parametrize("bad", ["a,b,c\n{}7,5,8,9\n", "a b c\n{}7 9\n"])
def test_a_row_whose_cells_may_have_slid_gives_no_values(csv_file, bad):
    table = read_table(csv_file(bad.format("1 2 3\n".replace(" ", bad[1]) * 3)))
    assert np.isnan(numbers(table))[:, 3].all()
    assert list(table.account.misfits) == [5]


def test_two_tables_in_one_file_are_never_merged(csv_file):
    path = csv_file(f"x,y\n{COMMAS}\na,b\n1,2\n3,4\n")
    with pytest.raises(Question, match="line 6"):
        read_table(path)
    assert numbers(read_table(path, Options(header_row=1))) == [X, Y]
    assert numbers(read_table(path, Options(header_row=6))) == [[1, 3], [2, 4]]


@pytest.mark.parametrize("between", ["\n", "\nYearly\n"])
def test_a_second_table_with_the_same_names_is_asked_about(csv_file, between):
    path = csv_file(f"x,y\n{COMMAS}{between}x,y\n1,2\n3,4\n")
    with pytest.raises(Question, match="Another table"):
        read_table(path)
    assert numbers(read_table(path, Options(header_row=1))) == [X, Y]


@pytest.mark.parametrize("label", ["average", "Total", "median", "All"])
def test_a_label_that_recurs_is_data(csv_file, label):
    rows = [f"{('good', 'poor', label)[i % 3]},{2000 + i % 7},{50 + i % 2}\n" for i in range(30)]
    assert len(read_table(csv_file("n,year,y\n" + "".join(rows))).lines) == 30


def test_subtotals_that_add_up_every_time_are_no_examples(csv_file):
    table = read_table(csv_file("n,x,y\n" + (LABELLED + "Subtotal,7.25,5601.5\n") * 2))
    assert numbers(table) == [X * 2, Y * 2]


def test_a_pasted_table_is_read_like_a_file():
    source = Source(None, pasted="x\ty\r\n" + ITALIAN.replace(";", "\t"))
    assert numbers(source.read()) == [X, Y]


NINE = np.c_[[3, 14, 15, 9, 26, 5, 35, 8, 10], [27, 18, 28, 11, 45, 9, 60, 23, 21]]


@pytest.mark.parametrize(
    "summary",
    [
        {"Media": np.mean, "Mediana": np.median, "Varianza": np.var},
        {"Std dev": np.std, "Min": np.min, "Max": np.max, "Skewness": lambda rows, axis: [1, 1]},
        {"Median": np.median},
        {"North Total": np.sum},
        {"All": np.sum},
        {"ITALIA": np.sum},
        {"": np.sum},
    ],
    ids="|".join,
)
def test_rows_that_summarize_the_table_are_no_examples(csv_file, summary):
    rows = [(f"r{i}", row) for i, row in enumerate(NINE)]
    rows += [(label, np.round(of(NINE, axis=0), 2)) for label, of in summary.items()]
    table = read_table(csv_file("n,x,y\n" + "".join(f"{n},{x},{y}\n" for n, (x, y) in rows)))
    assert numbers(table) == NINE.T.tolist()


def test_someone_called_max_and_a_doubling_series_are_data(csv_file):
    rows = "".join(f"r{x},{x},{y}\n" for x, y in NINE)
    assert len(read_table(csv_file(f"n,x,y\n{rows}Max,35,60\n")).lines) == 10
    doubling = "".join(f"{2**i},{3 * 2**i}\n" for i in range(15))
    assert len(read_table(csv_file(f"x,y\n{doubling}")).lines) == 15


def test_two_years_above_other_numbers_are_a_question(csv_file):
    with pytest.raises(Question, match="line 1"):
        read_table(csv_file(f"2019,2020\n{COMMAS}"))


def test_a_school_mark_with_a_minus_is_not_a_negative_number(csv_file):
    marks = read_table(csv_file("ore;voto\n10;5\n20;6-\n30;7\n")).column("voto").values
    assert np.isnan(marks).tolist() == [False, True, False]


def test_lines_that_excel_quoted_whole_are_unwrapped(csv_file):
    lines = ['""x"",y', *COMMAS.split()]
    table = read_table(csv_file("".join(f'"{line}"\r\n' for line in lines), encoding="utf-8-sig"))
    assert [table.column(name).values.tolist() for name in "xy"] == [X, Y]
