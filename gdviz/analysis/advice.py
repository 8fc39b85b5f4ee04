"""A run's state in words, with the cause and the remedy."""

import numpy as np

from gdviz.analysis.states import State, limits_of, run_of
from gdviz.core.objectives.problem import Problem
from gdviz.core.solvers.run import MAX_STEPS
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.text import Message, rounded_down

TITLES = {
    State.CONVERGED: Message("Converged"),
    State.APPROACHING: Message("Approaching"),
    State.JITTERING: Message("Jittering"),
    State.SLOW: Message("Slow"),
    State.OVERSHOOTING: Message("Overshooting"),
    State.DIVERGED: Message("Diverged"),
    State.UNDEFINED: Message("Undefined"),
}


def advise(path: Trajectory, state: State, t: int) -> Message:
    """One or two sentences on a run that is in this state after step t."""
    if not path.objective.convex and (advice := _on_function(path, state, t)):
        return advice
    if path.planned_steps == 0:
        return Message("Slow: the budget of examples does not pay for a single step. Raise it.")
    match state:
        case State.CONVERGED:
            return Message("Converged: the risk has settled at its minimum.")
        case State.APPROACHING if t < path.planned_steps or t == MAX_STEPS:
            return Message("Approaching: the risk is falling at a good pace.")
        case State.APPROACHING:
            return Message("Approaching: the risk is still falling. A longer run gets closer.")
        case State.JITTERING:
            return _jittering(path)
        case State.SLOW:
            return _slow(path)
        case State.OVERSHOOTING:
            return Message("Overshooting: each step jumps far past the optimum. Lower η.")
        case State.DIVERGED:
            return _diverged(path)
        case State.UNDEFINED if t == 0:
            return Message("Undefined: f or its slope has no value at the start. Move the start.")
        case State.UNDEFINED:
            return Message(
                "Undefined: step {t:,} landed where f or its slope has no value, so the run ends. "
                "Lower η or move the start.",
                t=t,
            )


def _on_function(path: Trajectory, state: State, t: int) -> Message | None:
    value = path.risk_at(np.array([t]))[0]
    if state is State.CONVERGED:
        if not path.objective.gradient(path.weights[0]).any():
            return Message("Converged: the start is itself a stationary point. Move the start.")
        if value - path.objective.optimum.risk < 1e-6:
            return Message("Converged: the gradient has vanished, at a known minimum.")
        return Message("Converged: the gradient has vanished, at a stationary point.")
    if state is State.APPROACHING:
        return Message("Approaching: f is still falling. A longer run goes farther.")
    if state is State.DIVERGED and value < path.start_risk:
        return Message(
            "Diverged: f keeps falling this way, and may have no minimum. Move the start."
        )
    if state is State.OVERSHOOTING:
        return Message("Overshooting: the steps jump across the valley and uphill. Lower η.")
    if state is State.JITTERING and run_of(path).schedule == "constant":
        return Message("Jittering: the steps bounce to and fro. Lower η, or let it decay.")
    return None


def _jittering(path: Trajectory) -> Message:
    if run_of(path).schedule != "constant":
        return Message("Jittering: the noise shrinks as η decays. A longer run gets closer.")
    if path.full_batch:
        return Message(
            "Jittering: steps of this size keep crossing the optimum. Lower η, or let it decay."
        )
    return Message(
        "Jittering: each batch pulls its own way, so the run hovers near the optimum. "
        "Lower η, use larger batches, or let η decay."
    )


def _slow(path: Trajectory) -> Message:
    problem, eta = path.objective, run_of(path).eta
    if not problem.optimum.exists and problem.convex:
        return Message(
            "Slow: the classes are separable, so there is no optimum to reach. "
            "The risk keeps falling as the weights grow."
        )
    if run_of(path).schedule != "constant":
        return Message("Slow: η has decayed before the run arrived. Raise η, or decay more slowly.")
    limit = limits[0] if (limits := limits_of(path)) else None
    if limit and eta > 0.98 * limit:
        return Message("Slow: η is so near its limit that the steps bounce across. Lower η.")
    narrow = _could_standardize(path) and _is_narrow(path)
    if limit and eta < (0.05 if narrow else 0.5) * limit:
        return Message("Slow: the steps are too short. Raise η, or run longer.")
    if narrow:
        return Message("Slow: the valley is long and narrow. Standardize, or run longer.")
    return Message("Slow: the run creeps along a shallow slope. Raise η a little, or run longer.")


def _is_narrow(path: Trajectory) -> bool:
    """Ten times as long as it is wide, judging by some of the rows."""
    assert isinstance(path.objective, Problem)
    X = path.objective.structure.compact.X
    sizes = np.linalg.svd(X[:: len(X) // 2_000 + 1, :50], compute_uv=False)
    return bool(sizes[0] > 10 * sizes[-1])


def _diverged(path: Trajectory) -> Message:
    limits = limits_of(path)
    remedy = Message("Lower η or standardize.") if _could_standardize(path) else Message("Lower η.")
    if limits is None:
        return Message("Diverged: the steps grow without bound. {remedy}", remedy=remedy)
    if path.full_batch:
        return Message(
            "Diverged: GD needs η below {limit} on this data. {remedy}",
            limit=rounded_down(limits[0]),
            remedy=remedy,
        )
    return Message(
        "Diverged: single rows throw the run ever farther; η below {limit} is safe. {remedy}",
        limit=rounded_down(limits[1]),
        remedy=remedy,
    )


def _could_standardize(path: Trajectory) -> bool:
    problem = path.objective
    return problem.convex and not problem.standardized and problem.k > 1
