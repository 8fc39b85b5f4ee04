"""The slow part of an experiment, which outlasts changes of η, T, |B|, start and seed."""

from dataclasses import dataclass, replace

from gdviz.core.formula.function import Function
from gdviz.core.objective import Objective
from gdviz.core.problem import Problem
from gdviz.core.run import Run
from gdviz.experiment.columns import Selection, select
from gdviz.experiment.settings import Settings
from gdviz.experiment.suggest import (
    SAFE_MISS,
    Suggestion,
    natural_rate,
    pilot_of,
    suggest,
    suggest_batch_size,
)
from gdviz.tables.table import Table


@dataclass(frozen=True, eq=False)
class Stage:
    key: object
    """Settings with the same key make the same problem."""
    selection: Selection | None
    problem: Objective
    pilot: Objective
    """The problem itself, or a sample of it whose optimum serves until the exact one is known."""
    like: Run
    """What the trial runs were like."""
    suggestion: Suggestion | None
    natural_rate: float
    class_names: tuple[str, str]
    """The negative class and the positive, under a loss that has them."""

    @property
    def miss(self) -> float:
        return self.suggestion.miss if self.suggestion else 0.0

    @property
    def rate_limits(self) -> tuple[float, float] | None:
        """The problem's, if they hold for the rule and the schedule in use."""
        return self.problem.rate_limits if self.like.is_plain else None

    @property
    def rate_range(self) -> tuple[float, float]:
        """From far too slow to diverging."""
        limits = self.rate_limits
        high = 3 * limits[0] if limits else 300 * self.natural_rate
        return max(self.natural_rate / 1_000, 1e-307), min(high, 1e307)


def stage_key(table: Table, asked: Settings) -> object:
    data = (table, asked.target, asked.features, asked.moved, asked.intercept, asked.scaling)
    return (*data, asked.loss, asked.loss_constant, asked.function)


def build_stage(table: Table, asked: Settings, given: Settings, *, all_features: bool) -> Stage:
    """The problem comes from `asked`, and the suggestion suits the descent in `given`."""
    key = stage_key(table, asked)
    if asked.function is not None:
        function = Function(asked.function)
        return _staged(key, None, function, function, given)
    selection = select(table, asked, all_features=all_features)
    inputs, outputs = selection.inputs(), selection.outputs()

    def attempt(standardize: bool) -> Stage:
        problem = Problem(
            inputs,
            outputs,
            asked.loss,
            intercept=asked.intercept,
            standardize=standardize,
            constant=asked.loss_constant,
            features=[column.name for column in selection.features],
            target=selection.target.name,
        )
        return _staged(key, selection, problem, pilot_of(problem), given)

    if asked.scaling is not None:
        return attempt(asked.scaling)
    stage = attempt(False)
    all_vary = bool(inputs.size and (inputs.min(axis=0) < inputs.max(axis=0)).all())
    if stage.miss > SAFE_MISS and all_vary:
        return min(stage, attempt(True), key=lambda tried: tried.miss)
    return stage


def restage(stage: Stage, given: Settings) -> Stage:
    """The same problem, with a suggestion that suits `given`."""
    has_suggestion = stage.suggestion or (given.eta and given.steps)
    like, start = _like(stage.problem, given), stage.like.start
    if has_suggestion and replace(like, start=start) == stage.like:
        return stage
    return _staged(stage.key, stage.selection, stage.problem, stage.pilot, given)


def _like(problem: Objective, given: Settings) -> Run:
    size = given.batch_size or suggest_batch_size(problem.m)
    return replace(given, eta=None, steps=None, batch_size=size).run("gd")


def _staged(
    key: object, selection: Selection | None, problem: Objective, pilot: Objective, given: Settings
) -> Stage:
    like = _like(problem, given)
    open_ended = not (given.eta and given.steps)
    suggestion = suggest(pilot, like, given.eta, given.steps) if open_ended else None
    classifies = isinstance(problem, Problem) and problem.loss.classifies
    names = selection.class_names() if selection and classifies else ("", "")
    return Stage(key, selection, problem, pilot, like, suggestion, natural_rate(pilot, like), names)
