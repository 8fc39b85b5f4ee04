"""A linear model, its data and a loss: the empirical risk to minimize."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, root_mean_square
from gdviz.core.objectives.examples import Examples, sample_rows
from gdviz.core.objectives.features import FeatureMap
from gdviz.core.objectives.losses import LOSSES
from gdviz.core.objectives.objective import (
    Batches,
    Objective,
    Optimum,
    Update,
    Worked,
    whole_batches,
)
from gdviz.core.structures.basis import Basis
from gdviz.core.structures.choosing import structure_of
from gdviz.text import Message, Refusal, column_title, number, require_choice

MAX_FEATURES = 1_000
MAX_CELLS = 30_000_000
# Squares of numbers in this range, and their sums, still fit a float.
SMALLEST, LARGEST = 1e-152, 1e152


class Problem(Objective):
    """f(w) = the mean loss of h(x) = w·x over the m rows of X. The intercept is weight 0."""

    title, chart_title = Message("Empirical risk f(w)"), Message("Loss by iteration")
    convex = True

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        loss: str = "squared",
        *,
        intercept: bool = True,
        standardize: bool = False,
        constant: float | None = None,
        features: Sequence[str] | None = None,
        target: str = "y",
        classes: tuple[str, str] | None = None,
        row_numbers: Indices | None = None,
    ) -> None:
        require_choice(loss, LOSSES)
        inputs, outputs = np.asarray(X, np.float64), np.array(y, np.float64)
        if inputs.ndim != 2 or outputs.shape != inputs.shape[:1] or not len(outputs):
            raise Refusal("X must have the shape (m, d) and y the shape (m,), with m at least 1.")
        require_size(*inputs.shape)
        if not inputs.size and not intercept:
            raise Refusal("Choose at least one feature, or keep the intercept.")
        self.loss, self.intercept, self.standardized = LOSSES[loss], intercept, standardize
        self.features = tuple(features or (f"x{j + 1}" for j in range(inputs.shape[1])))
        self.target = target
        self.parameters = ("intercept",) * intercept + self.features
        self.symbols = tuple(f"w{j}" for j in range(not intercept, len(self.features) + 1))
        _require_range(outputs, target)
        self.classes = classes or (number(outputs.min(), 7), number(outputs.max(), 7))
        """Under a loss that has them: the negative, then the positive."""
        if self.loss.classifies:
            outputs = _signs(outputs, target)
        for name, column in zip(self.features, inputs.T, strict=True):
            _require_range(column, name)
            if standardize and column.min() == column.max():
                raise Refusal(
                    "“{name}” has the same value in every row, so it cannot be standardized. "
                    "Leave it out, or do not standardize.",
                    name=column_title(name),
                )
        self.map = FeatureMap.fitted(inputs, intercept=intercept, standardize=standardize)
        design = self.map.design(inputs)
        if spec := self.loss.constant:
            if constant is None:
                constant = spec.default or _usual_residual(design, outputs)
            self.constants = ((spec, spec.checked(constant)),)
        examples = Examples(design, outputs, self.loss, *(value for _, value in self.constants))
        self._take(
            inputs, examples, np.arange(len(outputs)) + 1 if row_numbers is None else row_numbers
        )

    def subset(self, rows: Indices, *, refit: bool = False) -> "Problem":
        """On some of the rows. The weights mean the same, unless the map is fitted again."""
        part, inputs, examples = copy(self), self.inputs[rows], self.examples.subset(rows)
        for name in ("_optimum", "_sample", "ceiling", "reach", "rate_limits"):
            vars(part).pop(name, None)
        if refit:
            part.map = FeatureMap.fitted(
                inputs, intercept=self.intercept, standardize=self.standardized
            )
            examples = replace(examples, X=part.map.design(inputs))
        part._take(inputs, examples, self.row_numbers[rows])
        return part

    def _take(self, inputs: Array, examples: Examples, row_numbers: Indices) -> None:
        self.inputs, self.examples, self.row_numbers = inputs, examples, row_numbers
        self.m = self.terms = len(inputs)
        self.structure = structure = structure_of(examples)
        self.reference, self.work = structure.method, structure.work
        self.quadratic, self.pointed = structure.quadratic, structure.pointed

    def risks(self, weights: Array) -> Array:
        return self.structure.compact.risks(weights)

    def gradient(self, weights: ArrayLike) -> Array:
        return self.structure.compact.gradient(self.vector(weights))

    def surface(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        held = self.k > 2 and not self.structure.profiles
        return self.structure.surface(
            self.optimum.weights if held else np.zeros(self.k), axes, us, vs
        )

    def surface_notes(self, optimum: Optimum | None) -> list[Message]:
        notes = []
        if optimum and not optimum.exists:
            notes.append(Message("The classes are separable, so there is no optimum"))
        if self.k > 2 and self.structure.profiles:
            notes.append(Message("Each point shows the least risk over the other weights"))
        elif self.k > 2 and notes:
            notes.append(
                Message("The other weights are held at a good fit; the paths are projections")
            )
        elif self.k > 2:
            notes.append(
                Message("The other weights are held at the optimum; the paths are projections")
            )
        return notes

    def take_steps(self, batches: Batches | None, update: Update, weights: Array) -> int:
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.loop import descend_rows

        rows = self.examples if batches else self.structure.compact
        batches = batches or whole_batches(len(rows.y), len(update.rates))
        picked, starts, stops = batches
        return descend_rows(
            pointer(self.loss.slope),
            rows.X,
            rows.y,
            rows.constant,
            picked,
            starts,
            stops,
            *update,
            self.ceiling,
            weights,
        )

    def worked(self, rows: Indices, weights: Array) -> Worked:
        examples = self.examples if len(rows) == self.m else self.examples.subset(rows)
        h = examples.X @ weights
        return Worked(rows, examples.X, examples.y, h, examples.slopes(h))

    def coefficients(self, weights: Array) -> Array:
        return self.map.coefficients(weights)

    def solve(self) -> Optimum:
        return self.structure.optimum()

    @property
    def pilot(self) -> "Problem":
        return self._sample or self

    @cached_property
    def _sample(self) -> "Problem | None":
        most = max(min(2_000, 20_000 // self.k), 4 * self.k)
        return None if self.quadratic or self.m <= most else self.subset(sample_rows(self.m, most))

    @cached_property
    def ceiling(self) -> Array:
        # A column at a time is ten times as fast as numpy's reduction down a narrow array.
        largest = [max(column.max(), -column.min()) for column in self.examples.X.T]
        return np.asarray(1e154 / self.k / np.maximum(largest, SMALLEST))

    @cached_property
    def reach(self) -> Array:
        return root_mean_square(self.pilot.structure.compact.X)

    @cached_property
    def rate_limits(self) -> tuple[float, float] | None:
        return self.structure.rate_limits()


def require_size(m: int, d: int) -> None:
    if d > MAX_FEATURES or m * d > MAX_CELLS:
        raise Refusal(
            "gdviz fits at most {features:,} features and {cells:,} cells (rows × features). "
            "Choose fewer features.",
            features=MAX_FEATURES,
            cells=MAX_CELLS,
        )


def _require_range(column: Array, name: str) -> None:
    size = max(column.max(), -column.min())
    if not np.isfinite(size):
        raise Refusal(
            "“{name}” holds a value that is not a finite number.", name=column_title(name)
        )
    if size > LARGEST or 0 < size < SMALLEST:
        raise Refusal(
            "The numbers in “{name}” are too large or too small to square. "
            "Rescale them to between 1e-152 and 1e152.",
            name=column_title(name),
        )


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


def _usual_residual(X: Array, y: Array) -> float:
    """Huber's 1.345σ, with σ from the median size of least squares' residuals, to two digits."""
    basis = Basis(X)
    median = float(np.median(np.abs(y - basis.Z @ basis.project(y))))
    if median <= 1e-12 * np.abs(y).max():  # A perfect fit has no residuals to go by.
        median = float(np.abs(y - y.mean()).mean()) or 0.5
    return min(float(f"{1.345 * median / 0.6745:.2g}"), LARGEST / 2)
