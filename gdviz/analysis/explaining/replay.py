"""Whether some rate makes a path's steps from given gradients, within the path's rounding."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from gdviz.analysis.explaining.gradients import Bounded, Gradients
from gdviz.analysis.explaining.precision import Rounded
from gdviz.core.arrays import Array, Indices, floats
from gdviz.core.solvers.batches import Batches
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import Run

# A wrong candidate mostly fails at once, so the first steps are tried alone.
_STAGES = (4, 64)
FASTEST = 1e300


@dataclass(frozen=True, eq=False)
class Match:
    reach: int
    """How many steps are reproduced."""
    low: Array
    high: Array
    """The rates that do so: one range, or one for each weight."""
    batch_size: int | None = None
    rows: Indices | None = None
    """For one row a step: each step's, as a place among the training rows."""
    vague: bool = False
    """Whether it had so much freedom that it may fit by chance."""


@dataclass(frozen=True, eq=False)
class Replay:
    """A path, and one way to turn gradients into steps."""

    path: Rounded
    gradients: Gradients
    run: Run
    """Its rule and schedule count, at η = 1."""
    thresholds: bool
    """Whether lasso is a soft threshold, rather than a slope."""

    def full(self, batches: Batches | None = None) -> Bounded:
        """The loss's gradient before each step."""
        at = self.path.weights[:-1], self.path.radii[:-1]
        return self.gradients.at(*at, batches) if batches else self.gradients.remembered(*at)

    def penalty(self) -> Bounded:
        """A soft threshold moves a weight as the slope at its end would."""
        (squares, sizes), path = self.gradients.objective.penalty, self.path
        at = slice(1, None) if self.thresholds else slice(-1)
        clear = np.abs(path.weights[at]) > path.rounding[at]
        return (
            2 * squares * path.weights[:-1] + sizes * np.sign(path.weights[at]) * clear,
            2 * squares * path.radii[:-1] + sizes * ~clear,
        )

    def penalized(self, bounded: Bounded) -> Bounded:
        slopes, slack = self.penalty()
        return bounded[0] + slopes, bounded[1] + slack

    def match(
        self,
        gradients: Callable[["Replay"], Bounded],
        *,
        each: bool = False,
        rate: float | None = None,
    ) -> Match:
        """`each` lets every weight have its own rate, and `rate` allows only that one."""
        for steps in (*(n for n in _STAGES if 4 * n <= self.path.steps), self.path.steps):
            head = replace(self, path=self.path.head(steps))
            found = head._rates(*head._directions(*gradients(head)), each, rate)
            if found.reach < steps:
                break
        return found

    def _directions(self, gradients: Array, slack: Array) -> Bounded:
        run = self.run
        slack = slack + self.path.noise * np.maximum.accumulate(np.abs(gradients))
        if run.rule != "plain":
            from gdviz.core.kernels.jit import RULE, pointer
            from gdviz.core.kernels.replay import turned

            rule, constants = pointer(RULES[run.rule].direction, RULE), floats(run.rule_constants())
            gradients, slack = turned(rule, constants, floats(gradients), floats(slack))
            slack = 1.5 * slack + 16 * self.path.noise * np.abs(gradients)
        rates = run.rates(1, len(gradients))[:, None]
        return rates * gradients, rates * slack

    def _rates(self, directions: Array, slack: Array, each: bool, rate: float | None) -> Match:
        w, rounding = self.path.weights, self.path.rounding
        single = rate_ranges(directions, slack, w[:-1] - w[1:], rounding[:-1] + rounding[1:])
        # Steps that vanish in the rounding still add up.
        lost = rounding[0] + rounding[1:] + np.cumsum(self.path.noise / 8 * np.abs(w[1:]), axis=0)
        summed = rate_ranges(directions.cumsum(axis=0), slack.cumsum(axis=0), w[0] - w[1:], lost)
        low, high = np.maximum(single[0], summed[0]), np.minimum(single[1], summed[1])
        if not each:
            low, high = low.max(axis=1, keepdims=True), high.min(axis=1, keepdims=True)
        low = np.maximum.accumulate(np.vstack([np.full_like(low[0], rate or 0), low]))
        high = np.minimum.accumulate(np.vstack([np.full_like(low[0], rate or FASTEST), high]))
        reach = int(((low <= high) & (high > 0)).all(axis=1).sum()) - 1
        return Match(reach, low[reach], high[reach])


def rate_ranges(directions: Array, slack: Array, moves: Array, lost: Array) -> Bounded:
    """The least and the greatest η ≥ 0 with |move − η·direction| ≤ lost + η·slack."""
    low, high = np.zeros(directions.shape), np.full(directions.shape, FASTEST)
    for factor, bound in ((directions - slack, lost + moves), (-directions - slack, lost - moves)):
        low = np.where(factor < 0, np.fmax(low, bound / factor), low)
        high = np.where(factor > 0, np.fmin(high, bound / factor), high)
        high[np.isnan(directions) | ((factor == 0) & (bound < 0))] = -1.0
    return low, high
