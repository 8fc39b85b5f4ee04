"""The one place that picks a run's solver."""

from gdviz.core.arguments import require
from gdviz.core.objectives.objective import Objective, require_objective
from gdviz.core.solvers.descent import Descent
from gdviz.core.solvers.newton_and_search import NewtonOrSearch, newton_obstacle
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.solver import Solver
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.text import Refusal


def solver_for(objective: Objective, run: Run) -> Solver:
    _require_kinds(objective, run)
    return (NewtonOrSearch if run.is_for_gd_alone else Descent)(objective, run)


def descend(problem: Objective, run: Run) -> Trajectory:
    """The whole path of a run."""
    _require_kinds(problem, run)
    if RULES[run.rule].curved and (obstacle := newton_obstacle(problem)):
        raise Refusal("{why}.", why=obstacle)
    return solver_for(problem, run).extend_to(run.steps)


def _require_kinds(problem: object, run: object) -> None:
    require_objective(problem)
    require(isinstance(run, Run), "A run", "a gdviz.Run", run)
