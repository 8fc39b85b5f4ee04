"""The curvature at the optimum, for the JSON."""

from gdviz.core.objectives.objective import Optimum
from gdviz.experiment.result import Result


def curvature_report(result: Result, optimum: Optimum) -> dict[str, object] | None:
    return None
