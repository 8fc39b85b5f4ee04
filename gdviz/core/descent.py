"""A run's path, computed a chunk at a time."""

import threading
import time
from collections.abc import Sequence

import numpy as np

from gdviz.core.arrays import WORK_PER_CHUNK, Array, Indices
from gdviz.core.batches import batches, whole_batches
from gdviz.core.problem import Problem
from gdviz.core.run import Run
from gdviz.progress import checkpoint
from gdviz.text import Refusal

MAX_STORED_NUMBERS = 100_000_000
# Keeps a chunk's batches and rates in the processor's cache.
_MOST_STEPS_PER_CHUNK = 32_768


def require_room(steps: int, k: int) -> None:
    if steps * (k + 1) > MAX_STORED_NUMBERS:
        raise Refusal(
            "{steps:,} steps of {k:,} weights would take more than 800 MB. "
            "Lower the steps T, or choose fewer features or runs.",
            steps=steps,
            k=k,
        )


class Path:
    """The weights after each step, and their risk. Both only grow, so any thread may read them."""

    def __init__(self, problem: Problem, run: Run) -> None:
        require_room(run.steps, problem.k)
        start = np.zeros(problem.k) if run.start is None else problem.vector(run.start)
        if np.any(np.abs(start) > problem.ceiling):
            raise Refusal("The start is so far out that its risk overflows.")
        self.problem, self.run = problem, run
        self.steps = 0
        """The updates made so far."""
        self.ended_early = False
        self.risk_range = (np.inf, -np.inf)
        """The least and greatest of `known_risk`."""
        self._weights = np.empty((run.steps + 1, problem.k))
        self._weights[0] = start
        self._risk = np.empty(run.steps + 1)
        self._risks_known = 0
        self._growing = threading.Lock()

    @property
    def weights(self) -> Array:
        """One row for the start and one for each step."""
        return self._weights[: self.steps + 1]

    @property
    def risk(self) -> Array:
        """The risk over all examples at each row of `weights`, computed when first read."""
        while self._risks_known <= self.steps:
            checkpoint()
            self.extend_risk()
        return self.known_risk

    @property
    def known_risk(self) -> Array:
        return self._risk[: self._risks_known]

    @property
    def finished(self) -> bool:
        return self.ended_early or self.steps == self.run.steps

    @property
    def complete(self) -> bool:
        """Every step is made, and its risk known."""
        return self.finished and self._risks_known > self.steps

    def risk_at(self, steps: Indices) -> Array:
        if steps.max() < self._risks_known:
            return self._risk[steps]
        return self.problem.risks(self._weights[steps])

    def extend(self, until: int | None = None) -> None:
        """Make the next chunk of steps."""
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.loop import take_steps

        problem, run = self.problem, self.run
        size = run.rows_per_step(problem.m)
        whole = size == problem.m
        examples = problem.examples.compact if whole else problem.examples
        rows = len(examples.y) if whole else size
        most = min(max(WORK_PER_CHUNK // (rows * problem.k), 1), _MOST_STEPS_PER_CHUNK)
        with self._growing:
            done = self.steps
            count = min(most, run.steps - done, (until or run.steps) - done)
            if self.ended_early or count <= 0:
                return
            made = take_steps(
                pointer(examples.loss.slope),
                examples.X,
                examples.y,
                examples.constant,
                *(
                    whole_batches(rows, count)
                    if whole
                    else batches(run, problem.m, done + 1, count)
                ),
                np.full(count, float(run.eta)),
                problem.ceiling,
                self._weights[done : done + count + 1],
            )
            self.steps += made
            self.ended_early = made < count

    def extend_to(self, step: int) -> None:
        while not self.finished and self.steps < step:
            checkpoint()
            self.extend(step)

    def extend_risk(self) -> None:
        """Evaluate the risk at the next chunk of steps."""
        most = max(WORK_PER_CHUNK // self.problem.examples.compact.X.size, 1)
        with self._growing:
            first, stop = self._risks_known, min(self._risks_known + most, self.steps + 1)
            if first < stop:
                risks = self._risk[first:stop] = self.problem.risks(self._weights[first:stop])
                least, greatest = self.risk_range
                self.risk_range = (min(least, risks.min()), max(greatest, risks.max()))
                self._risks_known = stop


def descend(problem: Problem, run: Run) -> Path:
    """The whole path of a run."""
    path = Path(problem, run)
    path.extend_to(run.steps)
    return path


def grow(paths: Sequence[Path], seconds: float) -> bool:
    """Extend the paths and their risks in turn for about this long. Return whether all are done."""
    deadline = time.monotonic() + seconds
    while unfinished := [path for path in paths if not path.complete]:
        if time.monotonic() > deadline:
            return False
        for path in unfinished:
            checkpoint()
            path.extend()
            path.extend_risk()
    return True


def share_done(paths: Sequence[Path]) -> float:
    return sum(len(path.known_risk) for path in paths) / sum(path.run.steps + 1 for path in paths)
