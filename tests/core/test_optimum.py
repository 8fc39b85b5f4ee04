import threading
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression

from gdviz import Problem, Refusal
from gdviz.core.structures import linear_programs
from gdviz.experiment.lessons.samples import SAMPLES
from gdviz.progress import watching
from tests import reference


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("m", [12, 5_000])
def test_least_squares_matches_scikit_learn_in_the_files_units(m, standardize):
    X, y = reference.data(m, 3)
    X = X * [1, 100, 0.1] + [2000, 0, 5]
    problem, peer = Problem(X, y, standardize=standardize), LinearRegression().fit(X, y)
    got = problem.coefficients(problem.optimum.weights)
    np.testing.assert_allclose(got, [peer.intercept_, *peer.coef_], rtol=1e-8)
    assert problem.optimum.unique
    assert problem.optimum.constant_risk == pytest.approx(y.var())


def test_lad_on_stack_loss_has_the_published_coefficients():
    path = next(sample.path for sample in SAMPLES if sample.name == "stack-loss")
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    optimum = Problem(table[:, :3], table[:, 3], "absolute").optimum
    np.testing.assert_allclose(optimum.weights, [-39.68985507, 0.83188406, 0.57391304, -0.06086957])
    assert optimum.unique


@given(st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=2, max_size=9))
def test_lad_finds_the_best_line_through_two_points_and_knows_if_there_are_more(points):
    x, y = np.array(points, float).T
    design = reference.with_ones(x)
    pairs = [list(pair) for pair in combinations(range(len(x)), 2) if x[pair[0]] != x[pair[1]]]
    optimum = Problem(x[:, None], y, "absolute").optimum
    if not pairs:
        assert not optimum.unique
        return
    lines = np.array([np.linalg.solve(design[pair], y[pair]) for pair in pairs])
    risks = reference.risk("absolute", design, y, lines)
    assert optimum.risk == pytest.approx(risks.min(), abs=1e-10)
    assert optimum.unique == (np.ptp(lines[risks < risks.min() + 1e-9], axis=0).max() < 1e-9)


def test_folding_rows_on_large_data_gives_the_same_lad_optimum(monkeypatch):
    X, y = reference.data(6_000, 2)
    whole = Problem(X, y, "absolute").optimum
    monkeypatch.setattr(linear_programs, "_ROWS_AT_ONCE", 200)
    np.testing.assert_allclose(Problem(X, y, "absolute").optimum.weights, whole.weights, rtol=1e-9)


@pytest.mark.parametrize("m", [3, 3_000])
def test_collinear_features_give_the_shortest_of_many_optima(m):
    a = np.linspace(1, 3, m)
    optimum = Problem(np.column_stack([a, 2 * a]), 5 * a, intercept=False).optimum
    np.testing.assert_allclose(optimum.weights, [1, 2])
    assert (optimum.unique, optimum.risk) == (False, 0)


@pytest.mark.parametrize("loss", ["squared", "absolute"])
@pytest.mark.parametrize(("across", "up"), [(1e150, 1e150), (1e-150, 1e-150), (1e150, 1)])
def test_the_optimum_scales_with_the_data(loss, across, up):
    X, y = reference.data()
    usual = Problem(X, y, loss).optimum.weights
    scaled = Problem(X * across, y * up, loss).optimum
    np.testing.assert_allclose(scaled.weights, usual * [up, up / across], rtol=1e-8)
    assert scaled.unique


def test_without_an_intercept_standardizing_divides_and_does_not_centre():
    problem = Problem([[1], [3]], [2, 6], intercept=False, standardize=True)
    assert problem.examples.X.tolist() == [[1], [3]]


def test_a_constant_feature_cannot_be_standardized():
    with pytest.raises(Refusal, match="dose"):
        Problem([[0.1]] * 3, [1, 2, 4], standardize=True, features=["dose"])


def test_solving_one_problem_keeps_no_other_waiting():
    slow, quick = Problem(*reference.data(), "absolute"), Problem(*reference.data())
    answered = []

    def meanwhile(_):
        other = threading.Thread(target=lambda: answered.append(quick.optimum))
        other.start()
        other.join(timeout=20)
        assert answered

    with watching(meanwhile):
        assert slow.optimum.unique
    assert answered
