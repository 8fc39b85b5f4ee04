import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize

from gdviz import Problem, Refusal, risk_surface
from gdviz.scene.landscape.surface import _levels_by_height
from tests import reference

# Halves make ties, zero features and kinks that fall exactly on the grid.
cells = st.integers(-8, 8).map(lambda n: n / 2) | st.floats(-50, 50).map(lambda x: round(x, 3))
POINT = np.array([0.5]), np.array([-1.0])
axes = st.builds(np.linspace, cells, cells, st.integers(1, 17))


@pytest.mark.parametrize("loss", ["squared", "half-squared", "absolute", "huber", "quantile"])
@given(rows=st.lists(st.tuples(cells, cells), min_size=1, max_size=50), us=axes, vs=axes)
def test_the_surface_equals_brute_force(loss, rows, us, vs):
    X, y = np.array(rows)[:, :1], np.array(rows)[:, 1]
    expected = reference.grid(loss, reference.with_ones(X), y, us, vs, 0.75)
    got = risk_surface(Problem(X, y, loss, constant=0.75), us, vs)
    np.testing.assert_allclose(got, expected, rtol=1e-9, atol=1e-11 * (1 + expected.max()))


def test_with_more_weights_a_squared_loss_shows_the_least_risk_over_the_others():
    X, y = reference.data(80, 3)
    rest = reference.with_ones(X[:, 2:])
    least = np.linalg.lstsq(rest, y - X[:, :2] @ [0.5, -1])[1][0] / 80
    assert Problem(X, y).least_risks((1, 2), *POINT).item() == pytest.approx(least)


@pytest.mark.parametrize("penalty", ["none", "lasso"])
@pytest.mark.parametrize("loss", ["absolute", "huber", "logistic", "hinge"])
def test_with_more_weights_every_loss_shows_the_least_risk_over_the_others(loss, penalty):
    X, y = reference.data(80, 3)
    y = np.sign(y - 4) if loss in ("logistic", "hinge") else y
    problem, values = Problem(30 * X + 50, y, loss, penalty=penalty), np.linspace(-0.1, 0.1, 3)

    def risk(rest, u, v):
        w = np.array([rest[0], v, rest[1] / 30, u])
        bare = reference.risk(
            loss, reference.with_ones(30 * X + 50), y, w, problem.examples.constant
        )
        return bare + 0.1 * np.abs(w[1:]).sum() * (penalty == "lasso")

    least = [
        [minimize(risk, [0, 0], (u, v), "Nelder-Mead", tol=1e-9).fun for u in values]
        for v in values
    ]
    assert problem.least_risks((3, 1), values, values) == pytest.approx(np.array(least), rel=3e-3)


def test_uneven_values_are_refused():
    with pytest.raises(Refusal, match="evenly"):
        risk_surface(Problem(*reference.data(), "absolute"), [0, 1, 3], [0, 1])


@pytest.mark.parametrize(("shift", "stretch"), [(0, 1), (60, 15), (2000, 8)])
def test_a_smooth_surface_errs_by_under_a_tenth_of_the_spacing_of_its_levels(shift, stretch):
    X, y = reference.data(80)
    X, y = shift + stretch * X, np.sign(y - np.median(y))
    problem = Problem(X, y, "logistic")
    us, vs = (np.linspace(-0.3 * w, 1.5 * w, 256) for w in problem.optimum.weights)
    expected = reference.grid("logistic", reference.with_ones(X), y, us, vs)
    levels = _levels_by_height(expected, problem.optimum.risk, is_cone=False)
    spacing = np.diff(levels)[np.clip(np.searchsorted(levels, expected) - 1, 0, len(levels) - 2)]
    assert np.all(np.abs(risk_surface(problem, us, vs) - expected) < spacing / 10)
