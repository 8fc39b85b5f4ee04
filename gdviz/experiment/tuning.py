"""An objective with the settings that suit it: the slow part, which outlasts most changes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gdviz.analysis.states import has_converged
from gdviz.analysis.suggest import Suggestion, natural_rate, suggest, suggest_batch_size
from gdviz.core.arrays import Array
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import descend
from gdviz.core.solvers.run import DescentSettings
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.core.structures.optimum import Optimum
from gdviz.experiment.settings.whole import Adjustments, Asked
from gdviz.text import Message


@dataclass(frozen=True, eq=False)
class Tuning:
    objective: Objective
    adjustments: Adjustments
    template: DescentSettings
    """What the trial runs shared."""
    suggestion: Suggestion | None
    natural_rate: float

    @property
    def rate_range(self) -> tuple[float, float]:
        limits = self.objective.rate_limits if self.template.is_plain else None
        high = 3 * limits[0] if limits else 300 * self.natural_rate
        return max(self.natural_rate / 1_000, 1e-307), min(high, 1e307)

    def destination(self, start: Array) -> Optimum:
        """The stand-in's optimum, or else where a gentle descent gets to nearby."""
        objective, known = self.objective, self.objective.stand_in.optimum
        if not known.is_unknown:
            return known
        if not np.isfinite(objective.risk(start)):  # Look where log and sqrt have values.
            return replace(known, weights=np.abs(start) / 2 + 1)
        eta = self.suggestion.eta if self.suggestion else self.natural_rate / 10
        end = descend(objective, self.template.run("gd", eta=eta, steps=2_000, start=tuple(start)))
        nearby = np.abs(end.weights[-1] - start).max() < 10_000 * (1 + np.abs(start).max())
        return replace(known, weights=end.weights[-1] if nearby and not end.ended_early else start)

    def notes(
        self, asked: Asked, paths: Sequence[Trajectory], optimum: Optimum | None
    ) -> list[Message]:
        """What gdviz did unasked, and where these paths show that it was not enough."""
        adjustments, notes = self.adjustments, []
        if (
            adjustments.standardize
            and asked.model.standardize is None
            and self.objective.standardized
        ):
            penalized = Message(
                "The features are standardized, so that the penalty weighs them alike."
            )
            slow = Message(
                "The features are standardized: on the raw scales, descent was too slow."
            )
            notes.append(slow if asked.model.penalty == "none" else penalized)
        if adjustments.start and asked.descent.start is None:
            notes.append(
                Message("The intercept starts near the target's values: from 0 it was too far.")
            )
        if adjustments.decay_steps and asked.descent.schedule is None:
            notes.append(Message("η decays: at a constant rate, descent did not settle."))
        if optimum and asked.descent.eta is None and self._falls_short(paths, optimum):
            why = self.objective.obstacle(optimum) or Message(
                "none of those tried gets to a minimum"
            )
            notes.append(
                Message("The suggested settings did best in the trials, but {why}.", why=why)
            )
        return notes

    def _falls_short(self, paths: Sequence[Trajectory], optimum: Optimum) -> bool:
        """The trials may have read a sample, or run for other steps, so the paths have a say."""
        if self.suggestion is None or self.suggestion.arrives:
            return False
        return all(
            path.finished and not has_converged(self.objective, path.weights, optimum)
            for path in paths
        )


def tuned(
    objective: Objective,
    adjustments: Adjustments,
    asked: Asked,
    *,
    live: bool,
    last: Tuning | None = None,
) -> Tuning:
    """Find the rate and the steps that are left open. `last` is of the same objective."""
    given = _for_the_window(asked, objective) if live else asked.descent
    size = given.batch_size or suggest_batch_size(objective.terms)
    template = replace(adjustments.of_descent(given), eta=None, steps=None, batch_size=size)
    is_open, stand_in = not (given.eta and given.steps), objective.stand_in
    if (
        last
        and (last.suggestion or not is_open)
        and replace(template, start=last.template.start) == last.template
    ):
        return last
    suggestion = suggest(stand_in, template, given.eta, given.steps) if is_open else None
    return Tuning(objective, adjustments, template, suggestion, natural_rate(stand_in, template))


def tuned_fit(fitted: Callable[[Adjustments], Fit], asked: Asked, *, live: bool) -> Tuning:
    """Adjustments are added one by one, until GD gets to the optimum."""

    def attempt(fit: Fit, adjustments: Adjustments) -> Tuning:
        return tuned(fit, adjustments, asked, live=live)

    if asked.is_steered:
        return attempt(fitted(asked.adjustments), asked.adjustments)
    adjustments = Adjustments(standardize=asked.model.penalty != "none")
    tried = [attempt(fit := fitted(adjustments), adjustments)]
    adjustments = Adjustments(standardize=fit.standardized and adjustments.standardize)
    if _falls_short(tried) and asked.model.standardize is None and fit.may_standardize:
        adjustments = Adjustments(standardize=True)
        tried.append(attempt(fit := fitted(adjustments), adjustments))
    if _falls_short(tried) and fit.convex and fit.stand_in.optimum.exists and not fit.quadratic:
        starts = [None, *filter(None, [_near_the_target(fit)])]
        for decay in (None, 30.0) if asked.descent.schedule is None else (None,):
            for start in starts:
                if (start or decay) and _falls_short(tried):
                    tried.append(attempt(fit, replace(adjustments, start=start, decay_steps=decay)))
    if _falls_short(tried):
        tried = [one for one in tried if not (one.adjustments.start or one.adjustments.decay_steps)]
    return min(tried, key=lambda one: one.suggestion.rank if one.suggestion else ())


def _for_the_window(asked: Asked, objective: Objective) -> DescentSettings:
    """Trials heed few of the settings there, so that the others keep still while one is dragged."""
    own = asked.descent
    given = DescentSettings(
        start=None if objective.convex else own.start, rule=own.rule, schedule=own.schedule
    )
    if own.eta and own.steps:
        return replace(given, eta=own.eta, steps=own.steps)
    # The runs race an imported path, so they are tuned to its length.
    return replace(given, steps=max((one.steps for one in asked.race.imported), default=None))


def _falls_short(tried: list[Tuning]) -> bool:
    suggestion = tried[-1].suggestion
    return suggestion is not None and not suggestion.succeeds


def _near_the_target(fit: Fit) -> tuple[float, ...] | None:
    """A round intercept, a spread or two below the output that predicts the target's median."""
    if fit.target.has_classes or not fit.intercept:
        return None
    low, middle, high = fit.target.outputs_for(
        np.quantile(fit.examples.y, [0.25, 0.5, 0.75])
    ).tolist()
    if not 0 < 4 * (spread := high - low) < abs(middle):
        return None
    return (round(middle - spread, -math.floor(math.log10(spread))), *[0.0] * (fit.k - 1))
