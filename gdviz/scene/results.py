"""The table of results: where each run stands, beside the exact solution."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.core.advice import TITLES, advise
from gdviz.core.arrays import Array
from gdviz.core.batches import examples_read
from gdviz.core.losses import Shape
from gdviz.core.problem import Problem
from gdviz.core.states import State, judge
from gdviz.scene.drawing import Stroke, Symbol
from gdviz.scene.names import coefficient_name, weight_symbol
from gdviz.scene.race import Race, Runner
from gdviz.text import Message, grouped, number, tr

_PENDING = "…"
_SOLVERS = {
    Shape.QUADRATIC: Message("Direct (SVD)"),
    Shape.TWO_LINES: Message("Direct (linear program)"),
    Shape.PIECES: Message("Direct (Newton)"),
    Shape.SMOOTH: Message("Direct (Newton)"),
}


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


def headings(race: Race) -> list[str]:
    problem = race.problem
    symbols = [weight_symbol(problem, j) for j in range(problem.k)]
    names = [coefficient_name(problem, j, 18) for j in range(problem.k)]
    if not isinstance(problem, Problem):
        return [tr("Run"), tr("State"), "f(w)", *symbols, "‖∇f‖"]
    if problem.standardized:
        model = names + [tr("{weight} (std.)", weight=symbol) for symbol in symbols]
    else:
        model = [f"{symbol} ({name})" for symbol, name in zip(symbols, names, strict=True)]
    accuracy = [tr("Accuracy")] * problem.loss.classifies
    return [tr("Run"), tr("State"), "f(w)", *accuracy, *model, tr("Examples read")]


def rows(race: Race, runners: list[Runner]) -> list[Row]:
    exact = [_exact_row(race)] if race.best or isinstance(race.problem, Problem) else []
    return [*(_run_row(race, runner) for runner in runners), *exact]


def most_in_need(table: list[Row]) -> Row | None:
    """The run in the worst state. GD goes first among equals: its limit is the exact one."""
    judged = [(list(State).index(row.state), row) for row in table if row.state]
    return max(judged, key=lambda pair: pair[0])[1] if judged else None


def _model(race: Race, weights: Array, read: int) -> list[str]:
    """The cells after the risk."""
    problem = race.problem
    values = list(problem.coefficients(weights)) + list(weights) * problem.standardized
    cells = [number(value, 5) for value in values]
    if not isinstance(problem, Problem):
        return [*cells, number(math.hypot(*problem.gradient(weights)))]
    if problem.loss.classifies:
        cells.insert(0, f"{problem.examples.accuracy(weights):.1%}")
    return [*cells, grouped(read)]


def _run_row(race: Race, runner: Runner) -> Row:
    path, t = runner.path, runner.t
    known = t < len(path.known_risk)
    state, title, advice = None, _PENDING, ""
    if t == 0 and not (path.ended_early and path.steps == 0):
        title = tr("At the start")
    elif known and race.optimum:
        state = judge(path, t)
        title, advice = str(TITLES[state]), str(advise(path, state, t))
    risk = number(path.known_risk[t], 5) if known else _PENDING
    read = examples_read(path.run, race.problem.m, np.array(t))
    cells = [runner.entry.label, title, risk, *_model(race, path.weights[t], int(read))]
    constant = path.run.schedule == "constant" and not runner.entry.kept
    return Row(Stroke.of(runner), cells, advice, state, constant and state is State.JITTERING)


def _exact_row(race: Race) -> Row:
    problem, optimum = race.problem, race.optimum
    name = (
        str(_SOLVERS[problem.loss.shape]) if isinstance(problem, Problem) else tr("Known minimum")
    )
    if optimum is None:
        return Row(Symbol.OPTIMUM, [name, _PENDING])
    if not optimum.exists:
        advice = tr("The classes are separable, so the logistic risk has no minimum.")
        return Row(Symbol.OPTIMUM, [name, tr("No optimum")], advice)
    title, advice = tr("Exact"), ""
    if not optimum.unique:
        title = tr("Exact, not unique")
        advice = tr("Other weights have the same least risk; this is one choice among them.")
    numbers = [number(optimum.risk, 5), *_model(race, optimum.weights, problem.m)]
    return Row(Symbol.OPTIMUM, [name, title, *numbers], advice)
