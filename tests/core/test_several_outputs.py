"""A loss of several outputs plugs in as one entry and its target."""

import numpy as np
import pytest
from scipy.special import log_softmax, softmax

import gdviz
from gdviz.core.losses.losses import LOSSES, Loss, Shape
from gdviz.core.losses.targets import Target
from gdviz.text import Message
from tests import reference

X, _ = reference.data(60, 2)
Y = np.random.default_rng(1).integers(0, 3, 60).astype(float)


class ThreeClasses(Target):
    outputs, h_is_prediction = 3, False

    def predictions(self, h):
        return softmax(h, axis=-1)


def value(h, y, c):
    return -log_softmax(h, axis=1)[np.arange(len(y)), y.astype(int)]


def slope(h, y, c):
    return softmax(h, axis=1) - np.eye(3)[y.astype(int)]


@pytest.fixture
def problem(monkeypatch):
    loss = Loss("joint", Message("Joint"), "", "", value, slope, Shape.JOINT, target=ThreeClasses)
    monkeypatch.setitem(LOSSES, "joint", loss)
    return gdviz.Problem(X, Y, "joint", penalty="ridge", strength=0.1)


def risk(w):
    by_output = w.reshape(3, 3)
    losses = value(reference.with_ones(X) @ by_output.T, Y, 0)
    return losses.mean() + 0.1 * np.sum(by_output[:, 1:] ** 2)


def test_the_weights_go_output_by_output_and_every_intercept_is_spared(problem):
    w = np.random.default_rng(2).normal(size=9)
    assert problem.risk(w) == pytest.approx(risk(w))
    slopes = [(risk(w + nudge) - risk(w - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(9)]
    assert problem.gradient(w) == pytest.approx(slopes, abs=1e-7)
    assert problem.predictions(X[:2], w).shape == (2, 3)


def test_a_descent_that_no_loop_can_make_is_refused_by_name(problem):
    with pytest.raises(gdviz.Refusal, match="a linear model under the loss “Joint”"):
        gdviz.descend(problem, gdviz.Run("gd", 0.1, 5))
