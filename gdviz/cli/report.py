"""An experiment's results as JSON, and as text."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from gdviz.core.advice import advise
from gdviz.core.descent import descend
from gdviz.core.states import judge
from gdviz.experiment.experiment import Entry, Experiment
from gdviz.text import number, shortened

Report = dict[str, Any]


def report(experiment: Experiment) -> Report:
    problem = experiment.problem
    optimum = problem.optimum
    return {
        "target": problem.target,
        "features": list(problem.features),
        "rows_used": problem.m,
        "rows_skipped": experiment.selection.skipped,
        "loss": problem.loss.name,
        "intercept": problem.intercept,
        "standardized": problem.standardized,
        "gd_rate_limit": finite(problem.rate_limits[0]) if problem.rate_limits else None,
        "optimum": {
            "weights": _all_finite(optimum.weights),
            "coefficients": _all_finite(problem.coefficients(optimum.weights)),
            "risk": finite(optimum.risk),
            "unique": optimum.unique,
        },
        "runs": [_run_report(experiment, entry) for entry in experiment.entries],
    }


def _run_report(experiment: Experiment, entry: Entry) -> Report:
    problem, run = experiment.problem, entry.run
    path = descend(problem, run)
    state = judge(path, path.steps)
    return {
        "method": run.method,
        "label": entry.label,
        "eta": run.eta,
        "steps": path.steps,
        "batch_size": run.rows_per_step(problem.m),
        "seed": run.seed,
        "weights": _all_finite(path.weights[-1]),
        "coefficients": _all_finite(problem.coefficients(path.weights[-1])),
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
    total = result["rows_used"] + result["rows_skipped"]
    lines = [
        f"{shortened(result['target'])}, {result['loss']} loss, "
        f"{result['rows_used']:,} of {total:,} rows used"
        + (", features standardized" if result["standardized"] else ""),
        "",
    ]
    ends = [*runs, optimum]
    table = [["", *(run["label"] for run in runs), "Exact"]]
    table.append(["η", *(cell(run["eta"]) for run in runs), ""])
    table.append(["steps", *(str(run["steps"]) for run in runs), ""])
    for j, name in enumerate(names):
        table.append([name, *(cell(end["coefficients"][j]) for end in ends)])
    for j in range(len(names) if result["standardized"] else 0):
        name = f"w{j + (not result['intercept'])} (standardized)"
        table.append([name, *(cell(end["weights"][j]) for end in ends)])
    table.append(["risk", *(cell(end["risk"]) for end in ends)])
    lines += [*aligned(table), ""]
    lines += [f"{run['label']}: {run['message']}" for run in runs]
    if not optimum["unique"]:
        lines.append("The optimum is not unique: other weights have the same risk.")
    return "\n".join(lines)


def cell(value: float | None) -> str:
    return number(math.nan if value is None else value, 7)


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in table
    ]
