"""Whether a run has gone on far past its least risk on the held-out rows."""

from dataclasses import dataclass

import numpy as np

from gdviz.analysis.validation import best_step
from gdviz.core.arrays import spread_out
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.trajectory import Trajectory

_RISE = 1.25


@dataclass(frozen=True)
class Overfit:
    step: int
    """Where the validation risk is least."""
    least: float
    last: float


def overfit_of(path: Trajectory) -> Overfit | None:
    fit = path.objective
    if not (isinstance(fit, Fit) and fit.held_out):
        return None
    risks = fit.validation_risks(path.weights)
    step, late = best_step(risks), spread_out(path.steps - path.steps // 10, path.steps, 24)
    if not min(risks[-1], np.median(risks[late])) > _RISE * risks[step]:
        return None
    # A run that only jitters, or that a penalty drags away, fits the training rows no better.
    then, *now = fit.training_risks(path.weights[[step, *late]])
    if not np.median(now) < then:
        return None
    if not path.full_batch and risks[late].min() <= _RISE * risks[step]:
        return None
    return Overfit(step, float(risks[step]), float(risks[-1]))
