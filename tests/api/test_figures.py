import csv
import io
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import gdviz
from gdviz.api.race import settings_of
from gdviz.api.window import as_saved
from gdviz.experiment.experiment import prepare_live, prepare_on
from gdviz.formats.saved import decode
from tests import reference
from tests.loops import drawn, loop

X, Y = reference.data(30)
LINE = gdviz.Problem(X, Y)
GAPPED = np.append(np.nan, X[1:])
LABELS = np.where(np.median(Y) < Y, "yes", "no")
TABLE = pd.DataFrame(
    {"kind": list("abc") * 10, "day": pd.date_range("2024-01-01", periods=30), "x": GAPPED}
)
PROBLEMS = {
    "missing": lambda: gdviz.Problem(GAPPED, Y, "huber", validation=0.2),
    "classes": lambda: gdviz.Problem(GAPPED, LABELS, "logistic", penalty="ridge", strength=0.4),
    "one class": lambda: gdviz.Problem(X, list("abc") * 10, "hinge", positive="a"),
    "table": lambda: gdviz.Problem(TABLE, Y, standardize=True),
    "degree": lambda: gdviz.Problem(X, Y, degree=2, intercept=False),
    "constant": lambda: gdviz.Problem(X[:, :0], Y),
    "model": lambda: gdviz.Problem(X[:, 0], Y, model="a*exp(b*x)"),
    "function": lambda: gdviz.Function("(1 - x)^2 + 100*(y - x^2)^2"),
}


def saved_steps(figure, folder):
    figure.save(folder / "steps.csv")
    steps = {}
    for row in list(csv.reader((folder / "steps.csv").read_text("utf-8-sig").splitlines()))[1:]:
        steps.setdefault(row[0], []).append(list(map(float, row[2:-2])))
    return steps


def test_a_figure_holds_the_suggested_runs_the_path_and_the_right_one(tmp_path):
    mine = loop("uphill", X, Y, 0.02, 15)
    steps = saved_steps(gdviz.plot(LINE, paths={"mine": mine}), tmp_path)
    assert len(steps) == 5
    np.testing.assert_array_equal(steps["mine"], mine)
    np.testing.assert_allclose(steps["mine, corrected"], loop("gd", X, Y, 0.02, 15))


def test_each_run_keeps_its_own_settings(tmp_path):
    runs = {"slow": gdviz.Run("gd", 0.01, 9, start=(1, 2)), "fast": gdviz.Run("gd", 0.2, 5)}
    steps = saved_steps(gdviz.plot(LINE, runs), tmp_path)
    assert list(steps) == ["slow", "fast"]
    np.testing.assert_allclose(steps["slow"], loop("gd", X, Y, 0.01, 9, (1, 2)))
    np.testing.assert_allclose(steps["fast"], loop("gd", X, Y, 0.2, 5))


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_window_is_handed_the_very_same_problem_and_runs(name):
    problem = PROBLEMS[name]()
    method = "gd" if name == "function" else "minibatch"
    runs = [gdviz.Run(method, 0.001, 9, 3, 4, rule="adam"), gdviz.Run("gd", 0.002, 6)]
    raw = as_saved(problem, runs, None)
    result = prepare_live(decode(raw, "Python")).result.finished()
    assert result.objective.parameters == problem.parameters
    for run, path in zip(runs, result.paths, strict=True):
        expected = gdviz.descend(problem, run)
        np.testing.assert_allclose(path.weights, expected.weights)
        np.testing.assert_allclose(path.risk, expected.risk)


def test_rows_keep_their_numbers_when_one_is_left_out():
    mine = loop("sgd", X[1:], Y[1:], 0.02, 9)
    problem = gdviz.Problem(GAPPED, Y)
    (check,) = prepare_on(problem, settings_of(problem, [], mine)).result.checks
    assert check.found.rows.tolist() == (drawn(29, 9) + 2).tolist()


def test_a_figure_is_saved_at_the_exports_size_with_names_as_text(tmp_path):
    figure = gdviz.plot(LINE, [], {"<b>a & b": loop("gd", X, Y, 0.1, 9)}, "loss")
    figure.save(str(tmp_path / "race.png"))
    figure.save(tmp_path / "race.svg")
    with Image.open(tmp_path / "race.png") as image:
        assert image.size == (1920, 1080)
    assert "&lt;b&gt;a &amp; b" in (tmp_path / "race.svg").read_text("utf-8")


def test_a_figure_shows_inline_also_after_another_was_drawn():
    figure = gdviz.plot(LINE, gdviz.Run("gd", 0.1, 9), size=(800, 450))
    first = figure._repr_png_()
    assert gdviz.plot(LINE, gdviz.Run("gd", 0.2, 9), size=(800, 450))._repr_png_() != first
    assert figure._repr_png_() == first
    assert Image.open(io.BytesIO(first)).size == (800, 450)


def test_the_caller_loads_no_qt_and_needs_no_display_and_has_no_window_among_its_children():
    script = """
import gc, os, sys, gdviz
problem, hook = gdviz.Function("w^2"), sys.excepthook
assert gdviz.check(problem, [1, 0.5, 0.25, 0.125]).eta == 0.25
assert gdviz.plot(problem, paths=[4, 2, 1])._repr_png_().startswith(b"\\x89PNG")
os.environ["QT_QPA_PLATFORM"] = "offscreen"
window = gdviz.show(problem)
assert not any(name.startswith(("PySide6", "pyqtgraph")) for name in sys.modules)
if sys.platform == "linux":
    assert f"PPid:\\t{os.getpid()}\\n" not in open(f"/proc/{window.pid}/status").read()
print(window)
window.close()
print(window, gc.isenabled(), sys.excepthook is hook)
"""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in displays}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert printed.splitlines() == ["<gdviz window, open>", "<gdviz window, closed> True True"]
