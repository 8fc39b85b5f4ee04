"""The linear model: h(x) = w·x, over a feature map. The intercept is weight 0."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, root_mean_square
from gdviz.core.data.data import Data, Recipe
from gdviz.core.data.features import SMALLEST, FeatureMap
from gdviz.core.losses.examples import Examples, sample_rows, triangle
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import penalty_slopes, penalty_values
from gdviz.core.objectives.fit import Fit, huber_width
from gdviz.core.objectives.objective import Batches, Optimum, Update, WorkedExamples, whole_batches
from gdviz.core.structures.choosing import structure_of
from gdviz.core.structures.profile import profile
from gdviz.core.structures.structure import FEWEST_FOR_BLOCKS, Structure
from gdviz.text import Message, Refusal, column_title, listed

_MOST_ROWS_FOR_WIDTH = 20_000
_FEWEST_OF_A_CLASS = 20
# Rows × other weights², for a profile in about a second.
_MOST_PROFILE_WORK = 12_000


class LinearFit(Fit):
    convex = True
    _whole: "LinearFit | None" = None
    """The fit that this one is a sample of."""

    def __init__(self, data: Data, recipe: Recipe) -> None:
        super().__init__(data, recipe)
        self.intercept, self.standardized = recipe.intercept, recipe.standardize
        for name, tree in data.features if recipe.standardize else ():
            if tree.kind == "column" and np.ptp(data.inputs[:, int(tree.value)]) == 0:
                raise Refusal(
                    "“{name}” has the same value in every row, so it cannot be standardized. "
                    "Leave it out, or do not standardize.",
                    name=column_title(name),
                )
        self.map = FeatureMap.fitted(self.training, recipe)
        self.parameters = self.map.names
        self.symbols = tuple(f"w{j + (not self.intercept)}" for j in range(len(self.parameters)))
        self.notes = tuple(_notes(self.map))
        self._complete(self._huber_width)
        self._choose_structure()
        varies = np.ptp(self.training.inputs, axis=0).all()
        self.may_standardize = bool(self.features and varies) and not (
            self.standardized or self.penalized
        )

    def standardized_twin(self) -> "LinearFit":
        if self._whole is not None:  # A sample may lack a class or a category.
            return self._whole.standardized_twin().stand_in
        constant = self.examples.constant or None
        return LinearFit(self.data, replace(self.recipe, standardize=True, constant=constant))

    def obstacle(self, optimum: Optimum) -> Message | None:
        if not optimum.exists:
            return Message("the classes are separable, so there is no optimum to reach")
        X, first = self.stand_in.examples.X[:2_000, :200], int(self.intercept)
        with np.errstate(all="ignore"):
            alike = (
                np.abs(
                    np.nan_to_num(
                        np.atleast_2d(np.corrcoef(X[:, first:].T / self.reach[first:200, None]))
                    )
                )
                if len(X) > 2 and self.k > first + 1
                else np.zeros((1, 1))
            )
        i, j = np.unravel_index(np.triu(alike, 1).argmax(), alike.shape)
        if i == j or alike[i, j] < 0.98:
            return None
        a, b = (column_title(self.parameters[first + place]) for place in (i, j))
        return Message(
            "“{a}” and “{b}” are nearly collinear, which makes a long, flat valley", a=a, b=b
        )

    def with_data(self, data: Data, recipe: Recipe) -> "LinearFit":
        return LinearFit(data, recipe)

    def read(self, inputs: Array) -> Array:
        return self.map.design(inputs)

    def predict(self, X: Array, weights: Array) -> Array:
        return X @ weights

    def mean_losses(self, examples: Examples, weights: Array) -> Array:
        structure = self.structure if examples is self.examples else self._held_out_structure
        stored = structure.blocks_for(weights)
        return stored.measure(weights)[0] if stored else structure.compact.risks(weights)

    def fit_distances(self, weights: Array, other: Array) -> Array:
        return np.asarray(np.linalg.norm((weights - other) @ self._triangle.T, axis=1))

    def gradient(self, weights: ArrayLike) -> Array:
        weights = self.vector(weights)
        return self.structure.compact.gradient(weights) + penalty_slopes(self.penalty, weights)

    def hessian(self, weights: Array) -> Array | None:
        rows = self.structure.compact
        if self.loss.curvature is None or self.penalty[1].any():
            return None
        bends = rows.curvatures(rows.X @ weights) / len(rows.y)
        return np.asarray((rows.X.T * bends) @ rows.X + np.diag(2 * self.penalty[0]))

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        return self.structure.plane_risks(origin, basis, us, vs)

    def least_risks(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        if self.k == 2:
            return super().least_risks(axes, us, vs)
        if self.structure.profiles:
            return self.structure.least_risks(axes, us, vs)
        return profile(
            self, self.structure.compact, self.penalty, axes, us, vs, self.yardstick(self.optimum)
        )

    @property
    def rows_at_once(self) -> int:
        return 1 if self.m < FEWEST_FOR_BLOCKS or self.structure.blocks is None else 8

    def take_steps_and_risks(self, update: Update, weights: Array, risks: Array) -> int | None:
        from gdviz.core.kernels.blocks import one_pass
        from gdviz.core.kernels.loop import descend_blocks

        if self.m < FEWEST_FOR_BLOCKS or (stored := self.structure.blocks) is None:
            return None
        made = descend_blocks(
            one_pass,
            int(stored.form),
            stored.limits,
            stored.values,
            self.m,
            risks,
            *update,
            self.penalty,
            self.ceiling,
            weights,
        )
        risks[:made] += penalty_values(self.penalty, weights[:made]) if self.penalized else 0
        return made

    def take_steps(self, batches: Batches | None, update: Update, weights: Array) -> int:
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.loop import descend_row_by_row, descend_rows

        if (
            not batches
            and (made := self.take_steps_and_risks(update, weights, np.empty(len(weights))))
            is not None
        ):
            return made
        rows, slope = self.examples if batches else self.structure.compact, pointer(self.loss.slope)
        X, y, c, penalty = rows.X, rows.y, rows.constant, self.penalty
        picked, starts, stops = batches or whole_batches(len(y), len(update.rates))
        if (
            batches
            and update.plain
            and stops[-1] - starts[0] == len(starts)
            and not penalty[1].any()
        ):
            return descend_row_by_row(
                slope, X, y, c, picked[starts[0] :], update.rates, penalty[0], self.ceiling, weights
            )
        return descend_rows(
            slope, X, y, c, picked, starts, stops, *update, penalty, self.ceiling, weights
        )

    def worked(self, rows: Indices, weights: Array) -> WorkedExamples:
        examples = self.examples if len(rows) == self.m else self.examples.subset(rows)
        h = examples.X @ weights
        return WorkedExamples(rows, examples.X, examples.y, h, examples.slopes(h))

    def coefficients(self, weights: Array) -> Array:
        return self.map.coefficients(weights)

    def solve(self) -> Optimum:
        optimum = self.structure.optimum()
        # A penalty that counts beside the largest power keeps the powers apart.
        if not self.map.crowded or np.sqrt(self.penalty.max()) > 1e-8 * self.reach.max():
            return optimum
        name, centre = self.map.crowded[0]
        caveat = Message(
            "Floating point cannot tell the powers of “{name}” apart, so this optimum is not "
            "exact. Lower the degree.",
            name=column_title(name),
        )
        if centre:
            caveat = Message(
                "Floating point cannot tell the powers of “{name}” apart, so this optimum is not "
                "exact. Take the feature {formula} in its place.",
                name=column_title(name),
                formula=f"{self._in_formula(name)} {'-' if centre > 0 else '+'} {abs(centre):.15g}",
            )
        return replace(optimum, exact=False, caveat=caveat)

    def _in_formula(self, name: str) -> str:
        is_column = any(name == one.name for one in self.data.variables)
        return f"[{name}]" if is_column and not name.isidentifier() else name

    @property
    def stand_in(self) -> "LinearFit":
        return self._sample or self

    @cached_property
    def ceiling(self) -> Array:
        # A column at a time is ten times as fast as numpy's reduction down a narrow array.
        largest = np.array([max(column.max(), -column.min()) for column in self.examples.X.T])
        return np.asarray(1e154 / self.k / np.maximum(largest + np.sqrt(self.penalty[0]), SMALLEST))

    @cached_property
    def reach(self) -> Array:
        return root_mean_square(self.stand_in.structure.compact.X)

    @cached_property
    def rate_limits(self) -> tuple[float, float] | None:
        return self.structure.rate_limits()

    @cached_property
    def _sample(self) -> "LinearFit | None":
        """The same weights, judged on some of the rows."""
        most = max(min(2_000, 20_000 // self.k), 4 * self.k)
        if self.loss.classifies:  # With few rows of a class, a sample would be another problem.
            positives = int(np.count_nonzero(self.examples.y > 0))
            most = max(most, _FEWEST_OF_A_CLASS * self.m // min(positives, self.m - positives))
        if self.m <= most or len(self.structure.compact.y) <= most:
            return None
        part, rows = copy(self), sample_rows(self.m, most)
        part._whole, part._sample = self, None
        for name in ("_optimum", "_triangle", "ceiling", "reach", "rate_limits"):
            vars(part).pop(name, None)
        part.training, part.examples = self.training.subset(rows), self.examples.subset(rows)
        part.m = part.terms = most
        part._choose_structure()
        # A sample can be separable where the data is not.
        return part if part.optimum.exists or not self.optimum.exists else None

    @cached_property
    def _triangle(self) -> Array:
        rows = self.structure.compact
        return np.asarray(triangle(rows.X, rows.y)[:, :-1] / np.sqrt(len(rows.y)))

    @cached_property
    def _held_out_structure(self) -> Structure:
        assert self.held_out
        return structure_of(self.held_out)

    def _choose_structure(self) -> None:
        self.structure = structure = structure_of(self.examples, self.penalty)
        self.reference, self.work = structure.method, structure.work
        self.quadratic, self.is_cone = structure.quadratic, structure.is_cone
        work = structure.work // self.k * (self.k - 2) ** 2
        self.profiles = structure.profiles or work <= _MOST_PROFILE_WORK

    def _huber_width(self, X: Array) -> float:
        """From the LAD fit, which an outlier cannot pull."""
        some = sample_rows(self.m, _MOST_ROWS_FOR_WIDTH)
        lad = Examples(X[some], self.training.outputs[some], LOSSES["absolute"])
        return huber_width(lad.X @ structure_of(lad).optimum().weights - lad.y, lad.y)


def _notes(features: FeatureMap) -> Iterator[Message]:
    if features.dropped:
        yield Message("Dropped as constant or repeated: {names}.", names=listed(features.dropped))
    for base in features.bases:
        if base.centre:
            yield Message(
                "Floating point cannot tell the powers of “{name}” apart, so the weights are those "
                "of the powers of {centred}.",
                name=column_title(base.name),
                centred=base.centred_name,
            )
