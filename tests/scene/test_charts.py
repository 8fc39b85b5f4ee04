import numpy as np
import pytest

from gdviz.analysis.comparison.growth import CLAIMS, SWEEPS, Growth, Series
from gdviz.scene.charts.growth import growth_scenes
from gdviz.scene.writing.results import rows
from tests import reference
from tests.reference import with_ones

X, Y = reference.data()
BEST = np.linalg.lstsq(with_ones(X), Y)[0]


def risk(w):
    return reference.risk("squared", with_ones(X), Y, np.asarray(w))


@pytest.mark.parametrize(
    ("scale", "height"),
    [
        ("linear", risk),
        ("log", lambda w: np.log10(risk(w))),
        ("gap", lambda w: np.log10(risk(w) - risk(BEST))),
    ],
)
def test_the_loss_chart_shows_each_steps_risk_on_its_scale(race, scene, scale, height):
    result = race(X, Y)
    drawn = scene("loss", result, 9, loss_scale=scale)
    for trace, path in zip(drawn.traces, result.paths, strict=True):
        assert trace.points(slice(None)) == pytest.approx(
            np.c_[np.arange(41), height(path.weights)]
        )
        assert trace.count == 10
    assert [one.at for one in drawn.rulers] == pytest.approx(
        [9] if scale == "gap" else [9, height(BEST)]
    )


def test_in_a_fair_race_gd_moves_once_a_pass(race, scene):
    result = race(X, Y, clock="passes", budget=120, methods=("gd",))
    points = scene("loss", result, loss_scale="linear").traces[0].points(slice(None))
    assert points[:, 0].tolist() == [0, 1, 1, 2, 2]
    assert points[:, 1] == pytest.approx(risk(result.paths[0].weights[[0, 0, 1, 1, 2]]))


def test_the_map_of_rates_marks_the_limit_where_gd_stops_gaining(race, scene):
    drawn, design = scene("rates", race(X, Y, methods=("gd", "sgd"), steps=400)), with_ones(X)
    start, limit, safe, eta = (ruler.at for ruler in drawn.rulers)
    assert 10**limit == pytest.approx(1 / np.linalg.eigvalsh(design.T @ design / 60)[-1])
    assert 10**safe == pytest.approx(1 / (design**2).sum(axis=1).max())
    assert (10**eta, 10**start) == pytest.approx((0.05, risk([0, 0]) - risk(BEST)))
    rates, gaps = drawn.lines[-1].points.T
    assert ((gaps > start) == (rates > limit)).all()


def test_the_table_has_each_runs_risk_and_coefficients_in_the_files_units(race):
    result = race(X, Y, standardize=True, eta=0.3, methods=("gd",))
    for row in rows(result, 40):
        assert list(map(float, row.cells[2:5])) == pytest.approx([risk(BEST), *BEST], rel=1e-4)


def test_the_growth_charts_dashes_have_the_claimed_slope():
    seconds = tuple(dict.fromkeys(CLAIMS, 1e-6 * size) for size in SWEEPS[0].sizes)
    (drawn,) = growth_scenes(Growth((Series(SWEEPS[0], seconds),)))
    gd, sgd = drawn.lines[2:6:2]
    assert gd.points == pytest.approx(np.array([[2, -4], [5, -1]]))
    assert sgd.points[0, 1] == sgd.points[1, 1]


def test_a_best_risk_far_below_every_run_leaves_the_chart_to_the_runs(race, scene):
    x = np.linspace(0, 2, 30)[:, None]
    result = race(x, 3 * x[:, 0] + 1e-5 * np.sin(40 * x[:, 0]), eta=0.01)
    drawn = scene("loss", result)
    heights = np.log10(np.concatenate([path.risk for path in result.paths]))
    assert np.ptp(heights) > 0.7 * drawn.frame.height
    assert "lies below the chart" in drawn.labels.note
