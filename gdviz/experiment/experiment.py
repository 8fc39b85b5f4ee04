"""A request becomes an objective, its settings and its trajectories."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gdviz.analysis.suggest import suggest_batch_size
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.function import Function
from gdviz.core.objectives.objective import Objective, Optimum
from gdviz.core.solvers.batches import steps_within
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.run import MAX_STEPS, METHODS, Run
from gdviz.core.solvers.solver import Solver, require_room
from gdviz.core.solvers.timeline import Timeline
from gdviz.core.solvers.trajectory import Trajectory, grow
from gdviz.experiment.columns.modelling import data_of, query_rows, select_columns
from gdviz.experiment.columns.selection import Selection
from gdviz.experiment.labels import labelled
from gdviz.experiment.paths.checking import checks_of, needs_every_feature, paths_of
from gdviz.experiment.request import Request
from gdviz.experiment.result import Result
from gdviz.experiment.settings.outdating import same_data, same_objective
from gdviz.experiment.settings.whole import NO_ADJUSTMENTS, RaceEntry, Resolved, Settings
from gdviz.experiment.tuning import Tuning, tuned, tuned_fit
from gdviz.tables.options import Question
from gdviz.text import Message

# Enough for an everyday race to arrive whole, short enough to feel immediate.
_HEAD_START_SECONDS = 0.03


@dataclass(frozen=True, eq=False)
class Experiment:
    request: Request
    settings: Resolved
    selection: Selection | None
    tuning: Tuning
    result: Result
    kept_labels: tuple[str, ...]
    """Of the hidden runs too."""

    def notes(self, ends: Sequence[Trajectory], optimum: Optimum) -> list[Message]:
        """On the model and the settings. The selection has those on the columns."""
        data, asked = self.result.fit, self.request.settings
        return [*(data.notes if data else ()), *self.tuning.notes(asked, ends, optimum)]

    @property
    def objective(self) -> Objective:
        return self.result.objective


def prepare(request: Request, *, all_features: bool = False) -> Experiment | Question:
    """Choose what is left open so that it suits what was given."""
    request.settings.check()
    return _build(request, request.settings, all_features=all_features)


def prepare_live(request: Request, last: Experiment | None = None) -> Experiment | Question:
    """As `prepare`, but the suggestions depend only on the objective and the update rule.

    While one control is dragged the others then keep still, and the last objective serves again.
    """
    asked = request.settings
    asked.check()
    given = Settings(rule=asked.rule, schedule=asked.schedule)
    if request.table is None or asked.model:
        given = replace(given, start=asked.start)
    if asked.imported:  # The runs race the path, so they are tuned to its length.
        given = replace(given, steps=max(one.steps for one in asked.imported))
    if asked.eta and asked.steps:
        given = replace(given, eta=asked.eta, steps=asked.steps)
    if last is None or not same_objective(last.request, request):
        if last and last.result.fit and same_data(last.request, request):
            return _assemble(request, last.selection, tuned_fit(last.result.fit.data, asked, given))
        return _build(request, given, all_features=False)
    tuning = tuned(last.objective, last.tuning.adjustments, given, last.tuning)
    return _assemble(request, last.selection, tuning, last.result)


def for_window(request: Request, kept: tuple[RaceEntry, ...]) -> Request:
    """Fresh data, with these kept runs. Given options settle the rest, as in `gdviz run`."""
    if request.view is not None:
        return request
    asked = request.settings
    if (asked.eta or asked.steps or asked.start) and isinstance(
        ran := prepare(request), Experiment
    ):
        asked = replace(
            asked, eta=ran.settings.eta, steps=ran.settings.steps, held=ran.tuning.adjustments
        )
    return replace(request, settings=replace(asked, kept=kept if asked.function is None else ()))


def _build(request: Request, given: Settings, *, all_features: bool) -> Experiment | Question:
    asked = request.settings
    if request.question:
        return request.question
    if request.table is None or asked.function is not None:
        return _assemble(
            request, None, tuned(Function(asked.function or ""), NO_ADJUSTMENTS, given)
        )
    all_features = all_features or needs_every_feature(asked)
    selection, named = select_columns(request.table, asked, all_features=all_features)
    if selection.question:
        return selection.question
    return _assemble(request, selection, tuned_fit(data_of(selection, named), asked, given))


def _assemble(
    request: Request, selection: Selection | None, tuning: Tuning, last: Result | None = None
) -> Experiment:
    objective, settings = (
        tuning.objective,
        _resolved(request.settings.adjusted(tuning.adjustments), tuning),
    )
    live = [RaceEntry(settings.run(name), list(METHODS).index(name)) for name in settings.methods]
    runs = [
        replace(one, run=_fitted(one.run, settings, objective)) for one in (*live, *settings.kept)
    ]
    require_room(sum(one.run.steps for one in runs if not one.hidden), objective.k)
    labels, known = (
        labelled(runs, len(live), settings.clock == "steps"),
        {p.run: p.solver for p in last.paths} if last else {},
    )

    def solver(run: Run) -> Solver:
        return known.get(run) or solver_for(objective, run)

    paths = [
        replace(
            solver(one.run).trajectory(),
            label=label,
            colour=one.colour,
            kept_as=one.name if place >= len(live) else None,
        )
        for place, (one, label) in enumerate(zip(runs, labels, strict=True))
        if not one.hidden
    ]
    checks = tuple(checks_of(objective, settings, last.checks if last else ()))
    paths += [path for check in checks for path in paths_of(check, solver)]
    start, counts_steps = objective.vector(settings.start), settings.clock == "steps"
    result = Result(
        objective,
        grow(paths, _HEAD_START_SECONDS),
        Timeline.of(paths) if counts_steps else Timeline(settings.budget, settings.clock),
        start,
        objective.risk(start),
        tuning.destination(start),
        objective.optimum if objective.stand_in is objective else last.optimum if last else None,
        settings.run("gd"),
        tuning.rate_range,
        bool(settings.moved),
        checks=checks,
    )
    if result.fit:
        queries = query_rows(result.fit.data.variables, settings.queries)
        result = replace(
            result, queries=queries, query_texts=tuple(map(", ".join, settings.queries))
        )
    result = result.framed(last)
    return Experiment(request, settings, selection, tuning, result, tuple(labels[len(live) :]))


def _resolved(asked: Settings, tuning: Tuning) -> Resolved:
    objective, suggestion, m = tuning.objective, tuning.suggestion, tuning.objective.terms
    constants = {constant.name: constant.default or 0.0 for constant in asked.adjustable}
    constants |= {constant.name: value for constant, value in objective.constants}
    steps = asked.steps or (suggestion.steps if suggestion else 1)
    settings = replace(
        Resolved(**vars(asked)),
        standardize=objective.standardized,
        eta=asked.eta or (suggestion.eta if suggestion else 1.0),
        steps=steps,
        schedule=asked.schedule or "constant",
        batch_size=min(asked.batch_size or suggest_batch_size(m), m),
        constants=tuple(sorted((constants | dict(asked.constants)).items())),
        budget=asked.budget or min(max(3 * m, 10 * steps * (m < steps)), MAX_STEPS),
    )
    if tuning.like.is_for_gd_alone:
        settings = replace(settings, methods=("gd",))
    if not isinstance(objective, Fit):
        return replace(settings, methods=("gd",) * ("gd" in asked.methods), clock="steps")
    return replace(settings, target=objective.target, features=objective.features)


def _fitted(run: Run, settings: Resolved, objective: Objective) -> Run:
    """Within the budget, if there is one. A kept run's start lapses with other weights."""
    if run.start is not None and run.start != settings.start and len(run.start) != objective.k:
        run = replace(run, start=None)
    if settings.clock != "steps":
        run = replace(run, steps=steps_within(run, objective.terms, settings.budget))
    return run
