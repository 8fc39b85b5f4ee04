"""The timed fits of a linear model: ours, and scikit-learn's two."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from gdviz.analysis.comparison.stopwatch import one_core, timed
from gdviz.core.arrays import Array, floats
from gdviz.core.losses.targets import Target
from gdviz.core.models.linear import LinearModel
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.descent import Descent
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.isolation import isolated
from gdviz.progress import IMPORTING, checkpoint

Progress = Callable[[float], object]

# About a tenth of a second, for which scipy's SVD would hold the interpreter.
_LONG_SVD = 500_000_000


@dataclass(frozen=True)
class PeerLoss:
    """One of our losses, as scikit-learn takes it."""

    name: str
    rate_factor: float = 1.0
    epsilon_is_constant: bool = False
    """Otherwise epsilon is 0."""


PEER_LOSSES = {
    "squared": PeerLoss("squared_error", rate_factor=2.0),  # Its squared error is halved.
    "half-squared": PeerLoss("squared_error"),
    "absolute": PeerLoss("epsilon_insensitive"),
    "huber": PeerLoss("huber", epsilon_is_constant=True),
    "logistic": PeerLoss("log_loss"),
    "hinge": PeerLoss("hinge"),
}


@dataclass(frozen=True, eq=False)
class Fitted:
    weights: Array | None
    """None if they overflowed."""
    seconds: float | None
    updates: int | None = None
    full_rank: bool = True


def is_least_squares(problem: Fit) -> bool:
    """Whether the direct method is that, whatever the loss. Otherwise it is gdviz's own optimum."""
    is_plain = problem.loss.target is Target and not problem.penalized
    return is_plain and isinstance(problem.model, LinearModel)


def fit_direct(problem: Fit) -> Fitted:
    if not is_least_squares(problem):
        optimum, seconds = timed(problem.solve)
        return Fitted(optimum.weights, seconds)
    centred = problem.intercept and problem.k > 1
    X, y = problem.examples.X[:, int(centred) :], problem.examples.y
    is_long = X.size * (X.shape[1] + 100) > _LONG_SVD
    return isolated(partial(_timed_least_squares, X, y, centred), is_long=is_long)


def _timed_least_squares(X: Array, y: Array, centred: bool) -> Fitted:
    with IMPORTING:
        from sklearn.linear_model import LinearRegression

    model = LinearRegression(fit_intercept=centred)
    if "tol" in model.get_params():
        # By default, newer versions drop a feature whose spread is a millionth of another's.
        model.set_params(tol=max(X.shape) * np.finfo(float).eps)
    with np.errstate(all="ignore"), one_core():
        _, seconds = timed(lambda: model.fit(X, y))
    weights = np.append(model.intercept_, model.coef_) if centred else model.coef_
    return Fitted(weights, seconds, full_rank=bool(model.rank_ == X.shape[1]))


def fit_descent(problem: Fit, run: Run, progress: Progress = checkpoint) -> Fitted:
    """Every step reads its rows: no QR shortcut. The risk is never evaluated."""
    # One step first, so that compilation and the problem's own one-off costs are not timed.
    Descent(problem, replace(run, steps=1), as_written=True).extend()

    def descend() -> Trajectory:
        path = Descent(problem, run, as_written=True)
        while not path.finished:
            progress(path.steps / run.steps)
            path.extend()
        return path.trajectory()

    path, seconds = timed(descend)
    return Fitted(None if path.ended_early else path.weights[-1].copy(), seconds, path.steps)


def peer_settings(problem: Fit, run: Run) -> dict[str, Any]:
    """scikit-learn's arguments for our problem. It makes whole passes: enough for T updates."""
    loss = PEER_LOSSES[problem.loss.name]
    return {
        "loss": loss.name,
        "epsilon": problem.examples.constant if loss.epsilon_is_constant else 0.0,
        "penalty": {"ridge": "l2", "lasso": "l1"}.get(problem.settings.penalty),
        "alpha": float(problem.penalty[:, -1] @ (2, 1)) / loss.rate_factor,
        "learning_rate": "constant",
        "eta0": min(loss.rate_factor * run.eta, float(np.finfo(float).max)),
        "tol": None,
        "max_iter": max(-(-run.steps // problem.m), 1),
        "shuffle": run.sampling != "in-order",
        "random_state": run.seed,
    }


def fit_peer(problem: Fit, run: Run) -> Fitted:
    with IMPORTING:
        from sklearn.linear_model import SGDClassifier, SGDRegressor

    settings, examples = peer_settings(problem, run), problem.examples
    first, start = int(problem.intercept and problem.k > 1), problem.vector(run.start)
    model = (SGDClassifier if problem.target.has_classes else SGDRegressor)(
        fit_intercept=bool(first), **settings
    )
    X = floats(examples.X[:, first:])
    try:
        # It descends in the arrays that it is given, so each repeat needs its own.
        _, seconds = timed(
            lambda: model.fit(
                X, examples.y, start[first:].copy(), start[:1].copy() if first else None
            )
        )
    except ValueError as error:
        if "overflow" not in str(error):
            raise
        return Fitted(None, None)
    return Fitted(
        np.append(model.intercept_[:first], model.coef_), seconds, settings["max_iter"] * problem.m
    )
