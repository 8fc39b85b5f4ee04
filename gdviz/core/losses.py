"""The losses. Each is a value and a slope in the prediction h, and one entry in LOSSES.

Both are plain functions of (h, y, c) that numba compiles; c is the loss's own constant.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from gdviz.text import Message

Pointwise = Callable[[float, float, float], float]


class Shape(Enum):
    """What the loss looks like in the residual. It picks the exact optimum and fast surface."""

    QUADRATIC = auto()
    TWO_LINES = auto()


@dataclass(frozen=True)
class Loss:
    name: str
    title: Message
    formula: str
    slope_formula: str
    value: Pointwise
    slope: Pointwise
    shape: Shape


def squared(h: float, y: float, c: float) -> float:
    return (h - y) * (h - y)


def squared_slope(h: float, y: float, c: float) -> float:
    return 2.0 * (h - y)


def half_squared(h: float, y: float, c: float) -> float:
    return 0.5 * (h - y) * (h - y)


def half_squared_slope(h: float, y: float, c: float) -> float:
    return h - y


def absolute(h: float, y: float, c: float) -> float:
    return abs(h - y)


def absolute_slope(h: float, y: float, c: float) -> float:
    return (1.0 if h > y else 0.0) - (1.0 if h < y else 0.0)


LOSSES = {
    loss.name: loss
    for loss in (
        Loss(
            "squared",
            Message("Squared"),
            "(h − y)²",
            "2(h − y)",
            squared,
            squared_slope,
            Shape.QUADRATIC,
        ),
        Loss(
            "half-squared",
            Message("Half-squared"),
            "½(h − y)²",
            "(h − y)",
            half_squared,
            half_squared_slope,
            Shape.QUADRATIC,
        ),
        Loss(
            "absolute",
            Message("Absolute"),
            "|h − y|",
            "sgn(h − y)",
            absolute,
            absolute_slope,
            Shape.TWO_LINES,
        ),
    )
}
