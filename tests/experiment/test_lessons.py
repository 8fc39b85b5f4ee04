"""Each lesson's numbers show what its text claims."""

from dataclasses import replace

import numpy as np
import pytest

from gdviz import descend
from gdviz.analysis.cloud import clouds
from gdviz.analysis.comparison.methods import compare
from gdviz.analysis.states import judge
from gdviz.experiment.edits import move_point
from gdviz.experiment.experiment import prepare_live
from gdviz.experiment.lessons import lessons
from gdviz.formats.loading import load_lesson
from tests.prepared import runs_of


def taught(name, **changes):
    experiment = prepare_live(load_lesson(name, lambda asked: replace(asked, **changes)))
    return experiment, [descend(experiment.objective, run) for run in runs_of(experiment)]


def state(path):
    return judge(path.solver, path.steps)


def distances(path):
    best = path.objective.optimum
    return (path.risk - best.risk) / (best.jitter_bound - best.risk)


def late(path):
    return distances(path)[-max(path.steps // 4, 1) :].mean()


def test_every_lesson_has_a_test():
    assert {f"test_{name.replace('-', '_')}" for name in lessons()} <= set(globals())


def test_function():
    _, (gd,) = taught("function")
    w1, w2 = gd.weights[:-1].T
    steps = np.diff(gd.weights, axis=0)
    along_levels = np.column_stack([-4 * w2, 2 * w1])
    np.testing.assert_allclose((steps * along_levels).sum(axis=1), 0, atol=1e-12)
    assert np.all(np.diff(np.hypot(*steps.T)) < 0)


def test_rate():
    _, (right, low, high) = taught("rate")
    assert [path.run.eta for path in (right, low, high)] == [0.3, 0.01, 0.47]
    assert distances(right)[80] < 1e-4 < 1 < distances(low)[80]
    X = high.objective.examples.X
    across_valley = (high.weights - high.objective.optimum.weights) @ np.linalg.eigh(X.T @ X)[1][
        :, -1
    ]
    assert np.all(across_valley[1:] / across_valley[:-1] < -1)
    assert (state(right), state(high)) == ("converged", "diverged")


def test_gd_vs_sgd():
    experiment, (gd, sgd) = taught("gd-vs-sgd")
    assert (experiment.objective.m, state(gd), state(sgd)) == (120, "converged", "jittering")
    assert late(taught("gd-vs-sgd", eta=0.01)[1][1]) < late(sgd) / 2


def test_sgd_on_average():
    experiment, (gd, sgd) = taught("sgd-on-average")
    *_, cloud = clouds(
        experiment.objective, sgd.run, np.asarray, lessons()["sgd-on-average"].view.seeds
    )
    strays = np.abs(cloud.points - gd.weights[cloud.steps]).max(axis=(1, 2))
    assert np.abs(cloud.mean - gd.weights[cloud.steps]).max() < strays.min() / 3
    assert np.all((cloud.mean_risk > gd.risk[cloud.steps])[cloud.steps > 15])


def test_lms_step():
    _, (sgd,) = taught("lms-step")
    for t in range(1, sgd.steps + 1):
        batch = sgd.solver.write_out(t).batch
        move = -2 * sgd.run.eta * (batch.X[0] @ sgd.weights[t - 1] - batch.y[0]) * batch.X[0]
        np.testing.assert_allclose(sgd.weights[t] - sgd.weights[t - 1], move)


def test_lad_step():
    experiment, (_, sgd) = taught("lad-step")
    x, y = experiment.selection.inputs()[:, 0], experiment.selection.outputs()
    rest = np.polyfit(x[y < 10], y[y < 10], 1)[0]
    assert np.sum(y >= 10) == 3
    np.testing.assert_allclose(np.abs(np.diff(sgd.weights[:, 0])), sgd.run.eta)
    assert (
        abs(experiment.objective.optimum.weights[1] - rest)
        < 0.3
        < 1
        < np.polyfit(x, y, 1)[0] - rest
    )
    moved, _ = taught("lad-step", **vars(move_point(experiment, y.argmax(), x[y.argmax()], 12)))
    np.testing.assert_allclose(
        moved.objective.optimum.weights, experiment.objective.optimum.weights
    )


def test_batch_size():
    _, (gd, one, many, four) = taught("batch-size")
    assert [path.run.rows_per_step(120) for path in (one, four, many)] == [1, 4, 32]
    strays = [np.abs(path.weights - gd.weights).mean() for path in (one, four, many)]
    assert strays == sorted(strays, reverse=True)
    np.testing.assert_array_equal(taught("batch-size", batch_size=120)[1][2].weights, gd.weights)


def test_fair_race():
    experiment, (sgd, minibatch, gd) = taught("fair-race")
    assert (experiment.objective.m, gd.steps) == (10_000, 3)
    assert gd.run.eta == pytest.approx(100 * sgd.run.eta)
    for path in (sgd, minibatch):
        assert distances(path)[experiment.result.timeline.step_at(path, 9_999)] < 0.02
        assert distances(path)[-1] < distances(gd)[-1]


def test_scaling():
    experiment, (raw,) = taught("scaling")
    area, rooms = experiment.selection.inputs().mean(axis=0)
    assert 35 < area / rooms < 50
    assert state(raw) == "slow"
    assert state(taught("scaling", eta=2 * raw.run.eta)[1][0]) == "diverged"
    _, (scaled,) = taught("scaling", standardize=True, eta=None, steps=None)
    assert state(scaled) == "converged"
    assert scaled.steps < raw.steps


def test_decay():
    _, (decaying, constant) = taught("decay")
    assert state(constant) == "jittering"
    assert late(decaying) < late(constant) / 20
    assert late(taught("decay", constants=(("decay-steps", 1),))[1][0]) > 10 * late(decaying)


def test_cost():
    result = taught("cost")[0].result
    outcomes = compare(result.data, result.run, lessons()["cost"].view.neighbors).outcomes
    assert [outcomes[name].examples_per_step for name in ("gd", "sgd", "knn")] == [8_000, 1, 8_000]
    risks = [outcome.test_risk for outcome in outcomes.values()]
    assert max(risks) < 1.05 * min(risks)
