"""The one place that picks a run's solver."""

from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.careful import CarefulDescent
from gdviz.core.solvers.descent import Descent
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.solver import Solver
from gdviz.core.solvers.trajectory import Trajectory


def solver_for(objective: Objective, run: Run) -> Solver:
    return (CarefulDescent if run.is_for_gd_alone else Descent)(objective, run)


def descend(problem: Objective, run: Run) -> Trajectory:
    """The whole path of a run."""
    return solver_for(problem, run).extend_to(run.steps)
