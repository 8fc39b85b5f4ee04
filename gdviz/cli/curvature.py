"""The curvature at the optimum, for the JSON."""

from gdviz.analysis.curvature import curvature_at
from gdviz.core.structures.optimum import Optimum
from gdviz.experiment.result import Result


def curvature_report(result: Result, optimum: Optimum) -> dict[str, object] | None:
    found = curvature_at(result.objective, optimum.weights) if optimum.exists else None
    if found is None:
        return None
    ratios = {"condition": found.condition, "best_eta": found.best_eta}
    finite = {name: x if x is None or x < float("inf") else None for name, x in ratios.items()}
    return {"eigenvalues": found.eigenvalues.tolist(), **finite}
