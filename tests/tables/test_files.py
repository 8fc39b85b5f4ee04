"""Workbooks, files that are no tables, and files past the limits."""

import datetime
import zipfile

import numpy as np
import openpyxl
import pytest
import scipy.io

from gdviz.app.files.data_view.packed_rows import PackedRows
from gdviz.progress import Cancelled, watching
from gdviz.tables import limits
from gdviz.tables.options import Options, Question
from gdviz.tables.reading import read_table
from gdviz.text import Refusal


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return write


def test_the_first_sheet_with_data_is_read_and_another_can_be_named(workbook):
    first, second = [["x", "y"], [1, 2], [3, 4]], [["a", "b"], [5, 6], [7, 8]]
    path = workbook(Notes=[["Made in", 2025]], First=first, Second=second)
    assert read_table(path).column("y").values.tolist() == [2, 4]
    for sheet in ("second", "4"):
        assert read_table(path, Options(sheet=sheet)).column("b").values.tolist() == [6, 8]
    with pytest.raises(Question, match="Notes, First, Second"):
        read_table(path, Options(sheet="Third"))


def test_a_sheets_cells_keep_their_types_and_their_row_numbers(workbook):
    day = datetime.date(2025, 1, 31)
    rows = [
        [],
        [None, "day", "passed", "x", "y"],
        [None, day, True, 1.234, "2,5"],
        [None, day, False, 0, "#N/A"],
        [None, day, True, 2.468, 3],
        [None, "Total", None, 3.702, 5.5],
    ]
    table = read_table(workbook(Data=rows))
    day, passed, x, y = table.columns
    assert table.lines.tolist() == [3, 4, 5]
    assert day.epoch == datetime.datetime(2025, 1, 31)
    assert (day.numeric, passed.classes, x.question) == (False, ("FALSE", "TRUE"), None)
    np.testing.assert_equal([x.values, y.values], [[1.234, 0, 2.468], [2.5, np.nan, 3]])


def test_an_open_document_sheet_is_read(tmp_path):
    kind, space = (
        "application/vnd.oasis.opendocument.spreadsheet",
        "urn:oasis:names:tc:opendocument",
    )
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = "".join(
        f"<table:table-row>{cell * 2}</table:table-row>".format(x, x / 2) for x in (1, 3)
    )
    with zipfile.ZipFile(tmp_path / "book.ods", "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content xmlns:office="{space}:xmlns:office:1.0" '
            f'xmlns:table="{space}:xmlns:table:1.0"><office:body><office:spreadsheet>'
            f'<table:table table:name="Data">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert read_table(tmp_path / "book.ods").column("2").values.tolist() == [0.5, 1.5]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b" \r\n\n", "is empty"),
        (b",,\n,,\n", "no column of numbers"),
        (b"x,y\n", "no rows of numbers"),
        (b"a,b\nred,green\nblue,grey\n", "no column of numbers"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "neither a workbook nor text"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM" + bytes(400), "version 7.3"),
        (b"1 2:1 1:3\n", "libsvm"),
        (b"@relation r\n@attribute a real\n@data\n{0 1}\n", "sparse ARFF"),
        (b'n,x,y\na,1,2\n"b,3,4\nc,5,6\n', "Line 3 .* quotation mark"),
    ],
)
def test_a_file_that_is_no_table_gets_a_plain_message(tmp_path, content, words):
    (tmp_path / "data").write_bytes(content)
    with pytest.raises(Refusal, match=words):
        read_table(tmp_path / "data")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(Refusal, match=r"Cannot read gone\.csv"):
        read_table(tmp_path / "gone.csv")
    with pytest.raises(Refusal, match="is a folder"):
        read_table(tmp_path)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(limits.MOST_BYTES + 1)
    with pytest.raises(Refusal, match=r"257 MB .* up to 256 MB"):
        read_table(tmp_path / "big.csv")


def test_a_workbook_counts_as_unpacked(workbook, monkeypatch):
    path = workbook(Data=[[1, 2]] * 500)
    monkeypatch.setattr(limits, "MOST_BYTES", 2 * path.stat().st_size)
    with pytest.raises(Refusal, match="too large"):
        read_table(path)


def test_a_stray_cell_in_the_far_corner_of_a_sheet_is_named_as_the_cause(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(Refusal, match="stray cells"):
        read_table(tmp_path / "far.xlsx")


def test_a_stray_cell_on_a_cover_sheet_does_not_hide_the_table(workbook):
    book = openpyxl.load_workbook(path := workbook(Data=[["x", "y"], [1, 2], [3, 4]]))
    book.active["A1"] = book.active["XFD1048576"] = "cover"
    book.save(path)
    assert read_table(path).column("y").values.tolist() == [2, 4]


def test_a_cell_merged_downwards_holds_for_its_rows_and_hidden_rows_are_read(workbook):
    rows = [[], [None, "dose", "y"], [None, 1, 3], [None, None, 6], [None, None, 7], [None, 4, 9]]
    book = openpyxl.load_workbook(path := workbook(Data=rows))
    book["Data"].merge_cells("B3:B4")
    book["Data"].row_dimensions[6].hidden = True
    book.save(path)
    np.testing.assert_equal(read_table(path).column("dose").values, [1, 1, np.nan, 4])


def test_formulas_that_were_never_computed_are_named_when_a_column_needs_them(workbook):
    with pytest.raises(Refusal, match=r"formulas .* “y”"):
        read_table(workbook(Data=[["x", "y"], [1, "=A2*2"], [2, "=A3*2"]]))
    assert read_table(workbook(Data=[["x", "y"], [1, 2], [3, 4], [None, "=B2+B3"]])).rows_found == 2


def test_a_huge_duration_is_named_as_the_cause(workbook):
    book = openpyxl.load_workbook(path := workbook(Data=[["x", "y"], [1, 5e9]]))
    book["Data"]["B2"].number_format = "[h]:mm:ss"
    book.save(path)
    with pytest.raises(Refusal, match="duration"):
        read_table(path)


def test_libsvm_rows_are_read_with_zeros_for_absent_features(csv_file):
    table = read_table(csv_file("+1 1:0.5 3:2\n-1 2:-4\n"))
    read = {column.name: column.values.tolist() for column in table.columns}
    assert read == {"x1": [0.5, 0], "x2": [0, -4], "x3": [2, 0], "label": [1, -1]}


def test_matlab_matrices_of_one_height_make_a_sheet(tmp_path):
    matrices = {"X": [[1, 2], [3, 4], [5, 7]], "y": [7, 8, 9], "Xval": [[1, 2], [3, 5]], "k": 3}
    scipy.io.savemat(path := tmp_path / "ex.mat", matrices)
    read = {column.name: column.values.tolist() for column in read_table(path).columns}
    assert read == {"X1": [1, 3, 5], "X2": [2, 4, 7], "y": [7, 8, 9]}
    assert read_table(path, Options(sheet="2")).column("Xval2").values.tolist() == [2, 5]


def test_too_many_columns_are_refused_or_transposed(csv_file):
    path = csv_file(("1," * 5_000 + "2\n") * 2)
    with pytest.raises(Question, match="transpose"):
        read_table(path)
    with pytest.raises(Refusal, match="5,001 columns"):
        read_table(path, Options(transpose=False))
    assert len(read_table(path, Options(transpose=True)).lines) == 5_001


def test_reading_reports_progress_and_can_be_cancelled(csv_file):
    fractions = []

    def watch(fraction):
        fractions.extend([fraction] if fraction else [])
        if len(fractions) == 2:
            raise Cancelled

    with watching(watch), pytest.raises(Cancelled):
        read_table(csv_file("x,y\n" + "1,2\n" * 900_000))
    assert 0 < fractions[0] < fractions[1] < 0.7


def test_packed_pages_give_back_any_row():
    pages = PackedRows()
    for line in range(1, 5_001):
        pages.add(line, [str(line), line / 2])
    assert [pages.cells(row) for row in (4_999, 0, 2_000)] == [
        ["5000", 2500],
        ["1", 0.5],
        ["2001", 1000.5],
    ]
