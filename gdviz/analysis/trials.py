"""Runs with changed settings, from the simplest change to the most involved."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from gdviz.analysis.changes import Change
from gdviz.analysis.states import has_arrived
from gdviz.analysis.suggest import natural_rate, round_rates
from gdviz.core.arrays import centre_of, spread_out
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.run import MAX_STEPS, Run
from gdviz.core.solvers.solver import Solver
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.core.structures.optimum import Optimum
from gdviz.text import Refusal

# In multiplications, for all the trials on one run.
MOST_WORK, _MOST_NUMBERS = 400_000_000, 30_000_000


@dataclass(frozen=True)
class Outcome:
    risk: float
    level: float
    """The mean risk over the last tenth, since a noisy run's last one is luck."""
    validation_risk: float
    """It is 0 if no rows are held out."""

    @staticmethod
    def of(path: Trajectory) -> "Outcome":
        fit, last = path.objective, path.steps
        first = last if path.stopped and path.full_batch else last - last // 10
        # A bounce of period two must not hide between the samples.
        risks = path.risk_at(np.union1d(spread_out(first, last, 12), [max(last - 1, first)]))
        held_out = 0.0
        if isinstance(fit, Fit) and fit.held_out:
            held_out = fit.validation_risks(path.weights[-1:])[0]
        return Outcome(float(risks[-1]), float(centre_of(risks)), float(held_out))


@dataclass(frozen=True)
class Trial:
    change: Change
    outcome: Outcome
    converged: bool


class Trials:
    """On an objective, until the work is spent. With a `start`, every change has that too."""

    def __init__(
        self, objective: Objective, run: Run, optimum: Optimum, start: tuple[float, ...] | None
    ) -> None:
        self.objective, self.optimum, self._start = objective, optimum, start
        self.run = replace(run, start=start or run.start)
        self._work = MOST_WORK
        self.made: list[Trial] = []

    @cached_property
    def standardized(self) -> Objective:
        return self.objective.standardized_twin(self.objective.vector(self.run.start))

    def solver(self, change: Change) -> Solver:
        objective = self.standardized if change.standardize else self.objective
        return solver_for(objective, change.applied(self.run))

    def attempt(self, changes: Iterable[Change]) -> Trial | None:
        """The best of them. None is tried once one has converged."""
        first = len(self.made)
        for change in changes:
            steps = change.steps or self.run.steps
            if any(one.converged for one in self.made) or steps * self.objective.k > _MOST_NUMBERS:
                break
            try:
                solver = self.solver(change)
            except Refusal:  # A feature is constant, or the start is too far out.
                break
            objective = solver.objective
            per_step = solver.work_per_step + (objective.work if solver.run.tolerance else 0)
            if steps * per_step + 12 * objective.work > self._work:
                break
            path = solver.extend_to(steps)
            self._work -= (path.steps if path.stopped else steps) * per_step + 12 * objective.work
            if not path.ended_early and math.isfinite((outcome := Outcome.of(path)).level):
                optimum = (
                    objective.optimum
                    if objective.standardized and change.standardize
                    else self.optimum
                )
                converged = has_arrived(solver, path.weights, optimum)
                self.made.append(Trial(replace(change, start=self._start), outcome, converged))
        return min(self.made[first:], key=lambda trial: trial.outcome.level, default=None)

    def try_all(self, *, may_scale: bool, timed: bool, stopped: bool) -> None:
        run = self.run
        factors = () if timed else (2, 5, 10, 100)
        longer = sorted({min(factor * run.steps, MAX_STEPS) for factor in factors} - {run.steps})
        kept_back = MOST_WORK // 2 if may_scale else 0  # Standardizing must get its turn.
        self._work -= kept_back
        if self._start:
            self.attempt([Change()])
        elif stopped and run.tolerance:
            finer = islice(round_rates(run.tolerance, -1), 3, 25, 3)
            self.attempt(Change(tolerance=tolerance) for tolerance in finer)
        best = self.attempt(map(Change, _rates(self.objective, run)))
        self.attempt(Change(steps=steps) for steps in longer[:3])
        scaled = None
        self._work += kept_back
        if may_scale:
            rates = _rates(self.standardized, run)
            scaled = self.attempt(Change(eta, standardize=True) for eta in rates)
        if run.method == "minibatch" and not timed:
            sizes = {min(factor * run.batch_size, self.objective.terms) for factor in (4, 16)}
            self.attempt(Change(batch_size=size) for size in sorted(sizes) if size > run.batch_size)
        names = [constant.name for constant in run.adjustable]
        momentum = dict(zip(names, run.values(run.adjustable), strict=True)).get("momentum", 0)
        lower = (less for less in (0.9, 0.7, 0.5) if less < momentum)
        self.attempt(Change(constants=(("momentum", less),)) for less in lower)
        for steps in (None, *longer[1:2]) if run.schedule == "constant" else ():
            decay = (("decay-steps", float(max((steps or run.steps) // 20, 1))),)
            self.attempt([Change(steps=steps, schedule="inverse", constants=decay)])
        for found in filter(None, (best, scaled)):
            rates = [found.change.eta or 1, *islice(round_rates(found.change.eta or 1, -1), 2, 4)]
            self.attempt(
                replace(found.change, eta=eta, steps=steps) for steps in longer[2:] for eta in rates
            )


def _rates(objective: Objective, run: Run) -> list[float]:
    """Round ones, the nearest first: about the run's own, and about a natural one."""
    if not run.rate_schedule.reads_eta:
        return []
    centres = (run.eta, natural_rate(objective.stand_in, run))
    rates = {
        eta for centre in centres for way in (-1, 1) for eta in islice(round_rates(centre, way), 8)
    }
    return sorted(rates - {run.eta}, key=lambda eta: abs(math.log(eta) - math.log(run.eta)))
