"""The kinds of target: what y is, and what a model's output h says about it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.data import Data
from gdviz.text import Message, Refusal, column_title, number


@dataclass(frozen=True)
class Score:
    """A share of the rows that tells how good a fit is, beside its risk."""

    name: str
    title: Message
    training_title: Message
    held_out_title: Message
    of: Callable[[Array, Array], float]
    """From the outputs h and the encoded y."""


class Target:
    """Real numbers, which h predicts as they are. The other kinds say where they differ."""

    has_classes: ClassVar[bool] = False
    h_is_prediction: ClassVar[bool] = True
    predicts_values: ClassVar[bool] = True
    """Whether a prediction can be drawn on the same axis as the data."""
    scores: ClassVar[tuple[Score, ...]] = ()
    why_no_optimum: ClassVar[Message | None] = None
    """A clause for when the risk falls for ever along one of `ways_out`."""

    outputs = 1
    """How many numbers h a model must give for each row."""
    classes: tuple[str, ...] = ()
    reading: Message | None = None
    """What someone who checks a step by hand must know about y and h."""

    def __init__(self, data: Data) -> None:
        self.name = data.target

    @staticmethod
    def accepts(values: Array) -> bool:
        return True

    @staticmethod
    def constant_range(y: Array) -> tuple[float, float]:
        """Bounds for the best constant h."""
        return float(y.min()), float(y.max())

    @staticmethod
    def ways_out(X: Array, y: Array) -> tuple[Array, Array] | None:
        """Rows (fixed, rising) such that no loss grows along v if fixed·v = 0 and rising·v ≥ 0."""
        return None

    @staticmethod
    def rough_outputs(y: Array) -> Array:
        """For each y, an h that predicts about that."""
        return y

    def encode(self, values: Array) -> Array:
        """From the file's values to the y that the loss takes."""
        return values

    def heights(self, y: Array) -> Array:
        """Where the encoded y are drawn. Classes are at their places in `classes`."""
        return y

    def predictions(self, h: Array) -> Array:
        return h

    def outputs_for(self, predictions: Array) -> Array:
        """The inverse of `predictions`."""
        return predictions

    def places(self, h: Array) -> Array:
        """For classes, the place of the one that h predicts."""
        raise NotImplementedError

    def yardstick(self, h: Array, y: Array) -> float:
        """The usual error of a good fit, in the units of h."""
        return usual_residual(h - y, y)

    def rarest_share(self, y: Array) -> float:
        """The share of the rarest kind of row, of which a sample must hold enough."""
        return 1.0

    def require_trainable(self, y: Array, held_out: int) -> None:
        """Refuse a split that leaves only these rows to train on."""


class Counts(Target):
    """Numbers of events. h is the logarithm of the expected count."""

    h_is_prediction = False
    why_no_optimum = Message("the predicted count can fall for ever where every count is 0")
    reading = Message("The model gives the logarithm of the predicted count.")

    def __init__(self, data: Data) -> None:
        super().__init__(data)
        if not self.accepts(data.outputs):
            raise Refusal(
                "This loss needs counts, which are never negative, and “{name}” holds {value}.",
                name=column_title(self.name),
                value=number(data.outputs.min()),
            )
        if not data.outputs.any():
            raise Refusal(
                "Every count in “{name}” is 0, so there is nothing to fit.",
                name=column_title(self.name),
            )

    @staticmethod
    def accepts(values: Array) -> bool:
        return not np.any(values < 0)

    @staticmethod
    def constant_range(y: Array) -> tuple[float, float]:
        best = float(np.log(max(y.mean(), 1e-300)))
        return best, best

    @staticmethod
    def ways_out(X: Array, y: Array) -> tuple[Array, Array] | None:
        return None if y.all() else (X[y > 0], -X[y == 0])

    @staticmethod
    def rough_outputs(y: Array) -> Array:
        return np.asarray(np.log(y + 0.5 * y[y > 0].min(initial=1.0)))

    def predictions(self, h: Array) -> Array:
        with np.errstate(over="ignore"):
            return np.exp(h)

    def outputs_for(self, predictions: Array) -> Array:
        with np.errstate(divide="ignore"):
            return np.log(predictions)

    def yardstick(self, h: Array, y: Array) -> float:
        """An error in h is a relative one in the count."""
        return min(usual_residual(self.predictions(h) - y, y) / float(y.mean()), 1.0)

    def rarest_share(self, y: Array) -> float:
        return float(np.mean(y > 0))

    def require_trainable(self, y: Array, held_out: int) -> None:
        if not y.any():
            raise _one_value_left(held_out, "0")


def _accuracy(h: Array, y: Array) -> float:
    return float(np.mean((h > 0) == (y > 0)))


class TwoClasses(Target):
    """y is −1 or +1, and h is a score whose sign predicts it. h = 0 counts as the first class."""

    has_classes, predicts_values = True, False
    why_no_optimum = Message("the classes are separable")
    scores = (
        Score(
            "accuracy",
            Message("Accuracy"),
            Message("Training accuracy"),
            Message("Held-out accuracy"),
            _accuracy,
        ),
    )

    def __init__(self, data: Data) -> None:
        super().__init__(data)
        values = np.unique(data.outputs)
        if len(values) != 2:
            raise Refusal(
                "This loss needs a target with exactly two values, and “{name}” has {count:,}.",
                name=column_title(self.name),
                count=len(values),
            )
        self._positive = values[1]
        self.classes = data.classes or tuple(number(value, 7) for value in values)
        self.reading = Message("y is +1 for “{name}”.", name=self.classes[1])

    @staticmethod
    def accepts(values: Array) -> bool:
        low, high = np.fmin.reduce(values), np.fmax.reduce(values)
        return bool(low < high and not np.any((values > low) & (values < high)))

    @staticmethod
    def constant_range(y: Array) -> tuple[float, float]:
        return -40.0, 40.0

    @staticmethod
    def ways_out(X: Array, y: Array) -> tuple[Array, Array]:
        return X[:0], X * y[:, None]

    def encode(self, values: Array) -> Array:
        return np.where(values == self._positive, 1.0, -1.0)

    def heights(self, y: Array) -> Array:
        return (y + 1) / 2

    def places(self, h: Array) -> Array:
        return np.asarray(h > 0, np.float64)

    def yardstick(self, h: Array, y: Array) -> float:
        return 1.0

    def rarest_share(self, y: Array) -> float:
        return float(min(np.mean(y > 0), np.mean(y < 0)))

    def require_trainable(self, y: Array, held_out: int) -> None:
        if np.ptp(y) == 0:
            raise _one_value_left(held_out, self.classes[int(y[0] > 0)])


class LogOdds(TwoClasses):
    """Two classes, where h is the log-odds of the second, whose probability is the prediction."""

    h_is_prediction, predicts_values = False, True

    def predictions(self, h: Array) -> Array:
        return 0.5 + 0.5 * np.tanh(0.5 * h)

    def outputs_for(self, predictions: Array) -> Array:
        with np.errstate(divide="ignore"):
            return 2 * np.arctanh(2 * predictions - 1)


def usual_residual(residuals: Array, y: Array) -> float:
    """A size that one far row cannot dominate, and that is never only rounding."""
    sizes, largest = np.abs(residuals), float(np.abs(y).max())
    median = max(np.median(sizes), 0.01 * np.median(np.abs(y - np.median(y))))
    usual = (float(size) for size in (median, sizes.mean()) if size > 1e-12 * largest)
    return next(usual, 0.01 * largest or 1.0)


def _one_value_left(held_out: int, value: str) -> Refusal:
    return Refusal(
        "Holding out these {count:,} rows leaves only “{value}” to train on. Hold out "
        "fewer rows, or other ones.",
        count=held_out,
        value=value,
    )
