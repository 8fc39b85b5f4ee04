"""One clock for several runs: it counts their steps, or the examples they have read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Indices
from gdviz.core.batches import examples_read, steps_within
from gdviz.core.run import Run


@dataclass(frozen=True)
class Timeline:
    runs: Sequence[Run]
    m: int
    budget: int | None = None
    """The examples that each run may read. Without one, a position is a step."""

    @property
    def length(self) -> int:
        return self.budget or max((run.steps for run in self.runs), default=0)

    def step_at(self, run: Run, position: int) -> int:
        return min(steps_within(run, self.m, position) if self.budget else position, run.steps)

    def positions(self, run: Run, steps: Indices) -> Indices:
        return examples_read(run, self.m, steps) if self.budget else steps

    def position_of(self, run: Run, step: int) -> int:
        return int(self.positions(run, np.array([step]))[0])
