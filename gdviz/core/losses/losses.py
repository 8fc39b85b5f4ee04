"""The losses. Each is a value and a slope in the prediction h, and one entry in LOSSES.

Both are plain functions of (h, y, c) that numba compiles; c is the loss's own constant.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from gdviz.core.constants import Constant
from gdviz.text import Message

Pointwise = Callable[[float, float, float], float]


class Shape(Enum):
    """What the loss looks like in the residual. It picks the structure, and nothing else."""

    QUADRATIC = auto()
    TWO_LINES = auto()
    """That meet where h = y."""
    PIECES = auto()
    """Lines and parabolas in h − y that join smoothly at the loss's `kinks`."""
    SMOOTH = auto()


@dataclass(frozen=True)
class Loss:
    name: str
    title: Message
    formula: str
    slope_formula: str
    """With places for the prediction `h`, for it `raised`, and for the residual `r`."""
    value: Pointwise
    slope: Pointwise
    shape: Shape
    constant: Constant | None = None
    classifies: bool = False
    """If so, y is −1 or +1."""
    curvature: Pointwise | None = None
    """The second derivative, for all but TWO_LINES."""
    kinks: Callable[[float], tuple[float, ...]] | None = None
    slope_factor: str = ""
    """What stands before `slope_formula`."""
    probability: Pointwise | None = None
    """Of the class y, if the loss gives one."""
    is_square: bool = False
    """Whether a square on the residual pictures it."""


def squared(h: float, y: float, c: float) -> float:
    return (h - y) * (h - y)


def squared_slope(h: float, y: float, c: float) -> float:
    return 2.0 * (h - y)


def half_squared(h: float, y: float, c: float) -> float:
    return 0.5 * (h - y) * (h - y)


def half_squared_slope(h: float, y: float, c: float) -> float:
    return h - y


def squared_curvature(h: float, y: float, c: float) -> float:
    return 2.0


def half_squared_curvature(h: float, y: float, c: float) -> float:
    return 1.0


def absolute(h: float, y: float, c: float) -> float:
    return abs(h - y)


def absolute_slope(h: float, y: float, c: float) -> float:
    return (1.0 if h > y else 0.0) - (1.0 if h < y else 0.0)


def huber(h: float, y: float, c: float) -> float:
    r = abs(h - y)
    return 0.5 * r * r if r <= c else c * (r - 0.5 * c)


def huber_slope(h: float, y: float, c: float) -> float:
    return min(max(h - y, -c), c)


def huber_curvature(h: float, y: float, c: float) -> float:
    return 1.0 if abs(h - y) <= c else 0.0


def quantile(h: float, y: float, c: float) -> float:
    return max(c * (y - h), (1.0 - c) * (h - y))


def quantile_slope(h: float, y: float, c: float) -> float:
    return (1.0 - c if h > y else 0.0) - (c if h < y else 0.0)


def logistic(h: float, y: float, c: float) -> float:
    return max(-y * h, 0.0) + math.log1p(math.exp(-abs(h)))


def logistic_slope(h: float, y: float, c: float) -> float:
    small = math.exp(-abs(h))
    return -y * (small if y * h > 0 else 1.0) / (1.0 + small)


def logistic_curvature(h: float, y: float, c: float) -> float:
    small = math.exp(-abs(h))
    return small / ((1.0 + small) * (1.0 + small))


def logistic_probability(h: float, y: float, c: float) -> float:
    return 0.5 + 0.5 * math.tanh(0.5 * y * h)


def hinge(h: float, y: float, c: float) -> float:
    return max(0.0, 1.0 - y * h)


def hinge_slope(h: float, y: float, c: float) -> float:
    return -y if y * h < 1.0 else 0.0


LOSSES = {
    loss.name: loss
    for loss in (
        Loss(
            "squared",
            Message("Squared"),
            "(h − y)²",
            "({r})",
            squared,
            squared_slope,
            Shape.QUADRATIC,
            curvature=squared_curvature,
            is_square=True,
            slope_factor="2",
        ),
        Loss(
            "half-squared",
            Message("Half-squared"),
            "½(h − y)²",
            "({r})",
            half_squared,
            half_squared_slope,
            Shape.QUADRATIC,
            curvature=half_squared_curvature,
            is_square=True,
        ),
        Loss(
            "absolute",
            Message("Absolute"),
            "|h − y|",
            "sgn({r})",
            absolute,
            absolute_slope,
            Shape.TWO_LINES,
        ),
        Loss(
            "huber",
            Message("Huber"),
            "½r² (|r| ≤ δ), δ(|r| − ½δ) (|r| > δ), r = h − y",
            "clip({r}, ±δ)",
            huber,
            huber_slope,
            Shape.PIECES,
            Constant("delta", Message("Width δ"), None, below=1e152),
            curvature=huber_curvature,
            kinks=lambda delta: (-delta, delta),
        ),
        Loss(
            "quantile",
            Message("Quantile"),
            "max(q(y − h), (1 − q)(h − y))",
            "((1 − q)[{h} > y] − q[{h} < y])",
            quantile,
            quantile_slope,
            Shape.TWO_LINES,
            Constant("quantile", Message("Quantile q"), 0.5, below=1),
        ),
        Loss(
            "logistic",
            Message("Logistic"),
            "ln(1 + e⁻ʸʰ)",
            "(−y/(1 + eʸ{raised}))",
            logistic,
            logistic_slope,
            Shape.SMOOTH,
            classifies=True,
            curvature=logistic_curvature,
            probability=logistic_probability,
        ),
        Loss(
            "hinge",
            Message("Hinge"),
            "max(0, 1 − yh)",
            "(−y[y{h} < 1])",
            hinge,
            hinge_slope,
            Shape.TWO_LINES,
            classifies=True,
        ),
    )
}
