"""One step in writing: the rule as the lecture has it, then with the numbers filled in."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gdviz.core.problem import Problem
from gdviz.core.rules import RULES, SCHEDULES
from gdviz.scene.race import Race
from gdviz.studies.step import StepWork, Worked
from gdviz.text import number, tr

_DIGITS, _MOST_ROWS, _MOST_WEIGHTS = 6, 32, 12


@dataclass(frozen=True)
class Worksheet:
    rule: list[str]
    arithmetic: list[str]
    table: list[list[str]]
    """The batch, a row for each example, under a row of headings."""
    notes: list[str]


def worksheet(race: Race, work: StepWork) -> Worksheet:
    problem, run = race.problem, work.path.run
    arithmetic = []
    if run.schedule != "constant":
        arithmetic.append(f"ηₜ = {SCHEDULES[run.schedule].formula} = {_figure(work.rate)}")
    if run.rule != "plain":
        remembered = zip("uv", work.memory, strict=True)
        kept = [f"{s} = {_vector(v)}" for s, v in remembered if f"{s} ←" in RULES[run.rule].formula]
        arithmetic.append(tr("Before the step: {memory}", memory=",  ".join(kept)))
        arithmetic.append(f"g = {_vector(work.gradient)},  Δ = {_vector(work.direction)}")
    arithmetic += [f"w ← {_vector(work.before)} − {_move(race, work)}", f"= {_vector(work.after)}"]
    table, notes = [], []
    if isinstance(problem, Problem) and work.batch:
        table = _table(race, problem, work, work.batch)
        if problem.standardized:
            notes.append(tr("x is standardized."))
        if problem.loss.classifies:
            notes.append(tr("y is +1 for “{name}”.", name=race.experiment.stage.class_names[1]))
        if not work.path.full_batch:
            notes.append(tr("Over all examples, ∇f = {full}.", full=_vector(work.full_gradient)))
    return Worksheet(_rule(race, work), arithmetic, table, notes)


def _move(race: Race, work: StepWork) -> str:
    """What is subtracted. For one example, term by term as in the rule."""
    problem, run, rate, batch = race.problem, work.path.run, _figure(work.rate), work.batch
    if not (isinstance(problem, Problem) and batch and run.method == "sgd" and run.rule == "plain"):
        return f"{rate} · {_vector(work.direction)}"
    slope = problem.loss.slope_formula
    if "h − y" in slope:
        y = _figure(batch.y[0]) if batch.y[0] >= 0 else f"({_figure(batch.y[0])})"
        slope = slope.replace("h − y", f"{_figure(batch.h[0])} − {y}")
    else:
        slope = f"({_figure(batch.slopes[0])})"
    if slope[0].isdigit():
        rate, slope = f"{slope[0]} · {rate}", slope[1:]
    return f"{rate} · {slope} · {_vector(batch.X[0])}"


def _rule(race: Race, work: StepWork) -> list[str]:
    problem, run = race.problem, work.path.run
    rate = "η" if run.schedule == "constant" else "ηₜ"
    factor, gradient = "", "∇f(w)"
    if isinstance(problem, Problem):
        slope = problem.loss.slope_formula.replace("h", "wᵀx").replace("ʰ", "ʷᵀˣ")
        mean = {"gd": "(1/m) Σ ", "sgd": "", "minibatch": "(1/|B|) Σ "}[run.method]
        if run.rule == "plain" and not mean and slope[0].isdigit():
            factor, slope = slope[0], slope[1:]  # The lecture's LMS rule has its 2 in front.
        gradient = f"{mean}{slope} · x"
    if run.rule == "plain":
        return [f"w ← w − {factor}{rate} · {gradient}"]
    return [f"g = {gradient}", RULES[run.rule].formula, f"w ← w − {rate} · Δ"]


def _table(race: Race, problem: Problem, work: StepWork, batch: Worked) -> list[list[str]]:
    shown = slice(0, _MOST_ROWS)
    rows = race.experiment.selection.rows[batch.rows[shown]] + 1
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
