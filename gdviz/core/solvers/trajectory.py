"""The weights after each step, whoever made them."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, floats
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.batches import examples_read, steps_within
from gdviz.core.solvers.run import Run
from gdviz.progress import checkpoint
from gdviz.text import number

if TYPE_CHECKING:
    from gdviz.core.solvers.solver import Solver


@dataclass(frozen=True, eq=False, repr=False)
class Trajectory:
    objective: Objective
    weights: Array
    """One row for the start and one for each step."""
    known_risk: Array
    """The risk over all examples, at as many of the first rows as it is known for."""
    risk_range: tuple[float, float]
    """The least and the greatest finite one of those."""
    solver: "Solver | None" = None
    """None if the weights were given."""
    ended_early: bool = False
    """Whether it overflowed or gave up."""
    stopped: bool = False
    """Whether it has met its tolerance."""
    label: str = ""
    slot: int = 0
    """Its place in the race, which picks its colour and marker. The methods have the first ones."""
    kept_as: str | None = None
    """The user's name for it, which may be empty. None if it follows the panel."""
    batch_size: int | None = None
    """The rows that each of the given steps read, if not all."""

    @staticmethod
    def given(objective: Objective, weights: ArrayLike, label: str, slot: int) -> "Trajectory":
        """As far as its numbers go before they overflow."""
        path = Trajectory.unmeasured(objective, weights)
        known, span = path.risk, widened(path.risk_range, path.risk)
        return replace(
            path, known_risk=known, risk_range=span, label=label, slot=slot, kept_as=label
        )

    @staticmethod
    def unmeasured(objective: Objective, weights: ArrayLike) -> "Trajectory":
        """As `given`, but its risks wait until they are read."""
        rows = floats(weights)
        count = int(np.append((np.abs(rows) <= objective.ceiling).all(axis=1), False).argmin())
        cut = count < len(rows)
        return Trajectory(objective, rows[:count], np.empty(0), (np.inf, -np.inf), None, cut)

    def __repr__(self) -> str:
        end = ", ".join([*map(number, self.weights[-1, :6]), *"…" * (self.objective.k > 6)])
        name = self.label or (f"{self.run.method}, η = {number(self.run.eta)}" if self.run else "")
        steps = f"{self.steps:,} steps" + (
            " (ended early)" if self.ended_early else " (stopped)" if self.stopped else ""
        )
        first, last = map(number, self.risk_at(np.array([0, self.steps])))
        return f"<Path {name}: {steps} to ({end}), risk {first} → {last}>"

    @property
    def run(self) -> Run | None:
        return self.solver.run if self.solver else None

    @property
    def identity(self) -> object:
        """The same while the trajectory only grows."""
        return self.solver or self

    @property
    def steps(self) -> int:
        return len(self.weights) - 1

    @property
    def planned_steps(self) -> int:
        return self.run.steps if self.run and not self.stopped else self.steps

    @property
    def finished(self) -> bool:
        return self.ended_early or self.steps == self.planned_steps

    @property
    def complete(self) -> bool:
        """Every step is made, and its risk known."""
        return self.finished and len(self.known_risk) > self.steps

    @property
    def method(self) -> str:
        if self.run:
            return self.run.method
        return "gd" if self.batch_size is None else "sgd" if self.batch_size == 1 else "minibatch"

    @property
    def full_batch(self) -> bool:
        return self.solver is None or self.solver.full_batch

    @cached_property
    def risk(self) -> Array:
        """At each row of `weights`, computed when first read."""
        return np.append(
            self.known_risk, self.objective.risks(self.weights[len(self.known_risk) :])
        )

    @property
    def start_risk(self) -> float:
        return float(self.risk_at(np.array([0]))[0])

    def risk_at(self, steps: Indices) -> Array:
        if steps.max() < len(self.known_risk):
            return self.known_risk[steps]
        return self.objective.risks(self.weights[steps])

    def examples_read(self, steps: Indices) -> Indices:
        terms = self.objective.terms
        return (
            examples_read(self.run, terms, steps)
            if self.run
            else steps * (self.batch_size or terms)
        )

    def steps_within(self, examples: int) -> int:
        terms = self.objective.terms
        return (
            steps_within(self.run, terms, examples)
            if self.run
            else examples // (self.batch_size or terms)
        )

    def latest(self) -> "Trajectory":
        """As far as its solver has got by now."""
        if self.solver is None:
            return self
        return replace(
            self.solver.trajectory(), label=self.label, slot=self.slot, kept_as=self.kept_as
        )


def widened(span: tuple[float, float], risks: Array) -> tuple[float, float]:
    finite = risks[np.isfinite(risks)]
    return finite.min(initial=span[0]), finite.max(initial=span[1])


def grow(paths: Sequence[Trajectory], seconds: float) -> tuple[Trajectory, ...]:
    """Extend the paths and their risks in turn, for about this long."""
    deadline, solvers = time.monotonic() + seconds, [path.solver for path in paths if path.solver]
    while time.monotonic() < deadline and not all(solver.complete for solver in solvers):
        for solver in solvers:
            checkpoint()
            solver.extend()
            solver.extend_risk()
    return tuple(path.latest() for path in paths)


def growth(paths: Sequence[Trajectory]) -> Iterator[tuple[Trajectory, ...]]:
    """Ever longer, until they are complete."""
    total = sum(path.planned_steps + 1 for path in paths)
    while not all(path.complete for path in paths):
        yield (paths := grow(paths, 0.05))
        checkpoint(sum(len(path.known_risk) for path in paths) / total)
