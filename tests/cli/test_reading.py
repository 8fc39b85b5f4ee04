import pytest

AMBIGUOUS = "x\tsales\tcost\n1\t1,234\t3\n2\t2,468\t5\n3\t3,702\t7\n"


def test_an_ambiguous_column_stops_only_those_who_choose_it(run, refusal, csv_file):
    path = csv_file(AMBIGUOUS)
    assert run(path, "--feature", "x")["optimum"]["coefficients"] == pytest.approx([1, 2])
    assert "“sales”" in refusal("run", path, "--feature", "x", "--target", "sales")


@pytest.mark.parametrize(
    ("text", "answer", "slope"),
    [
        ("x\tsales\n1\t1,234\n2\t2,468\n3\t3,702\n", ["--decimal", "."], 1234),
        ("x\tsales\n1\t1,234\n2\t2,468\n3\t3,702\n", ["--decimal", "comma"], 1.234),
        ("1,5 150\n2,5 250\n4,5 450\n", ["--separator", "space"], 100),
        ("0,1\n0.5,1.5\n1.5,4.5\n", ["--header-row", "1"], 3),
        ("x,1,2,3,4\ny,2,4,6,8\n", ["--transpose"], 2),
        ("d,y\n1/2/24,0\n2/2/24,5\n4/2/24,15\n", ["--date-order", "day-first"], 5),
    ],
)
def test_a_question_names_the_flag_that_settles_it(run, refusal, csv_file, text, answer, slope):
    path = csv_file(text)
    assert answer[0] in refusal("run", path)
    assert run(path, *answer)["optimum"]["coefficients"][1] == pytest.approx(slope)


def test_gaps_drop_a_row_only_in_chosen_columns(run, csv_file):
    path = csv_file("x,z,y\n1,NA,3\n2,1,5\n3,2,oops\n4,?,9\n")
    result = run(path, "--feature", "x")
    assert (result["rows_used"], result["rows_skipped"]) == (3, 1)


@pytest.mark.parametrize("flag", ["--separator", "--decimal", "--header-row"])
def test_a_bad_value_of_a_flag_is_refused(refusal, line_file, flag):
    assert flag in refusal("run", line_file, flag, "maybe")


def test_a_header_row_past_the_end_is_refused(refusal, line_file):
    assert "line 99" in refusal("run", line_file, "--header-row", "99")


def test_following_the_note_on_a_code_leaves_its_rows_out(run, csv_file):
    path = csv_file("x,y\n1,3\n2,-999\n3,7\n4,9\n5,-999\n6,13\n")
    advice = run(path)["notes"][0].split()[-1].rstrip(".")
    for flags in ([advice], ["--missing", "-999"]):
        result = run(path, *flags)
        assert (result["rows_skipped"], result["notes"]) == (2, [])
        assert result["optimum"]["coefficients"] == pytest.approx([1, 2])


def test_a_word_can_stand_for_a_missing_value(run, csv_file):
    path = csv_file("x,y\n1,3\n2,lost\n3,Lost\n4,9\n5,lost\n")
    assert run(path, "--missing", "lost")["optimum"]["coefficients"] == pytest.approx([1, 2])
