"""A linear model, its data and a loss: the empirical risk to minimize."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, root_mean_square
from gdviz.core.basis import Basis
from gdviz.core.examples import Examples
from gdviz.core.losses import LOSSES, Shape
from gdviz.core.objective import Objective, Optimum, Terms
from gdviz.core.optimum import solve
from gdviz.core.planes import plane_surface
from gdviz.core.run import require_choice
from gdviz.text import Refusal, column_title

MAX_FEATURES = 1_000
MAX_CELLS = 30_000_000
# Squares of numbers in this range, and their sums, still fit a float.
SMALLEST, LARGEST = 1e-152, 1e152


class Problem(Objective):
    """f(w) = the mean loss of h(x) = w·x over the m rows of X. The intercept is weight 0."""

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
    ) -> None:
        require_choice(loss, LOSSES)
        inputs, outputs = np.asarray(X, np.float64), np.array(y, np.float64)
        if inputs.ndim != 2 or outputs.shape != inputs.shape[:1] or not len(outputs):
            raise Refusal("X must have the shape (m, d) and y the shape (m,), with m at least 1.")
        self.m, d = len(inputs), int(inputs.shape[1])
        self.k = d + intercept
        require_size(self.m, d)
        if not self.k:
            raise Refusal("Choose at least one feature, or keep the intercept.")
        self.loss, self.intercept, self.standardized = LOSSES[loss], intercept, standardize
        self.features = tuple(features or (f"x{j + 1}" for j in range(d)))
        self.target = target
        self.pointed = self.loss.shape is Shape.TWO_LINES
        self.may_diverge = self.loss.shape is Shape.QUADRATIC
        _require_range(outputs, target)
        if self.loss.classifies:
            outputs = _signs(outputs, target)

        design = np.ones((self.m, self.k))
        self.shift, self.scale = np.zeros(self.k), np.ones(self.k)
        for j, (name, column) in enumerate(zip(self.features, inputs.T, strict=True), intercept):
            _require_range(column, name)
            if standardize:
                if column.min() == column.max():
                    raise Refusal(
                        "“{name}” has the same value in every row, so it cannot be standardized. "
                        "Leave it out, or do not standardize.",
                        name=column_title(name),
                    )
                self.scale[j] = root_mean_square(column - column.mean())
                self.shift[j] = column.mean() if intercept else 0.0
            design[:, j] = (column - self.shift[j]) / self.scale[j] if standardize else column
        self.examples = Examples(design, outputs, self.loss)
        if spec := self.loss.constant:
            if constant is None:
                constant = spec.default or _usual_residual(design, outputs)
            self.examples = replace(self.examples, constant=spec.checked(constant))

    def subset(self, rows: Indices) -> "Problem":
        """The same weights, judged on some of the rows."""
        part = copy(self)
        for name in ("_optimum", "ceiling", "rate_limits"):
            part.__dict__.pop(name, None)
        part.m, part.examples = len(rows), self.examples.subset(rows)
        return part

    def risks(self, weights: Array) -> Array:
        return self.examples.compact.risks(weights)

    def gradient(self, weights: ArrayLike) -> Array:
        return self.examples.compact.gradient(self.vector(weights))

    def surface(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        """Other weights are at their best for each point under a quadratic loss, else at w*."""
        held = self.k > 2 and self.loss.shape is not Shape.QUADRATIC
        through = self.optimum.weights if held else np.zeros(self.k)
        return plane_surface(self.examples.compact, through, axes, us, vs)

    def terms(self, *, compact: bool) -> Terms:
        from gdviz.core.kernels.jit import FIELD, pointer
        from gdviz.core.kernels.loop import no_field

        rows = self.examples.compact if compact else self.examples
        return Terms(
            pointer(self.loss.slope), pointer(no_field, FIELD), rows.X, rows.y, rows.constant
        )

    def coefficients(self, weights: Array) -> Array:
        with np.errstate(over="ignore", invalid="ignore"):
            coefficients = weights / self.scale
            if self.intercept and self.standardized:
                coefficients[..., 0] -= coefficients @ self.shift
        return coefficients

    def solve(self) -> Optimum:
        return solve(self.examples)

    @cached_property
    def ceiling(self) -> Array:
        # A column at a time is ten times as fast as numpy's reduction down a narrow array.
        largest = [max(column.max(), -column.min()) for column in self.examples.X.T]
        return np.asarray(1e154 / self.k / np.maximum(largest, SMALLEST))

    @cached_property
    def rate_limits(self) -> tuple[float, float] | None:
        X = self.examples.X
        if self.loss.shape is not Shape.QUADRATIC or not X.any():
            return None
        few = self.examples.compact.X
        steepest = np.linalg.norm(few / np.sqrt(len(few)), 2) ** 2
        longest = np.einsum("ij,ij->i", X, X).max()
        factor = 2.0 / self.loss.slope(1.0, 0.0, 0.0)
        return float(factor / steepest), float(factor / longest)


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
