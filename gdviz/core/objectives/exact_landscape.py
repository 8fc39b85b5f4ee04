"""The risk of a linear model with one output. It is convex, and a structure gives its optimum."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.losses.examples import Examples, triangle
from gdviz.core.losses.penalties import penalty_slopes
from gdviz.core.models.features import SMALLEST
from gdviz.core.models.linear import LinearModel
from gdviz.core.objectives.landscape import Landscape
from gdviz.core.structures.choosing import structure_of
from gdviz.core.structures.optimum import Optimum
from gdviz.core.structures.profile import profile
from gdviz.text import Message, column_title

# Rows × other weights², for a profile in about a second.
_MOST_PROFILE_WORK = 12_000
_ROWS_TO_JUDGE, _WEIGHTS_TO_JUDGE = 2_000, 200


class ExactLandscape(Landscape):
    convex = True
    model: LinearModel

    def __init__(self, model: LinearModel, examples: Examples, penalty: Array) -> None:
        super().__init__(model, examples, penalty)
        self.structure = structure = structure_of(examples, penalty)
        self.reference, self.work = structure.method, structure.work
        self.quadratic, self.is_cone = structure.quadratic, structure.is_cone
        k = model.k
        self.profiles = (
            structure.profiles or structure.work // k * (k - 2) ** 2 <= _MOST_PROFILE_WORK
        )
        if not self.quadratic:  # A quadratic's rows are few already.
            self.sample_size = max(min(2_000, 20_000 // k), 4 * k)

    def solve(self) -> Optimum:
        optimum, caveat = self.structure.optimum(), self.model.rank_caveat()
        # A penalty that counts beside the largest power keeps the powers apart.
        if caveat is None or np.sqrt(self.penalty.max()) > 1e-8 * self.reach.max():
            return optimum
        return replace(optimum, exact=False, caveat=caveat)

    def mean_losses(self, weights: Array) -> Array:
        stored = self.structure.blocks_for(weights)
        return stored.measure(weights)[0] if stored else self.structure.compact.risks(weights)

    def gradient(self, weights: Array) -> Array:
        return self.structure.compact.gradient(weights) + penalty_slopes(self.penalty, weights)

    def gradients(self, weights: Array) -> Array:
        if stored := self.structure.blocks_for(weights):
            of_loss = stored.measure(weights, gradients=True)[1]
        else:
            rows = self.structure.compact
            repeated = replace(rows, y=np.tile(rows.y, len(weights)))
            slopes = repeated.slopes((weights @ rows.X.T).ravel()).reshape(len(weights), -1)
            of_loss = slopes / len(rows.y) @ rows.X
        return of_loss + penalty_slopes(self.penalty, weights)

    def fit_distances(self, weights: Array, other: Array) -> Array:
        return np.asarray(np.linalg.norm((weights - other) @ self._triangle.T, axis=1))

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        return self.structure.plane_risks(origin, basis, us, vs)

    def least_risks(self, axes: tuple[int, int], us: Array, vs: Array, yardstick: float) -> Array:
        if self.structure.profiles:
            return self.structure.least_risks(axes, us, vs)
        rows, best = self.structure.compact, self.optimum.weights
        return profile(self.risks, best, rows, self.penalty, axes, us, vs, yardstick)

    def obstacle(self) -> Message | None:
        first = int(self.model.intercept)
        X = self.examples.X[:: len(self.examples.y) // _ROWS_TO_JUDGE + 1, first:_WEIGHTS_TO_JUDGE]
        if len(X) <= 2 or X.shape[1] < 2:
            return None
        with np.errstate(all="ignore"):
            alike = np.abs(np.nan_to_num(np.corrcoef((X / self.reach[first:_WEIGHTS_TO_JUDGE]).T)))
        i, j = np.unravel_index(np.triu(alike, 1).argmax(), alike.shape)
        if i == j or alike[i, j] < 0.98:
            return None
        a, b = (column_title(self.model.parameters[first + place]) for place in (i, j))
        return Message(
            "“{a}” and “{b}” are nearly collinear, which makes a long, flat valley", a=a, b=b
        )

    @cached_property
    def ceiling(self) -> Array:
        # A column at a time is ten times as fast as numpy's reduction down a narrow array.
        largest = np.array([max(column.max(), -column.min()) for column in self.examples.X.T])
        sizes = np.maximum(largest + np.sqrt(self.penalty[0]), SMALLEST)
        return np.asarray(1e154 / self.model.k / sizes)

    @cached_property
    def reach(self) -> Array:
        X = self.structure.compact.X
        return root_mean_square(X[:: len(X) // _ROWS_TO_JUDGE + 1])

    @cached_property
    def rate_limits(self) -> tuple[float, float] | None:
        return self.structure.rate_limits()

    @cached_property
    def safe_rate(self) -> float | None:
        if (bend := self.examples.loss.greatest_curvature) is None:
            return None
        steepest = bend * np.linalg.norm(self._triangle, 2) ** 2 + 2 * self.penalty[0].max()
        return float(2 / steepest) if 1e-300 < steepest < 1e300 else None

    @cached_property
    @np.errstate(all="ignore")
    def is_badly_scaled(self) -> bool:
        first = int(self.model.intercept)
        X = self.examples.X[:: len(self.examples.y) // _ROWS_TO_JUDGE + 1, :_WEIGHTS_TO_JUDGE]
        centred = X[:, first:] - first * X[:, first:].mean(axis=0)
        scaled = np.nan_to_num(np.column_stack([X[:, :first], centred / root_mean_square(centred)]))
        raw, standard = (np.linalg.svd(one, compute_uv=False) for one in (X, scaled))
        last = (
            int(np.sum(standard > 1e-7 * standard[0])) - 1
        )  # A flat direction is no matter of scale.
        return bool(raw[0] / raw[last] > 5 * standard[0] / standard[last])

    def _loss_hessian(self, weights: Array) -> Array:
        rows = self.structure.compact
        return np.asarray((rows.X.T * (rows.curvatures(rows.X @ weights) / len(rows.y))) @ rows.X)

    @cached_property
    def _triangle(self) -> Array:
        rows = self.structure.compact
        return np.asarray(triangle(rows.X, rows.y)[:, :-1] / np.sqrt(len(rows.y)))
