"""An experiment's results as JSON, and as text."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from gdviz.analysis.advice import advise
from gdviz.analysis.states import judge
from gdviz.core.arrays import Array
from gdviz.core.solvers.solver import Solver
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.result import Result
from gdviz.text import listed, number, shortened

Report = dict[str, Any]


def report(experiment: Experiment) -> Report:
    result, settings, selection = experiment.result, experiment.settings, experiment.selection
    data, optimum, limits = result.data, result.objective.optimum, result.rate_limits
    values = dict(settings.constants)
    exact = {
        **_model(result, optimum.weights),
        "risk": finite(optimum.risk),
        "unique": optimum.unique,
    }
    return {
        "function": settings.function,
        "target": data and data.target,
        "features": list(data.features) if data else [],
        "rows_used": data.m if data else 0,
        "rows_skipped": selection.skipped if selection else 0,
        "totals_left_out": selection.table.account.totals if selection else [],
        "loss": data and data.loss.name,
        "constants": {constant.name: values[constant.name] for constant in settings.adjustable},
        "intercept": bool(data and data.intercept),
        "standardized": settings.standardize,
        "gd_rate_limit": finite(limits[0]) if limits else None,
        "notes": [str(note) for note in selection.notes] if selection else [],
        "optimum": exact if optimum.exists else dict.fromkeys(exact),
        "runs": [_run_report(result, one.label, one.solver) for one in result.paths if one.solver],
        **({"classes": list(data.classes)} if data and data.loss.classifies else {}),
    }


def _model(result: Result, weights: Array) -> Report:
    model: Report = {
        "weights": _all_finite(weights),
        "coefficients": _all_finite(result.objective.coefficients(weights)),
    }
    if result.data and result.data.loss.classifies:
        model["accuracy"] = result.data.examples.accuracy(weights)
    return model


def _run_report(result: Result, label: str, solver: Solver) -> Report:
    run, path = solver.run, solver.extend_to(solver.run.steps)
    state = judge(path, path.steps)
    return {
        "method": run.method,
        "label": label,
        "eta": run.eta,
        "steps": path.steps,
        "batch_size": run.rows_per_step(result.objective.terms),
        "seed": run.seed,
        "rule": run.rule,
        "schedule": run.schedule,
        **_model(result, path.weights[-1]),
        "risk": finite(path.risk_at(np.array([path.steps]))[0]),
        "state": state.value,
        "message": str(advise(path, state, path.steps)),
    }


def finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def _all_finite(values: Iterable[float]) -> list[float | None]:
    return [finite(value) for value in values]


def as_text(result: Report) -> str:
    runs, optimum = result["runs"], result["optimum"]
    names = ["intercept"] * result["intercept"] + [shortened(n) for n in result["features"]]
    exact = [optimum] if optimum["weights"] else []
    ends = [*runs, *exact]
    if result["function"] is not None and ends:
        names = ["w1", "w2"][: len(ends[0]["weights"])]
    table = [["", *(run["label"] for run in runs), *["Exact"] * len(exact)]]
    table.append(["η", *(cell(run["eta"]) for run in runs), *[""] * len(exact)])
    table.append(["steps", *(str(run["steps"]) for run in runs), *[""] * len(exact)])
    for j, name in enumerate(names):
        table.append([name, *(cell(end["coefficients"][j]) for end in ends)])
    for j in range(len(names) if result["standardized"] else 0):
        name = f"w{j + (not result['intercept'])} (standardized)"
        table.append([name, *(cell(end["weights"][j]) for end in ends)])
    table.append(["risk" if result["loss"] else "f", *(cell(end["risk"]) for end in ends)])
    if "classes" in result:
        table.append(["accuracy", *(f"{end['accuracy']:.1%}" for end in ends)])
    lines = [_heading(result), "", *aligned(table), ""]
    lines += [f"{run['label']}: {run['message']}" for run in runs]
    if optimum["unique"] is False:
        lines.append("The optimum is not unique: other weights have the same risk.")
    if not exact and result["loss"]:
        lines.append("There is no optimum: the classes are separable.")
    return "\n".join([*lines, *result["notes"]])


def _heading(result: Report) -> str:
    parts = [f"f = {result['function']}"]
    if result["function"] is None:
        used, total = result["rows_used"], result["rows_used"] + result["rows_skipped"]
        parts = [shortened(result["target"]), f"{result['loss']} loss"]
        parts.append(f"{used:,} of {total:,} rows used")
    if lines := result["totals_left_out"]:
        parts.append(f"totals left out (line {listed(map(str, lines))})")
    parts += ["features standardized"] * result["standardized"]
    parts += [f"positive class {shortened(name)}" for name in result.get("classes", [])[1:]]
    return ", ".join(parts + [f"{name} = {cell(v)}" for name, v in result["constants"].items()])


def cell(value: float | None) -> str:
    return number(math.nan if value is None else value, 7)


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in table
    ]
