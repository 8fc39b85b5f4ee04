import numpy as np
import pytest
from sklearn.preprocessing import StandardScaler

from gdviz.analysis.comparison import fits, methods, stopwatch
from gdviz.analysis.comparison.holdout import split
from gdviz.analysis.comparison.methods import compare, comparisons
from gdviz.analysis.comparison.neighbors import neighbors_curve
from gdviz.core.models.settings import ModelSettings
from gdviz.core.structures.quadratic import Quadratic
from gdviz.experiment.settings.whole import Asked
from gdviz.progress import Cancelled, watching
from gdviz.tables.source import Source
from gdviz.text import Refusal
from tests import reference
from tests.prepared import prepared
from tests.reference import with_ones


@pytest.fixture(autouse=True)
def no_repeats(monkeypatch):
    monkeypatch.setattr(stopwatch, "_MOST_REPEATS", 2)


@pytest.fixture
def experiment(csv_file):
    def make(X, y, **settings):
        names = [f"x{j}" for j in range(X.shape[1])]
        rows = (",".join(map(repr, row)) for row in np.column_stack([X, y]).tolist())
        table = Source(csv_file("\n".join([",".join([*names, "y"]), *rows]))).read()
        given = {"target": "y", "features": tuple(names), "eta": 0.01, "steps": 96}
        result = prepared(table, Asked.of(**given | settings)).result
        return result.fit, result.descent

    return make


def split_rows(m, seed):
    held = ModelSettings(validation=0.2).held_out(m, seed)
    return np.flatnonzero(~held), np.flatnonzero(held)


def nearest_mean(X, y, queries, k):
    distances = np.linalg.norm(queries[:, None] - X, axis=2)
    return y[np.argsort(distances, axis=1)[:, :k]].mean(axis=1)


def risks(outcome):
    return outcome.train_risk, outcome.test_risk


def notes(outcome):
    return " ".join(map(str, outcome.notes))


def test_the_seed_decides_which_fifth_is_held_out():
    train, test = split_rows(100, 0)
    assert len(test) == 20
    assert sorted([*train, *test]) == list(range(100))
    assert list(test) == list(split_rows(100, 0)[1]) != list(split_rows(100, 1)[1])


@pytest.mark.parametrize("loss", ["squared", "half-squared", "absolute"])
def test_direct_and_knn_match_plain_numpy_under_the_open_loss(experiment, loss):
    X, y = reference.data(60, 2)
    X[:, 1] *= 1_000
    train, test = split_rows(60, 3)
    Z, value = StandardScaler().fit(X[train]).transform(X), reference.VALUES[loss]
    rows = compare(*experiment(X, y, loss=loss, standardize=True, seed=3), 4).outcomes
    line = with_ones(X) @ np.linalg.lstsq(with_ones(X[train]), y[train])[0]
    for name, h in (("direct", line), ("knn", nearest_mean(Z[train], y[train], Z, 4))):
        losses = value(h, y, 0)
        assert risks(rows[name]) == pytest.approx((losses[train].mean(), losses[test].mean()))
    assert ("least squares" in notes(rows["direct"])) == (loss == "absolute")


def test_gd_reads_the_training_rows_with_no_shortcut(experiment, monkeypatch):
    X, y = reference.data(60, 2)
    train, test = split_rows(60, 0)
    A, w = with_ones(X), np.zeros(3)
    for _ in range(96):
        w -= 0.01 * 2 * (A[train] @ w - y[train]) @ A[train] / 48
    setup = experiment(X, y, batch_size=7)
    monkeypatch.setattr(Quadratic, "compact", property(lambda _: pytest.fail("QR was used")))
    rows = compare(*setup).outcomes
    expected = [reference.risk("squared", A[part], y[part], w) for part in (train, test)]
    assert risks(rows["gd"]) == pytest.approx(expected)
    assert [row.examples_per_step for row in rows.values()] == [48, 48, 1, 7, 48, 1]


@pytest.mark.parametrize("loss", ["squared", "half-squared", "absolute"])
@pytest.mark.parametrize("start", [{}, {"start": (1, -1, 2)}, {"intercept": False}])
def test_in_file_order_sgdregressor_and_our_sgd_agree(experiment, loss, start):
    setup = experiment(*reference.data(60, 2), loss=loss, sampling="in-order", **start)
    rows = compare(*setup).outcomes
    assert rows["sklearn-sgd"].updates == rows["sgd"].updates == 96
    assert risks(rows["sklearn-sgd"]) == pytest.approx(risks(rows["sgd"]), rel=1e-9)


def test_held_out_rows_never_reach_the_scaling(experiment):
    X, y = reference.data(60, 2)
    train, test = split_rows(60, 0)
    X[test[0], 0], X[train, 1] = 1e20, 7.0  # The second varies only in the held-out rows.
    setup = experiment(X, y, standardize=True)
    before = setup[0].examples.X.copy()
    parts, Z = split(setup[0], 0), StandardScaler().fit(X[train]).transform(X)
    np.testing.assert_allclose(parts.training.examples.X, with_ones(Z[train]))
    np.testing.assert_allclose(parts.held_out.X, with_ones(Z[test]))
    np.testing.assert_array_equal(setup[0].examples.X, before)


def test_direct_and_knn_survive_raw_features_of_very_different_size(experiment):
    X, y = reference.data(60, 2)
    usual = compare(*experiment(X, y)).outcomes
    stretched = compare(*experiment(X * (1e-4, 1e4), y)).outcomes
    shifted = compare(*experiment(X + 1e9, y)).outcomes
    assert risks(stretched["direct"]) == pytest.approx(risks(usual["direct"]))
    assert risks(shifted["knn"]) == pytest.approx(risks(usual["knn"]))


def test_what_cannot_be_measured_keeps_its_row_and_says_why(experiment, monkeypatch):
    X, y = reference.data(10)
    rows = compare(*experiment(X, y, eta=1e300), 9).outcomes
    for name, why in (("gd", "Diverged"), ("sklearn-sgd", "Diverged"), ("knn", "8 training rows")):
        assert risks(rows[name]) == (None, None)
        assert why in notes(rows[name])
    monkeypatch.delitem(fits.PEER_LOSSES, "squared")
    peer = compare(*experiment(X, y)).outcomes["sklearn-sgd"]
    assert (peer.fit_seconds, *risks(peer)) == (None, None, None)
    assert "no such loss" in notes(peer)


def test_too_few_rows_or_no_data_are_refused(experiment):
    two_rows = experiment(*reference.data(2))
    with pytest.raises(Refusal, match="at least 3 rows"):
        compare(*two_rows)
    with pytest.raises(Refusal, match="no data"):
        compare(None, two_rows[1])


def test_knn_says_when_it_is_scored_on_a_sample(experiment, monkeypatch):
    setup = experiment(*reference.data(60))
    whole = compare(*setup).outcomes["knn"]
    monkeypatch.setattr(methods, "_KNN_BUDGET", 0)
    knn = compare(*setup).outcomes["knn"]
    assert (whole.sampled, knn.sampled, knn.train_rows) == ((False, False), (True, False), 20)
    assert knn.test_risk == whole.test_risk
    assert "20 random rows" in notes(knn)


def test_a_long_descent_reports_progress_and_can_be_cancelled(experiment):
    setup = experiment(*reference.data(600), steps=50_000)
    known = compare(*experiment(*reference.data(600))).outcomes
    shares = []

    def watcher(share):
        shares.append(share or 0)
        if shares[-1] > 0.85:
            raise Cancelled

    with watching(watcher), pytest.raises(Cancelled):
        list(comparisons(*setup, 5, [row for row in known.values() if row.name != "gd"]))
    assert 0.85 < shares[-1] < 0.9


@pytest.mark.parametrize(("m", "k"), [(30, 1), (30, 4), (5_000, 2), (6, 50)])
def test_the_curve_is_the_mean_of_the_nearest_rows(m, k):
    X, y = reference.data(m)
    curve = neighbors_curve(X[:, 0], y, k)
    assert (curve[0, 0], curve[-1, 0]) == (X.min(), X.max())
    assert curve[::7, 1] == pytest.approx(nearest_mean(X, y, curve[::7, :1], k))


@pytest.mark.parametrize("loss", ["logistic", "hinge"])
def test_classes_are_compared_by_classifiers_on_the_models_own_split(experiment, loss):
    X, y = reference.data(90, 2)
    y = 1.0 * (y > 3)
    rows = compare(
        *experiment(
            X, y, loss=loss, penalty="ridge", validation=42, split="last", sampling="in-order"
        ),
        3,
    ).outcomes
    votes = nearest_mean(X[:48], y[:48], X[48:], 3) > 0.5
    assert (rows["knn"].accuracy, rows["knn"].test_risk) == (np.mean(votes == y[48:]), None)
    assert risks(rows["sklearn-sgd"]) == pytest.approx(risks(rows["sgd"]), rel=1e-9)
