"""Descent along the gradient of a batch, on the compiled loops."""

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives.examples import sample_rows
from gdviz.core.objectives.objective import Objective, Update
from gdviz.core.solvers.batches import batch, batches
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.solver import Solver, StepWork

MOST_IN_FAN = 250


class Descent(Solver):
    def __init__(self, objective: Objective, run: Run, *, as_written: bool = False) -> None:
        """`as_written` has GD read every example, even where a few stand-in rows would do."""
        super().__init__(objective, run)
        self._shortcut = self.full_batch and not as_written
        self._memories = {0: np.zeros((2, 0 if run.rule == "plain" else objective.k))}

    @property
    def work_per_step(self) -> int:
        rows = self.run.rows_per_step(self.objective.terms)
        return self.objective.work if self._shortcut else rows * self.objective.k

    def take_steps(self, done: int, weights: Array) -> int:
        memory = self._memories[done].copy()
        made = self._loop(done, weights, memory)
        if made == len(weights) - 1:
            self._memories[done + made] = memory
        return made

    def write_out(self, t: int) -> StepWork:
        objective, run, before = self.objective, self.run, self._weights[t - 1]
        gradient = full = objective.gradient(before)
        if worked := objective.worked(batch(run, objective.terms, t), before):
            gradient = worked.slopes / len(worked.rows) @ worked.X
        sample = objective.worked(sample_rows(objective.terms, MOST_IN_FAN), before)
        fan = sample.gradients() if sample else np.empty((0, objective.k))
        rule, memory, direction = RULES[run.rule], self._memory_at(t - 1), gradient
        if memory.size:
            a, b, c = run.rule_constants()
            each = zip(gradient.tolist(), *memory.tolist(), strict=True)
            direction = np.array([rule.direction(g, m, v, t, a, b, c)[0] for g, m, v in each])
        rate = float(run.rates(t, 1)[0])
        return StepWork(run, t, before, worked, gradient, full, fan, rate, memory, direction)

    def _memory_at(self, t: int) -> Array:
        """The update rule's m and v after step t, replayed from the start of its chunk."""
        done = max(step for step in list(self._memories) if step <= t)
        memory = self._memories[done].copy()
        if t > done and memory.size:
            self._loop(done, self._weights[done : t + 1].copy(), memory)
        return memory

    def _loop(self, done: int, weights: Array, memory: Array) -> int:
        from gdviz.core.kernels.jit import RULE, pointer

        run, count = self.run, len(weights) - 1
        rows = None if self._shortcut else batches(run, self.objective.terms, done + 1, count)
        rule, constants = pointer(RULES[run.rule].direction, RULE), np.array(run.rule_constants())
        rates = run.rates(done + 1, count)
        update = Update(rule, run.rule == "plain", constants, memory, done + 1, rates)
        return self.objective.take_steps(rows, update, weights)
