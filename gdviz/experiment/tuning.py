"""An objective with the settings that suit it: the slow part, which outlasts most changes."""

from dataclasses import dataclass, replace

import numpy as np

from gdviz.analysis.states import State, judge
from gdviz.analysis.suggest import SAFE_MISS, Suggestion, natural_rate, suggest, suggest_batch_size
from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective, Optimum
from gdviz.core.objectives.problem import Problem
from gdviz.core.solvers.choosing import descend
from gdviz.core.solvers.run import Run
from gdviz.experiment.columns import Selection
from gdviz.experiment.settings import Settings


@dataclass(frozen=True, eq=False)
class Tuning:
    objective: Objective
    like: Run
    """What the trial runs were like."""
    suggestion: Suggestion | None
    natural_rate: float

    @property
    def miss(self) -> float:
        return self.suggestion.miss if self.suggestion else 0.0

    @property
    def rate_range(self) -> tuple[float, float]:
        limits = self.objective.rate_limits if self.like.is_plain else None
        high = 3 * limits[0] if limits else 300 * self.natural_rate
        return max(self.natural_rate / 1_000, 1e-307), min(high, 1e307)

    def aim(self, start: Array) -> Optimum:
        """The pilot's optimum, or else where a gentle descent gets to nearby."""
        objective, known = self.objective, self.objective.pilot.optimum
        if known.exists or objective.convex:
            return known
        if not np.isfinite(objective.risk(start)):  # Look where log and sqrt have values.
            return replace(known, weights=np.abs(start) / 2 + 1)
        eta = self.suggestion.eta if self.suggestion else self.natural_rate / 10
        end = descend(objective, replace(self.like, eta=eta, steps=2_000, start=tuple(start)))
        nearby = np.abs(end.weights[-1] - start).max() < 1_000 * (1 + np.abs(start).max())
        settled = nearby and judge(end, end.steps) is not State.DIVERGED
        return replace(known, weights=end.weights[-1] if settled else start)


def tuned(objective: Objective, given: Settings, last: Tuning | None = None) -> Tuning:
    size = given.batch_size or suggest_batch_size(objective.terms)
    like = replace(given, eta=None, steps=None, batch_size=size).run("gd")
    is_open, pilot = not (given.eta and given.steps), objective.pilot
    if (
        last
        and (last.suggestion or not is_open)
        and replace(like, start=last.like.start) == last.like
    ):
        return last
    suggestion = suggest(pilot, like, given.eta, given.steps) if is_open else None
    return Tuning(objective, like, suggestion, natural_rate(pilot, like))


def tuned_fit(selection: Selection, asked: Settings, given: Settings) -> Tuning:
    """The problem comes from `asked`, and the suggestion suits the descent in `given`."""
    inputs, outputs = selection.inputs(), selection.outputs()

    def attempt(standardize: bool) -> Tuning:
        problem = Problem(
            inputs,
            outputs,
            asked.loss,
            intercept=asked.intercept,
            standardize=standardize,
            constant=asked.loss_constant,
            features=[column.name for column in selection.features],
            target=selection.target.name,
            classes=selection.target.classes,
            row_numbers=selection.rows + 1,
        )
        return tuned(problem, given)

    first = attempt(bool(asked.scaling))
    if (
        asked.scaling is None
        and first.miss > SAFE_MISS
        and inputs.size
        and np.ptp(inputs, axis=0).all()
    ):
        return min(first, attempt(True), key=lambda tried: tried.miss)
    return first
