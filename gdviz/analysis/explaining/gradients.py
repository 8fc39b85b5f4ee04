"""The loss's gradient at many points, each with the slack that the point's rounding leaves."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, Indices, floats, root_mean_square
from gdviz.core.objectives.examples import Examples
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.linear import LinearFit
from gdviz.core.objectives.objective import Batches, Objective
from gdviz.core.structures.choosing import structure_of
from gdviz.progress import blocks, checkpoint

Bounded = tuple[Array, Array]
"""Values, and how far each may be off."""

_CACHED_NUMBERS = 60_000


@dataclass(frozen=True, eq=False)
class Gradients:
    """Of any objective, without its penalty. It tries points around each one."""

    objective: Objective

    def at(self, points: Array, radii: Array, batches: Batches | None = None) -> Bounded:
        k, every = self.objective.k, np.arange(self.objective.terms)
        # The corners of a diamond that holds the box of the radii.
        around = np.vstack([np.zeros(k), k * np.eye(k), -k * np.eye(k)])
        found = np.empty((len(points), len(around), k))
        for t, (point, radius) in enumerate(zip(points, radii, strict=True)):
            checkpoint()
            rows = batches.rows[batches.starts[t] : batches.stops[t]] if batches else every
            found[t] = [self._one(rows, one) for one in point + around * radius]
        return found[:, 0], 1.5 * np.fmax.reduce(np.abs(found - found[:, :1]), axis=1)

    def each(self, point: Array) -> tuple[Array, Array]:
        """For every example: its prediction's derivatives, and the prediction."""
        worked = self.objective.worked(np.arange(self.objective.terms), point)
        assert worked
        return floats(worked.X), floats(worked.h)

    def with_mean_target(self) -> "Gradients":
        fit = self.objective
        assert isinstance(fit, Fit)
        data = replace(fit.training, outputs=np.full(fit.m, fit.examples.y.mean()))
        recipe = replace(fit.recipe, validation=0, constant=fit.examples.constant or None)
        return Gradients(fit.with_data(data, recipe))

    def _one(self, rows: Indices, point: Array) -> Array:
        worked = self.objective.worked(rows, point)
        return worked.slopes / len(rows) @ worked.X if worked else self.objective.gradient(point)


@dataclass(frozen=True, eq=False)
class LinearGradients(Gradients):
    """A loss's slope never falls, so its bounds are those at the ends of a prediction's."""

    examples: Examples

    def at(self, points: Array, radii: Array, batches: Batches | None = None) -> Bounded:
        found = np.empty((2, *points.shape))
        size = int((batches.stops - batches.starts).max()) if batches else len(self._compact.y)
        for part in blocks(len(points), _CACHED_NUMBERS // size):
            found[:, part] = (
                self._of_batches(points[part], radii[part], batches, part)
                if batches
                else self._of_all(points[part], radii[part])
            )
        return found[0], found[1]

    def each(self, point: Array) -> tuple[Array, Array]:
        return self.examples.X, self.examples.X @ point

    def with_mean_target(self) -> "LinearGradients":
        y = self.examples.y
        return replace(self, examples=replace(self.examples, y=np.full_like(y, y.mean())))

    def standardized(self, *, by_sample: bool) -> "LinearGradients":
        """`by_sample` divides by m − 1, as pandas and Octave do."""
        assert isinstance(self.objective, Fit)
        X, first = self.examples.X.copy(), int(self.objective.intercept)
        centred = X[:, first:] - X[:, first:].mean(axis=0)
        spread = root_mean_square(centred) * np.sqrt(len(X) / max(len(X) - by_sample, 1))
        X[:, first:] = (centred if first else X) / np.where(spread > 0, spread, 1.0)
        return replace(self, examples=replace(self.examples, X=X))

    @cached_property
    def _compact(self) -> Examples:
        return structure_of(self.examples).compact

    @cached_property
    def _sizes(self) -> Array:
        return np.abs(self._compact.X)

    @cached_property
    def _stiffness(self) -> Array:
        """Bounds the Hessian: a loss bends most where h = y = 0."""
        rows = self._compact
        assert rows.loss.curvature
        most = rows.loss.curvature(0.0, 0.0, rows.constant)
        return np.asarray(self._sizes.T @ self._sizes * (most / len(rows.y)))

    def _of_all(self, points: Array, radii: Array) -> Bounded:
        rows, m = self._compact, len(self._compact.y)
        h, tiled = points @ rows.X.T, replace(rows, y=np.tile(rows.y, len(points)))
        if rows.loss.curvature:
            slopes = tiled.slopes(h.ravel()).reshape(h.shape)
            return slopes @ rows.X / m, radii @ self._stiffness
        unsure = radii @ self._sizes.T
        low, high = (tiled.slopes(end.ravel()).reshape(h.shape) for end in (h - unsure, h + unsure))
        return (high + low) @ rows.X / (2 * m), (high - low) @ self._sizes / (2 * m)

    def _of_batches(self, points: Array, radii: Array, batches: Batches, part: slice) -> Bounded:
        sizes = batches.stops[part] - batches.starts[part]
        step, firsts = np.repeat(np.arange(len(sizes)), sizes), np.cumsum(sizes) - sizes
        places = (batches.starts[part] - firsts)[step] + np.arange(len(step))
        rows = self.examples.subset(batches.rows[places])
        h = np.einsum("ij,ij->i", rows.X, points[step])
        unsure = np.einsum("ij,ij->i", np.abs(rows.X), radii[step])
        low, high = rows.slopes(h - unsure)[:, None], rows.slopes(h + unsure)[:, None]
        halves = 2 * sizes[:, None]
        return (
            np.add.reduceat((high + low) * rows.X, firsts) / halves,
            np.add.reduceat((high - low) * np.abs(rows.X), firsts) / halves,
        )


def gradients_of(objective: Objective) -> Gradients:
    if isinstance(objective, LinearFit):
        return LinearGradients(objective, objective.examples)
    return Gradients(objective)
