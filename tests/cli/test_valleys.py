"""Advice where the risk is no bowl, or has no bottom, tested by following it."""

import json
from pathlib import Path

import numpy as np
import pytest

import gdviz
from gdviz.cli.main import main

RNG = np.random.default_rng(2)
FILES = Path(__file__).parent.parent / "files"


@pytest.fixture
def table(csv_file):
    def write(x, y):
        rows = (",".join(map(repr, row)) for row in np.c_[x, y].tolist())
        return csv_file("\n".join([",".join([*"xz"[: np.c_[x].shape[1]], "y"]), *rows]))

    return write


@pytest.fixture
def cooling(table):
    x = np.arange(60, 700, 60)
    return [table(x, 22 + 52 * np.exp(-x / 240) + 0.1 * np.sin(x)), "--model=a*exp(-b*x) + c"]


def test_the_remedy_for_a_plateau_is_a_start_that_gets_there(run, cooling):
    result = run(*cooling, "--start=1,1,1", "--eta=0.1", "--steps=200")
    for one in result["runs"]:
        assert (one["state"], "plateau" in one["message"]) == ("stuck", True)
        (again,) = run(*cooling, f"--method={one['method']}", *one["remedy"]["arguments"])["runs"]
        assert again["risk"] == pytest.approx(one["remedy"]["risk"])
        assert again["risk"] < 1e-2 * one["risk"]


def test_gdviz_says_what_it_chose_and_a_saved_file_holds_it_as_numbers(run, cooling, tmp_path):
    result = run(*cooling, "--save", saved := tmp_path / "a.gdviz")
    assert [note[:19] for note in result["notes"][-3:-1]] == [
        "Each weight has its",
        "gdviz chose a start",
    ]
    stored = json.loads(saved.read_text())
    settings = stored["pages"][0]["settings"]
    assert (settings["scales"], settings["start"]) == (result["scales"], result["runs"][0]["start"])
    assert run(saved)["runs"] == result["runs"]
    settings["scales"] = [2 * scale for scale in settings["scales"]]
    saved.write_text(json.dumps(stored))
    assert run(saved)["scales"] == settings["scales"]
    assert run(*cooling, "--eta=1e-9")["scales"] is None


def test_a_typed_model_of_format_2_keeps_the_start_that_was_not_stored(run):
    gd = run(FILES / "format-2-typed.gdviz")["runs"][0]
    assert gd["start"] == [1.0, 1.25, 1.5]
    assert gd["weights"] == pytest.approx([1.0, 1.25, 1.5000144290881665])


def test_an_overfitting_run_is_stopped_at_its_best_step(run, table):
    x = np.random.default_rng(1).uniform(-2, 2, 24)
    y = np.sin(2 * x) + 0.5 * np.random.default_rng(0).normal(size=24)
    options = [table(x, y), "--degree=9", "--validation=12", "--standardize", "--method=gd"]
    (long,) = run(*options, "--eta=0.1", "--steps=100000")["runs"]
    assert "validation" in long["message"]
    (short,) = run(*options, *long["remedy"]["arguments"])["runs"]
    assert short["steps"] == short["best_step"] == long["best_step"]
    assert short["validation_risk"] < long["validation_risk"] / 1.25
    if remedy := short["remedy"]:
        (further,) = run(*options, *remedy["arguments"])["runs"]
        assert further["validation_risk"] <= 1.05 * short["validation_risk"]


def test_separable_classes_get_a_rate_that_must_fall_and_a_penalty_does_stop_them(run, table):
    x = RNG.normal(size=(30, 2))
    options = [table(x, x @ [1, 2] > 0), "--loss=logistic", "--no-standardize"]
    runs, design = run(*options)["runs"], np.c_[np.ones(30), x]
    assert runs[0]["eta"] < 2 / (np.linalg.eigvalsh(design.T @ design / 30)[-1] / 4)
    assert all("grow for ever" in one["message"] and not one["remedy"] for one in runs)
    assert run(*options, "--penalty=ridge")["runs"][0]["state"] == "converged"


def test_bad_scales_are_named_under_a_penalty_only_where_standardizing_cures_them(run, table):
    x = RNG.normal(size=(30, 2))
    for columns, is_bad in ((x * [1, 300] + [50, 0], True), (x, False)):
        options = [table(columns, x @ [1, 2]), "--penalty=ridge", "--method=gd"]
        (raw,) = run(*options, "--eta=1e-6", "--steps=50")["runs"]
        assert ("changes the problem" in raw["message"]) == is_bad
        assert run(*options, "--standardize")["runs"][0]["state"] == "converged"


def test_a_loose_tolerance_is_called_so_and_its_remedy_is_a_finer_one(run, line_file):
    options = [line_file, "--method=gd", "--eta=0.05", "--steps=5000"]
    (loose,) = run(*options, "--tolerance=3")["runs"]
    assert f"stopped at step {loose['steps']}, on ‖∇f‖ < 3, away from" in loose["message"]
    (finer,) = run(line_file, "--method=gd", *loose["remedy"]["arguments"])["runs"]
    assert (finer["stopped"], finer["state"]) == (True, "converged")
    assert "near the optimum" in finer["message"]
    assert run(line_file, "--method=gd", "--tolerance=1e-12")["runs"][0]["stopped"]


def test_every_pair_of_rate_and_start_races_and_is_saved(run, tmp_path):
    options = ["--function=p^2 + q^2", "--steps=1", "--eta=0.25", "--eta=0.5", "--noise=0"]
    options += ["--start=4,0", "--start", "-2,8", "--tolerance=1e-3"]
    runs = run(*options, "--save", saved := tmp_path / "a.gdviz")["runs"]
    assert sorted(one["weights"] for one in runs[::2]) == [[-1, 4], [0, 0], [0, 0], [2, 0]]
    assert len({one["label"] for one in runs}) == 8
    assert run(saved)["runs"] == runs


def test_a_caption_gives_the_step_of_the_stop(line_file, run, tmp_path):
    options = [str(line_file), "--method=gd", "--eta=0.1", "--steps=9000", "--tolerance=0.01"]
    steps, svg = run(*options)["runs"][0]["steps"], tmp_path / "a.svg"
    assert main(["export", *options, "--out", str(svg)]) == 0
    assert f"at t = {steps}" in svg.read_text()


@pytest.mark.parametrize("text", ["x^2 + 3*y^2", "log(x) + 1/x", "-exp(-u^2 - v^2)", "sin(t)"])
def test_a_function_gets_a_start_from_which_it_descends(run, text):
    (gd,) = run("--function=" + text)["runs"]
    assert gd["state"] == "converged"
    assert np.abs(np.subtract(gd["start"], gd["weights"])).min() > 0.3


def test_a_start_on_a_plateau_is_named_when_the_rate_is_left_to_gdviz(run, table):
    x = np.arange(1900, 2000, 5)
    options = [table(x, 4e7 / (1 + np.exp(-0.08 * (x - 1950)))), "--model=a/(1 + exp(-b*(x - c)))"]
    result = run(*options, "--start=1,1,1", "--method=gd")
    assert (result["runs"][0]["state"], "plateau" in result["runs"][0]["message"]) == (
        "stuck",
        True,
    )
    assert "suggested" not in str(result["notes"])


def test_a_remedy_that_changes_nothing_is_not_offered(run):
    options = ["--function=-exp(-x^2)", "--start=6", "--eta=0.1", "--tolerance=1e-3"]
    assert run(*options)["runs"][0]["remedy"] is None


def test_newton_s_suggested_rate_gets_a_typed_model_there(run, table):
    x = np.linspace(0, 10, 60)
    options = [table(x, 2 * np.sin(1.7 * x) + 0.1 * np.cos(9 * x)), "--model=a*sin(b*x)"]
    assert run(*options, "--rule=newton")["runs"][0]["state"] == "converged"


def test_runs_that_rest_side_by_side_get_one_verdict(run, table):
    x = np.arange(0, 63, 3)
    options = [table(x, 21 + 68 * np.exp(-0.05 * x)), "--model=a + b*exp(-k*x)", "--start=1,1,9"]
    assert {one["state"] for one in run(*options, "--eta=0.05", "--steps=300")["runs"]} == {"stuck"}


def test_the_comparison_says_where_a_run_stopped(run, line_file, capsys):
    options = [str(line_file), "--eta=0.1", "--steps=5000", "--tolerance=0.01", "--validation=8"]
    steps = run(*options)["runs"][0]["steps"]
    assert main(["compare", *options]) == 0
    assert f"GD: It stopped at step {steps}, on ‖∇f‖ < 0.01." in capsys.readouterr().out


def test_a_path_is_not_accused_because_the_weights_are_scaled(run, cooling, tmp_path):
    options = [*cooling, "--method=gd", "--eta=1e-9", "--steps=9"]
    path = tmp_path / "steps.csv"
    assert main(["export", *map(str, options), "--out", str(path)]) == 0
    assert run(*options, "--path", path)["paths"][0]["explanation"] == "gd"
    x = np.arange(1.0, 9)
    scaled = gdviz.Problem(x, np.exp(-x / 3), model="a*exp(-b*x)", standardize=True)
    with pytest.raises(gdviz.Refusal, match="do not scale"):
        gdviz.check(scaled, gdviz.descend(scaled, gdviz.Run("gd", 0.1, 9)).weights)
