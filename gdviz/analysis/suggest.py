"""Starting settings, found by trial runs, with which GD visibly gets to the optimum."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

import numpy as np

from gdviz.analysis.states import State, judge
from gdviz.core.arrays import spread_out
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import descend, solver_for
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import DescentSettings
from gdviz.core.solvers.solver import MAX_STORED_NUMBERS
from gdviz.core.solvers.trajectory import Trajectory

_LENGTHS = (30, 50, 70, 100, 150, 200, 300, 500, 700, 1_000, 1_500, 2_000, 3_000, 5_000, 10_000)
_MOST_RATES, _MOST_WORK = 24, 500_000_000
# A run that arrives sooner shows too little of a path.
_FEWEST_STEPS = 10
# Of the way from the optimum's risk to where jitter becomes overshooting.
_CALM, _WILD = 0.4, 0.8


@dataclass(frozen=True)
class Suggestion:
    eta: float
    steps: int
    arrives: bool
    """Whether GD gets there."""
    converged: bool
    hasty: bool
    noise: float
    """Where the stochastic runs end: 0 at the optimum's risk, and 1 where they overshoot."""
    risk: float
    """GD's, at the end."""

    @property
    def succeeds(self) -> bool:
        return self.arrives and self.noise < _WILD

    @property
    def rank(self) -> tuple[object, ...]:
        """The least is the best."""
        if not self.succeeds:
            return True, self.noise >= _WILD, self.risk
        return (
            False,
            self.hasty,
            max(self.noise, _CALM) > 1.5 * _CALM,
            not self.converged,
            max(self.noise, _CALM),
            self.steps,
        )


def suggest_batch_size(m: int) -> int:
    return min(max(m // 4, 2), 10, m)


def suggest(
    stand_in: Objective,
    template: DescentSettings,
    eta: float | None,
    steps: int | None,
    *,
    noisy: bool = True,
) -> Suggestion:
    """Fill in what is None. The trial runs take their other settings from `template`.

    Unless `noisy`, only GD has to do well.
    """
    work = 0

    def attempt(eta: float) -> Suggestion:
        nonlocal work
        trial, made = _trial(
            stand_in,
            template,
            eta,
            steps,
            noisy and stand_in.terms > 1 and not template.is_for_gd_alone,
        )
        work += made * (
            solver_for(stand_in, template.run("gd", eta=eta, steps=1)).work_per_step
            if template.is_for_gd_alone
            else stand_in.work
        )
        return trial

    if given := eta or template.own_rate:
        return attempt(given)
    first, trials = natural_rate(stand_in, template), list[Suggestion]()
    at_start = np.fmin(stand_in.risk(stand_in.vector(template.start)), math.inf)
    for way in (-1, 1):
        setbacks = 0
        for eta in islice(
            round_rates(first if way < 0 else trials[0].eta * 1.01, way), _MOST_RATES
        ):
            last, trial = (
                trials[-1 if way < 0 or trials[-1].eta > trials[0].eta else 0] if trials else None,
                attempt(eta),
            )
            trials.append(trial)
            if trial.converged and trial.noise <= _CALM and not trial.hasty:
                return trial
            gains = (
                last is None
                or trial.risk < last.risk
                or (way < 0 and (trial.arrives or last.risk >= at_start or last.noise >= _WILD))
            )
            setbacks = 0 if gains else setbacks + 1
            if (
                setbacks > (not stand_in.convex) * 2
                or work > _MOST_WORK
                or (way > 0 and trial.noise > 2)
            ):
                break
    return min(trials, key=lambda trial: trial.rank)


def natural_rate(problem: Objective, template: DescentSettings) -> float:
    """A first guess: the rate at which the first steps go about a fifth of the way."""
    if template.own_rate:
        return template.own_rate
    start, rule, optimum = problem.vector(template.start), RULES[template.rule], problem.optimum
    gap, slope = problem.risk(start) - optimum.risk, math.hypot(*problem.gradient(start))
    travel = float(np.abs(optimum.weights - start).max()) or 1.0
    if not (problem.convex or optimum.constant_risk):
        travel = max(float(np.abs(start).max()), 1.0)
        eta = min(0.3 * travel / slope, 0.2) if 0 < slope < math.inf else 0.01
    elif problem.rate_limits:
        eta = 0.1 * problem.rate_limits[0]
    else:
        eta = 0.4 * (gap / slope) / slope if 0 < gap < math.inf and 0 < slope < math.inf else 0.01
    if rule.normalized:
        eta = 0.1 * travel
    return min(max(eta / rule.stride, 1e-305), 1e305)


def round_rates(start: float, way: int) -> Iterator[float]:
    """Up or down the ladder 1, 2, 5, 10, from the first rung that is at or beyond the start."""
    for rung in count(math.floor(3 * math.log10(start)) - 2 * way, way):
        rate = float(f"{(1, 2, 5)[rung % 3]}e{rung // 3}")
        if abs(rung) > 3 * 309:
            return
        if 1e-306 < rate < 1e306 and (rate - start) * way >= 0:
            yield rate


def _trial(
    problem: Objective, template: DescentSettings, eta: float, steps: int | None, noisy: bool
) -> tuple[Suggestion, int]:
    """Run GD until it has converged, then the stochastic methods for as long. Also GD's steps."""
    room, optimum = MAX_STORED_NUMBERS // (3 * (problem.k + 1)), problem.optimum
    lengths = [min(steps, _LENGTHS[-1])] if steps else [t for t in _LENGTHS if t <= room]
    solver = solver_for(problem, template.run("gd", eta=eta, steps=lengths[-1]))
    if template.is_for_gd_alone and not steps:  # Its steps are slow.
        lengths = [t for t in lengths if t * solver.work_per_step <= _MOST_WORK] or lengths[:1]
    ends: dict[int, tuple[float, float, float]] = {}
    for length in lengths:
        if (path := solver.extend_to(length)).steps < length:
            return Suggestion(
                eta, steps or length, False, False, False, math.inf, math.inf
            ), path.steps
        late, start = path.weights[spread_out(length - length // 10, length, 12)], path.weights[0]
        if length >= 10:  # A bounce of period two must not hide between them.
            late = np.vstack([late, path.weights[-2]])
        miss = problem.misses(late, start, optimum).max()
        ends[length] = (
            miss,
            problem.shortfalls(late, start, optimum).max(),
            np.fmin(problem.risks(late).max(), math.inf),
        )
        risks = [end[2] for end in ends.values()][-3:]
        on_plateau = len(risks) == 3 and max(risks) <= min(risks) * (1 + 1e-6)
        is_stranded = on_plateau and not problem.convex and min(risks) > problem.risk(start)
        if miss <= 0.9 or is_stranded:
            break
    least, top = min(end[2] for end in ends.values()), problem.risk(start)
    if miss > 0.9 and math.isfinite(least):  # The shortest run that does about as well as any.
        nearest = min(end[1] for end in ends.values())
        floor = optimum.risk if math.isfinite(optimum.risk) else least - 0.01 * (top - least)
        alike = (
            t
            for t, (_, off, risk) in ends.items()
            if (
                off <= min(1.3 * nearest, 1)
                if nearest <= 1
                else risk
                <= least + max(0.01 * (least - floor), 2e-3 * (top - least) * (not optimum.exists))
            )
        )
        length = next(alike, length)
    miss, shortfall, risk = ends[length]
    early = path.weights[min(_FEWEST_STEPS, length - 1), None]
    hasty = not steps and problem.risk(early[0]) - risk < 1e-3 * (top - risk)
    runs = (template.run(name, eta=eta, steps=length) for name in ("sgd", "minibatch") if noisy)
    noise = max((_noise(descend(problem, run), risk) for run in runs), default=0.0)
    if not (problem.convex or miss <= 1) and judge(solver, length) is State.DIVERGED:
        risk = math.inf
    return Suggestion(
        eta, steps or length, shortfall <= 1, miss <= 1, hasty, noise, risk
    ), path.steps


def _noise(path: Trajectory, gd_risk: float) -> float:
    optimum = path.objective.optimum
    if path.ended_early:
        return math.inf
    late = path.risk_at(spread_out(path.steps - path.steps // 4, path.steps, 32))
    with np.errstate(all="ignore"):
        excess = max(late[-1], np.quantile(late, 0.9)) - gd_risk
        return float(np.fmin(excess / max(optimum.jitter_bound - optimum.risk, 1e-300), math.inf))
