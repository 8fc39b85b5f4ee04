"""The updates that are tried, in order. To add one, write its replay and give it an entry."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gdviz.analysis.explaining.gradients import Bounded, LinearGradients
from gdviz.analysis.explaining.replay import Match, Replay
from gdviz.analysis.explaining.sampled import in_file_order, one_row_each
from gdviz.core.objectives.fit import Fit
from gdviz.text import Message, tr

# Gradients are taken once for each weight, so a first look leaves most weights free.
_WEIGHTS_AT_FIRST = 8


@dataclass(frozen=True)
class Candidate:
    title: Message
    message: Message
    """It may name the `rows`, a batch's `size`, the stuck `weight` and the `rates`."""
    matches: Callable[[Replay], Iterator[Match]]
    """One for each way to write it."""
    is_right: bool = False

    @property
    def verdict(self) -> str:
        return tr("Right: {method}", method=self.title) if self.is_right else str(self.title)


def right(replay: Replay) -> Bounded:
    return replay.penalized(replay.full())


def _gd(replay: Replay) -> Iterator[Match]:
    yield replay.match(right)


def _uphill(replay: Replay) -> Iterator[Match]:
    def gradients(head: Replay) -> Bounded:
        values, slack = right(head)
        return -values, slack

    yield replay.match(gradients)


def _one_at_a_time(replay: Replay) -> Iterator[Match]:
    def gradients(order: list[int], head: Replay) -> Bounded:
        w, radii = head.path.weights, head.path.radii
        points, unsure = w[:-1].copy(), radii[:-1].copy()
        values, slack = np.zeros_like(points), np.full_like(points, 1e100)
        for j in order:
            found = head.gradients.at(points, unsure)
            values[:, j], slack[:, j] = found[0][:, j], found[1][:, j]
            points[:, j], unsure[:, j] = w[1:, j], radii[1:, j]
        return head.penalized((values, slack))

    k = replay.path.weights.shape[1]
    for order in ([*range(k)], [*range(1, k), 0]) if k > 1 else ():
        found = replay.match(partial(gradients, order[:_WEIGHTS_AT_FIRST]))
        if k <= _WEIGHTS_AT_FIRST:
            yield found
        elif found.reach == replay.path.steps:
            yield replay.match(partial(gradients, order))


def _never_reset(replay: Replay) -> Iterator[Match]:
    def gradients(head: Replay) -> Bounded:
        values, slack = right(head)
        return values.cumsum(axis=0), slack.cumsum(axis=0)

    yield replay.match(gradients)


def _frozen_weight(replay: Replay) -> Iterator[Match]:
    moves = np.ptp(replay.path.weights, axis=0) > 0

    def gradients(head: Replay) -> Bounded:
        values, slack = right(head)
        return values * moves, slack

    if not moves.all():
        yield replay.match(gradients)


def _uneven(replay: Replay) -> Iterator[Match]:
    found = replay.match(right, each=True)
    moves = replay.path.head(found.reach).moves.max(axis=1) > 2
    if moves.sum() > 1 and found.low.max() > found.high.min():  # One move fits any rates.
        yield found


def _x_forgotten(replay: Replay) -> Iterator[Match]:
    def gradients(head: Replay) -> Bounded:
        values, slack = head.full()
        return head.penalized((values[:, :1], slack[:, :1]))

    if _has_intercept(replay):
        yield replay.match(gradients)


def _broadcast(replay: Replay) -> Iterator[Match]:
    fit = replay.gradients.objective
    if isinstance(fit, Fit) and not fit.target.has_classes:
        yield replace(replay, gradients=replay.gradients.with_mean_target()).match(right)
    elif isinstance(fit, Fit) and fit.target.predicts_values:
        # Written with classes 0 and 1, the slope is the probability less y.
        shift = (fit.examples.y - fit.examples.y.mean()) @ fit.examples.X / (2 * fit.m)

        def gradients(head: Replay) -> Bounded:
            values, slack = right(head)
            return values + shift, slack + head.path.noise * np.abs(shift)

        yield replay.match(gradients)


def _swapped(replay: Replay) -> Iterator[Match]:
    if _has_intercept(replay):
        weights, rounding = np.roll([replay.path.weights, replay.path.rounding], 1, axis=2)
        path = replace(replay.path, weights=weights, rounding=rounding)
        yield from _any_right(replace(replay, path=path))


def _standardized(replay: Replay) -> Iterator[Match]:
    raw = replay.gradients
    if isinstance(raw, LinearGradients) and not raw.objective.standardized:
        for by_sample in (False, True):
            yield from _any_right(replace(replay, gradients=raw.standardized(by_sample=by_sample)))


def _any_right(replay: Replay) -> Iterator[Match]:
    for matches in (_gd, one_row_each, in_file_order):
        yield from (found for found in matches(replay) if not found.vague)


def _has_intercept(replay: Replay) -> bool:
    fit = replay.gradients.objective
    return isinstance(fit, Fit) and fit.intercept and fit.k > 1


CANDIDATES = {
    "gd": Candidate(
        Message("GD"), Message("Right: every step follows the full gradient."), _gd, True
    ),
    "sgd": Candidate(
        Message("SGD"),
        Message("Right: every step follows the gradient of one row (rows {rows})."),
        one_row_each,
        True,
    ),
    "minibatch": Candidate(
        Message("mini-batch"),
        Message("Right: every step follows the gradient of a batch of {size:,} rows."),
        in_file_order,
        True,
    ),
    "uphill": Candidate(
        Message("Wrong sign"),
        Message(
            "The steps go uphill: the sign is wrong. Subtract η times the gradient, and check "
            "that the error is h − y, not y − h."
        ),
        _uphill,
    ),
    "one-at-a-time": Candidate(
        Message("One at a time"),
        Message(
            "Each weight's gradient is taken after the earlier weights have moved. Compute the "
            "whole gradient first, then update all the weights together."
        ),
        _one_at_a_time,
    ),
    "never-reset": Candidate(
        Message("Sum never reset"),
        Message(
            "Each step follows the sum of all the gradients so far. Set the gradient to zero "
            "inside the loop (in PyTorch, call zero_grad)."
        ),
        _never_reset,
    ),
    "frozen-weight": Candidate(
        Message("A weight is stuck"),
        Message(
            "{weight} never moves, and the rest is right. Check that the update reaches every "
            "weight: a loop may start at 1, or stop one short."
        ),
        _frozen_weight,
    ),
    "uneven": Candidate(
        Message("Uneven rates"),
        Message(
            "Each weight moves at its own rate ({rates}). A factor such as 2 or 1/m is usually "
            "missing from one derivative: give them all the same."
        ),
        _uneven,
    ),
    "x-forgotten": Candidate(
        Message("x is forgotten"),
        Message(
            "Every weight gets the intercept's gradient. Multiply each error by that weight's x "
            "before you sum: X.T @ error."
        ),
        _x_forgotten,
    ),
    "broadcast": Candidate(
        Message("Shapes broadcast"),
        Message(
            "The steps are as if every y were the mean of y. Shape (m, 1) minus shape (m,) makes "
            "an m × m table: give h and y the same shape, with ravel()."
        ),
        _broadcast,
    ),
    "swapped": Candidate(
        Message("Intercept last"),
        Message(
            "The steps are right, but the intercept is in the last column. Record it first, "
            "and gdviz will draw the path where it belongs."
        ),
        _swapped,
    ),
    "standardized": Candidate(
        Message("Standardized"),
        Message(
            "The steps are right for standardized features, and these are raw. Standardize "
            "here too, and gdviz will draw the path on its own risk."
        ),
        _standardized,
    ),
    "never-moves": Candidate(
        Message("Never moves"),
        Message(
            "Every row is the same, as when one array is appended again and again and changed "
            "in place. Append w.copy()."
        ),
        lambda _: iter(()),
    ),
}
