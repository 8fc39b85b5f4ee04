"""An experiment with its paths: what all the views show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.descent import Path, descend, grow, share_done
from gdviz.core.objective import Objective, Optimum
from gdviz.core.problem import Problem
from gdviz.core.states import State, judge
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.labels import Entry
from gdviz.experiment.view import Frame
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
    home_frames: dict[tuple[int, int], Frame] = field(default_factory=dict)

    @property
    def best(self) -> Optimum | None:
        """The optimum, if it is known and exists."""
        return self.optimum if self.optimum and self.optimum.exists else None

    @property
    def starts(self) -> Array:
        """The panel's, and those of the kept runs."""
        return np.array([self.start, *(path.weights[0] for path in self.paths)])

    @property
    def problem(self) -> Objective:
        return self.experiment.problem

    @cached_property
    def start(self) -> Array:
        return self.problem.vector(self.experiment.settings.start)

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
    start = problem.vector(experiment.settings.start)
    if isinstance(pilot, Problem):
        aim, reach = (
            pilot.optimum,
            last.reach if last else root_mean_square(pilot.examples.compact.X),
        )
    else:
        aim, reach = _landing(experiment, start), np.ones(problem.k)
    return Race(experiment, paths, aim, optimum, problem.risk(start), reach)


def finish_race(race: Race) -> Race:
    """With every step, every risk and the exact optimum."""
    while not grow(race.paths, 0.05):
        checkpoint(share_done(race.paths))
    return replace(race, optimum=race.problem.optimum)


def _landing(experiment: Experiment, start: Array) -> Optimum:
    """For a typed function: its known minimum, or else where a gentle descent gets to nearby."""
    stage = experiment.stage
    if stage.problem.optimum.exists:
        return stage.problem.optimum
    if not np.isfinite(stage.problem.risk(start)):  # Look where log and sqrt have values.
        return replace(stage.problem.optimum, weights=np.abs(start) / 2 + 1)
    eta = stage.suggestion.eta if stage.suggestion else stage.natural_rate / 10
    end = descend(stage.problem, replace(stage.like, eta=eta, steps=2_000, start=tuple(start)))
    nearby = np.abs(end.weights[-1] - start).max() < 1_000 * (1 + np.abs(start).max())
    settled = nearby and judge(end, end.steps) is not State.DIVERGED
    return replace(stage.problem.optimum, weights=end.weights[-1] if settled else start)
