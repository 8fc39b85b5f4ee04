"""The loss's gradient at many points, each with the slack that the point's rounding leaves."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, Indices, floats, root_mean_square
from gdviz.core.losses.examples import Examples
from gdviz.core.objectives.exact_landscape import ExactLandscape
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.batches import Batches
from gdviz.core.structures.choosing import structure_of
from gdviz.core.structures.structure import Structure
from gdviz.progress import blocks, checkpoint

Bounded = tuple[Array, Array]
"""Values, and how far each may be off."""

_CACHED_NUMBERS, _NEIGHBOURS = 60_000, 48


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

    def remembered(self, points: Array, radii: Array) -> Bounded:
        """As `at`. Several candidates ask for the same."""
        key = points.tobytes(), radii.tobytes()
        if key not in self._known:
            self._known[key] = self.at(points, radii)
        return self._known[key]

    @cached_property
    def _known(self) -> dict[tuple[bytes, bytes], Bounded]:
        return {}

    def each(self, point: Array) -> tuple[Array, Array]:
        """For every example: its prediction's derivatives, and the prediction."""
        worked = self.objective.worked(np.arange(self.objective.terms), point)
        assert worked
        return floats(worked.derivatives), floats(worked.h)

    def with_mean_target(self) -> "Gradients":
        fit = self.objective
        assert isinstance(fit, Fit)
        data = replace(fit.training, outputs=np.full(fit.m, fit.examples.y.mean()))
        return Gradients(Fit(data, replace(fit.settings, validation=0)))

    def _one(self, rows: Indices, point: Array) -> Array:
        worked = self.objective.worked(rows, point)
        return worked.mean_gradient if worked else self.objective.gradient(point)


@dataclass(frozen=True, eq=False)
class LinearGradients(Gradients):
    """A loss's slope never falls, so its bounds are those at the ends of a prediction's."""

    examples: Examples

    def at(self, points: Array, radii: Array, batches: Batches | None = None) -> Bounded:
        found = np.empty((2, *points.shape))
        size = int((batches.stops - batches.starts).max()) if batches else len(self._compact.y)
        is_unbounded = not batches and self.examples.loss.greatest_curvature is None
        for part in blocks(len(points), max(_CACHED_NUMBERS // size, _NEIGHBOURS * (not batches))):
            found[:, part] = (
                self._of_batches(points[part], radii[part], batches, part)
                if batches
                else (self._row_by_row if is_unbounded else self._smooth)(points[part], radii[part])
            )
        return found[0], found[1]

    def each(self, point: Array) -> tuple[Array, Array]:
        return self.examples.X, self.examples.X @ point

    def with_mean_target(self) -> "LinearGradients":
        y = self.examples.y
        return replace(self, examples=replace(self.examples, y=np.full_like(y, y.mean())))

    def without(self, weight: int) -> "LinearGradients":
        """Those of the model that lacks this weight."""
        X = self.examples.X.copy()
        X[:, weight] = 0
        return replace(self, examples=replace(self.examples, X=X))

    def standardized(self, *, by_sample: bool) -> "LinearGradients":
        """`by_sample` divides by m − 1, as pandas and Octave do."""
        assert isinstance(self.objective, Fit)
        X, first = self.examples.X.copy(), int(self.objective.intercept)
        centred = X[:, first:] - X[:, first:].mean(axis=0)
        spread = root_mean_square(centred) * np.sqrt(len(X) / max(len(X) - by_sample, 1))
        X[:, first:] = (centred if first else X) / np.where(spread > 0, spread, 1.0)
        return replace(self, examples=replace(self.examples, X=X))

    @cached_property
    def _structure(self) -> Structure:
        return structure_of(self.examples)

    @property
    def _compact(self) -> Examples:
        return self._structure.compact

    @cached_property
    def _sizes(self) -> Array:
        return np.abs(self._compact.X)

    @cached_property
    def _stiffness(self) -> Array:
        """A bound on the Hessian."""
        rows = self._compact
        most = rows.loss.greatest_curvature or 0.0
        return np.asarray(self._sizes.T @ self._sizes * (most / len(rows.y)))

    def _smooth(self, points: Array, radii: Array) -> Bounded:
        rows, slack = self._compact, radii @ self._stiffness
        if stored := self._structure.blocks_for(points):
            return stored.measure(points, gradients=True)[1], slack
        return _slopes(rows, points @ rows.X.T) @ rows.X / len(rows.y), slack

    def _row_by_row(self, points: Array, radii: Array) -> Bounded:
        """Most rows keep one slope all over the box that holds the points, and are summed once."""
        rows, m = self._compact, len(self._compact.y)
        least, most = (points - radii).min(axis=0), (points + radii).max(axis=0)
        h, unsure = rows.X @ (most + least) / 2, self._sizes @ (most - least) / 2
        slopes = rows.slopes(h - unsure)
        steady = slopes == rows.slopes(h + unsure)
        values, slack = np.tile(slopes * steady @ rows.X, (len(points), 1)), np.zeros(points.shape)
        others = np.flatnonzero(~steady)
        for part in blocks(len(others), _CACHED_NUMBERS // len(points)):
            some, sizes = rows.subset(others[part]), self._sizes[others[part]]
            h, unsure = points @ some.X.T, radii @ sizes.T
            low, high = _slopes(some, h - unsure), _slopes(some, h + unsure)
            values += (high + low) @ some.X / 2
            slack += (high - low) @ sizes / 2
        return values / m, slack / m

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


def _slopes(rows: Examples, h: Array) -> Array:
    """For a row of predictions at each of several points."""
    return replace(rows, y=np.tile(rows.y, len(h))).slopes(h.ravel()).reshape(h.shape)


def gradients_of(objective: Objective) -> Gradients:
    if isinstance(objective, Fit) and isinstance(objective.landscape, ExactLandscape):
        return LinearGradients(objective, objective.examples)
    return Gradients(objective)
