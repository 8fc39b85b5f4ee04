"""Starting settings, found by trial runs, with which all three methods get near the optimum."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from gdviz.analysis.states import CONVERGED_BELOW, State, distances, judge
from gdviz.core.arrays import spread_out
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.solver import MAX_STORED_NUMBERS, Solver

# The promised distances at the last step, and the stricter ones that make a good picture.
_GD_BOUND, _NOISE_BOUND = 0.02, 0.5
_GD_AIM, _NOISE_AIM = 0.004, 0.2
_LENGTHS = (50, 100, 150, 200, 300, 500, 700, 1_000, 1_500, 2_000, 3_000, 5_000, 10_000)
_MOST_TRIALS = 30
_UNDER_WAY = (State.APPROACHING, State.SLOW)
SAFE_MISS = 0.9


@dataclass(frozen=True)
class Suggestion:
    eta: float
    steps: int
    gd_distance: float
    noise: float
    """The distance at which the stochastic runs end or hover."""
    gd_state: State

    @property
    def miss(self) -> float:
        """At most 1 if the promised distances are met."""
        return max(self.gd_distance / _GD_BOUND, self.noise / _NOISE_BOUND)

    @property
    def comfortable(self) -> bool:
        return self.gd_distance <= _GD_AIM and self.noise <= _NOISE_AIM

    @property
    def speed(self) -> tuple[int, int, float]:
        """Least for the run that converges soonest or, failing that, is doing best."""
        if self.gd_state is State.CONVERGED:
            return 0, self.steps, -self.eta
        return 1 + (self.gd_state not in _UNDER_WAY), 0, -self.eta

    @property
    def rank(self) -> tuple[float, float]:
        """First keep the promise, with a margin; then come nearest to a good picture."""
        return max(self.miss, SAFE_MISS), max(self.gd_distance / _GD_AIM, self.noise / _NOISE_AIM)


def suggest_batch_size(m: int) -> int:
    return min(max(m // 4, 2), 10, m)


def suggest(
    pilot: Objective, like: Run, eta: float | None, steps: int | None, *, noisy: bool = True
) -> Suggestion:
    """Fill in what is None. The trial runs take their other settings from `like`.

    Unless `noisy`, only GD has to do well.
    """

    def attempt(eta: float) -> Suggestion:
        return _trial(pilot, like, eta, steps, noisy and pilot.terms > 1)

    if eta is not None:
        return attempt(eta)
    first = math.floor(3 * math.log10(natural_rate(pilot, like)) + 0.1)
    if not pilot.convex:
        return min(map(attempt, islice(_ladder(first, -1), 12)), key=lambda trial: trial.speed)
    trials: list[Suggestion] = []
    for eta in _ladder(first, -1):
        trials.append(trial := attempt(eta))
        if trial.comfortable:
            return trial
        best = min(tried.gd_distance for tried in trials)
        too_slow = trial.gd_distance > max(best, _GD_AIM)
        if too_slow and trial.gd_state in _UNDER_WAY:
            break
    previous = trials[0]
    for eta in _ladder(first + 1, +1):
        trial = attempt(eta)
        if trial.comfortable:
            return trial
        if trial.rank >= previous.rank or trial.gd_distance > 0.9 * previous.gd_distance:
            break
        trials.append(previous := trial)
    return min(trials, key=lambda trial: trial.rank)


def natural_rate(problem: Objective, like: Run) -> float:
    """A first guess: the rate at which the first steps go about a fifth of the way."""
    start, rule, optimum = problem.vector(like.start), RULES[like.rule], problem.optimum
    gap, slope = problem.risk(start) - optimum.risk, math.hypot(*problem.gradient(start))
    travel = float(np.abs(optimum.weights - start).max()) or 1.0
    if not problem.convex:
        travel = max(float(np.abs(start).max()), 1.0)
        eta = min(0.3 * travel / slope, 0.2) if 0 < slope < math.inf else 0.01
    elif problem.rate_limits:
        eta = 0.1 * problem.rate_limits[0]
    else:
        eta = 0.4 * (gap / slope) / slope if gap > 0 and slope > 0 else 0.01
    if rule.normalized:
        eta = 0.1 * travel
    return min(max(eta / rule.stride, 1e-305), 1e305)


def _ladder(first: int, direction: int) -> Iterator[float]:
    """Round rates: rung 0 is 1, then come 2, 5, 10 and so on."""
    for rung in range(first, first + direction * _MOST_TRIALS, direction):
        if abs(rung) <= 3 * 306:
            yield float(f"{(1, 2, 5)[rung % 3]}e{rung // 3}")


def _trial(problem: Objective, like: Run, eta: float, steps: int | None, noisy: bool) -> Suggestion:
    """Run GD until it settles, then the stochastic methods for as long."""
    room = MAX_STORED_NUMBERS // (3 * (problem.k + 1))
    lengths = [min(steps, _LENGTHS[-1])] if steps else [t for t in _LENGTHS if t <= room]
    settled = 0.002 if problem.pointed else CONVERGED_BELOW
    if not problem.optimum.exists and problem.convex:
        settled = _GD_AIM  # Separable classes are only ever approached.
    gd = solver_for(problem, replace(like, method="gd", eta=eta, steps=lengths[-1]))
    late: dict[int, float] = {}
    for length in lengths:
        late[length] = _late_distance(gd, length, quantile=1.0)
        if late[length] < settled or gd.trajectory().ended_early:
            break
    near_best = max(1.1 * min(late.values()), settled)
    length = next(t for t, distance in late.items() if distance <= near_best)
    methods = ("sgd", "minibatch") if noisy else ()
    runs = (replace(like, method=method, eta=eta, steps=length) for method in methods)
    noise = max((_late_distance(solver_for(problem, run), length) for run in runs), default=0.0)
    last, state = (
        _late_distance(gd, length, share=0.01),
        judge(gd.trajectory(), min(length, gd.steps)),
    )
    return Suggestion(eta, steps or length, last, noise, state)


def _late_distance(solver: Solver, t: int, quantile: float = 0.9, share: float = 0.25) -> float:
    """At step t, or a high quantile over the steps just before it if that is more."""
    path = solver.extend_to(t)
    if path.steps < t:
        return math.inf
    late = distances(path, spread_out(int(t * (1 - share)), t, 48))
    return float(max(late[-1], np.quantile(late, quantile)))
