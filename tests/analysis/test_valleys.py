"""Verdicts on random fits with many valleys, against plain numpy and scipy."""

import os
from dataclasses import dataclass, replace

import numpy as np
import pytest
from scipy.optimize import curve_fit

from gdviz import Function, Problem, Run, descend
from gdviz.analysis.verdicts import remedy_for, verdict

CASES = int(os.environ.get("GDVIZ_CASES", "60"))
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore:Covariance")
# Each with its weights in alphabetical order, for x from 0 to 10.
MODELS = {
    "a*exp(-b*x) + c": (lambda x, a, b, c: a * np.exp(-b * x) + c, (5, 0.4, 2)),
    "a*sin(b*x)": (lambda x, a, b: a * np.sin(b * x), (2, 1.5)),
    "sin(k*x)": (lambda x, k: np.sin(k * x), (1.2,)),
    "a*exp(-(x-m)^2/s^2)": (lambda x, a, m, s: a * np.exp(-((x - m) ** 2) / s**2), (4, 6, 1)),
    "a/(1 + exp(-b*(x-c)))": (lambda x, a, b, c: a / (1 + np.exp(-b * (x - c))), (9, 1.3, 4)),
    "v*x/(k + x)": (lambda x, k, v: v * x / (k + x), (2, 7)),
}


@dataclass
class Case:
    text: str
    x: np.ndarray
    y: np.ndarray
    best: np.ndarray
    run: Run

    def fitted(self, weights):
        return np.array([MODELS[self.text][0](self.x, *w) for w in np.atleast_2d(weights)])

    def risks(self, weights):
        return ((self.fitted(weights) - self.y) ** 2).mean(axis=1)

    def problem(self, **options):
        return Problem(self.x, self.y, model=self.text, **options)

    def effects(self, w):
        """How much a tenth more of each weight moves the fit."""
        return np.abs(self.fitted(w + 0.1 * np.diag(w)) - self.fitted(w)).max(axis=1)


def random_case(seed):
    rng = np.random.default_rng(seed)
    function, usual = MODELS[text := str(rng.choice(list(MODELS)))]
    truth, x = usual * rng.uniform(0.7, 1.4, len(usual)), np.sort(rng.uniform(0.2, 10, 30))
    y = function(x, *truth) + rng.choice([0.02, 0.2]) * rng.normal(size=30)
    best = curve_fit(function, x, y, truth)[0]
    start = best * 10 ** (rng.choice([0.1, 0.5, 1.5]) * rng.normal(size=len(best)))
    method, rule = (
        rng.choice(["gd", "gd", "sgd", "minibatch"]),
        rng.choice(["plain"] * 2 + ["adam"]),
    )
    eta, steps = float(f"{10 ** rng.uniform(-3.5, 0):.1g}"), int(rng.choice([50, 400, 2_000]))
    return Case(
        text, x, y, best, Run(str(method), eta, steps, seed, 5, start=start, rule=str(rule))
    )


@pytest.mark.parametrize("seed", range(CASES))
def test_the_star_is_the_best_fit_the_state_is_true_and_the_remedy_works(seed):
    case = random_case(seed)
    problem, (least,), spread = case.problem(), case.risks(case.best), case.y.std()
    assert problem.optimum.risk <= least * (1 + 1e-6)
    path = descend(problem, case.run)
    state, late = verdict(path.solver, problem.optimum).state, path.weights[-path.steps // 8 :]
    if state == "converged":
        assert case.risks(late[-1]) < 1.06 * least + 1e-3 * spread**2
        assert case.effects(late[-1]).min() > 1e-4 * spread
    if state == "overshooting":
        further = descend(problem, replace(case.run, steps=path.steps * 9 // 8 + 5))
        swing = case.fitted(further.weights[path.steps * 7 // 8 :]).std(axis=0)
        assert not np.sqrt(np.mean(swing**2)) < 0.05 * spread
    if state == "stuck":
        further = descend(problem, replace(case.run, steps=10 * path.steps))
        assert min(case.risks(late[-1]), case.risks(further.weights[-1])) > 1.05 * least
    remedy = remedy_for(path.solver, problem.optimum)
    assert state != "stuck" or remedy.change.start
    if remedy:
        again = problem
        if remedy.change.standardize:
            again = problem.standardized_twin(np.array(remedy.change.applied(case.run).start))
        better = descend(again, remedy.change.applied(case.run))
        assert case.risks(better.weights[-1]) == pytest.approx(remedy.risk)
        assert state in ("diverged", "undefined") or remedy.risk < case.risks(late[-1])
        assert state != "stuck" or remedy.risk - least < 0.1 * (case.risks(late[-1]) - least)
        new_state = verdict(better.solver, problem.optimum).state
        assert new_state in ("converged", "approaching", "jittering", "slow")


X = np.linspace(0.5, 10, 30)


@pytest.mark.parametrize(
    ("model", "y", "start", "eta", "word"),
    [
        ("sin(k*x)", np.sin(1.1 * X), [2.6], 0.005, "valley"),
        ("a*exp(-b*x) + c", 5 * np.exp(-0.4 * X) + 2, [1, 80, 1], 0.1, "plateau"),
        ("a*b*x", 3 * X, [-1, 1], 1e-3, "saddle"),
    ],
)
def test_a_stuck_run_is_told_what_holds_it(model, y, start, eta, word):
    problem = Problem(X, y, model=model)
    found = verdict(descend(problem, Run("gd", eta, 200, start=start)).solver, problem.optimum)
    assert found.state == "stuck"
    assert word in found.text
    assert "Move the start" in found.text


def test_a_run_in_a_valley_as_low_as_the_star_s_has_converged():
    problem = Problem(X, 2 * np.sin(1.1 * X), model="a*sin(b*x)")
    for sign in (1, -1):
        path = descend(problem, Run("gd", 0.005, 3_000, start=[sign * 1.5, sign * 1.0]))
        assert verdict(path.solver, problem.optimum).state == "converged"


@pytest.mark.parametrize(
    ("text", "start", "run", "state", "words"),
    [
        ("-exp(-x^2)", 1, Run("gd", 1e12, 20), "diverged", "thrown far out"),
        ("(x - 1e7)^2", 0, Run("gd", 0.3, 200), "converged", "vanished"),
        ("x^4/4 - x^2 + 2*x", 0, Run("gd", 1, 10, rule="newton"), "jittering", "cycle of 2"),
        ("x^2", 0, Run("sgd", 0.1, 300, noise=1), "jittering", "noise"),
    ],
)
def test_a_function_s_verdict(text, start, run, state, words):
    function = Function(text)
    found = verdict(descend(function, replace(run, start=[start])).solver, function.optimum)
    assert words in found.text
    assert found.state == state
