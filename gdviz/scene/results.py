"""The table of results: where each run stands, beside the exact solution."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.advice import TITLES, advise
from gdviz.analysis.states import State, judge
from gdviz.core.arrays import Array
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.result import Result
from gdviz.scene.drawing import Stroke, Symbol
from gdviz.scene.names import coefficient_name, weight_symbol
from gdviz.text import grouped, number, tr

_PENDING = "…"


@dataclass(frozen=True)
class Row:
    sample: Stroke | Symbol
    cells: list[str]
    advice: str = ""
    state: State | None = None
    could_decay: bool = False

    @property
    def alarming(self) -> bool:
        return self.state in (State.OVERSHOOTING, State.DIVERGED, State.UNDEFINED)

    @property
    def sentence(self) -> str:
        return f"{self.cells[0]} — {self.advice}" if self.advice else ""


def headings(result: Result) -> list[str]:
    problem, data = result.objective, result.data
    symbols = [weight_symbol(problem, j) for j in range(problem.k)]
    names = [coefficient_name(problem, j, 18) for j in range(problem.k)]
    if data is None:
        return [tr("Run"), tr("State"), "f(w)", *symbols, "‖∇f‖"]
    if problem.standardized:
        model = names + [tr("{weight} (std.)", weight=symbol) for symbol in symbols]
    else:
        model = [f"{symbol} ({name})" for symbol, name in zip(symbols, names, strict=True)]
    accuracy = [tr("Accuracy")] * data.loss.classifies
    return [tr("Run"), tr("State"), "f(w)", *accuracy, *model, tr("Examples read")]


def rows(result: Result, position: int) -> list[Row]:
    exact = [_exact_row(result)] if result.best or result.data else []
    return [*(_run_row(result, *one) for one in result.at(position)), *exact]


def most_in_need(table: list[Row]) -> Row | None:
    """The run in the worst state. GD goes first among equals: its limit is the exact one."""
    judged = [(list(State).index(row.state), row) for row in table if row.state]
    return max(judged, key=lambda pair: pair[0])[1] if judged else None


def _model(result: Result, weights: Array, read: int) -> list[str]:
    """The cells after the risk."""
    problem = result.objective
    values = list(problem.coefficients(weights)) + list(weights) * problem.standardized
    cells = [number(value, 5) for value in values]
    if (data := result.data) is None:
        return [*cells, number(math.hypot(*problem.gradient(weights)))]
    if data.loss.classifies:
        cells.insert(0, f"{data.examples.accuracy(weights):.1%}")
    return [*cells, grouped(read)]


def _run_row(result: Result, path: Trajectory, t: int) -> Row:
    known = t < len(path.known_risk)
    state, title, advice = None, _PENDING, ""
    if t == 0 and not (path.ended_early and path.steps == 0):
        title = tr("At the start")
    elif path.run is None:
        title = ""
    elif known and result.optimum:
        state = judge(path, t)
        title, advice = str(TITLES[state]), str(advise(path, state, t))
    risk = number(path.known_risk[t], 5) if known else _PENDING
    read = path.examples_read(np.array(t))
    cells = [path.label, title, risk, *_model(result, path.weights[t], int(read))]
    constant = path.run is not None and path.run.schedule == "constant" and path.kept_as is None
    return Row(Stroke.of(path), cells, advice, state, constant and state is State.JITTERING)


def _exact_row(result: Result) -> Row:
    problem, optimum = result.objective, result.optimum
    name = str(problem.reference)
    if optimum is None:
        return Row(Symbol.OPTIMUM, [name, _PENDING])
    if not optimum.exists:
        advice = tr("The classes are separable, so the logistic risk has no minimum.")
        return Row(Symbol.OPTIMUM, [name, tr("No optimum")], advice)
    title, advice = tr("Exact"), ""
    if not optimum.unique:
        title = tr("Exact, not unique")
        advice = tr("Other weights have the same least risk; this is one choice among them.")
    numbers = [number(optimum.risk, 5), *_model(result, optimum.weights, problem.terms)]
    return Row(Symbol.OPTIMUM, [name, title, *numbers], advice)
