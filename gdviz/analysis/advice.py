"""A run's state in words, with its cause and a remedy that was tried."""

import numpy as np

from gdviz.analysis.curvature import curvature_at
from gdviz.analysis.remedies import Change, Remedy
from gdviz.analysis.states import State, horizon
from gdviz.core.arrays import Array, centre_of
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.solver import Solver
from gdviz.core.structures.optimum import Optimum
from gdviz.core.structures.search import settled
from gdviz.text import Message, grouped, number, rounded_down, tr

TITLES = {
    State.CONVERGED: Message("Converged"),
    State.APPROACHING: Message("Approaching"),
    State.JITTERING: Message("Jittering"),
    State.SLOW: Message("Slow"),
    State.OVERSHOOTING: Message("Overshooting"),
    State.DIVERGED: Message("Diverged"),
    State.UNDEFINED: Message("Undefined"),
}


def describe(solver: Solver, state: State, t: int, optimum: Optimum) -> str:
    return f"{TITLES[state]}: {_cause(solver, state, t, optimum)}."


def offer(remedy: Remedy) -> str:
    change, risk = change_text(remedy.change), number(remedy.risk)
    return tr("{change} gets to {risk}.", change=change, risk=risk)


def change_text(change: Change) -> str:
    parts = [tr("Standardizing")] * bool(change.standardize) + [tr("Decay")] * bool(change.schedule)
    parts += [f"η = {number(change.eta)}"] if change.eta else []
    parts += [
        f"{'μ' if name == 'momentum' else 'τ'} = {number(value)}"
        for name, value in change.constants
    ]
    parts += [f"|B| = {grouped(change.batch_size)}"] if change.batch_size else []
    parts += [f"T = {grouped(change.steps)}"] if change.steps else []
    first, *rest = parts
    return tr("{change} with {others}", change=first, others=", ".join(rest)) if rest else first


def _cause(solver: Solver, state: State, t: int, optimum: Optimum) -> Message:
    objective, weights = solver.objective, solver.trajectory().weights
    if solver.run.steps == 0:
        return Message("the budget of examples does not pay for a single step")
    if solver.end_reason and t >= solver.steps and state is not State.CONVERGED:
        return solver.end_reason
    match state:
        case State.CONVERGED:
            return _arrival(objective, weights[: t + 1], optimum)
        case State.APPROACHING:
            return Message("it is on its way, and gets closer if it runs on")
        case State.JITTERING if solver.full_batch:
            return Message("the steps bounce to and fro")
        case State.JITTERING if not (objective.convex and _surrounds(weights[: t + 1], optimum)):
            return Message("each batch pulls its own way, so it does not settle")
        case State.JITTERING:
            return Message("each batch pulls its own way, so it hovers near the optimum")
        case State.OVERSHOOTING:
            return Message("the steps jump far across the valley")
        case State.SLOW:
            is_stuck = not (optimum.exact or objective.convex) and _is_at_rest(
                objective, weights[: t + 1], optimum
            )
            stuck = (
                Message("it has settled in a valley above the best one found") if is_stuck else None
            )
            return (
                stuck
                or objective.obstacle(optimum)
                or Message("even {last:,} steps do not get it there", last=horizon(solver, t))
            )
        case State.DIVERGED:
            return _runaway(solver, t)
        case State.UNDEFINED if t == 0:
            return Message("f or its slope has no value at the start")
        case State.UNDEFINED:
            return Message("step {t:,} landed where f or its slope has no value", t=t)


def _arrival(objective: Objective, weights: Array, optimum: Optimum) -> Message:
    if not optimum.exact:
        return Message("it agrees with the best point found")
    if objective.convex:
        ours, exact = map(objective.coefficients, (weights[-1], optimum.weights))
        if np.any(np.abs(ours - exact) > 0.1 * np.abs(exact) + 1e-3 * np.abs(exact).max()):
            return Message("its fit agrees with the exact one, though a coefficient still differs")
        return Message("it agrees with the exact solution")
    if not objective.gradient(weights[0]).any():
        return Message("the start is itself a stationary point")
    if objective.risk(weights[-1]) - optimum.risk < 1e-6:
        return Message("the gradient has vanished, at a known minimum")
    if (found := curvature_at(objective, weights[-1])) and found.indefinite:
        if found.eigenvalues[0] > 0:
            return Message("the gradient has vanished, at a stationary point that is a saddle")
        if found.eigenvalues[0] < -1e-6:
            return Message("the gradient has vanished, at a stationary point that is a maximum")
    return Message("the gradient has vanished, at a stationary point")


def _surrounds(weights: Array, optimum: Optimum) -> bool:
    """Whether the late steps centre on the optimum, and not just on as low a risk."""
    late = weights[len(weights) // 2 :]
    near = 0.2 * np.abs(weights[0] - optimum.weights).max() + np.ptp(late, axis=0).max() / 4
    return bool(np.abs(centre_of(late) - optimum.weights).max() <= near)


def _is_at_rest(objective: Objective, weights: Array, optimum: Optimum) -> bool:
    bottom = settled(objective, weights[-1])
    return objective.risk(weights[-1]) - objective.risk(bottom) < 0.01 * (
        objective.risk(bottom) - optimum.risk
    )


def _runaway(solver: Solver, t: int) -> Message:
    limits = solver.objective.rate_limits if solver.run.is_plain else None
    if limits and solver.full_batch:
        return Message("GD needs η below {limit} on this data", limit=rounded_down(limits[0]))
    if limits:
        return Message(
            "batches throw the run ever farther; η below {limit} is safe",
            limit=rounded_down(limits[1]),
        )
    start, now = solver.trajectory().risk_at(np.array([0, t]))
    if now < start and not solver.objective.convex:
        return Message("it runs off downhill, ever faster")
    return Message("the steps grow without bound")
