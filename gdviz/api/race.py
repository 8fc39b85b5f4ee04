"""A problem, runs and paths as an experiment, which can be drawn and saved like any other."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from gdviz.api.arrays import NAME
from gdviz.core.arguments import require
from gdviz.core.arrays import Array
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.function import Function
from gdviz.core.objectives.objective import Objective, require_objective
from gdviz.core.solvers.run import METHODS, Run
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.experiment import Experiment, prepare
from gdviz.experiment.paths.checking import with_imported
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import RaceEntry, Settings
from gdviz.formats.paths import path_of
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal

Runs = Run | Iterable[Run] | Mapping[str, Run] | None


def experiment_of(request: Request) -> Experiment:
    experiment = prepare(request, all_features=True)
    assert isinstance(experiment, Experiment)  # Only a file's cells raise questions.
    return experiment


def request_of(problem: Objective, runs: Runs, paths: object) -> Request:
    require_objective(problem)
    request = _request(problem)
    asked = request.settings if runs is None else _with_runs(request.settings, _named(runs))
    given = paths if isinstance(paths, Mapping) else {} if paths is None else {"My path": paths}
    asked = with_imported(asked, [path_of(str(name), one) for name, one in given.items()])
    require(
        bool(asked.methods or asked.kept or given),
        "With no paths, runs",
        "one gdviz.Run or more",
        runs,
    )
    return replace(request, settings=asked)


def _request(problem: Objective) -> Request:
    if isinstance(problem, Function):
        start = problem.preset.start if problem.preset else None
        return Request(None, Settings(function=problem.text, start=start))
    assert isinstance(problem, Fit)
    data, recipe = problem.data, problem.recipe

    def spread(values: Array) -> Array:
        """The rows that were left out keep their places, so that the others keep their numbers."""
        column = np.full(len(values) + data.skipped, np.nan)
        column[data.row_numbers - 1] = values
        return column

    columns = [
        Column(name, spread(values), not (texts or epoch), categories=texts, epoch=epoch)
        for (name, texts, epoch), values in zip(
            ((one.name, one.categories, one.epoch) for one in data.variables),
            data.inputs.T,
            strict=True,
        )
    ]
    classes = data.classes or ()
    columns.append(Column(data.target, spread(data.outputs), not classes, categories=classes))
    settings = Settings(
        target=data.target,
        features=problem.features,
        loss=recipe.loss,
        intercept=recipe.intercept,
        standardize=recipe.standardize,
        degree=recipe.degree,
        centre=recipe.centre,
        penalty=recipe.penalty,
        validation=recipe.validation,
        split=recipe.split,
        model=recipe.model,
        constants=tuple(sorted((one.name, value) for one, value in problem.constants)),
    )
    lines = np.arange(len(data.outputs) + data.skipped) + 1
    return Request(Table(NAME, tuple(columns), lines), settings)


def _named(runs: object) -> list[tuple[str, Run]]:
    """The result of `descend` stands for its run."""
    pairs = (
        runs.items()
        if isinstance(runs, Mapping)
        else (("", one) for one in (runs if isinstance(runs, Iterable) else [runs]))
    )
    named = [(str(name), one.run if isinstance(one, Trajectory) else one) for name, one in pairs]
    checked = [(name, one) for name, one in named if isinstance(one, Run)]
    require(len(checked) == len(named), "runs", "gdviz.Run values (weights go in paths)", runs)
    return checked


def _with_runs(asked: Settings, runs: list[tuple[str, Run]]) -> Settings:
    """The panel takes the first one's settings. Those that differ in more than method are kept."""
    if not runs:
        return replace(asked, methods=())
    first, methods, kept = runs[0][1], list[str](), list[RaceEntry]()
    size = next((run.batch_size for _, run in runs if run.method == "minibatch"), None)
    shared = replace(first, method="gd", batch_size=1)
    for name, run in runs:
        run.require_gd()
        if asked.function is not None and run.method != "gd":
            raise Refusal("A typed function has no examples to sample, so only GD applies.")
        alike = replace(run, method="gd", batch_size=1) == shared
        if (
            alike
            and not name
            and run.method not in methods
            and (run.method != "minibatch" or run.batch_size == size)
        ):
            methods.append(run.method)
        else:
            kept.append(RaceEntry(run, len(METHODS) + len(kept), name))
    return replace(
        asked,
        methods=tuple(methods),
        kept=tuple(kept),
        eta=first.eta,
        steps=first.steps,
        batch_size=size,
        seed=first.seed,
        sampling=first.sampling,
        start=first.start,
        rule=first.rule,
        schedule=first.schedule,
        constants=tuple(sorted(asked.constants + first.constants)),
    )
