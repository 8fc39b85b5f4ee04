"""One step's arithmetic, laid out so that it can be checked by hand."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.batches import batch
from gdviz.core.descent import Path
from gdviz.core.problem import Problem
from gdviz.core.programs import sample_rows
from gdviz.core.rules import RULES

MOST_IN_FAN = 250


@dataclass(frozen=True, eq=False)
class Worked:
    """Examples, and what the weights make of each."""

    rows: Indices
    X: Array
    y: Array
    h: Array
    slopes: Array

    def gradients(self, part: slice = slice(None)) -> Array:
        return self.slopes[part, None] * self.X[part]


@dataclass(frozen=True, eq=False)
class StepWork:
    path: Path
    t: int
    before: Array
    batch: Worked | None
    """None for a typed function."""
    gradient: Array
    """The batch's mean gradient."""
    full_gradient: Array
    fan: Array
    """Single examples' gradients: all of them, or a sample of MOST_IN_FAN."""
    rate: float
    memory: Array
    """The rule's m and v before the step."""
    direction: Array

    @property
    def after(self) -> Array:
        return self.before - self.rate * self.direction


def work_out(path: Path, t: int) -> StepWork:
    """Step t, from the weights before it. It is computed here afresh, not read off the path."""
    problem, run, before = path.problem, path.run, path.weights[t - 1]
    gradient = full_gradient = problem.gradient(before)
    worked, fan = None, np.empty((0, problem.k))
    if isinstance(problem, Problem):
        worked = _worked(problem, batch(run, problem.m, t), before)
        gradient = worked.slopes / len(worked.rows) @ worked.X
        fan = _worked(problem, sample_rows(problem.m, MOST_IN_FAN), before).gradients()
    rule, memory, direction = RULES[run.rule], path.memory_at(t - 1), gradient
    if memory.size:
        a, b, c = run.rule_constants()
        each = zip(gradient.tolist(), *memory.tolist(), strict=True)
        direction = np.array([rule.direction(g, m, v, t, a, b, c)[0] for g, m, v in each])
    rate = float(run.rates(t, 1)[0])
    return StepWork(path, t, before, worked, gradient, full_gradient, fan, rate, memory, direction)


def _worked(problem: Problem, rows: Indices, weights: Array) -> Worked:
    examples = problem.examples if len(rows) == problem.m else problem.examples.subset(rows)
    h = examples.X @ weights
    return Worked(rows, examples.X, examples.y, h, examples.slopes(h))
