"""One clock for several runs: it counts their steps, or the examples they have read."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Indices
from gdviz.core.solvers.trajectory import Trajectory


@dataclass(frozen=True)
class Timeline:
    length: int = 0
    clock: str = "steps"
    """Unless it counts steps, a position is a number of examples."""

    @staticmethod
    def of(paths: Iterable[Trajectory]) -> "Timeline":
        return Timeline(max((path.planned_steps for path in paths), default=0))

    def step_at(self, path: Trajectory, position: int) -> int:
        step = position if self.clock == "steps" else path.steps_within(position)
        return min(step, path.planned_steps)

    def positions(self, path: Trajectory, steps: Indices) -> Indices:
        return steps if self.clock == "steps" else path.examples_read(steps)

    def position_of(self, path: Trajectory, step: int) -> int:
        return int(self.positions(path, np.array([step]))[0])
