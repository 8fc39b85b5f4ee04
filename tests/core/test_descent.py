import numpy as np
import pytest
from sklearn.linear_model import SGDRegressor

from gdviz import Problem, Refusal, Run, descend
from gdviz.core.kernels.jit import pointer
from gdviz.core.solvers.batches import batch
from gdviz.core.solvers.choosing import solver_for
from tests import reference
from tests.reference import SEVEN_X, SEVEN_Y


@pytest.mark.parametrize(
    ("loss", "method", "by_hand"),
    [
        # Residuals −1, −3, −5 at x = 0, 1, 2, and η = 0.1.
        ("squared", "gd", [[0.6, 2.6 / 3]]),
        ("half-squared", "gd", [[0.3, 1.3 / 3]]),
        ("absolute", "gd", [[0.1, 0.1], [0.2, 0.2]]),
        ("squared", "sgd", [[0.2, 0], [0.76, 0.56], [1.384, 1.808]]),
        ("absolute", "sgd", [[0.1, 0], [0.2, 0.1], [0.3, 0.3]]),
        ("squared", "minibatch", [[0.4, 0.3], [1.2, 1.9]]),
    ],
)
def test_steps_match_a_hand_calculation(loss, method, by_hand):
    run = Run(method, 0.1, len(by_hand), batch_size=2, sampling="in-order")
    path = descend(Problem([[0], [1], [2]], [1, 3, 5], loss), run)
    np.testing.assert_allclose(path.weights, [[0, 0], *by_hand], rtol=1e-14)


def test_the_slope_at_a_kink_is_zero():
    problem = Problem([[0], [1], [2]], [1, 3, 5], "absolute")
    assert descend(problem, Run("gd", 0.5, 3, start=[1, 2])).weights[-1].tolist() == [1, 2]


@pytest.mark.parametrize(
    ("loss", "theirs", "factor"),
    [
        ("squared", "squared_error", 2),
        ("half-squared", "squared_error", 1),
        ("absolute", "epsilon_insensitive", 1),
    ],
)
def test_sgd_matches_scikit_learn(loss, theirs, factor):
    X, y = reference.data(50, 3)
    fixed = {"penalty": None, "learning_rate": "constant", "tol": None, "shuffle": False}
    peer = SGDRegressor(theirs, eta0=0.01 * factor, max_iter=4, epsilon=0, **fixed).fit(X, y)
    path = descend(Problem(X, y, loss), Run("sgd", 0.01, 200, sampling="in-order"))
    np.testing.assert_allclose(path.weights[-1], [*peer.intercept_, *peer.coef_], rtol=1e-10)


@pytest.mark.parametrize("sampling", ["random", "shuffled", "in-order"])
@pytest.mark.parametrize("method", ["gd", "sgd", "minibatch"])
def test_the_looked_up_batches_are_those_that_were_used(method, sampling):
    X, y = reference.data(53, 2)
    run = Run(method, 0.02, 120, seed=4, batch_size=10, sampling=sampling)
    path, design, w = descend(Problem(X, y), run), reference.with_ones(X), np.zeros(3)
    for t in range(1, 121):
        rows = batch(run, 53, t)
        w = w - 0.02 * 2 * (design[rows] @ w - y[rows]) @ design[rows] / len(rows)
    np.testing.assert_allclose(path.weights[-1], w, rtol=1e-11)
    np.testing.assert_allclose(path.risk, reference.risk("squared", design, y, path.weights))


@pytest.mark.parametrize("sampling", ["random", "shuffled", "in-order"])
def test_a_longer_run_extends_a_shorter_one_however_it_is_chunked(sampling):
    problem = Problem(*reference.data(23))
    short = solver_for(problem, Run("minibatch", 0.01, 90, batch_size=5, sampling=sampling))
    for step in range(7, 98, 7):
        short.extend_to(step)
    long = descend(problem, Run("minibatch", 0.01, 500, batch_size=5, sampling=sampling))
    np.testing.assert_array_equal(short.trajectory().weights, long.weights[:91])


@pytest.mark.parametrize("size", [7, 100])
def test_a_batch_of_all_rows_is_gd(size):
    problem = Problem(SEVEN_X, SEVEN_Y)
    whole = descend(problem, Run("minibatch", 0.05, 9, batch_size=size))
    np.testing.assert_array_equal(whole.weights, descend(problem, Run("gd", 0.05, 9)).weights)


def test_a_runaway_ends_just_before_it_overflows():
    path = descend(Problem([[1000], [2000], [3000]], [200, 300, 400]), Run("gd", 0.01, 500))
    assert path.ended_early
    assert np.isfinite(path.risk).all()
    assert path.risk[-1] > 1e290


@pytest.mark.parametrize(
    "bad",
    [
        {"eta": 0},
        {"eta": float("nan")},
        {"steps": 10**7},
        {"steps": 2.5},
        {"batch_size": 0},
        {"seed": -1},
        {"method": "newton"},
        {"start": [1, 2, 3]},
        {"start": [1e300, 0]},
    ],
)
def test_impossible_runs_are_refused(bad):
    with pytest.raises(Refusal):
        descend(Problem(SEVEN_X, SEVEN_Y), Run(**{"method": "gd", "eta": 0.1, "steps": 5, **bad}))


def test_a_path_too_large_for_memory_is_refused():
    with pytest.raises(Refusal, match="1 GB"):
        solver_for(Problem(*reference.data(5, 200)), Run("sgd", 0.1, 1_000_000))


def test_a_loop_still_compiles_when_its_cache_cannot_be_written(monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    def tripled(h, y, c):
        return 3 * h

    monkeypatch.setattr("numba.core.caching.Cache.load_overload", lambda *_: None)
    monkeypatch.setattr("numba.core.caching.Cache.save_overload", full)
    assert pointer(tripled).ctypes(2, 0, 0) == 6
