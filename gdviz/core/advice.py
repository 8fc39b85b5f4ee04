"""A run's state in words, with the cause and the remedy."""

import numpy as np

from gdviz.core.descent import Path
from gdviz.core.formula.function import Function
from gdviz.core.run import MAX_STEPS
from gdviz.core.states import State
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


def advise(path: Path, state: State, t: int) -> Message:
    """One or two sentences on a run that is in this state after step t."""
    if isinstance(path.problem, Function) and (advice := _on_function(path, state, t)):
        return advice
    if path.run.steps == 0:
        return Message("Slow: the budget of examples does not pay for a single step. Raise it.")
    match state:
        case State.CONVERGED:
            return Message("Converged: the risk has settled at its minimum.")
        case State.APPROACHING if t < path.run.steps or t == MAX_STEPS:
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


def _on_function(path: Path, state: State, t: int) -> Message | None:
    value = path.risk_at(np.array([t]))[0]
    if state is State.CONVERGED:
        if not path.problem.gradient(path.weights[0]).any():
            return Message("Converged: the start is itself a stationary point. Move the start.")
        if value - path.problem.optimum.risk < 1e-6:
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
    if state is State.JITTERING and path.run.schedule == "constant":
        return Message("Jittering: the steps bounce to and fro. Lower η, or let it decay.")
    return None


def _jittering(path: Path) -> Message:
    if path.run.schedule != "constant":
        return Message("Jittering: the noise shrinks as η decays. A longer run gets closer.")
    if path.full_batch:
        return Message(
            "Jittering: steps of this size keep crossing the optimum. Lower η, or let it decay."
        )
    return Message(
        "Jittering: each batch pulls its own way, so the run hovers near the optimum. "
        "Lower η, use larger batches, or let η decay."
    )


def _slow(path: Path) -> Message:
    problem, eta = path.problem, path.run.eta
    if not problem.optimum.exists and not isinstance(problem, Function):
        return Message(
            "Slow: the classes are separable, so there is no optimum to reach. "
            "The risk keeps falling as the weights grow."
        )
    if path.run.schedule != "constant":
        return Message("Slow: η has decayed before the run arrived. Raise η, or decay more slowly.")
    limit = path.rate_limits[0] if path.rate_limits else None
    if limit and eta > 0.98 * limit:
        return Message("Slow: η is so near its limit that the steps bounce across. Lower η.")
    narrow = _could_standardize(path) and _is_narrow(path)
    if limit and eta < (0.05 if narrow else 0.5) * limit:
        return Message("Slow: the steps are too short. Raise η, or run longer.")
    if narrow:
        return Message("Slow: the valley is long and narrow. Standardize, or run longer.")
    return Message("Slow: the run creeps along a shallow slope. Raise η a little, or run longer.")


def _is_narrow(path: Path) -> bool:
    """Ten times as long as it is wide, judging by some of the rows."""
    X = path.problem.terms(compact=True).X
    sizes = np.linalg.svd(X[:: len(X) // 2_000 + 1, :50], compute_uv=False)
    return bool(sizes[0] > 10 * sizes[-1])


def _diverged(path: Path) -> Message:
    limits = path.rate_limits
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


def _could_standardize(path: Path) -> bool:
    problem = path.problem
    return not isinstance(problem, Function) and not problem.standardized and problem.k > 1
