"""Settings and a table become a problem and its runs."""

from dataclasses import dataclass, replace

import numpy as np

from gdviz.core.batches import steps_within
from gdviz.core.descent import require_room
from gdviz.core.formula.function import Function
from gdviz.core.objective import Objective
from gdviz.core.problem import Problem
from gdviz.core.run import MAX_STEPS, METHODS, Run
from gdviz.core.timeline import Timeline
from gdviz.experiment.columns import Selection
from gdviz.experiment.labels import Entry, labelled
from gdviz.experiment.settings import KeptRun, Settings
from gdviz.experiment.stage import Stage, build_stage, restage, stage_key
from gdviz.experiment.suggest import suggest_batch_size
from gdviz.tables.table import Table
from gdviz.text import Refusal

# What stands in for the table when a typed function is minimized.
NO_TABLE = Table("", (), np.empty(0, np.int64))


@dataclass(frozen=True, eq=False)
class Experiment:
    asked: Settings
    settings: Settings
    """With nothing left open."""
    stage: Stage
    everyone: tuple[Entry, ...]
    """The panel's runs, then the kept ones, hidden or not."""

    @property
    def problem(self) -> Objective:
        return self.stage.problem

    @property
    def data(self) -> Problem:
        """The problem, for what makes sense only with data."""
        if not isinstance(self.problem, Problem):
            raise _needs_data()
        return self.problem

    @property
    def selection(self) -> Selection:
        if self.stage.selection is None:
            raise _needs_data()
        return self.stage.selection

    @property
    def title(self) -> str:
        selection = self.stage.selection
        return selection.table.name if selection else f"f = {self.problem.target}"

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.everyone if not entry.hidden)

    @property
    def runs(self) -> tuple[Run, ...]:
        return tuple(entry.run for entry in self.entries)

    @property
    def timeline(self) -> Timeline:
        budget = None if self.settings.clock == "steps" else self.settings.budget
        return Timeline(self.runs, self.problem.m, budget)

    @property
    def standardized_by_gdviz(self) -> bool:
        return self.problem.standardized and self.asked.standardize is None


def prepare(table: Table, asked: Settings, *, all_features: bool = False) -> Experiment:
    """Choose what is left open so that it suits what was given."""
    asked.check()
    return _assemble(asked, build_stage(table, asked, asked, all_features=all_features))


def prepare_live(table: Table, asked: Settings, last: Stage | None = None) -> Experiment:
    """As `prepare`, but the suggestions depend only on the problem and the update rule.

    While one control is dragged the others then keep still, and the last stage can serve again.
    """
    asked.check()
    given = Settings(rule=asked.rule, schedule=asked.schedule)
    if asked.function is not None:
        given = replace(given, start=asked.start)
    if asked.eta and asked.steps:
        given = replace(given, eta=asked.eta, steps=asked.steps)
    if last is not None and last.key == stage_key(table, asked):
        return _assemble(asked, restage(last, given))
    return _assemble(asked, build_stage(table, asked, given, all_features=False))


def _needs_data() -> Refusal:
    return Refusal("This needs data, and a typed function has none.")


def _assemble(asked: Settings, stage: Stage) -> Experiment:
    settings, problem = _settled(asked, stage), stage.problem
    live = [
        KeptRun(settings.run(method), list(METHODS).index(method)) for method in settings.methods
    ]
    runs = [replace(one, run=_fitted(one.run, settings, problem)) for one in (*live, *asked.kept)]
    require_room(sum(one.run.steps for one in runs if not one.hidden), problem.k)
    return Experiment(asked, settings, stage, labelled(runs, len(live)))


def _settled(asked: Settings, stage: Stage) -> Settings:
    problem, suggestion = stage.problem, stage.suggestion
    constants = {constant.name: constant.default or 0.0 for constant in asked.adjustable}
    if isinstance(problem, Problem) and problem.loss.constant:
        constants[problem.loss.constant.name] = problem.examples.constant
    steps = asked.steps or (suggestion.steps if suggestion else 1)
    settings = replace(
        asked,
        standardize=problem.standardized,
        eta=asked.eta or (suggestion.eta if suggestion else None),
        steps=steps,
        batch_size=min(asked.batch_size or suggest_batch_size(problem.m), problem.m),
        constants=tuple(sorted((constants | dict(asked.constants)).items())),
        budget=asked.budget or min(max(3 * problem.m, 10 * steps * (problem.m < steps)), MAX_STEPS),
    )
    if isinstance(problem, Function):
        return replace(settings, methods=("gd",) * ("gd" in asked.methods), clock="steps")
    return replace(settings, target=problem.target, features=problem.features)


def _fitted(run: Run, settings: Settings, problem: Objective) -> Run:
    """Within the budget, if there is one. A kept run's start lapses with other weights."""
    if run.start is not None and run.start != settings.start and len(run.start) != problem.k:
        run = replace(run, start=None)
    if settings.clock != "steps" and settings.budget:
        run = replace(run, steps=steps_within(run, problem.m, settings.budget))
    return run
