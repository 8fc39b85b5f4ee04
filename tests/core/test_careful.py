import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from gdviz import Problem, Refusal, Run, descend
from gdviz.analysis.verdicts import verdict
from gdviz.core.objectives.function import Function
from gdviz.core.solvers.choosing import solver_for
from tests import reference

X, Y = reference.data(45, 2)
DESIGN = reference.with_ones(X)


def on(text, start, steps=1, eta=1, **settings):
    return descend(Function(text), Run("gd", eta, steps, start=start, **settings))


def said(path):
    return verdict(path.solver, path.objective.optimum).text


def test_an_exact_search_zigzags_down_a_quadratic_as_the_closed_form_has_it():
    path, t = on("0.5*(w1^2 + 7*w2^2)", (7, 1), 12, schedule="exact"), np.arange(13)
    np.testing.assert_allclose(path.weights.T, [7 * 0.75**t, (-0.75) ** t], rtol=1e-9)


@pytest.mark.parametrize("loss", ["squared", "absolute", "huber"])
def test_an_exact_search_finds_the_least_risk_along_the_step(loss):
    problem = Problem(X, Y, loss)
    path = descend(problem, Run("gd", 1, 1, schedule="exact"))
    along = path.weights[1], problem.examples.constant
    least = minimize_scalar(lambda s: reference.risk(loss, DESIGN, Y, s * along[0], along[1]))
    assert least.x == pytest.approx(1, abs=1e-5)


def test_an_exact_search_stops_in_the_first_valley_though_a_later_one_is_lower():
    end = on("cos(w) - w/10", (1,), schedule="exact").weights[1, 0]
    assert end == pytest.approx(np.pi + np.arcsin(0.1))


def test_backtracking_takes_the_first_rate_that_falls_enough():
    """On w², a rate r falls enough exactly when r ≤ 1 − c."""
    constants = {"shrink": 0.8, "armijo": 0.45}
    path = on("w^2", (3,), schedule="backtracking", constants=constants)
    assert path.solver.write_out(1).ray.tried == pytest.approx([1, 0.8, 0.64, 0.512])
    assert path.weights[1, 0] == pytest.approx(3 - 0.512 * 6)


@pytest.mark.parametrize("schedule", ["exact", "backtracking"])
def test_a_search_steps_short_of_a_hole_and_then_rests_at_the_minimum(schedule):
    path = on("w - log(w)", (5,), 500, 50, schedule=schedule)
    assert (path.steps, path.weights[-1, 0]) == (500, pytest.approx(1))


def test_newton_solves_least_squares_in_one_step_even_with_a_repeated_feature():
    for features in (X * [1e5, 1e-3], np.column_stack([X, X[:, 0]])):
        path = descend(Problem(features, Y), Run("gd", 1, 1, rule="newton"))
        exact = np.linalg.lstsq(reference.with_ones(features), Y)[0]
        np.testing.assert_allclose(path.weights[1], exact, rtol=1e-8)


def test_newton_on_a_function_and_a_typed_model_matches_a_hand_calculation():
    assert on("w^4", (3,), 2, rule="newton").weights[:, 0] == pytest.approx([3, 2, 4 / 3])
    model = Problem([[1.0]], [2.0], features=["x"], model="a^2*x")  # f = (a² − 2)²
    path = descend(model, Run("gd", 1, 1, start=(2,), rule="newton"))
    assert path.weights[1, 0] == pytest.approx(2 - 16 / 40)


@pytest.mark.parametrize(
    ("text", "settings", "words"),
    [
        ("w1 + w2^2", {"rule": "newton"}, "singular"),
        ("w1^2 - 3*w2^2", {"rule": "newton", "schedule": "backtracking"}, "indefinite"),
        ("w1 + w2", {"schedule": "exact"}, "no minimum"),
        ("log(w1) + w2", {"schedule": "exact"}, "no minimum"),
        ("abs(w1 - 1)*9 + w1 + w2", {"schedule": "exact"}, "kink"),
        ("abs(w1 - 1)*9 + w1 + w2", {"schedule": "backtracking"}, "1e-12"),
    ],
)
def test_a_run_that_cannot_go_on_ends_and_says_why(text, settings, words):
    path = on(text, (1, 1), 9, **settings)
    assert path.steps == 0
    assert words in said(path)


def test_separable_classes_have_no_minimum_along_the_step_but_the_hinge_has():
    data, run = ([[-1.0], [1.0]], [0, 1]), Run("gd", 1, 3, schedule="exact")
    assert "no minimum" in said(descend(Problem(*data, "logistic"), run))
    assert descend(Problem(*data, "hinge"), run).weights[-1] == pytest.approx([0, 1])


def test_giving_up_after_the_last_step_is_not_taken_for_divergence():
    path = descend(Problem(X, Y, "absolute"), Run("gd", 1, 1, schedule="exact"))
    assert descend(path.objective, Run("gd", 1, 500, schedule="exact")).solver.end_reason
    assert not said(path).startswith("Diverged")
    assert path.solver.end_reason is None


def test_chunks_do_not_change_a_run_with_memory():
    run = Run("gd", 1, 9, rule="momentum", schedule="exact")
    solver = solver_for(Problem(X, Y), run)
    ends = [solver.extend_to(step).weights for step in (2, 3, 9)]
    np.testing.assert_array_equal(ends[-1], descend(Problem(X, Y), run).weights)


@pytest.mark.parametrize(
    ("model", "method"), [({"loss": "absolute"}, "gd"), ({"penalty": "lasso"}, "gd"), ({}, "sgd")]
)
def test_newton_is_refused_by_name_where_it_does_not_apply(model, method):
    with pytest.raises(Refusal, match="Newton"):
        descend(Problem(X, Y, **model), Run(method, 1, 1, rule="newton"))
