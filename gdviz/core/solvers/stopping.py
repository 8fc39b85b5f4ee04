"""The tests on which a run may stop before its T steps. Each is one entry in CRITERIA."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective
from gdviz.text import Message


@dataclass(frozen=True)
class Criterion:
    title: Message
    formula: str
    measure: Callable[[Objective, Array], Array]
    """Its value at each row of weights but the first, which is the step before."""


def _lengths(vectors: Array) -> Array:
    return np.asarray(np.hypot.reduce(np.abs(vectors), axis=1))


CRITERIA = {
    "gradient": Criterion(
        Message("The gradient is small"), "‖∇f‖", lambda f, w: _lengths(f.gradients(w[1:]))
    ),
    "step": Criterion(
        Message("The step is small"), "‖wₜ − wₜ₋₁‖", lambda f, w: _lengths(np.diff(w, axis=0))
    ),
    "change": Criterion(
        Message("f hardly changes"), "|f(wₜ) − f(wₜ₋₁)|", lambda f, w: np.abs(np.diff(f.risks(w)))
    ),
    "risk": Criterion(Message("f is small"), "f(w)", lambda f, w: f.risks(w[1:])),
}


def first_stop(objective: Objective, weights: Array, name: str, tolerance: float) -> int | None:
    """The first of these steps, counted from the row before them, at which the test holds."""
    with np.errstate(all="ignore"):
        holds = CRITERIA[name].measure(objective, weights) < tolerance
    return int(holds.argmax()) + 1 if holds.any() else None
