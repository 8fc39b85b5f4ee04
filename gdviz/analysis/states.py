"""How a run is doing, judged by its distance from the optimum over its latest stretch."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from gdviz.core.arrays import Array, Indices, spread_out
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.trajectory import Trajectory

CONVERGED_BELOW = 1e-4
_PATIENCE = 10
_SAMPLES = 32
_TWIN_WORK, _SHARE_OF_GROUND = 10_000_000, 0.35


class State(StrEnum):
    """From best to worst."""

    CONVERGED = "converged"
    APPROACHING = "approaching"
    JITTERING = "jittering"
    SLOW = "slow"
    OVERSHOOTING = "overshooting"
    DIVERGED = "diverged"
    UNDEFINED = "undefined"
    """A typed function's run has reached a point where the function or its slope has no value."""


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


def judge(path: Trajectory, t: int) -> State:
    """The state after step t."""
    problem = path.objective
    if not problem.convex:
        return _judge_function(path, t)
    if path.ended_early and t >= path.steps:
        return State.DIVERGED
    state = _judge_stretch(path, _latest_stretch(path, t), t)
    nowhere_to_arrive = not problem.optimum.exists and state in (State.CONVERGED, State.APPROACHING)
    return State.SLOW if nowhere_to_arrive else state


def run_of(path: Trajectory) -> Run:
    assert path.run, "Only what gdviz ran itself is judged."
    return path.run


def limits_of(path: Trajectory) -> tuple[float, float] | None:
    return path.objective.rate_limits if run_of(path).is_plain else None


def distances(path: Trajectory, steps: Indices) -> Array:
    """From the optimum. For a typed function, the length of the gradient stands in."""
    if not path.objective.convex:
        return _steepness(path, path.weights[steps])
    return _from_optimum(path, path.risk_at(steps))


def _from_optimum(path: Trajectory, risks: Array) -> Array:
    return np.minimum(path.objective.optimum.distance(risks, path.start_risk), 1e300)


def _steepness(path: Trajectory, points: Array) -> Array:
    """Relative to the start's if that is under 1, so that a plateau does not pass for arrival."""
    lengths = [math.hypot(*path.objective.gradient(w)) for w in (path.weights[0], *points)]
    with np.errstate(all="ignore"):
        relative = np.array(lengths[1:]) / (min(lengths[0], 1.0) or 1.0)
    return np.asarray(np.fmin(relative, 1e300))


def _judge_stretch(path: Trajectory, stretch: Stretch, t: int) -> State:
    if _is_diverging(path, stretch):
        return State.DIVERGED
    if np.quantile(stretch.late, 0.9) < CONVERGED_BELOW:
        return State.CONVERGED
    far = max(stretch.start, 1)
    wild = stretch.level > far or stretch.late.max() > 10 * far
    hovers = wild and bool(len(stretch.changes)) and not (stretch.steady and path.full_batch)
    if not hovers and (gd := _gd_twin(path, t)):
        # GD shows the ground still to cover, and whatever is beyond that is noise.
        twin, noiseless = gd
        if noiseless.level > _SHARE_OF_GROUND * stretch.level:
            state = _judge_stretch(twin, noiseless, t)
            return State.JITTERING if state is State.CONVERGED else state
        hovers = True
    if hovers or stretch.hovers:
        return State.JITTERING if stretch.level < 1 else State.OVERSHOOTING
    if stretch.falls:
        # In mid-run, arriving by the last step is soon enough. So are a few dozen steps, always.
        patience = max(_PATIENCE * max(t, 3), path.planned_steps - t)
        soon = _steps_to_arrive(stretch, straight=path.objective.pointed) <= patience
        return State.APPROACHING if soon else State.SLOW
    return State.SLOW


def _gd_twin(path: Trajectory, t: int) -> tuple[Trajectory, Stretch] | None:
    """For a stochastic run, GD with the same settings, if that is quick and stays bounded."""
    if path.full_batch or t * path.objective.work > _TWIN_WORK:
        return None
    twin = solver_for(path.objective, replace(run_of(path), method="gd")).extend_to(t)
    if twin.steps < t:
        return None
    stretch = _latest_stretch(twin, t)
    return None if _is_diverging(twin, stretch) else (twin, stretch)


def _judge_function(path: Trajectory, t: int) -> State:
    weights, values = path.weights, path.risk_at(np.append(0, spread_out(t // 2, t, _SAMPLES)))
    size = np.abs(weights[t]).max() / (1 + np.abs(weights[0]).max())
    if not np.isfinite(values[-1]) or (path.ended_early and t >= path.steps):
        overflowed = t > 0 and (size > 1e30 or abs(values[-1]) > 1e150)
        has_slope = np.isfinite(path.objective.gradient(weights[t])).all()
        return State.DIVERGED if overflowed or has_slope else State.UNDEFINED
    stretch = _latest_stretch(path, t)
    if size > 10 and stretch.level > max(100 * stretch.start, 1.5 * stretch.before):
        return State.DIVERGED
    if stretch.level > stretch.before * (1 + 1e-9) and np.all(values[2:] < values[1:-1]):
        return State.APPROACHING  # Leaving a saddle or a plateau: ever steeper, yet downhill.
    state = _judge_stretch(path, stretch, t)
    return State.JITTERING if state is State.OVERSHOOTING and values[-1] < values[0] else state


def _samples(first: int, last: int) -> Indices:
    """Pairs of neighbouring steps, so that a bounce of period two cannot hide between them."""
    steps = spread_out(first, last, _SAMPLES)
    return np.union1d(steps, np.minimum(steps + 1, last))


def _latest_stretch(path: Trajectory, t: int) -> Stretch:
    middle = max(3 * t // 4, t // 2)
    early, late = _samples(t // 2, middle), _samples(min(middle + 1, t), t)
    mean = path.weights[np.union1d(early, late)].mean(axis=0)
    if not path.objective.convex:
        averaged = _steepness(path, mean[None])
    else:
        averaged = _from_optimum(path, path.objective.risks(mean[None]))
    return Stretch(
        distances(path, np.array([0]))[0],
        distances(path, early),
        distances(path, late),
        float(late.mean() - early.mean()),
        averaged[0],
    )


def _is_diverging(path: Trajectory, stretch: Stretch) -> bool:
    bounded = not path.objective.quadratic or RULES[run_of(path).rule].normalized
    if bounded:
        return False
    limits, far = limits_of(path), stretch.level / max(stretch.start, 1)
    if limits and path.full_batch:
        resting = stretch.level < CONVERGED_BELOW and stretch.level <= stretch.before + 1e-20
        return run_of(path).eta > limits[0] * (1 + 1e-9) and not resting
    if limits and run_of(path).eta < limits[1]:
        return False
    if path.full_batch:
        return far > 3 and stretch.level > 1.2 * stretch.before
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
