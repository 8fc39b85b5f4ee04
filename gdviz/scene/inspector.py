"""One step in writing: the rule as the lecture has it, then with the numbers filled in."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gdviz.core.objectives.objective import Worked
from gdviz.core.objectives.problem import Problem
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.core.solvers.solver import StepWork
from gdviz.experiment.result import Result
from gdviz.text import number, tr

_DIGITS, _MOST_ROWS, _MOST_WEIGHTS = 6, 32, 12


@dataclass(frozen=True)
class Worksheet:
    rule: list[str]
    arithmetic: list[str]
    table: list[list[str]]
    """The batch, a row for each example, under a row of headings."""
    notes: list[str]


def worksheet(result: Result, work: StepWork) -> Worksheet:
    problem, run = result.data, work.run
    arithmetic = []
    if run.schedule != "constant":
        arithmetic.append(f"ηₜ = {SCHEDULES[run.schedule].formula()} = {_figure(work.rate)}")
    if run.rule != "plain":
        remembered = zip("uv", work.memory, strict=True)
        kept = [f"{s} = {_vector(v)}" for s, v in remembered if s in RULES[run.rule].remembers]
        arithmetic.append(tr("Before the step: {memory}", memory=",  ".join(kept)))
        arithmetic.append(f"g = {_vector(work.gradient)},  Δ = {_vector(work.direction)}")
    arithmetic += [
        f"w ← {_vector(work.before)} − {_move(result, work)}",
        f"= {_vector(work.after)}",
    ]
    table, notes = [], []
    if problem and work.batch:
        table = _table(problem, work, work.batch)
        if problem.standardized:
            notes.append(tr("x is standardized."))
        if problem.loss.classifies:
            notes.append(tr("y is +1 for “{name}”.", name=problem.classes[1]))
        if len(work.batch.rows) < problem.m:
            notes.append(tr("Over all examples, ∇f = {full}.", full=_vector(work.full_gradient)))
    return Worksheet(_rule(result, work), arithmetic, table, notes)


def _move(result: Result, work: StepWork) -> str:
    """What is subtracted. For one example, term by term as in the rule."""
    data, run, rate, batch = result.data, work.run, _figure(work.rate), work.batch
    if not (data and batch and run.method == "sgd" and run.rule == "plain"):
        return f"{rate} · {_vector(work.direction)}"
    loss, slope = data.loss, f"({_figure(batch.slopes[0])})"
    if "{r}" in loss.slope_formula:
        y = _figure(batch.y[0]) if batch.y[0] >= 0 else f"({_figure(batch.y[0])})"
        slope = loss.slope_formula.format(r=f"{_figure(batch.h[0])} − {y}")
    return " · ".join(filter(None, [loss.slope_factor, rate, slope, _vector(batch.X[0])]))


def _rule(result: Result, work: StepWork) -> list[str]:
    run, factor, gradient = work.run, "", "∇f(w)"
    rate = "η" if run.schedule == "constant" else "ηₜ"
    if data := result.data:
        slope = data.loss.slope_formula.format(h="wᵀx", raised="ʷᵀˣ", r="wᵀx − y")
        mean = {"gd": "(1/m) Σ ", "sgd": "", "minibatch": "(1/|B|) Σ "}[run.method]
        if run.rule == "plain" and not mean:  # The lecture's LMS rule has its 2 in front.
            factor, gradient = data.loss.slope_factor, f"{slope} · x"
        else:
            gradient = f"{mean}{data.loss.slope_factor}{slope} · x"
    if run.rule == "plain":
        return [f"w ← w − {factor}{rate} · {gradient}"]
    return [f"g = {gradient}", RULES[run.rule].formula, f"w ← w − {rate} · Δ"]


def _table(problem: Problem, work: StepWork, batch: Worked) -> list[list[str]]:
    shown = slice(0, _MOST_ROWS)
    rows = problem.row_numbers[batch.rows[shown]]
    columns = (rows, batch.X, batch.y, batch.h, batch.gradients(shown))
    table = [[tr("row"), "x", "y", "wᵀx", "∇ℓ"]]
    for row, x, y, h, gradient in zip(*columns, strict=False):
        table.append([str(row), _vector(x), _figure(y), _figure(h), _vector(gradient)])
    if (rest := len(batch.rows) - _MOST_ROWS) > 0:
        others = batch.slopes[_MOST_ROWS:] @ batch.X[_MOST_ROWS:]
        table.append(["…", tr("{count:,} more", count=rest), "", "Σ", _vector(others)])
    if len(batch.rows) > 1:
        table.append(["", "", "", tr("mean"), _vector(work.gradient)])
    return table


def _figure(value: float) -> str:
    text = number(value, _DIGITS)
    return "−" + text[1:] if text.startswith("-") else text


def _vector(values: Iterable[float]) -> str:
    figures = [_figure(value) for value in np.asarray(values)[: _MOST_WEIGHTS + 1]]
    return f"({', '.join(figures[:_MOST_WEIGHTS])}{', …' if len(figures) > _MOST_WEIGHTS else ''})"
