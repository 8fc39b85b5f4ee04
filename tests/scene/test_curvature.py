import numpy as np
import pytest

from gdviz.experiment.settings.presets import with_preset
from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import View
from gdviz.scene.drawing import Guide
from gdviz.scene.landscape.curvature import curvature_of, curvature_text
from gdviz.scene.registry import shown_tab, tabs_of
from tests import reference
from tests.prepared import prepared

X, Y = reference.data(45, 1)
X = X + 1.5
DESIGN = reference.with_ones(X)
HESSIAN = 2 * DESIGN.T @ DESIGN / len(Y)
BEST = np.linalg.lstsq(DESIGN, Y)[0]
(FLAT, STEEP), VECTORS = np.linalg.eigh(HESSIAN)


def of_function(text, **settings):
    return prepared(None, with_preset(Asked.of(function=text, **settings))).result.finished()


def lines_of(scene):
    return {line.style: line.points for line in scene.lines}


def test_the_axes_show_on_request_and_are_the_hessians_through_the_optimum(race, scene):
    result = race(X, Y)
    assert not scene("contour", result).lines
    lines = lines_of(scene("contour", result, curvature=True))
    for guide, value in {Guide.STEEP: STEEP, Guide.FLAT: FLAT}.items():
        offsets = lines[guide] - BEST
        np.testing.assert_allclose(offsets @ HESSIAN, value * offsets, atol=1e-9)
        assert np.abs(offsets).max() > 1


def test_the_tab_is_offered_only_on_request(race):
    result = race(X, Y)
    assert "directions" not in tabs_of(result, View())
    assert "directions" in tabs_of(result, View(curvature=True))
    assert shown_tab(result, View(tab="directions")) == "directions"


def test_each_direction_shrinks_by_its_own_factor(race, scene):
    lines = lines_of(scene("directions", race(X, Y), 9))
    for guide, value, axis in zip((Guide.FLAT, Guide.STEEP), (FLAT, STEEP), VECTORS.T, strict=True):
        t, heights = lines[guide].T
        assert list(t) == list(range(10))
        assert 10**heights == pytest.approx(abs(BEST @ axis) * abs(1 - 0.05 * value) ** t)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"eta": 1.995 / STEEP},
        {"penalty": "ridge"},
        {"rule": "momentum", "constants": (("momentum", 0.3),)},
        {"rule": "nesterov", "constants": (("momentum", 0.3),)},
    ],
)
def test_the_predicted_rate_is_the_slope_that_the_gap_settles_to(race, scene, settings):
    result = race(X, Y, **{"methods": ("gd",), "eta": 0.02, "steps": 200} | settings)
    chart = scene("loss", result, loss_scale="gap")
    (theory,), measured = chart.lines, chart.traces[0].points(slice(None))
    assert theory.points[0] == pytest.approx(measured[0])
    run, rise = theory.points[-1] - theory.points[0]
    assert rise / run == pytest.approx(measured[-1, 1] - measured[-2, 1], rel=1e-3)


@pytest.mark.parametrize("settings", [{"loss": "huber"}, {"rule": "adam"}, {"methods": ("sgd",)}])
def test_no_rate_is_predicted_where_the_theory_does_not_hold(race, scene, settings):
    assert not scene("loss", race(X, Y, **settings), loss_scale="gap").lines


def test_a_typed_function_has_a_predicted_rate_only_if_it_is_quadratic(scene):
    assert "× 0.81 " in scene("loss", of_function("bowl"), loss_scale="gap").labels.note
    assert not scene("loss", of_function("himmelblau"), loss_scale="gap").lines


def test_a_function_is_measured_at_the_minimum_that_the_run_found():
    assert curvature_of(of_function("himmelblau", start=(-3, -3))).at[0] == pytest.approx(-3.77931)
    typed = of_function("(w1 - 1)^2 + 5*w2^2", start=(3, 1))
    assert "κ = λmax/λmin = 5\nPlain GD's best η = 2/(λmax + λmin) = 0.166\n" in curvature_text(
        typed
    )
    assert curvature_of(of_function("saddle")) is None


def test_kinks_and_a_singular_hessian_are_explained(race, scene):
    assert "kinks" in scene("contour", race(X, Y, loss="absolute"), curvature=True).labels.note
    twins = race(np.column_stack([X, 2 * X]), Y, eta=0.01)
    assert "singular" in curvature_text(twins)
    assert len(scene("directions", twins).lines) == 2


def test_the_legend_gives_each_direction_its_own_eigenvalue(race, scene):
    x = np.array([[0.0], [1.0], [2.0], [5.0]])
    design = np.c_[np.ones(4), x]
    flat, steep = np.linalg.eigvalsh(2 * design.T @ design / 4)
    shown = scene("contour", race(x, 1 + 2 * x[:, 0], standardize=False), curvature=True)
    texts = {entry.sample: entry.text for entry in shown.legend}
    assert texts[Guide.STEEP] == f"Steepest, λmax = {steep:.3g}"
    assert texts[Guide.FLAT] == f"Flattest, λmin = {flat:.3g}"
