"""A model, its data, a loss and a penalty: the empirical risk to minimize."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array, floats
from gdviz.core.data.data import Data, Recipe
from gdviz.core.data.features import LARGEST, require_range
from gdviz.core.losses.examples import Examples
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import PENALTIES, STRENGTH, penalty_values
from gdviz.core.objectives.objective import Objective, Optimum
from gdviz.text import Message, Refusal, column_title, listed, number


class Fit(Objective):
    """What a linear and a typed model share. It is the mean over the training rows."""

    title, chart_title = Message("Empirical risk f(w)"), Message("Loss by iteration")
    examples: Examples
    """The training rows, as the model reads them."""
    held_out: Examples | None
    intercept = False
    _yardstick: tuple[Optimum | None, float] = None, 1.0
    notes: tuple[Message, ...] = ()

    def __init__(self, data: Data, recipe: Recipe) -> None:
        require_range(data.outputs, data.target)
        self.data, self.recipe, self.loss = data, recipe, LOSSES[recipe.loss]
        self.target, self.features = data.target, tuple(name for name, _ in data.features)
        self.classes = data.classes or (
            number(data.outputs.min(), 7),
            number(data.outputs.max(), 7),
        )
        """Under a loss that has them: the negative, then the positive."""
        if self.loss.classifies:
            data = replace(data, outputs=_signs(data.outputs, data.target))
        held = recipe.held_out(len(data.outputs))
        self.training = data.subset(np.flatnonzero(~held)) if held.any() else data
        self.validation = data.subset(np.flatnonzero(held)) if held.any() else None
        self.m = self.terms = len(self.training.outputs)
        if self.loss.classifies and np.ptp(self.training.outputs) == 0:
            raise Refusal(
                "Holding out these {count:,} rows leaves only “{value}” to train on. Hold out "
                "fewer rows, or other ones.",
                count=int(held.sum()),
                value=self.classes[int(self.training.outputs[0] > 0)],
            )

    @abstractmethod
    def read(self, inputs: Array) -> Array:
        """Rows in the file's units, as the model reads them."""

    @abstractmethod
    def predict(self, X: Array, weights: Array) -> Array:
        """h for rows that have been read."""

    @abstractmethod
    def mean_losses(self, examples: Examples, weights: Array) -> Array:
        """With no penalty, at each row of weights."""

    @abstractmethod
    def fit_distances(self, weights: Array, other: Array) -> Array:
        """From each row's fitted values to the other's, as a root mean square."""

    @abstractmethod
    def with_data(self, data: Data, recipe: Recipe) -> "Fit": ...

    def remade(self, recipe: Recipe) -> "Fit":
        return self.with_data(self.data, recipe)

    def __repr__(self) -> str:
        model = self.recipe.model or listed(self.features, 4) or "a constant"
        held = len(self.data.outputs) - self.m
        parts = (
            f"{self.target} from {model}",
            f"degree {self.recipe.degree}" * (self.recipe.degree > 1),
            "standardized" * self.standardized,
            f"{self.loss.name} loss",
            f"{self.recipe.penalty} penalty" * self.penalized,
            f"{self.m:,} rows",
            f"{held:,} held out" * bool(held),
            f"{self.rows_skipped:,} left out for missing values" * bool(self.rows_skipped),
            f"weights ({listed(self.parameters, 6)})",
        )
        return f"<Problem: {', '.join(filter(None, parts))}>"

    @property
    def rows_skipped(self) -> int:
        return self.data.skipped

    def risks(self, weights: Array) -> Array:
        losses = self.mean_losses(self.examples, weights)
        return losses + penalty_values(self.penalty, weights) if self.penalized else losses

    def training_risks(self, weights: Array) -> Array:
        """Without the penalty, as the validation risk is."""
        return self.mean_losses(self.examples, weights)

    def validation_risks(self, weights: Array) -> Array:
        assert self.held_out
        return self.mean_losses(self.held_out, weights)

    def accuracy(self, weights: Array, examples: Examples | None = None) -> float:
        """The share of examples on the right side. h = 0 counts as the negative class."""
        examples = examples or self.examples
        return float(np.mean((self.predict(examples.X, weights) > 0) == (examples.y > 0)))

    def predictions(self, inputs: Array, weights: Array) -> Array:
        """In the file's units. Under a loss that gives them, the positive class's probabilities."""
        with np.errstate(all="ignore"):
            h = self.predict(self.read(inputs), weights)
        return (
            np.array([self.loss.probability(one, 1, 0) for one in h])
            if self.loss.probability
            else h
        )

    def yardstick(self, optimum: Optimum) -> float:
        """The usual size of a residual. One far row would dominate the risk's own size."""
        if self._yardstick[0] is not optimum:
            y = self.examples.y
            self._yardstick = (
                optimum,
                1.0
                if self.loss.classifies
                else usual_residual(self.predict(self.examples.X, optimum.weights) - y, y),
            )
        return self._yardstick[1]

    def misses(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        e, best = self.yardstick(optimum), optimum.weights
        if not optimum.exists:
            return np.full(len(weights), 1e300)
        if self.is_cone and not optimum.unique:
            return (self.risks(weights) - optimum.risk) / (e / 1_000)
        with np.errstate(all="ignore"):
            misses = self.fit_distances(weights, best) / (0.02 * e)
            if optimum.unique:
                size = max(math.hypot(*best), math.hypot(*(best - start)), e)
                misses = np.maximum(
                    misses, np.linalg.norm((weights - best) / (0.01 * size), axis=1)
                )
        return np.asarray(np.fmin(misses, 1e300))

    def shortfalls(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        """Within 10% of the way, with fitted values within 10% of the yardstick."""
        misses = self.misses(weights, start, optimum)
        if not optimum.unique:
            return misses / 5
        e, way = self.yardstick(optimum), math.dist(start, optimum.weights)
        with np.errstate(all="ignore"):
            left = np.linalg.norm((weights - optimum.weights) / (way or e), axis=1)
            return np.asarray(
                np.fmin(
                    10 * np.maximum(left, self.fit_distances(weights, optimum.weights) / e), 1e300
                )
            )

    def _complete(self, default_constant: Callable[[Array], float]) -> None:
        """Once the weights are named, and rows can be read."""
        recipe, X, constant = self.recipe, self.read(self.training.inputs), 0.0
        if spec := self.loss.constant:
            given = recipe.constant
            constant = spec.checked(spec.default or default_constant(X) if given is None else given)
            self.constants = ((spec, constant),)
        self.examples, held = (
            Examples(X, floats(self.training.outputs), self.loss, constant),
            self.validation,
        )
        self.held_out = (
            replace(self.examples, X=self.read(held.inputs), y=held.outputs) if held else None
        )
        self.penalty = PENALTIES[recipe.penalty].factors(
            recipe.strength, self.k, intercept=self.intercept
        )
        self.penalized = bool(self.penalty.any())
        self.constants += ((STRENGTH, recipe.strength),) * (recipe.penalty != "none")


def usual_residual(residuals: Array, y: Array) -> float:
    sizes, largest = np.abs(residuals), float(np.abs(y).max())
    median = max(np.median(sizes), 0.01 * np.median(np.abs(y - np.median(y))))
    usual = (float(size) for size in (median, sizes.mean()) if size > 1e-12 * largest)
    return next(usual, 0.01 * largest or 1.0)


def huber_width(residuals: Array, y: Array) -> float:
    return min(float(f"{2 * usual_residual(residuals, y):.4g}"), LARGEST / 2)


def _signs(outputs: Array, name: str) -> Array:
    """+1 for the later of two values, −1 for the earlier."""
    count = len(np.unique(outputs))
    if count != 2:
        raise Refusal(
            "This loss needs a target with exactly two values, and “{name}” has {count:,}.",
            name=column_title(name),
            count=count,
        )
    return np.where(outputs == outputs.max(), 1.0, -1.0)
