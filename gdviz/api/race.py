"""The settings that race the caller's runs and paths on a problem."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from gdviz.core.arguments import require
from gdviz.core.declaring import declared
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.function import Function
from gdviz.core.objectives.objective import Objective, require_objective
from gdviz.core.solvers.run import METHODS, DescentSettings, Run
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.paths.checking import with_imported
from gdviz.experiment.settings.parts import ColumnSettings, RaceEntry
from gdviz.experiment.settings.whole import Asked
from gdviz.formats.paths import path_of

Runs = Run | Iterable[Run] | Mapping[str, Run] | None


def settings_of(problem: Objective, runs: Runs, paths: object) -> Asked:
    require_objective(problem)
    if isinstance(problem, Fit):
        asked = Asked(ColumnSettings(problem.target.name, problem.features), problem.settings)
    else:
        assert isinstance(problem, Function)
        asked = Asked.of(
            function=problem.text, start=problem.preset.start if problem.preset else None
        )
    if runs is not None:
        asked = _with_runs(asked, _named(runs))
    given = paths if isinstance(paths, Mapping) else {} if paths is None else {"My path": paths}
    asked = with_imported(asked, [path_of(str(name), one) for name, one in given.items()])
    require(
        bool(asked.race.methods or asked.race.kept or given),
        "With no paths, runs",
        "one gdviz.Run or more",
        runs,
    )
    return asked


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


def _with_runs(asked: Asked, runs: list[tuple[str, Run]]) -> Asked:
    """The panel takes the first one's settings. Those that differ in more than method are kept."""
    if not runs:
        return asked.having(methods=())
    first, methods, kept = runs[0][1], list[str](), list[RaceEntry]()
    size = next((run.batch_size for _, run in runs if run.method == "minibatch"), None)
    shared = replace(first, method="gd", batch_size=1)
    for name, run in runs:
        run.require_method(run.method)
        if asked.model.function is not None:
            run.require_method_without_data(run.method)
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
    shared_values: dict[str, Any] = {
        name: getattr(first, name) for name in declared(DescentSettings)
    }
    descent: DescentSettings = replace(DescentSettings(**shared_values), batch_size=size)
    return replace(asked, descent=descent).having(methods=tuple(methods), kept=tuple(kept))
