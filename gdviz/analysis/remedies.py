"""Changes that are tried on a run before one is offered."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from gdviz.analysis.states import State, has_converged, judge
from gdviz.analysis.suggest import natural_rate, round_rates
from gdviz.core.arrays import centre_of, spread_out
from gdviz.core.constants import Constants
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.rules import SCHEDULES
from gdviz.core.solvers.run import MAX_STEPS, Run
from gdviz.core.solvers.solver import Solver
from gdviz.core.structures.optimum import Optimum
from gdviz.text import Refusal

# In multiplications, for all the trials on one run.
_MOST_WORK, _MOST_NUMBERS = 400_000_000, 30_000_000


@dataclass(frozen=True)
class Change:
    """None leaves a setting as it is."""

    eta: float | None = None
    steps: int | None = None
    batch_size: int | None = None
    standardize: bool | None = None
    schedule: str | None = None
    constants: Constants = ()

    def applied(self, run: Run) -> Run:
        run = replace(
            run,
            eta=self.eta or run.eta,
            steps=self.steps or run.steps,
            batch_size=self.batch_size or run.batch_size,
        )
        constants = tuple((dict(run.constants) | dict(self.constants)).items())
        return replace(run, schedule=self.schedule or run.schedule, constants=constants)

    @property
    def settings(self) -> dict[str, object]:
        """Those that change, but for the constants."""
        return {name: value for name, value in vars(self).items() if value and name != "constants"}

    @property
    def options(self) -> dict[str, object]:
        """By the command line's names."""
        named = {name.replace("_", "-"): value for name, value in self.settings.items()}
        return named | dict(self.constants)


@dataclass(frozen=True)
class Remedy:
    change: Change
    risk: float
    """Where the changed run ends."""


@dataclass(frozen=True)
class _Trial:
    change: Change
    risk: float
    level: float
    """The mean risk near the end, since a noisy run's last one is luck."""
    converged: bool


class _Trials:
    """On an objective, until the work is spent."""

    def __init__(self, objective: Objective, run: Run, optimum: Optimum) -> None:
        self.objective, self.run, self._optimum, self._work = objective, run, optimum, _MOST_WORK
        self.made: list[_Trial] = []

    @cached_property
    def standardized(self) -> Objective:
        return self.objective.standardized_twin()

    def solver(self, change: Change) -> Solver:
        return solver_for(
            self.standardized if change.standardize else self.objective, change.applied(self.run)
        )

    def attempt(self, changes: Iterable[Change]) -> _Trial | None:
        """The best of them. None is tried once one has converged."""
        first = len(self.made)
        for change in changes:
            run = change.applied(self.run)
            if (
                any(trial.converged for trial in self.made)
                or run.steps * self.objective.k > _MOST_NUMBERS
            ):
                break
            try:
                solver = self.solver(change)
            except Refusal:  # A feature is constant, or the start is too far out.
                break
            objective = solver.objective
            if (cost := run.steps * solver.work_per_step + 12 * objective.work) > self._work:
                break
            self._work -= cost
            path = solver.extend_to(run.steps)
            risks = path.risk_at(spread_out(path.steps - path.steps // 10, path.steps, 12))
            if not path.ended_early and np.isfinite(risks).all():
                optimum = objective.optimum if change.standardize else self._optimum
                converged = has_converged(objective, path.weights, optimum)
                self.made.append(
                    _Trial(change, float(risks[-1]), float(centre_of(risks)), converged)
                )
        return min(self.made[first:], key=lambda trial: trial.level, default=None)


def find_remedy(
    solver: Solver, state: State, optimum: Optimum, *, alone: bool = False, timed: bool = False
) -> Remedy | None:
    """The simplest change among those that help most, for a run that is complete.

    A run that is `alone` cannot change the data's scaling, nor a `timed` one its steps.
    """
    objective, run, path = solver.objective, solver.run, solver.trajectory()
    if state is State.CONVERGED or not run.steps:
        return None
    failed = state in (State.DIVERGED, State.UNDEFINED)
    real = _Trials(objective, run, optimum)
    is_large = (
        40 * run.steps * solver.work_per_step > _MOST_WORK and objective.stand_in is not objective
    )
    trials = _Trials(objective.stand_in, run, objective.stand_in.optimum) if is_large else real
    _try_all(trials, may_scale=not alone and objective.may_standardize, timed=timed)
    own = math.inf if failed else objective.risk(path.weights[-1])
    for trial in _ranked(trials, own if trials is real else math.inf)[:6]:
        if trials is not real:
            real.made.clear()
            if (checked := real.attempt([trial.change])) is None:
                continue
            trial = checked
        tried = real.solver(trial.change)
        if (
            trial.risk < own
            and judge(tried, tried.extend_to(tried.run.steps).steps) is not State.DIVERGED
        ):
            return Remedy(trial.change, trial.risk)
    return None


def _try_all(trials: _Trials, *, may_scale: bool, timed: bool) -> None:
    """From the simplest to the most involved."""
    run, objective = trials.run, trials.objective
    longer = (
        []
        if timed
        else sorted(
            {min(factor * run.steps, MAX_STEPS) for factor in (2, 5, 10, 100)} - {run.steps}
        )
    )
    best = trials.attempt(map(Change, _rates(objective, run)))
    trials.attempt(Change(steps=steps) for steps in longer[:3])
    scaled = None
    if may_scale:
        rates = _rates(trials.standardized, run)
        scaled = trials.attempt(Change(eta, standardize=True) for eta in rates)
    if run.method == "minibatch" and not timed:
        sizes = {min(factor * run.batch_size, objective.terms) for factor in (4, 16)}
        trials.attempt(Change(batch_size=size) for size in sorted(sizes) if size > run.batch_size)
    if momentum := dict(
        zip([c.name for c in run.adjustable], run.values(run.adjustable), strict=True)
    ).get("momentum"):
        trials.attempt(
            Change(constants=(("momentum", less),)) for less in (0.9, 0.7, 0.5) if less < momentum
        )
    if run.schedule == "constant":
        for steps in (None, *longer[1:2]):
            decay = (("decay-steps", float(max((steps or run.steps) // 20, 1))),)
            trials.attempt([Change(steps=steps, schedule="inverse", constants=decay)])
    for found in filter(None, (best, scaled)):
        rates = [found.change.eta or 1, *islice(round_rates(found.change.eta or 1, -1), 2, 4)]
        trials.attempt(
            replace(found.change, eta=eta, steps=steps) for steps in longer[2:] for eta in rates
        )


def _rates(objective: Objective, run: Run) -> list[float]:
    """Round ones, the nearest first: about the run's own, and about a natural one."""
    if not SCHEDULES[run.schedule].reads_eta:
        return []
    centres = (run.eta, natural_rate(objective.stand_in, run))
    rates = {
        eta for centre in centres for way in (-1, 1) for eta in islice(round_rates(centre, way), 8)
    }
    return sorted(rates - {run.eta}, key=lambda eta: abs(math.log(eta) - math.log(run.eta)))


def _ranked(trials: _Trials, own: float) -> list[_Trial]:
    """The simplest of those that leave at most thrice the best one's gap comes first."""
    objective, helpful = trials.objective, [trial for trial in trials.made if trial.risk < own]
    if not helpful:
        return []
    least = min(trial.level for trial in helpful)
    floor = float(np.fmin(objective.optimum.risk, least))
    enough = (
        floor + 3 * (least - floor)
        if objective.convex
        else least + 0.01 * (min(own, objective.risk(objective.vector(trials.run.start))) - least)
    )
    if own < math.inf:
        helpful = [trial for trial in helpful if trial.level < own - 0.02 * (own - floor)]
        enough = min(enough, (least + own) / 2)
    return sorted(helpful, key=lambda trial: (not trial.converged, max(trial.level, enough)))
