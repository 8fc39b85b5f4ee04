"""An experiment's results as JSON, and as text."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from gdviz.analysis.remedies import Change
from gdviz.analysis.validation import best_step
from gdviz.analysis.verdicts import verdict
from gdviz.cli.curvature import curvature_report
from gdviz.core.arrays import Array
from gdviz.core.objectives.linear import LinearFit
from gdviz.core.objectives.objective import Optimum
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.solver import Solver
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.paths.checking import Check
from gdviz.experiment.result import Result
from gdviz.experiment.settings.typed import exact as exact_text
from gdviz.scene.writing.results import optimum_note
from gdviz.text import listed, number, percentage, shortened

Report = dict[str, Any]


def report(experiment: Experiment) -> Report:
    result, settings, selection = experiment.result, experiment.settings, experiment.selection
    ends = [path.solver.extend_to(path.planned_steps) for path in result.paths if path.solver]
    objective, data, limits = result.objective, result.fit, result.rate_limits
    optimum = objective.improved(
        objective.optimum, (p.weights[-1] for p in ends if not p.ended_early)
    )
    values, used = dict(settings.constants), len(data.data.outputs) if data else 0
    exact = {
        **_model(result, optimum.weights),
        "risk": finite(optimum.risk),
        "unique": optimum.unique,
        "exact": optimum.exact,
    }
    notes = [
        *(selection.notes if selection else ()),
        *experiment.notes(ends, optimum),
        *filter(None, [optimum_note(result, optimum)]),
    ]
    return {
        "function": settings.function,
        "model": settings.model,
        "target": data and data.target,
        "features": list(data.features) if data else [],
        "parameters": list(objective.parameters),
        "rows_used": used,
        "rows_skipped": len(selection.table.lines) - used if selection else 0,
        "validation_rows": used - data.m if data else 0,
        "totals_left_out": selection.table.account.totals if selection else [],
        "loss": data and data.loss.name,
        "penalty": None if settings.penalty == "none" else settings.penalty,
        "constants": {constant.name: values[constant.name] for constant in settings.adjustable},
        "intercept": bool(data and data.intercept),
        "standardized": settings.standardize,
        "gd_rate_limit": finite(limits[0]) if limits else None,
        "curvature": curvature_report(result, optimum),
        "notes": list(map(str, notes)),
        "queries": [", ".join(query) for query in settings.queries],
        "optimum": exact if optimum.exists else dict.fromkeys(exact),
        "runs": [
            _run_report(result, path, path.solver, optimum)
            for path in result.paths
            if path.solver and not result.corrects(path)
        ],
        "paths": [_path_report(result, check) for check in result.checks],
        **({"classes": list(data.classes)} if data and data.loss.classifies else {}),
    }


def _model(result: Result, weights: Array) -> Report:
    data = result.fit
    model: Report = {
        "weights": _all_finite(weights),
        "coefficients": _all_finite(result.objective.coefficients(weights)),
        "validation_risk": finite(data.validation_risks(weights[None])[0])
        if data and data.held_out
        else None,
        "predictions": _all_finite(data.predictions(result.queries, weights)) if data else [],
    }
    if data and data.loss.classifies:
        model["accuracy"] = data.accuracy(weights)
        model["validation_accuracy"] = data.held_out and data.accuracy(weights, data.held_out)
    if data:
        model["training_risk"] = finite(data.training_risks(weights[None])[0])
    return model


def _run_report(result: Result, named: Trajectory, solver: Solver, optimum: Optimum) -> Report:
    run, path, data = solver.run, solver.trajectory(), result.fit
    found = verdict(
        solver,
        path.steps,
        optimum,
        alone=named.kept_as is not None,
        timed=result.timeline.clock != "steps",
    )
    return {
        "method": run.method,
        "label": named.label,
        "eta": run.eta,
        "steps": path.steps,
        "batch_size": run.rows_per_step(result.objective.terms),
        "seed": run.seed,
        "rule": run.rule,
        "schedule": run.schedule,
        "start": path.weights[0].tolist(),
        **_model(result, path.weights[-1]),
        "risk": finite(path.risk_at(np.array([path.steps]))[0]),
        "best_step": best_step(data.validation_risks(path.weights))
        if data and data.held_out
        else None,
        "state": found.state.value,
        "message": found.text,
        "remedy": found.remedy
        and {
            "options": found.remedy.change.options,
            "arguments": _arguments(result, run, found.remedy.change),
            "risk": found.remedy.risk,
        },
    }


def _arguments(result: Result, run: Run, change: Change) -> list[str]:
    """With all that gdviz may have chosen, since it chooses differently once η is given."""
    new = change.applied(run)
    options: dict[str, object] = {"eta": new.eta}
    if result.timeline.clock == "steps":
        options["steps"] = new.steps
    if new.method == "minibatch":
        options["batch-size"] = new.batch_size
    if new.start and any(new.start) and not change.standardize:
        options["start"] = ",".join(map(exact_text, new.start))
    usual, shared = Run(new.method, 1, 1), result.run or new
    for name in (
        ("rule", "schedule") if new.method == "gd" else ("rule", "schedule", "sampling", "seed")
    ):
        if not getattr(new, name) == getattr(usual, name) == getattr(shared, name):
            options[name] = getattr(new, name)
    for constant in new.adjustable:
        if not new.values([constant]) == usual.values([constant]) == shared.values([constant]):
            options[constant.name] = new.values([constant])[0]
    scaled = ["--standardize"] if change.standardize or result.objective.standardized else []
    data = result.fit
    if "start" in options and isinstance(data, LinearFit) and any(b.centre for b in data.map.bases):
        scaled.append("--centre")
    texts = {n: exact_text(v) if isinstance(v, float) else v for n, v in options.items()}
    return [*(f"--{name}={text}" for name, text in texts.items()), *scaled]


def _path_report(result: Result, check: Check) -> Report:
    path, found = check.path, check.found
    return {
        "label": path.label,
        "steps": path.steps,
        **_model(result, path.weights[-1]),
        "risk": finite(path.known_risk[-1]),
        "explanation": found.explanation,
        "eta": found.eta,
        "rows": None if found.rows is None else found.rows.tolist(),
        "message": found.message,
    }


def finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def _all_finite(values: Iterable[float]) -> list[float | None]:
    return [finite(value) for value in values]


def as_text(result: Report) -> str:
    runs, optimum = result["runs"] + result["paths"], result["optimum"]
    names = [shortened(name) for name in result["parameters"]]
    exact = [optimum] if optimum["weights"] else []
    ends = [*runs, *exact]
    table = [
        [
            "",
            *(run["label"] for run in runs),
            *["Exact" if optimum["exact"] else "Best found"] * len(exact),
        ]
    ]
    table.append(["η", *(cell(run["eta"]) for run in runs), *[""] * len(exact)])
    table.append(["steps", *(str(run["steps"]) for run in runs), *[""] * len(exact)])
    for j, name in enumerate(names):
        table.append([name, *(cell(end["coefficients"][j]) for end in ends)])
    for j in range(len(names) if result["standardized"] else 0):
        name = f"w{j + (not result['intercept'])} (standardized)"
        table.append([name, *(cell(end["weights"][j]) for end in ends)])
    holds_out, risk = bool(result["validation_rows"]), "risk" if result["loss"] else "f"
    is_apart = holds_out and result["penalty"]
    table.append(["risk with penalty" if is_apart else risk, *(cell(end["risk"]) for end in ends)])
    if is_apart:
        table.append(["training risk", *(cell(end["training_risk"]) for end in ends)])
    if holds_out:
        table.append(["validation risk", *(cell(end["validation_risk"]) for end in ends)])
        table.append(
            ["best step", *(str(run.get("best_step", "")) for run in runs), *[""] * len(exact)]
        )
    if "classes" in result:
        name = "training accuracy" if holds_out else "accuracy"
        table.append([name, *(percentage(end["accuracy"]) for end in ends)])
    if "classes" in result and holds_out:
        table.append(
            ["validation accuracy", *(percentage(end["validation_accuracy"]) for end in ends)]
        )
    for i, query in enumerate(result["queries"]):
        table.append([f"at {shortened(query)}", *(cell(end["predictions"][i]) for end in ends)])
    lines = [_heading(result), "", *aligned(table), ""]
    for run in runs:
        lines.append(f"{run['label']}: {run['message']}")
        if remedy := run.get("remedy"):
            lines.append(f"  To try it: {' '.join(remedy['arguments'])}")
    return "\n".join([*lines, *result["notes"]])


def _heading(result: Report) -> str:
    parts = [f"f = {result['function']}"]
    if result["function"] is None:
        used, total = result["rows_used"], result["rows_used"] + result["rows_skipped"]
        parts = [shortened(result["target"]), f"{result['loss']} loss"]
        parts.append(f"{used:,} of {total:,} rows used")
        parts += [f"{result['validation_rows']:,} held out"] * bool(result["validation_rows"])
        parts += filter(None, [result["model"], result["penalty"]])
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
