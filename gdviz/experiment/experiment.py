"""Settings and a table become a problem and its runs."""

from dataclasses import dataclass, replace

from gdviz.core.descent import require_room
from gdviz.core.problem import Problem
from gdviz.core.run import METHODS, Run
from gdviz.core.timeline import Timeline
from gdviz.experiment.columns import Selection, select
from gdviz.experiment.settings import Settings
from gdviz.experiment.suggest import SAFE_MISS, Suggestion, pilot_of, suggest, suggest_batch_size
from gdviz.tables.table import Table
from gdviz.text import tr


@dataclass(frozen=True, eq=False)
class Stage:
    """The slow part of an experiment, which outlasts changes of η, T, |B|, start and seed."""

    key: object
    selection: Selection
    problem: Problem
    pilot: Problem
    """The problem itself, or a sample of it whose optimum serves until the exact one is known."""
    suggestion: Suggestion | None

    @property
    def miss(self) -> float:
        return self.suggestion.miss if self.suggestion else 0.0


@dataclass(frozen=True)
class Entry:
    """A run as the user knows it."""

    run: Run
    look: int
    """Which colour and marker it has. Each method keeps its own."""

    @property
    def label(self) -> str:
        name = str(METHODS[self.run.method])
        if self.run.method == "minibatch":
            return tr("{name}, |B| = {size}", name=name, size=self.run.batch_size)
        return name


@dataclass(frozen=True, eq=False)
class Experiment:
    asked: Settings
    settings: Settings
    """With nothing left open."""
    stage: Stage
    entries: tuple[Entry, ...]

    @property
    def problem(self) -> Problem:
        return self.stage.problem

    @property
    def selection(self) -> Selection:
        return self.stage.selection

    @property
    def runs(self) -> tuple[Run, ...]:
        return tuple(entry.run for entry in self.entries)

    @property
    def timeline(self) -> Timeline:
        return Timeline(self.runs, self.problem.m)

    @property
    def standardized_by_gdviz(self) -> bool:
        return self.problem.standardized and self.asked.standardize is None


def prepare(table: Table, asked: Settings, *, all_features: bool = False) -> Experiment:
    """Choose what is left open so that it suits what was given."""
    asked.check()
    return _assemble(asked, _stage(table, asked, asked, all_features))


def prepare_live(table: Table, asked: Settings, last: Stage | None = None) -> Experiment:
    """As `prepare`, but the suggestions depend on the problem alone.

    While one control is dragged the others then keep still, and the last stage can serve again.
    """
    asked.check()
    if last is not None and last.key == _key(table, asked):
        return _assemble(asked, last)
    return _assemble(asked, _stage(table, asked, Settings(), all_features=False))


def _key(table: Table, asked: Settings) -> object:
    return (table, asked.target, asked.features, asked.loss, asked.intercept, asked.scaling)


def _stage(table: Table, asked: Settings, given: Settings, all_features: bool) -> Stage:
    selection = select(table, asked, all_features=all_features)
    size = given.batch_size or suggest_batch_size(len(selection.rows))
    like = replace(given, batch_size=size).run("gd")
    inputs, outputs = selection.inputs(), selection.outputs()

    def attempt(standardize: bool) -> Stage:
        problem = Problem(
            inputs,
            outputs,
            asked.loss,
            intercept=asked.intercept,
            standardize=standardize,
            features=[column.name for column in selection.features],
            target=selection.target.name,
        )
        pilot = pilot_of(problem)
        open_ended = not (given.eta and given.steps)
        suggestion = suggest(pilot, like, given.eta, given.steps) if open_ended else None
        return Stage(_key(table, asked), selection, problem, pilot, suggestion)

    stage = attempt(bool(asked.scaling))
    all_vary = bool(inputs.size and (inputs.min(axis=0) < inputs.max(axis=0)).all())
    if asked.scaling is None and stage.miss > SAFE_MISS and all_vary:
        return min(stage, attempt(True), key=lambda tried: tried.miss)
    return stage


def _assemble(asked: Settings, stage: Stage) -> Experiment:
    problem, suggestion = stage.problem, stage.suggestion
    settings = replace(
        asked,
        target=problem.target,
        features=problem.features,
        standardize=problem.standardized,
        eta=suggestion.eta if suggestion and asked.eta is None else asked.eta,
        steps=suggestion.steps if suggestion and asked.steps is None else asked.steps,
        batch_size=min(asked.batch_size or suggest_batch_size(problem.m), problem.m),
    )
    entries = tuple(
        Entry(settings.run(method), list(METHODS).index(method)) for method in asked.methods
    )
    require_room(sum(entry.run.steps for entry in entries), problem.k)
    return Experiment(asked, settings, stage, entries)
