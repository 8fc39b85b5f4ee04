"""How a run is doing. gdviz lets it run on, and sees what happens."""

import math
from dataclasses import replace
from enum import StrEnum

import numpy as np

from gdviz.core.arrays import WORK_PER_CHUNK, Array, centre_of, spread_out
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import descend, solver_for
from gdviz.core.solvers.rules import SCHEDULES
from gdviz.core.solvers.solver import Solver
from gdviz.core.structures.optimum import Optimum
from gdviz.progress import blocks, checkpoint

_FURTHER, _FEWEST_STEPS = 10, 30
# What one verdict may spend: multiplications, and numbers kept.
_MOST_WORK, _MOST_NUMBERS = 200_000_000, 20_000_000
_SAMPLES = 24


class State(StrEnum):
    """From best to worst."""

    CONVERGED = "converged"
    APPROACHING = "approaching"
    JITTERING = "jittering"
    SLOW = "slow"
    OVERSHOOTING = "overshooting"
    DIVERGED = "diverged"
    UNDEFINED = "undefined"
    """A typed formula's run has reached a point where it or its slope has no value."""


def has_converged(objective: Objective, weights: Array, optimum: Optimum) -> bool:
    """Throughout the last tenth of these steps."""
    if optimum.absence:
        return False
    last = weights[::-1][: 1 + (len(weights) - 1) // 10]
    parts = (slice(1), *blocks(len(last), WORK_PER_CHUNK // objective.work))
    return all(objective.misses(last[part], weights[0], optimum).max() <= 1 for part in parts)


def judge(solver: Solver, t: int, optimum: Optimum | None = None) -> State:
    """The state after step t, which must have been made."""
    objective, run, path = solver.objective, solver.run, solver.trajectory()
    optimum, weights = optimum or objective.optimum, path.weights[: t + 1]
    if solver.end_reason and t >= path.steps:
        if has_converged(objective, weights[[0, -1]], optimum):
            return State.CONVERGED
        rose = objective.risk(weights[-1]) > objective.risk(weights[0])
        return State.OVERSHOOTING if rose else State.SLOW
    if (path.ended_early and t >= path.steps) or not math.isfinite(objective.risk(weights[-1])):
        return State.DIVERGED if _overflowed(objective, weights) else State.UNDEFINED
    limits = objective.rate_limits if run.is_plain and solver.full_batch else None
    if limits and run.eta > limits[0] * (1 + 1e-9) and _moves(weights, solver.run_on(t, 1)):
        return State.DIVERGED
    if has_converged(objective, weights, optimum):
        return State.CONVERGED
    checkpoint()
    wanted, most = _reach(solver, t)
    if most < wanted and objective.stand_in is not objective:
        sampled = solver_for(objective.stand_in, run)
        state = judge(sampled, min(t, sampled.extend_to(t).steps))
        return State.APPROACHING if state is State.CONVERGED else state
    weights = np.vstack([weights[:-1], solver.run_on(t, min(wanted, most) - t)])
    checkpoint()
    if has_converged(objective, weights, optimum):
        return State.APPROACHING
    if grows_without_bound(solver, t, weights):
        return State.DIVERGED
    # A line search only ever goes down, so its zigzag is no jitter.
    if optimum.absence or SCHEDULES[run.schedule].search:
        return State.SLOW
    return _unsettled(solver, weights, t, optimum)


def horizon(solver: Solver, t: int) -> int:
    """The step that `judge` runs on to."""
    (wanted, most), stand_in = _reach(solver, t), solver.objective.stand_in
    if most < wanted and stand_in is not solver.objective:
        return horizon(solver_for(stand_in, solver.run), t)
    return min(wanted, most)


def grows_without_bound(solver: Solver, t: int, weights: Array | None = None) -> bool:
    """It runs on for as long as it keeps growing. `weights` may hold the first tenfold stretch."""
    (wanted, most), objective = _reach(solver, t), solver.objective
    past = solver.trajectory().weights[:t]
    while True:
        if weights is None:
            weights = np.vstack([past, solver.run_on(t, min(wanted, most) - t)])
        if len(weights) <= min(wanted, most):
            return not solver.end_reason and _overflowed(objective, weights)
        if wanted >= most or not _is_growing(weights):
            return _is_growing(weights, 1e3)
        wanted, weights = _FURTHER * wanted, None


def _reach(solver: Solver, t: int) -> tuple[int, int]:
    """The step to run on to, and the last one that can be afforded."""
    affordable = min(_MOST_WORK // solver.work_per_step, _MOST_NUMBERS // solver.objective.k)
    return max(_FURTHER * t, solver.run.steps, _FEWEST_STEPS), t + affordable


def _moves(weights: Array, next_step: Array) -> bool:
    """Beyond rounding, which a run that starts at the optimum may be left with."""
    return len(next_step) < 2 or np.ptp(next_step, axis=0).max() > 1e-13 * np.abs(weights[-1]).max()


def _overflowed(objective: Objective, weights: Array) -> bool:
    """For a run that has ended, rather than landed where nothing is defined."""
    if objective.convex or np.isfinite(objective.gradient(weights[-1])).all():
        return True
    size = np.abs(weights[-1]).max() / (1 + np.abs(weights[0]).max())
    return len(weights) > 1 and bool(size > 1e30 or abs(objective.risk(weights[-1])) > 1e150)


def _is_growing(weights: Array, factor: float = 15.0) -> bool:
    """Faster than a steady march, which is ten times as far after ten times the steps."""

    def distance(share: float) -> float:
        steps = spread_out(
            int(0.8 * share * (len(weights) - 1)), math.ceil(share * (len(weights) - 1)), _SAMPLES
        )
        return float(np.median(np.abs(weights[steps] - weights[0]).max(axis=1)))

    return distance(1.0) > factor * distance(0.1) > 0 or distance(1.0) > 1.5 * distance(
        0.5
    ) > 1e6 * distance(1 / len(weights))


def _unsettled(solver: Solver, weights: Array, t: int, optimum: Optimum) -> State:
    """For a bounded run that falls short. Averaging cancels a bounce, but not a long way."""
    objective, last = solver.objective, len(weights) - 1
    now = _Stretch(objective, weights, t - t // 8, min(t + max(t // 8, 5), last))
    end = _Stretch(objective, weights, last // 2, last)
    floor = optimum.risk if objective.convex else min(now.least, end.least)
    falls = end.least < now.risks.min() and np.quantile(end.risks, 0.9) < np.quantile(
        now.risks, 0.25
    )
    bound = optimum.jitter_bound if optimum.constant_risk else objective.risk(weights[0])
    bouncing = State.JITTERING if now.level < bound else State.OVERSHOOTING
    if now.hovers(floor) or (
        now.turns and not falls and (end.hovers(floor) or not objective.convex)
    ):
        return bouncing
    if end.hovers(floor) and falls:
        return State.APPROACHING if end.level < bound else bouncing
    is_midway = falls and t < solver.run.steps <= last and not solver.full_batch
    if is_midway and _unsettled(solver, weights, solver.run.steps, optimum) is State.JITTERING:
        return State.APPROACHING
    if not solver.full_batch and t * objective.work < _MOST_WORK:
        # GD shows the ground still to cover, and whatever is beyond that is noise.
        gd = descend(objective, replace(solver.run, method="gd", steps=t))
        if objective.risk(gd.weights[-1]) - floor < 0.3 * (now.level - floor):
            return bouncing
    return bouncing if now.turns and now.repeats and not falls else State.SLOW


class _Stretch:
    def __init__(self, objective: Objective, weights: Array, first: int, last: int) -> None:
        checkpoint()
        # Pairs of neighbours, so that a bounce of period two cannot hide between them.
        steps = spread_out(first, max(last - 1, first), _SAMPLES)
        points = weights[np.union1d(steps, np.minimum(steps + 1, last))]
        mean = centre_of(weights[first : last + 1])
        values = np.fmin(objective.risks(np.vstack([points, mean])), 1e300)
        self.risks, self.averaged = values[:-1], float(values[-1])
        self.level, self.least = float(np.median(self.risks)), float(values.min())
        moves = np.abs(np.diff(weights[first : last + 1], axis=0)).sum(axis=0)
        seen = moves > 1e-12 * (last - first) * np.abs(mean).max()
        drift = np.abs(weights[last] - weights[first])
        self.turns = bool((drift < 0.5 * moves)[seen].any())
        """Whether some weight goes to and fro."""
        self.repeats = bool(
            np.ptp(weights[first : last + 1], axis=0).max() < 4 * moves.max() / max(last - first, 1)
        )
        """Whether it stays within a few steps' length."""

    def hovers(self, floor: float) -> bool:
        return self.turns and self.averaged - floor < 0.5 * (self.level - floor)
