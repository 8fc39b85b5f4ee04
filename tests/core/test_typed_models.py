import numpy as np
import pytest
from scipy.optimize import curve_fit

from gdviz import Problem, Run, descend
from gdviz.core.formula.bytecode import bytecode, evaluate
from gdviz.core.formula.syntax import Node
from gdviz.experiment.experiment import prepare
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import View
from gdviz.scene.landscape.framing import frame_of
from gdviz.scene.landscape.plane import axes_of
from gdviz.scene.landscape.surface import surface_over
from gdviz.scene.registry import PLOTS
from gdviz.scene.studies import Studies
from gdviz.scene.writing.worksheet import worksheet
from gdviz.tables.table import Column, Table
from tests.notation import execute

# The formula in numpy, its weights in alphabetical order, the range of x, and the noise.
FITS = {
    "a*(1 - exp(-b*x))": (
        lambda x, a, b: a * (1 - np.exp(-b * x)),
        (240, 5e-4),
        (70, 800, 14),
        0.1,
    ),
    "a*exp(-(x-m)^2/s^2) + c": (
        lambda x, a, c, m, s: a * np.exp(-((x - m) ** 2) / s**2) + c,
        (0.02, 0.004, 1583, 6),
        (1500, 1700, 1_500),
        0.001,
    ),
    "a*sin(2*pi*x/t + p)": (
        lambda x, a, p, t: a * np.sin(2 * np.pi * x / t + p),
        (9, 1, 29.5),
        (0, 400, 401),
        3,
    ),
    "a/(1 + exp(-b*(x-c)))": (
        lambda x, a, b, c: a / (1 + np.exp(-b * (x - c))),
        (8e4, 0.1, 1995),
        (1950, 2020, 36),
        900,
    ),
}


def sample(text):
    function, truth, span, noise = FITS[text]
    x = np.linspace(*span)
    return x, function(x, *truth) + noise * np.random.default_rng(3).normal(size=len(x))


def raced(x, y, **settings):
    table = Table("data", (Column("x", x), Column("y", y)), np.arange(len(y)) + 2)
    return prepare(Request(table, Asked.of(**settings))).result.finished()


@pytest.mark.parametrize("text", FITS)
def test_the_default_run_falls_from_a_poor_fit_to_scipy_s_and_the_contour_shows_it(text):
    (x, y), (function, truth, *_) = sample(text), FITS[text]
    best = curve_fit(function, x, y, truth)[0]
    result, least = raced(x, y, formula=text), np.mean((function(x, *best) - y) ** 2)
    assert result.best.risk == pytest.approx(least)
    assert (
        np.abs(function(x + 0.37, *result.best.weights) - function(x + 0.37, *best)).max()
        < 1e-3 * y.std()
    )
    first, last = (np.mean((function(x, *w) - y) ** 2) for w in result.paths[0].weights[[0, -1]])
    assert (first - least > 0.1 * y.var(), last - least < 1e-3 * y.var()) == (True, True)
    assert all(path.risk[-1] < first for path in result.paths)
    plane, frame = axes_of(result, View()), frame_of(result, View())
    grid = surface_over(result, plane, frame).grid
    for weights, risk in ((result.best.weights, least), (result.start, first)):
        column, row = np.rint(255 * frame.shares(plane.project(weights))).astype(int)
        assert grid[row, column] == pytest.approx(risk, abs=0.03 * (first - least))


@pytest.mark.parametrize("penalty", ["none", "lasso"])
@pytest.mark.parametrize("rule", ["plain", "adam"])
def test_scaling_the_weights_is_descending_in_other_units(rule, penalty):
    x, y = sample(text := "a*(1 - exp(-b*x))")
    problem = Problem(x, y, model=text, standardize=True, penalty=penalty, strength=1e-3)
    a, b = problem.optimum.weights
    s = np.sqrt(np.mean(np.square([1 - np.exp(-b * x), a * x * np.exp(-b * x)]), axis=1))
    assert problem.scales == pytest.approx(s)
    run = Run("minibatch", 0.05, 30, batch_size=4, start=(200, 4e-4), rule=rule)
    if penalty == "none":
        other = Problem(x, y, model="a/{}*(1 - exp(-b/{}*x))".format(*s.tolist()))
        units = descend(other, Run(**vars(run) | {"start": run.start * s})).weights
        assert descend(problem, run).weights == pytest.approx(units / s)
    settings = {name: getattr(run, name) for name in ("eta", "steps", "start", "rule")}
    result = raced(x, y, formula=text, standardize=True, penalty=penalty, **settings)
    sheet = worksheet(result, result.paths[0].solver.write_out(1))
    w, decay = np.array(run.start), np.exp(-4e-4 * x[:, None])
    values = {"w": w, "h": 200 * (1 - decay), "y": y[:, None], "m": 14, "s": result.fit.scales}
    values |= {"x": np.c_[1 - decay, 200 * x[:, None] * decay], "η": 0.05, "λ": 0.1, "t": 1}
    values |= {"u": 0, "v": 0, "β₁": 0.9, "β₂": 0.999, "ε": 1e-8}
    assert execute(sheet.rule, **values)["w"] == pytest.approx(result.paths[0].weights[1])


@pytest.mark.parametrize("loss", ["squared", "absolute"])
def test_a_narrow_peak_is_found_among_many_rows_or_past_outliers(loss):
    rng, is_robust = np.random.default_rng(1), loss == "absolute"
    x = np.linspace(0, 3_000, 300 if is_robust else 6_000)
    width = 60 if is_robust else 1.5
    y = 2 + 9 * np.exp(-(((x - 1_234) / width) ** 2)) + 0.1 * rng.normal(size=len(x))
    y[[40, 200, 260]] += 80 * is_robust
    best = Problem(x, y, loss, model="a*exp(-((x - m)/s)^2) + c").optimum.weights
    assert np.abs(best) == pytest.approx([9, 2, 1_234, width], rel=0.03)


def test_other_valleys_are_marked_at_their_bottoms():
    x = np.linspace(0, 10, 40)
    result = raced(x, np.sin(1.1 * x), formula="sin(k*x)", start=(2.6,), eta=0.005, steps=200)
    drawn = PLOTS["contour"].scene(result, View(), 200, Studies())
    marks = [mark.point for mark in drawn.marks if mark.symbol.name == "VALLEY"]
    assert min(abs(k - result.paths[0].weights[-1, 0]) for k, _ in marks) < 1e-3
    for k, risk in marks:
        around = [
            np.mean((np.sin(one * x) - np.sin(1.1 * x)) ** 2)
            for one in k + np.array([-0.01, 0, 0.01])
        ]
        assert (np.argmin(around), around[1]) == (1, pytest.approx(risk))


def test_the_vectorized_exponential_is_right_to_the_last_digit():
    x = np.r_[np.random.default_rng(0).uniform(-708, 709, 20_000), 0, 709.78, -745.1]
    code = bytecode([Node("exp", (Node("column"),))])
    assert (
        np.abs(evaluate(code, np.zeros(0), x[:, None])[0] - np.exp(x)) <= 2 * np.spacing(np.exp(x))
    ).all()
    edges = evaluate(code, np.zeros(0), np.array([[np.nan], [np.inf], [-np.inf], [710], [-746]]))[0]
    np.testing.assert_array_equal(edges, [np.nan, np.inf, 0, np.inf, 0])


@pytest.mark.parametrize("name", ["sin", "cos"])
def test_the_vectorized_waves_are_right_to_rounding(name):
    rng = np.random.default_rng(0)
    x = np.r_[
        rng.normal(size=20_000) * 10 ** rng.uniform(-9, 12, 20_000), np.pi / 2 * np.arange(99)
    ]
    found = evaluate(bytecode([Node(name, (Node("column"),))]), np.zeros(0), x[:, None])[0]
    np.testing.assert_allclose(found, getattr(np, name)(x), rtol=1e-15, atol=1e-30)


def test_a_poisson_surface_is_true_beside_its_walls():
    x = np.linspace(0, 9, 3_000)
    y = np.random.default_rng(0).poisson(np.exp(0.3 * x))
    problem, values = Problem(x, y, "poisson"), np.linspace(-10, 10, 256)
    grid = problem.plane_risks(np.zeros(2), np.eye(2), values, values)[::9, ::9]
    points = np.stack(np.meshgrid(values[::9], values[::9]), axis=-1).reshape(-1, 2)
    assert grid.ravel() == pytest.approx(problem.risks(points), rel=0.05)
