"""How a run is doing, judged by its distance from the optimum over its latest stretch."""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from gdviz.core.arrays import Array, Indices, spread_out
from gdviz.core.descent import Path
from gdviz.core.losses import Shape

CONVERGED_BELOW = 1e-4
_PATIENCE = 10
_SAMPLES = 32


class State(StrEnum):
    """From best to worst."""

    CONVERGED = "converged"
    APPROACHING = "approaching"
    JITTERING = "jittering"
    SLOW = "slow"
    OVERSHOOTING = "overshooting"
    DIVERGED = "diverged"


@dataclass(frozen=True)
class Stretch:
    """Distances over the second half of the steps made."""

    start: float
    early: Array
    late: Array
    span: float
    """The steps from the middle of `early` to the middle of `late`."""
    averaged: float
    """At the mean of the weights. Averaging cancels noise, but not ground still to cover."""

    @property
    def level(self) -> float:
        return float(np.median(self.late))

    @property
    def before(self) -> float:
        return float(np.median(self.early))

    @property
    def changes(self) -> Array:
        """From each sample to the next, where they differ by more than rounding."""
        distances = np.concatenate([self.early, self.late])
        changes = np.diff(distances)
        return changes[np.abs(changes) > 1e-12 * distances[1:]]

    @property
    def steady(self) -> bool:
        return bool(len(self.changes) and np.all(self.changes < 0))

    @property
    def falls(self) -> bool:
        """At every sample, or else by more than the noise."""
        return self.steady or bool(np.quantile(self.late, 0.75) < np.quantile(self.early, 0.25))

    @property
    def hovers(self) -> bool:
        """Noise, not a lack of progress, accounts for the distance."""
        plunges = self.level < self.before / 4 and self.late.max() < self.before
        if self.steady or plunges:
            return False
        if self.averaged < 0.6 * self.level:
            return True
        restless = np.ptp(self.late) > self.level or self.level < 0.02
        return bool(len(self.changes) and restless and not self.falls)


def judge(path: Path, t: int) -> State:
    """The state after step t."""
    if path.ended_early and t >= path.steps:
        return State.DIVERGED
    stretch = _latest_stretch(path, t)
    if _is_diverging(path, stretch):
        return State.DIVERGED
    if np.quantile(stretch.late, 0.9) < CONVERGED_BELOW:
        return State.CONVERGED
    if stretch.hovers:
        return State.JITTERING if stretch.level < 1 else State.OVERSHOOTING
    if stretch.falls:
        straight = path.problem.loss.shape is Shape.TWO_LINES
        soon = _steps_to_arrive(stretch, straight) <= _PATIENCE * t
        return State.APPROACHING if soon else State.SLOW
    if len(stretch.changes) and stretch.level > max(stretch.start, 1):
        return State.OVERSHOOTING
    return State.SLOW


def is_full_batch(path: Path) -> bool:
    return path.run.rows_per_step(path.problem.m) == path.problem.m


def _samples(first: int, last: int) -> Indices:
    """Pairs of neighbouring steps, so that a bounce of period two cannot hide between them."""
    steps = spread_out(first, last, _SAMPLES)
    return np.union1d(steps, np.minimum(steps + 1, last))


def _latest_stretch(path: Path, t: int) -> Stretch:
    middle = max(3 * t // 4, t // 2)
    early, late = _samples(t // 2, middle), _samples(min(middle + 1, t), t)
    mean = path.weights[np.union1d(early, late)].mean(axis=0)
    risks = np.append(path.risk_at(np.concatenate([[0], early, late])), path.problem.risk(mean))
    distances = np.minimum(path.problem.optimum.distance(risks, risks[0]), 1e300)
    return Stretch(
        distances[0],
        distances[1 : 1 + len(early)],
        distances[1 + len(early) : -1],
        float(late.mean() - early.mean()),
        distances[-1],
    )


def _is_diverging(path: Path, stretch: Stretch) -> bool:
    limits = path.problem.rate_limits
    if limits is None:  # The other losses' slopes are bounded, and so are their steps.
        return False
    if is_full_batch(path):
        resting = stretch.level < CONVERGED_BELOW and stretch.level <= stretch.before + 1e-20
        return path.run.eta > limits[0] * (1 + 1e-9) and not resting
    if path.run.eta < limits[1]:
        return False
    far = stretch.level / max(stretch.start, 1)
    return far > 1e6 or (far > 100 and stretch.level > 10 * stretch.before)


def _steps_to_arrive(stretch: Stretch, straight: bool) -> float:
    """At the present pace: constant down a straight slope, geometric in a bowl."""
    level, before = stretch.level, stretch.before
    if level < CONVERGED_BELOW:
        return 0.0
    if level >= before * (1 - 1e-12):
        return math.inf
    if straight:
        return stretch.span * level / (before - level)
    return stretch.span * math.log(level / CONVERGED_BELOW) / math.log(before / level)
