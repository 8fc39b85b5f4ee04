"""The table of results: where each run stands, beside the exact solution."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.advice import TITLES, advise
from gdviz.analysis.remedies import Remedy, find_remedy
from gdviz.analysis.states import State, judge
from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Optimum
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.result import Result
from gdviz.scene.drawing import Stroke, Symbol
from gdviz.scene.writing.names import coefficient_name, weight_name, weight_symbol
from gdviz.text import Message, grouped, number, percentage, shortened, tr

_PENDING = "…"
_MOST_WEIGHTS, _MOST_SHOWN_TWICE = 60, 4
Remedies = Mapping[object, Remedy | None]


@dataclass(frozen=True)
class Row:
    sample: Stroke | Symbol
    cells: list[str]
    advice: str = ""
    state: State | None = None
    remedy: Remedy | None = None
    is_right: bool | None = None
    """Set for an imported path."""

    @property
    def alarming(self) -> bool:
        bad = (State.OVERSHOOTING, State.DIVERGED, State.UNDEFINED)
        return self.state in bad or self.is_right is False

    @property
    def sentence(self) -> str:
        return f"{self.cells[0]} — {self.advice}" if self.advice else ""


def headings(result: Result) -> list[str]:
    return [
        tr("Run"),
        tr("State"),
        tr("f(w), with penalty") if _is_penalty_apart(result) else "f(w)",
        *(title for title, _ in _columns(result, result.start, 0)),
    ]


def rows(result: Result, position: int, remedies: Remedies | None = None) -> list[Row]:
    """`remedies` are those found so far. Without them, they are tried now."""
    remedies = dict(find_remedies(result, position, ())) if remedies is None else remedies
    exact = [_exact_row(result)] if result.best or result.fit else []
    return [*(_run_row(result, path, t, remedies) for path, t in result.at(position)), *exact]


def remedy_key(path: Trajectory) -> object:
    """A run that is kept can no longer be standardized, so it needs another remedy."""
    return path.solver, path.kept_as is None


def find_remedies(
    result: Result, position: int, known: Collection[object]
) -> Iterator[tuple[object, Remedy | None]]:
    """For the runs that are shown at their end."""
    for path, t in result.at(position):
        if (
            path.solver
            and result.optimum
            and remedy_key(path) not in known
            and not result.corrects(path)
            and path.finished
            and t == path.steps
        ):
            state, timed = judge(path.solver, t, result.optimum), result.timeline.clock != "steps"
            yield (
                remedy_key(path),
                find_remedy(
                    path.solver, state, result.optimum, alone=path.kept_as is not None, timed=timed
                ),
            )


def most_in_need(table: list[Row]) -> Row | None:
    """An imported path, else the run in the worst state. Among equals, GD: its limit is exact."""
    if imported := [row for row in table if row.is_right is not None]:
        return min(reversed(imported), key=lambda row: bool(row.is_right))
    judged = [(list(State).index(row.state), row) for row in table if row.state]
    return max(judged, key=lambda pair: pair[0])[1] if judged else None


def optimum_note(result: Result, optimum: Optimum) -> Message | None:
    if not optimum.exists:
        return (
            Message("The classes are separable, so the logistic risk has no minimum.")
            if result.objective.convex
            else None
        )
    if not optimum.exact:
        return optimum.caveat or Message("This is the best point found, not an exact solution.")
    return (
        None
        if optimum.unique
        else Message("The optimum is not unique: other weights have the same risk.")
    )


def _is_penalty_apart(result: Result) -> bool:
    """The held-out risk has no penalty, so it must not be compared with f(w)."""
    return bool(result.fit and result.fit.held_out and result.fit.penalized)


def _columns(result: Result, weights: Array, read: int) -> Iterator[tuple[str, str]]:
    """Those after the risk, each with its heading."""
    objective, data, k = result.objective, result.fit, result.objective.k
    if data and _is_penalty_apart(result):
        yield tr("Training, no penalty"), number(data.training_risks(weights[None])[0], 5)
    if data and data.held_out:
        yield tr("Held out"), number(data.validation_risks(weights[None])[0], 5)
    if data and data.loss.classifies and data.held_out:
        yield tr("Training accuracy"), percentage(data.accuracy(weights))
        yield tr("Held-out accuracy"), percentage(data.accuracy(weights, data.held_out))
    elif data and data.loss.classifies:
        yield tr("Accuracy"), percentage(data.accuracy(weights))
    if data and result.queries.size:
        for query, value in zip(
            result.query_texts, data.predictions(result.queries, weights), strict=True
        ):
            yield tr("At {values}", values=shortened(query, 20)), number(value, 5)
    for j, value in enumerate(objective.coefficients(weights)[:_MOST_WEIGHTS]):
        yield (
            (coefficient_name if objective.standardized else weight_name)(objective, j, 18),
            number(value, 5),
        )
    if k > _MOST_WEIGHTS:
        yield tr("{count:,} more", count=k - _MOST_WEIGHTS), _PENDING
    for j in range(k if objective.standardized and k <= _MOST_SHOWN_TWICE else 0):
        yield tr("{weight} (std.)", weight=weight_symbol(objective, j)), number(weights[j], 5)
    yield (
        (tr("Examples read"), grouped(read))
        if data
        else ("‖∇f‖", number(math.hypot(*objective.gradient(weights))))
    )


def _run_row(result: Result, path: Trajectory, t: int, remedies: Remedies) -> Row:
    known, solver = t < len(path.known_risk), path.solver
    state, title, advice, remedy = None, _PENDING if solver else "", "", None
    if check := result.check_of(path):
        title, advice = check.found.title, check.found.message
    elif t == 0 and not (path.finished and path.steps == 0):
        title = tr("At the start")
    elif solver and known and result.optimum:
        state, remedy = (
            judge(solver, t, result.optimum),
            remedies.get(remedy_key(path)) if t == path.steps else None,
        )
        title, advice = str(TITLES[state]), advise(solver, state, t, result.optimum, remedy)
    risk = number(path.known_risk[t], 5) if known else _PENDING
    cells = (
        cell for _, cell in _columns(result, path.weights[t], int(path.examples_read(np.array(t))))
    )
    is_right = check.found.is_right if check else None
    return Row(Stroke.of(path), [path.label, title, risk, *cells], advice, state, remedy, is_right)


def _exact_row(result: Result) -> Row:
    name, optimum = str(result.objective.reference), result.optimum
    if optimum is None:
        return Row(Symbol.OPTIMUM, [name, _PENDING])
    advice = str(optimum_note(result, optimum) or "")
    if not optimum.exists:
        return Row(Symbol.OPTIMUM, [name, tr("No optimum")], advice)
    title = (
        tr("Not exact")
        if not optimum.exact
        else tr("Exact")
        if optimum.unique
        else tr("Exact, not unique")
    )
    cells = (cell for _, cell in _columns(result, optimum.weights, result.objective.terms))
    return Row(Symbol.OPTIMUM, [name, title, number(optimum.risk, 5), *cells], advice)
