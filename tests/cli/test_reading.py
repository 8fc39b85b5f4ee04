import numpy as np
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


def test_typed_powers_that_lose_rank_are_not_called_exact(run, csv_file):
    years = np.arange(1960, 2020)
    y = np.sin(years / 6)
    path = csv_file("t,y\n" + "".join(f"{t},{one}\n" for t, one in zip(years, y, strict=True)))

    def fitted(*features):
        return run(path, "--method=gd", "--steps=5", *(f"--feature={one}" for one in features))

    raw = fitted("t", "t*t", *(f"t^{power}" for power in range(3, 7)))
    assert not raw["optimum"]["exact"]
    assert "Take the feature t - 1990 in its place" in " ".join(raw["notes"])
    cured = fitted(*(f"(t - 1990)^{power}" for power in range(1, 7)))["optimum"]
    least = np.mean((np.polynomial.Polynomial.fit(years, y, 6)(years) - y) ** 2)
    assert (cured["risk"], cured["exact"]) == (pytest.approx(least, rel=1e-6), True)
    # These depend on each other in exact arithmetic too.
    assert fitted("t", "t^2", "(t + 1)^2")["optimum"]["exact"]


@pytest.mark.parametrize(
    ("kind", "first", "found"),
    [("gd", 0, "gd"), ("sgd", 0, "sgd"), ("uphill", 0, "uphill"), ("gd", 1, "frozen-weight")],
)
def test_a_path_with_no_weight_for_the_first_category_is_judged_on_its_own_model(
    run, csv_file, tmp_path, kind, first, found
):
    groups, x, y = np.arange(9) % 3, np.arange(9) / 4, np.arange(9) ** 2 % 7
    rows = (f"{'abc'[g]},{one},{other}\n" for g, one, other in zip(groups, x, y, strict=True))
    X, target = np.column_stack([groups == 1, groups == 2, x]), y - first * (groups == 0)
    weights = [np.array([0.5, 1, 2])]
    for step in range(12):
        read = [step % 9] if kind == "sgd" else slice(None)
        gradient = 2 * (X[read] @ weights[-1] - target[read]) @ X[read] / len(X[read])
        weights.append(weights[-1] + (0.02 if kind == "uphill" else -0.02) * gradient)
    np.savetxt(path := tmp_path / "mine.csv", np.insert(weights, 0, first, axis=1), delimiter=",")
    given = ("--feature=g", "--feature=x", "--no-intercept", "--no-standardize", "--method=gd")
    mine = run(csv_file("g,x,y\n" + "".join(rows)), *given, "--path", path)["paths"][0]
    assert mine["explanation"] == found
    assert ("no weight for “g = a”" in mine["message"]) == (not first)
