"""A run's state, its sentence and its remedy, the same for the window and the command line."""

from dataclasses import dataclass, replace

from gdviz.analysis.advice import describe, offer
from gdviz.analysis.remedies import Remedy, find_remedy
from gdviz.analysis.states import State, judge
from gdviz.core.solvers.solver import Solver
from gdviz.core.structures.optimum import Optimum


@dataclass(frozen=True)
class Verdict:
    state: State
    sentence: str
    remedy: Remedy | None = None

    @property
    def text(self) -> str:
        return f"{self.sentence} {offer(self.remedy)}" if self.remedy else self.sentence


def verdict(
    solver: Solver,
    t: int,
    optimum: Optimum,
    *,
    remedied: bool = True,
    alone: bool = False,
    timed: bool = False,
) -> Verdict:
    """Judge a run after step t. Only its end has a remedy, whose outcome is an end too."""
    state = judge(solver, t, optimum)
    found = Verdict(state, describe(solver, state, t, optimum))
    if remedied and solver.finished and t >= solver.steps:
        return replace(found, remedy=find_remedy(solver, state, optimum, alone=alone, timed=timed))
    return found
