"""An experiment with its paths: what all the views show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.descent import Path, grow, share_done
from gdviz.core.optimum import Optimum
from gdviz.core.problem import Problem
from gdviz.experiment.experiment import Entry, Experiment
from gdviz.progress import checkpoint

# Enough for an everyday race to arrive whole, short enough to feel immediate.
_HEAD_START_SECONDS = 0.03


@dataclass(frozen=True)
class Runner:
    entry: Entry
    path: Path
    t: int
    """The step that is shown."""


@dataclass(frozen=True, eq=False)
class Race:
    experiment: Experiment
    paths: tuple[Path, ...]
    aim: Optimum
    """The optimum, or on large data an estimate that frames the plots and is never drawn."""
    optimum: Optimum | None
    """None until the exact one is known."""
    start_risk: float
    reach: Array
    """How much each weight moves the predictions, for each unit of its own."""

    @property
    def problem(self) -> Problem:
        return self.experiment.problem

    @cached_property
    def start(self) -> Array:
        return _start(self.experiment)

    def steps_at(self, position: int) -> list[int]:
        timeline = self.experiment.timeline
        return [timeline.step_at(path.run, position) for path in self.paths]

    def runners(self, steps: Sequence[int]) -> list[Runner]:
        """Each run at its step, or as near to it as has been computed."""
        rows = zip(self.experiment.entries, self.paths, steps, strict=True)
        return [Runner(entry, path, min(t, path.steps)) for entry, path, t in rows]


def start_race(experiment: Experiment, last: Race | None = None) -> Race:
    """The paths are begun, and those of the last race serve again where nothing changed."""
    problem, pilot = experiment.problem, experiment.stage.pilot
    if last is not None and last.problem is not problem:
        last = None
    known = {path.run: path for path in last.paths} if last else {}
    paths = tuple(known.get(run) or Path(problem, run) for run in experiment.runs)
    grow(paths, _HEAD_START_SECONDS)
    optimum = pilot.optimum if pilot is problem else last.optimum if last else None
    reach = last.reach if last else root_mean_square(pilot.examples.compact.X)
    start_risk = problem.risk(_start(experiment))
    return Race(experiment, paths, pilot.optimum, optimum, start_risk, reach)


def finish_race(race: Race) -> Race:
    """With every step, every risk and the exact optimum."""
    while not grow(race.paths, 0.05):
        checkpoint(share_done(race.paths))
    return replace(race, optimum=race.problem.optimum)


def _start(experiment: Experiment) -> Array:
    problem, start = experiment.problem, experiment.settings.start
    return np.zeros(problem.k) if start is None else problem.vector(start)
