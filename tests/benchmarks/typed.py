"""Typed models, beside a numpy loop and beside a line."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from gdviz import Problem, Run, descend
from gdviz.experiment.experiment import prepare_live
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Asked
from gdviz.tables.table import Column, Table
from tests.benchmarks.timing import report, seconds, side_by_side

SHAPES = {
    "a*exp(b*x)": lambda x: 2 * np.exp(0.7 * x),
    "a*exp(-(x-m)^2/(2*s^2)) + c": lambda x: 5 * np.exp(-((x - 1.2) ** 2) / 0.02) + 1,
    "a*sin(b*x + c)": lambda x: 3 * np.sin(17 * x + 1),
}


def data(formula, m):
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 2, m)
    return x, SHAPES[formula](x) + rng.normal(size=m)


def numpy_gd_with_risks(x, y, eta, steps):
    a, b, risks = 1.0, 0.1, []
    for _ in range(steps):
        growth = np.exp(b * x)
        errors = a * growth - y
        risks.append(errors @ errors / len(x))
        pull = 2 * eta / len(x) * errors * growth
        a, b = a - pull.sum(), b - a * (pull @ x)
    return risks


def picture(path, *options):
    command = [
        sys.executable,
        "-m",
        "gdviz",
        "export",
        path,
        *options,
        "--out",
        path.with_suffix(".png"),
    ]
    return lambda: subprocess.run(command, check=True, capture_output=True)


def typed():
    x, y = data(growth := "a*exp(b*x)", 10_000)
    run = Run("gd", 0.001, 2_000, start=(1, 0.1))
    times = side_by_side(
        lambda: descend(Problem(x, y, model=growth), run).risk,
        lambda: numpy_gd_with_risks(x, y, run.eta, run.steps),
    )
    report("2,000 GD steps with risks, 10,000 rows", *times, 1)
    for formula in SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "table.csv"
            np.savetxt(
                path,
                np.column_stack(data(formula, 100_000)),
                "%.6g",
                ",",
                header="x,y",
                comments="",
            )
            times = seconds(picture(path, "--model", formula), 1), seconds(picture(path), 1)
        report(f"The picture of {formula}, 100,000 rows, beside a line's", *times, 1 / 4)
        x, y = data(formula, 1_000)
        request = Request(
            Table("data", (Column("x", x), Column("y", y)), np.arange(1_000)),
            Asked.of(formula=formula),
        )
        taken = seconds(partial(prepare_live, request), 3)
        print(f"  Its paths on 1,000 rows: {taken:.2f} s")
