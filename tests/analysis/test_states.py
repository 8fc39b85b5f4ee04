from dataclasses import replace

import numpy as np
import pytest

from gdviz import Problem, Run, descend
from gdviz.analysis.states import judge
from gdviz.analysis.verdicts import remedy_for, verdict
from tests import reference

LINE = [[0], [1], [2]], [1, 3, 5]
UNSCALED = [[1000], [2000], [3000]], [200, 300, 400]
SCATTERED = [[-1], [0], [1], [2], [3]], [1, 3, 2, 6, 6.5]


@pytest.mark.parametrize(
    ("data", "loss", "run", "state"),
    [
        (LINE, "squared", Run("gd", 0.2, 200), "converged"),
        (LINE, "absolute", Run("gd", 0.5, 3, start=(1, 2)), "converged"),
        (LINE, "squared", Run("gd", 0.05, 30), "approaching"),
        (LINE, "squared", Run("gd", 1e-6, 100), "slow"),
        (UNSCALED, "squared", Run("gd", 1e-7, 10_000), "slow"),
        (SCATTERED, "squared", Run("sgd", 0.05, 2_000), "jittering"),
        (SCATTERED, "absolute", Run("gd", 0.1, 500), "jittering"),
        (SCATTERED, "absolute", Run("gd", 100, 500), "overshooting"),
        (LINE, "squared", Run("gd", 0.43, 100), "diverged"),
        (UNSCALED, "squared", Run("gd", 0.01, 500), "diverged"),
        (SCATTERED, "squared", Run("sgd", 0.8, 100), "diverged"),
    ],
)
def test_the_state_names_what_the_run_does(data, loss, run, state):
    path = descend(Problem(*data, loss), run)
    assert judge(path.solver, path.steps) == state


def test_settled_sgd_is_jittering_whatever_the_seed():
    problem = Problem(*reference.data(100))
    states = {
        judge(descend(problem, Run("sgd", 0.03, 3_000, seed)).solver, 3_000) for seed in range(30)
    }
    assert states == {"jittering"}


@pytest.mark.parametrize("loss", ["squared", "half-squared"])
def test_gd_converges_just_under_its_limit_and_diverges_just_over(loss):
    problem = Problem(*reference.data(200, 2), loss)
    under, over = (
        descend(problem, Run("gd", problem.rate_limits[0] * share, 3_000)) for share in (0.99, 1.01)
    )
    assert under.risk[-1] == pytest.approx(problem.optimum.risk)
    assert over.risk[-1] > 1e20


def test_the_advice_on_divergence_gives_a_rate_that_works():
    path = descend(Problem(*UNSCALED), Run("gd", 0.01, 500))
    design = reference.with_ones(UNSCALED[0])
    assert 2.14e-07 < 1 / np.linalg.eigvalsh(design.T @ design / 3)[-1] < 2.15e-07
    found = verdict(path.solver, best := path.objective.optimum)
    text = replace(found, remedy=remedy_for(path.solver, best)).text
    assert text.startswith("Diverged: GD needs η below 2.14e-07 on this data. Standardizing with η")


def test_sgd_is_under_way_while_gd_is_and_jitters_only_once_gd_has_arrived():
    X, y = reference.data(100)
    problem = Problem(3 * X + 8, y - 10)
    gd = descend(problem, Run("gd", 0.001, 60_000))
    assert judge(gd.solver, 1_500) in ("approaching", "slow")
    for seed in range(10):
        path = descend(problem, Run("sgd", 0.001, 60_000, seed))
        assert (judge(path.solver, 1_500), judge(path.solver, 60_000)) == (
            judge(gd.solver, 1_500),
            "jittering",
        )


def test_sgd_that_bounces_above_its_start_is_never_approaching():
    X, y = reference.data(100)
    problem = Problem(np.exp(X), y)
    paths = [descend(problem, Run("sgd", 0.07, 1_500, seed)) for seed in range(30)]
    wild = [path for path in paths if np.median(path.risk[-375:]) > path.risk[0]]
    assert len(wild) > 5
    assert {judge(path.solver, path.steps) for path in wild} <= {"overshooting", "diverged"}
