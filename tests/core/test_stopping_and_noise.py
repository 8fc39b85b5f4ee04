from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from gdviz import Function, Problem, Refusal, Run, descend
from gdviz.core.solvers.stopping import CRITERIA
from tests import reference

X, Y = reference.data(700)
OBJECTIVES = {
    "line": lambda: Problem(X, Y),
    "huber with ridge": lambda: Problem(X, Y, "huber", penalty="ridge"),
    "poisson": lambda: Problem(X, reference.suited("poisson", Y), "poisson"),
    "typed": lambda: Problem(X, Y, model="a + b*tanh(x1)"),
    "function": lambda: Function("(u - 1)^2 + cosh(v) + u*v/2"),
}


def measured(objective, weights, name):
    """By differences of the risk, at steps 1, 2, …"""
    risks = objective.risks(weights)
    slopes = [objective.risks(weights + d) - objective.risks(weights - d) for d in 1e-6 * np.eye(2)]
    return {
        "gradient": np.hypot(*slopes)[1:] / 2e-6,
        "step": np.hypot(*np.diff(weights, axis=0).T),
        "change": np.abs(np.diff(risks)),
        "risk": risks[1:],
    }[name]


@pytest.mark.parametrize("name", CRITERIA)
@pytest.mark.parametrize("subject", OBJECTIVES)
@pytest.mark.parametrize("run", [Run("gd", 0.01, 400), Run("minibatch", 0.002, 400, rule="adam")])
def test_a_run_stops_after_the_first_step_that_meets_the_tolerance(run, subject, name):
    objective, run = OBJECTIVES[subject](), replace(run, start=(-0.5, 1.0))
    whole = descend(objective, run)
    values = measured(objective, whole.weights, name)
    tolerance = np.sort(values)[150:152].mean()
    t = 1 + np.argmax(values < tolerance)
    path = descend(objective, replace(run, tolerance=tolerance, stop_when=name))
    assert (path.steps, path.stopped, path.ended_early) == (t, True, False)
    assert path.weights.tolist() == whole.weights[: t + 1].tolist()
    assert path.risk == pytest.approx(whole.risk[: t + 1])
    never = descend(objective, replace(run, tolerance=values.min() / 2, stop_when=name))
    assert (never.steps, never.stopped) == (400, False)


def test_noise_is_normal_and_independent_and_depends_on_the_seed_and_the_step_alone():
    bowl, run = Function("x^2 + y^2"), Run("sgd", 0.1, 40_000, 3, start=(1, 2), noise=0.7)
    weights = descend(bowl, run).weights
    errors = -np.diff(weights, axis=0) / 0.1 - 2 * weights[:-1]
    assert stats.kstest(errors.ravel(), "norm", (0, 0.7)).pvalue > 0.01
    neighbours = np.corrcoef(np.c_[errors[1:], errors[:-1]].T)
    assert np.abs(neighbours - np.eye(4)).max() < 0.02
    other = descend(bowl, replace(run, eta=0.2, steps=9))
    assert other.solver.write_out(9).noise == pytest.approx(errors[8])
    assert other.solver.write_out(9).after == pytest.approx(other.weights[9])
    assert (descend(bowl, replace(run, seed=4, steps=1)).weights[1] != weights[1]).all()
    assert descend(bowl, replace(run, method="gd", steps=1)).weights[1].tolist() == [0.8, 1.6]


def test_data_takes_no_noise():
    with pytest.raises(Refusal, match="typed function"):
        descend(Problem(X, Y), Run("sgd", 0.1, 5, noise=1))


@pytest.mark.parametrize(
    ("text", "names", "value"),
    [
        ("v^2 + 3*u", ("u", "v"), 31),
        ("Theta - alpha^2", ("alpha", "Theta"), 1),
        ("w1 + w0^2", ("w0", "w1"), 9),
        ("y^2", ("x", "y"), 25),
        ("x + z^2", ("x", "z"), 27),
    ],
)
def test_a_function_s_weights_may_have_any_names(text, names, value):
    assert (Function(text).parameters, Function(text).risk([2, 5])) == (names, value)
