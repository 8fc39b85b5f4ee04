import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from tests import reference
from tests.reference import with_ones

X, Y = reference.data()
BEST = np.linalg.lstsq(with_ones(X), Y)[0]


def risk(w):
    return reference.risk("squared", with_ones(X), Y, np.asarray(w))


@pytest.mark.parametrize("standardize", [False, True])
def test_the_data_and_the_optimums_line_are_in_the_files_units(race, scene, standardize):
    drawn = scene("fit", race(X, Y, standardize=standardize))
    x, y = drawn.lines[0].points.T
    assert y == pytest.approx(BEST[0] + BEST[1] * x)
    assert drawn.backdrop.points == pytest.approx(np.c_[X, Y])


def test_the_rings_are_on_the_rows_that_the_step_read(race, scene):
    drawn = scene("fit", race(X, Y, batch_size=4, sampling="in-order"), 3)
    assert drawn.rings.points == pytest.approx(np.c_[X, Y][8:12])


@pytest.mark.parametrize("stretch", [(1, 5), (5, 1)])
def test_the_boundary_is_where_scikit_learn_changes_its_mind(race, scene, stretch):
    inputs, noise = reference.data(80, 2)[0], np.random.default_rng(1).normal(0, 3, 80)
    labels = inputs @ stretch + noise > 4
    peer = LogisticRegression(C=1e12, tol=1e-12).fit(inputs, labels)
    drawn = scene("fit", race(inputs, labels, loss="logistic"))
    assert peer.decision_function(drawn.lines[0].points) == pytest.approx(0, abs=1e-4)


def test_the_probability_curve_is_scikit_learns(race, scene):
    x, y = scene("fit", race(X, Y > 3, loss="logistic")).lines[0].points.T
    peer = LogisticRegression(C=1e12, tol=1e-12).fit(X, Y > 3)
    assert y == pytest.approx(peer.predict_proba(x[:, None])[:, 1], abs=1e-5)


def test_with_more_features_each_dot_is_a_prediction_against_its_target(race, scene):
    inputs, y = reference.data(30, 3)
    result = race(inputs, y, methods=("gd",))
    predicted = with_ones(inputs) @ result.paths[0].weights[5]
    assert scene("fit", result, 5).dots[0].points == pytest.approx(np.c_[y, predicted])
