"""A run's state, remedy and sentence together, the same for the window and the command line."""

from dataclasses import dataclass

from gdviz.analysis.advice import advise
from gdviz.analysis.remedies import Remedy, find_remedy
from gdviz.analysis.states import State, judge
from gdviz.core.objectives.objective import Optimum
from gdviz.core.solvers.solver import Solver


@dataclass(frozen=True)
class Verdict:
    state: State
    remedy: Remedy | None
    text: str


def verdict(
    solver: Solver,
    t: int,
    optimum: Optimum,
    *,
    remedied: bool = True,
    alone: bool = False,
    timed: bool = False,
) -> Verdict:
    """After step t. Only a run's end has a remedy, whose outcome is an end too."""
    state, remedy = judge(solver, t, optimum), None
    if remedied and solver.finished and t >= solver.steps:
        remedy = find_remedy(solver, state, optimum, alone=alone, timed=timed)
    return Verdict(state, remedy, advise(solver, state, t, optimum, remedy))
