import numpy as np
import pytest

from tests.reference import with_ones

SHOP = "day,city,size,y\n2024-01-01,Rome,1,3\n2024-01-03,Bari,2,4\n2024-01-04,Pisa,4,9\n"
SHOP += "2024-01-08,Rome,0,2\n2024-01-09,Bari,8,5\n2024-01-11,Pisa,3,1\n"
Y = np.array([3, 4, 9, 2, 5, 1])


def test_categories_and_dates_are_features_and_can_be_predicted_for(run, csv_file):
    result = run(csv_file(SHOP), "--feature=city", "--feature=day", "--predict", "pisa,2024-01-21")
    w = np.linalg.lstsq(with_ones(np.c_[[0, 0, 1] * 2, [1, 0, 0] * 2, [0, 2, 3, 7, 8, 10]]), Y)[0]
    assert result["parameters"] == ["intercept", "city = Pisa", "city = Rome", "day"]
    assert result["optimum"]["coefficients"] == pytest.approx(w)
    assert result["optimum"]["predictions"] == pytest.approx([w @ [1, 1, 0, 20]])


def test_a_row_where_a_formula_has_no_value_is_counted_and_the_experiment_reopens(
    run, csv_file, tmp_path
):
    result = run(
        csv_file(SHOP), "--feature=log(size)", "--target=y/[size]", "--save", tmp_path / "a.gdviz"
    )
    size = np.array([1, 2, 4, 8, 3])
    assert result["optimum"]["coefficients"] == pytest.approx(
        np.polyfit(np.log(size), np.delete(Y, 3) / size, 1)[::-1]
    )
    assert (result["rows_used"], result["rows_skipped"]) == (5, 1)
    assert run(tmp_path / "a.gdviz")["runs"] == result["runs"]


def test_one_class_stands_against_the_rest(run, csv_file):
    result = run(csv_file(SHOP), "--positive=rome", "--feature=size")
    assert (result["target"], result["loss"], result["classes"][1]) == ("city", "logistic", "Rome")
    assert result["runs"][0]["accuracy"] == 1


def test_the_best_step_has_the_least_validation_risk(run, line_file):
    options = ["--degree=9", "--standardize", "--validation=32", "--method=gd", "--eta=0.05"]
    step = run(line_file, *options, "--steps=3000")["runs"][0]["best_step"]
    before, at, after = (
        run(line_file, *options, "--steps", step + by)["runs"][0]["validation_risk"]
        for by in (-1, 0, 1)
    )
    assert before > at < after


def test_a_penalty_standardizes_unless_the_rate_is_given(run, line_file):
    assert run(line_file, "--penalty=ridge")["standardized"]
    assert not run(line_file, "--penalty=ridge", "--eta=0.1")["standardized"]


def test_a_remedys_options_give_its_risk(run, line_file):
    options = ["--method=sgd", "--eta=0.9", "--steps=60"]
    remedy = run(line_file, *options)["runs"][0]["remedy"]
    changed = {"eta": 0.9, "steps": 60} | remedy["options"]
    words = (
        f"--{name}" if value is True else f"--{name}={value}" for name, value in changed.items()
    )
    assert run(line_file, "--method=sgd", *words)["runs"][0]["risk"] == remedy["risk"]
