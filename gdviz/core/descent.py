"""A run's path, computed a chunk at a time."""

import threading
import time
from collections.abc import Sequence

import numpy as np

from gdviz.core.arrays import WORK_PER_CHUNK, Array, Indices
from gdviz.core.batches import batches, whole_batches
from gdviz.core.objective import Objective
from gdviz.core.rules import RULES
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

    def __init__(self, problem: Objective, run: Run, *, as_written: bool = False) -> None:
        """`as_written` has GD read every example, even where a few stand-in rows would do."""
        require_room(run.steps, problem.k)
        start = problem.vector(run.start)
        if np.any(np.abs(start) > problem.ceiling):
            raise Refusal("The start is so far out that its risk overflows.")
        self.problem, self.run = problem, run
        self.full_batch = run.rows_per_step(problem.m) == problem.m
        self.steps = 0
        """The updates made so far."""
        self.ended_early = False
        self.risk_range = (np.inf, -np.inf)
        """The least and greatest of `known_risk`."""
        self._weights = np.empty((run.steps + 1, problem.k))
        self._weights[0] = start
        self._risk = np.empty(run.steps + 1)
        self._risks_known = 0
        self._terms = problem.terms(compact=self.full_batch and not as_written)
        self._memories = {0: np.zeros((2, 0 if run.rule == "plain" else problem.k))}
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
    def start_risk(self) -> float:
        return float(self.risk_at(np.array([0]))[0])

    @property
    def rate_limits(self) -> tuple[float, float] | None:
        return self.problem.rate_limits if self.run.is_plain else None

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
        rows = len(self._terms.y) if self.full_batch else self.run.rows_per_step(self.problem.m)
        most = min(max(WORK_PER_CHUNK // (max(rows, 1) * self.problem.k), 1), _MOST_STEPS_PER_CHUNK)
        with self._growing:
            done = self.steps
            count = min(most, self.run.steps - done, (until or self.run.steps) - done)
            if self.ended_early or count <= 0:
                return
            memory = self._memories[done].copy()
            made = self._take_steps(done, self._weights[done : done + count + 1], memory)
            if made < count:
                self.steps, self.ended_early = done + made, True
            else:
                self._memories[done + count] = memory
                self.steps = done + count

    def memory_at(self, t: int) -> Array:
        """The update rule's m and v after step t, replayed from the start of its chunk."""
        done = max(step for step in list(self._memories) if step <= t)
        memory = self._memories[done].copy()
        if t > done and self.run.rule != "plain":
            self._take_steps(done, self._weights[done : t + 1].copy(), memory)
        return memory

    def extend_to(self, step: int) -> None:
        while not self.finished and self.steps < step:
            checkpoint()
            self.extend(step)

    def extend_risk(self) -> None:
        """Evaluate the risk at the next chunk of steps."""
        most = max(WORK_PER_CHUNK // self.problem.terms(compact=True).X.size, 1)
        with self._growing:
            first, stop = self._risks_known, min(self._risks_known + most, self.steps + 1)
            if first < stop:
                risks = self._risk[first:stop] = self.problem.risks(self._weights[first:stop])
                (least, greatest), finite = self.risk_range, risks[np.isfinite(risks)]
                self.risk_range = (finite.min(initial=least), finite.max(initial=greatest))
                self._risks_known = stop

    def _take_steps(self, done: int, weights: Array, memory: Array) -> int:
        from gdviz.core.kernels.jit import RULE, pointer
        from gdviz.core.kernels.loop import take_steps

        run, rule, count = self.run, RULES[self.run.rule], len(weights) - 1
        if self.full_batch:
            rows = whole_batches(len(self._terms.y), count)
        else:
            rows = batches(run, self.problem.m, done + 1, count)
        return take_steps(
            *self._terms,
            *rows,
            pointer(rule.direction, RULE),
            run.rule == "plain",
            np.array(run.rule_constants()),
            memory,
            done + 1,
            run.rates(done + 1, count),
            self.problem.ceiling,
            weights,
        )


def descend(problem: Objective, run: Run) -> Path:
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
