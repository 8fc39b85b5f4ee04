"""Choosing the rate by looking at f along the step."""

from dataclasses import dataclass, field

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective
from gdviz.progress import IMPORTING, checkpoint
from gdviz.text import Message

LEAST_SHARE = 1e-12
"""Of η. Backtracking gives up below it."""
_ROUNDING = 4 * np.finfo(float).eps
# Four rates to each doubling, so that the first valley is seldom stepped over.
_SCAN = 2 ** (np.arange(81) / 4)


class NoStep(Exception):
    """The run cannot go on. Its argument says why, as a clause."""


class Stuck(NoStep):
    """No rate helps, which is also what rounding does at a minimum."""


@dataclass(eq=False)
class Ray:
    """f(w − rate·Δ), as a function of the rate."""

    objective: Objective
    origin: Array
    direction: Array
    level: float
    """f(w)."""
    fall: float
    """gᵀΔ: how fast f falls at first."""
    tried: list[float] = field(default_factory=list)
    """The rates that a search has tried in turn. It took the last."""

    def values(self, rates: Array) -> Array:
        with np.errstate(all="ignore"):
            return self.objective.risks(self.origin - rates[:, None] * self.direction)

    def value(self, rate: float) -> float:
        return float(self.values(np.array([rate]))[0])

    def slope(self, rate: float) -> float:
        if rate == 0:
            return -self.fall
        checkpoint()
        return -float(self.objective.gradient(self.origin - rate * self.direction) @ self.direction)

    def enough(self, rates: Array, armijo: float) -> Array:
        """The values that Armijo's condition asks for."""
        return self.level - armijo * rates * self.fall


def backtracking(ray: Ray, eta: float, shrink: float, armijo: float) -> float:
    at_once = min(max(20_000 // ray.objective.work, 1), 16)
    while (share := shrink ** len(ray.tried)) >= LEAST_SHARE:
        checkpoint()
        shares = share * shrink ** np.arange(at_once)
        rates = eta * shares[shares >= LEAST_SHARE]
        passed = ray.values(rates) <= ray.enough(rates, armijo)
        ray.tried += rates[: passed.argmax() + 1 if passed.any() else None].tolist()
        if passed.any():
            return ray.tried[-1]
    raise Stuck(Message("the line search shrank the rate below 1e-12·η, and f did not fall enough"))


def exact(ray: Ray, eta: float) -> float:
    """The first minimum along the step. η plays no part."""
    with IMPORTING:
        from scipy.optimize import brentq

    objective = ray.objective
    low, high = _bracket_by_slopes(ray) if objective.convex else _bracket_by_values(ray)

    def slope(rate: float) -> float:
        """A plateau counts as rising, so that its near edge is found."""
        return ray.slope(rate) or ray.fall * objective.is_cone

    if not slope(low) < 0:
        low = 0.0
    rate = float(brentq(slope, low, high, xtol=max(1e-16 * high, 5e-324), disp=False))
    if not ray.value(rate) < ray.level - _ROUNDING * abs(ray.level):
        raise Stuck(Message("no rate lowers f along the step, as happens on a kink"))
    ray.tried.append(rate)
    return rate


def _bracket_by_slopes(ray: Ray) -> tuple[float, float]:
    """A convex risk has one valley. It is never negative, which gives the first guess."""
    low, high = 0.0, max(ray.level / ray.fall, 1e-300)
    while (slope := ray.slope(high)) < 0:
        low, high = high, 4 * high
    while not np.isfinite(slope) and high - low > 1e-12 * high:  # An exponential has overflowed.
        middle = (low + high) / 2
        if (at_middle := ray.slope(middle)) < 0:
            low = middle
        else:
            high, slope = middle, at_middle
    if not np.isfinite(slope) or (slope == 0 and ray.objective.optimum.absence):
        raise _no_minimum()
    return low, high


def _bracket_by_values(ray: Ray) -> tuple[float, float]:
    """Outward from a tiny step, until f rises or has no value."""
    size, length = np.abs(ray.origin).max() or 1.0, np.abs(ray.direction).max()
    first = max(1e-10 * size / length, 1e-300)
    while first * length < 1e15 * max(size, 1):
        checkpoint()
        values = ray.values(rates := first * _SCAN)
        least = np.minimum.accumulate(values)
        if len(rises := np.flatnonzero(~(values <= least + 4 * _ROUNDING * np.abs(least)))):
            low = rates[rises[0] - 2] if rises[0] > 1 else 0.0
            return _narrowed(ray, low, rates[rises[0]])
        first = rates[-3]
    raise _no_minimum()


def _narrowed(ray: Ray, low: float, high: float) -> tuple[float, float]:
    """Until f slopes upward at the far end, which may lie past a hill or in a hole."""
    while not ray.slope(high) > 0:
        if high - low <= 1e-13 * high or high < 1e-300:
            raise _no_minimum()
        middle = (low + high) / 2
        if ray.slope(middle) <= 0 and ray.value(middle) <= ray.value(low):
            low = middle
        else:
            high = middle
    return low, high


def _no_minimum() -> NoStep:
    return NoStep(Message("f never turns upward along the step, so the line search has no minimum"))
