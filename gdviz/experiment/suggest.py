"""Starting settings, found by trial runs, with which all three methods get near the optimum."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gdviz.core.arrays import spread_out
from gdviz.core.descent import MAX_STORED_NUMBERS, Path
from gdviz.core.losses import Shape
from gdviz.core.problem import Problem
from gdviz.core.programs import sample_rows
from gdviz.core.run import Run
from gdviz.core.states import CONVERGED_BELOW, State, judge

# The promised distances at the last step, and the stricter ones that make a good picture.
_GD_BOUND, _NOISE_BOUND = 0.02, 0.5
_GD_AIM, _NOISE_AIM = 0.004, 0.2
_LENGTHS = (50, 100, 150, 200, 300, 500, 700, 1_000, 1_500, 2_000, 3_000, 5_000, 10_000)
_MOST_TRIALS = 30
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
    def rank(self) -> tuple[float, float]:
        """First keep the promise, with a margin; then come nearest to a good picture."""
        return max(self.miss, SAFE_MISS), max(self.gd_distance / _GD_AIM, self.noise / _NOISE_AIM)


def suggest_batch_size(m: int) -> int:
    return min(max(m // 4, 2), 10, m)


def suggest(pilot: Problem, like: Run, eta: float | None, steps: int | None) -> Suggestion:
    """Fill in what is None. The trial runs take their other settings from `like`."""
    if eta is not None:
        return _trial(pilot, like, eta, steps)
    first = _first_guess(pilot, like)
    trials: list[Suggestion] = []
    for eta in _ladder(first, -1):
        trials.append(trial := _trial(pilot, like, eta, steps))
        if trial.comfortable:
            return trial
        best = min(tried.gd_distance for tried in trials)
        too_slow = trial.gd_distance > max(best, _GD_AIM)
        if too_slow and trial.gd_state in (State.APPROACHING, State.SLOW):
            break
    previous = trials[0]
    for eta in _ladder(first + 1, +1):
        trial = _trial(pilot, like, eta, steps)
        if trial.comfortable:
            return trial
        if trial.rank >= previous.rank or trial.gd_distance > 0.9 * previous.gd_distance:
            break
        trials.append(previous := trial)
    return min(trials, key=lambda trial: trial.rank)


def pilot_of(problem: Problem) -> Problem:
    """A stand-in that is quick to descend and to solve, however many rows there are."""
    most = max(min(2_000, 20_000 // problem.k), 4 * problem.k)
    if problem.loss.shape is Shape.QUADRATIC or problem.m <= most:
        return problem
    return problem.subset(sample_rows(problem.m, most))


def _first_guess(problem: Problem, like: Run) -> int:
    """The rung at which the first step goes about a fifth of the way."""
    start = Path(problem, like).weights[0]
    gap = problem.risk(start) - problem.optimum.risk
    slope = math.hypot(*problem.gradient(start))
    eta = 0.4 * (gap / slope) / slope if gap > 0 and slope > 0 else 0.01
    if problem.rate_limits:
        eta = 0.1 * problem.rate_limits[0]
    return math.floor(3 * math.log10(min(max(eta, 1e-305), 1e305)) + 0.1)


def _ladder(first: int, direction: int) -> Iterator[float]:
    """Round rates: rung 0 is 1, then come 2, 5, 10 and so on."""
    for rung in range(first, first + direction * _MOST_TRIALS, direction):
        if abs(rung) <= 3 * 306:
            yield float(f"{(1, 2, 5)[rung % 3]}e{rung // 3}")


def _trial(problem: Problem, like: Run, eta: float, steps: int | None) -> Suggestion:
    """Run GD until it settles, then the stochastic methods for as long."""
    room = MAX_STORED_NUMBERS // (3 * (problem.k + 1))
    lengths = [min(steps, _LENGTHS[-1])] if steps else [t for t in _LENGTHS if t <= room]
    settled = 0.002 if problem.loss.shape is Shape.TWO_LINES else CONVERGED_BELOW
    gd = Path(problem, replace(like, method="gd", eta=eta, steps=lengths[-1]))
    distances: dict[int, float] = {}
    for length in lengths:
        distances[length] = _late_distance(gd, length, quantile=1.0)
        if distances[length] < settled or gd.ended_early:
            break
    near_best = max(1.1 * min(distances.values()), settled)
    length = next(t for t, distance in distances.items() if distance <= near_best)
    noise = max(
        _late_distance(Path(problem, replace(like, method=method, eta=eta, steps=length)), length)
        for method in ("sgd", "minibatch")
    )
    last = _late_distance(gd, length, share=0.01)
    return Suggestion(eta, steps or length, last, noise, judge(gd, min(length, gd.steps)))


def _late_distance(path: Path, t: int, quantile: float = 0.9, share: float = 0.25) -> float:
    """At step t, or a high quantile over the steps just before it if that is more."""
    path.extend_to(t)
    if path.steps < t:
        return math.inf
    risks = path.risk_at(np.append(0, spread_out(int(t * (1 - share)), t, 48)))
    distances = np.minimum(path.problem.optimum.distance(risks[1:], risks[0]), 1e300)
    return float(max(distances[-1], np.quantile(distances, quantile)))
