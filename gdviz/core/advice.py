"""A run's state in words, with the cause and the remedy."""

from gdviz.core.descent import Path
from gdviz.core.run import MAX_STEPS
from gdviz.core.states import State, is_full_batch
from gdviz.text import Message, rounded_down

TITLES = {
    State.CONVERGED: Message("Converged"),
    State.APPROACHING: Message("Approaching"),
    State.JITTERING: Message("Jittering"),
    State.SLOW: Message("Slow"),
    State.OVERSHOOTING: Message("Overshooting"),
    State.DIVERGED: Message("Diverged"),
}


def advise(path: Path, state: State, t: int) -> Message:
    """One or two sentences on a run that is in this state after step t."""
    match state:
        case State.CONVERGED:
            return Message("Converged: the risk has settled at its minimum.")
        case State.APPROACHING if t < path.run.steps or t == MAX_STEPS:
            return Message("Approaching: the risk is falling at a good pace.")
        case State.APPROACHING:
            return Message("Approaching: the risk is still falling. More steps T get closer.")
        case State.JITTERING:
            return _jittering(path)
        case State.SLOW:
            return _slow(path)
        case State.OVERSHOOTING:
            return Message("Overshooting: each step jumps far past the optimum. Lower η.")
        case State.DIVERGED:
            return _diverged(path)


def _jittering(path: Path) -> Message:
    if is_full_batch(path):
        return Message("Jittering: steps of this size keep crossing the optimum. Lower η.")
    return Message(
        "Jittering: each batch pulls its own way, so the run hovers near the optimum. "
        "Lower η or use larger batches."
    )


def _slow(path: Path) -> Message:
    problem, eta = path.problem, path.run.eta
    limit = problem.rate_limits[0] if problem.rate_limits else None
    if limit and eta > 0.98 * limit:
        return Message("Slow: η is so near its limit that the steps bounce across. Lower η.")
    if limit and eta < 0.05 * limit:
        return Message("Slow: the steps are too short. Raise η, or the steps T.")
    if not _could_standardize(path):
        return Message("Slow: the run creeps along a shallow slope. Raise η a little, or T.")
    if limit:
        return Message(
            "Slow: the valley is long and narrow, and η cannot rise much. Standardize, or raise T."
        )
    return Message("Slow: the run creeps along a shallow slope. Raise η or T, or standardize.")


def _diverged(path: Path) -> Message:
    limits = path.problem.rate_limits
    remedy = Message("Lower η or standardize.") if _could_standardize(path) else Message("Lower η.")
    if limits is None:
        return Message("Diverged: the steps grow without bound. {remedy}", remedy=remedy)
    if is_full_batch(path):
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
    return not path.problem.standardized and path.problem.k > 1
