import numpy as np
import pytest

from gdviz.scene.drawing import Guide
from gdviz.scene.registry import tabs_of
from gdviz.scene.writing.worksheet import worksheet
from tests import reference
from tests.scene.test_curvature import of_function


def quadratic_lines(scene):
    return [line.points for line in scene.lines if line.style is Guide.QUADRATIC]


def written(result, t=1):
    sheet = worksheet(result, result.paths[0].solver.write_out(t))
    return "\n".join([*sheet.rule, *sheet.arithmetic, *sheet.notes])


def test_the_search_plot_is_f_along_the_step_with_the_rates_tried(scene):
    result = of_function("2*w^2", start=(3,), schedule="backtracking", steps=3)
    curve, enough, *dots = (line.points for line in scene("search", result, 1).lines)
    assert curve[:, 1] == pytest.approx(2 * (3 - 12 * curve[:, 0]) ** 2)
    assert enough[:, 1] == pytest.approx(18 - 14.4 * enough[:, 0])
    assert np.vstack(dots).tolist() == [[1, 162], [0.5, 18], [0.25, 0]]
    assert "ηₜ = 0.5:  f = 18 > 10.8\nηₜ = 0.25:  f = 0 ≤ 14.4\n" in written(result)
    assert "search" in tabs_of(result)
    assert "search" not in tabs_of(of_function("bowl"))


@pytest.mark.parametrize(("sign", "branches"), [(1, 1), (-1, 2)])
def test_newtons_conic_is_the_level_of_a_quadratic_through_the_start(scene, sign, branches):
    result = of_function(f"w1^2 + w1*w2 + {3 * sign}*w2^2", start=(2, 1), rule="newton")
    contour = scene("contour", result, 1, tab="step")
    lines = quadratic_lines(contour)
    assert len(lines) == branches
    x, y = np.vstack(lines).T
    assert x**2 + x * y + 3 * sign * y**2 == pytest.approx(6 + 3 * sign)
    assert ("saddle" in contour.labels.note) == ("saddle" in written(result)) == (sign < 0)
    assert f"H = ((2, 1), (1, {6 * sign}))" in written(result)


def test_with_more_weights_the_ellipse_is_the_level_that_the_contour_draws(race, scene):
    X, y = reference.data(45, 2)
    result = race(X, y, rule="newton", eta=1)
    (ellipse,) = quadratic_lines(scene("contour", result, 1, tab="step"))
    assert (y - ellipse @ X.T).var(axis=1) == pytest.approx(np.mean(y**2))


def test_a_singular_hessian_is_explained(race, scene):
    X, y = reference.data(45, 1)
    result = race(np.column_stack([X, X]), y, rule="newton", eta=1)
    assert "singular" in written(result)
    assert "singular" in scene("contour", result, 1, tab="step").labels.note
