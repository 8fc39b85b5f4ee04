"""The risk of a model with no known structure. It may have many valleys, which are searched."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.losses.examples import Examples, sample_rows
from gdviz.core.losses.losses import LOSSES, Shape
from gdviz.core.models.model import Model
from gdviz.core.objectives.landscape import Landscape
from gdviz.core.objectives.valley_start import ValleyStarts
from gdviz.core.structures.choosing import structure_of
from gdviz.core.structures.guesses import Guesses
from gdviz.core.structures.least_squares import LeastSquares
from gdviz.core.structures.optimum import Optimum, Valley
from gdviz.core.structures.search import settled
from gdviz.core.structures.spline import refined
from gdviz.text import Message

_MOST_VALLEYS, _MOST_STARTS = 10, 3
_MOST_WORK_FOR_A_GRID = 3e8
# Two valleys whose risks differ by less than this share are equally low.
_TIE = 1e-7


class SearchedLandscape(Landscape):
    reference = Message("Best found")
    sample_size = 500

    def __init__(self, model: Model, examples: Examples, penalty: Array) -> None:
        super().__init__(model, examples, penalty)
        self.work = model.work_per_row * len(examples.y) + 100
        self._whole: SearchedLandscape | None = None
        self._is_squared = examples.loss.shape is Shape.QUADRATIC and not penalty[1].any()

    def on_sample(self, examples: Examples) -> "SearchedLandscape":
        """It takes this one's valley, starts and scales, and searches for none of its own."""
        part = SearchedLandscape(self.model, examples, self.penalty)
        part._whole = self
        return part

    def solve(self) -> Optimum:
        if self._whole:
            best = self.bottom_near(self._whole.optimum.weights)
            return (
                best if self._whole.optimum.exists else replace(self._whole.optimum, risk=best.risk)
            )
        if self.model.outputs > 1:  # There is no squared error to search.
            return self.bottom_near(self.starts[0])
        sample = self._sample
        ends = sample._squares.search(Guesses(self.examples.X, self._rough_outputs))
        ends = sample._distinct(ends)
        if self.model.k > 2 and self._is_squared:  # Only a plot of two weights shows other valleys.
            ends = [
                end
                for end in ends
                if sample._height(end) <= 3 * sample._height(ends[0]) + self._rounding
            ]
        bottoms = [sample._lowered(end) for end in ends]
        best = self.bottom_near(self._plainest(bottoms))
        others = [one for one in bottoms if not self._is_same(one, best.weights)]
        if self._is_flat_fit(best.weights):
            absence = Message("no weights fit better than a constant")
            return replace(best, exists=False, absence=absence)
        return self._with_valleys(best, others)

    def improved(self, optimum: Optimum, points: Iterable[Array]) -> Optimum:
        """Of equally low valleys, it takes the first point's."""
        sample = self._sample
        bar = (
            sample.risk(optimum.weights) * (1.05 if sample is not self else 1 + _TIE)
            + self._rounding
        )
        for bottom in map(sample._lowered, reversed(list(points))):
            if sample.risk(bottom) <= bar and not self._is_same(
                bottom, self._sample_bottom(optimum)
            ):
                found = self.bottom_near(bottom)
                is_as_low = found.risk <= optimum.risk * (1 + _TIE) + self._rounding
                is_lower = found.risk < optimum.risk * (1 - _TIE) - self._rounding
                if self._is_flat_fit(found.weights):
                    continue
                if is_lower or (
                    is_as_low and found.unique and not self._is_same(found.weights, optimum.weights)
                ):
                    known = [optimum.weights, *(one.weights for one in optimum.valleys)]
                    optimum = self._with_valleys(found, known)
            else:
                optimum = self._with_valleys(optimum, [bottom])
        return optimum

    def bottom_near(self, weights: Array) -> Optimum:
        bottom = self._lowered(weights)
        risk, unique = self.risk(bottom), self._sample._is_isolated(bottom)
        return Optimum(bottom, risk, unique, self._constant_risk, math.isfinite(risk), exact=False)

    def reach_at(self, weights: Array) -> Array:
        """The root mean square of each weight's slope of the output."""
        return root_mean_square(self._slopes(weights))

    def steepest_curvature(self, weights: Array, scales: Array) -> float | None:
        """As Gauss and Newton reckon it. A loss with kinks counts as a parabola of its width."""
        sample, loss = self._sample, self.examples.loss
        slopes = sample._slopes(weights) / scales
        if loss.curvature is None:
            bends = np.full(len(slopes), 2 / self.spread)
        elif loss.greatest_curvature:
            bends = np.full(len(slopes), loss.greatest_curvature)
        else:
            bends = sample.examples.curvatures(self.model.predict(sample.examples.X, weights))
        with np.errstate(all="ignore"):
            matrix = (slopes.T * bends) @ slopes / len(slopes) + np.diag(
                2 * self.penalty[0] / scales**2
            )
        return float(np.linalg.eigvalsh(matrix)[-1]) or None if np.isfinite(matrix).all() else None

    def fit_distances(self, weights: Array, other: Array) -> Array:
        X = self.examples.X
        towards = Examples(X, self.model.predict(X, other), LOSSES["squared"])
        return np.sqrt(self.model.mean_losses(towards, weights))

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        def exact(u: Array, v: Array) -> Array:
            return self.risks(origin + np.column_stack([u, v]) @ basis)

        if self.work * len(us) * len(vs) < _MOST_WORK_FOR_A_GRID:
            return exact(*(one.ravel() for one in np.meshgrid(us, vs))).reshape(len(vs), len(us))
        # A sample has the same walls and ripples, so the ratio to its risk is smooth.
        sample, floor = self._sample, 1e-3 * self._constant_risk + 1e-300
        points = origin + np.stack(np.meshgrid(us, vs), axis=-1).reshape(-1, 2) @ basis
        rough = sample.risks(points).reshape(len(vs), len(us))
        if sample is self:
            return rough
        with np.errstate(all="ignore"):
            return refined(exact, us, vs, 9, 65, guide=rough + floor)

    @cached_property
    def starts(self) -> list[Array]:
        if self._whole:
            return self._whole.starts
        if self.model.outputs > 1:
            return [np.zeros(self.model.k)]
        best, sample = self.optimum, self._sample
        if not math.isfinite(best.risk):
            return [np.ones(self.model.k)]
        bottom, steepest = (
            self._sample_bottom(best),
            self.steepest_curvature(best.weights, self.reach),
        )

        def suits(start: Array) -> bool:
            """A start that is far steeper than the bottom would need a rate that is too slow."""
            is_gentle = (self.steepest_curvature(start, self.reach) or 0) <= 4 * (
                steepest or math.inf
            )
            return is_gentle and (not best.unique or self._is_same(sample._lowered(start), bottom))

        suitable, others = list[Array](), list[Array]()
        for start in islice(ValleyStarts(self, sample, best, self.spread), 3 * _MOST_STARTS):
            (suitable if suits(start) else others).append(start)
            if len(suitable) == _MOST_STARTS:
                break
        return suitable or others[:_MOST_STARTS] or [np.ones(self.model.k)]

    @cached_property
    def reach(self) -> Array:
        return self._whole.reach if self._whole else self.scales_at(self.optimum.weights)

    @property
    def units(self) -> Array:
        return self.reach

    def scales_at(self, weights: Array) -> Array:
        """As `reach_at`, but 1 for a weight that has no effect there."""
        reach = self.reach_at(weights)
        return np.where(reach > 1e-150, reach, 1.0)

    @cached_property
    def spread(self) -> float:
        """How much the output has to vary, to follow the target."""
        y = self._rough_outputs
        return float(root_mean_square(y - y.mean()) or np.abs(y).max() or 1.0)

    def _slopes(self, weights: Array) -> Array:
        slopes = self.model.derivatives(self.examples.X, weights)[1].reshape(-1, self.model.k)
        return np.where(np.abs(slopes) < 1e150, slopes, 0.0)

    def _lowered(self, weights: Array) -> Array:
        return self._squares.polished(weights) if self._is_squared else settled(self, weights)

    def _height(self, weights: Array) -> float:
        return float(np.fmin(self.risk(weights), np.inf))

    def _sample_bottom(self, optimum: Optimum) -> Array:
        return optimum.weights if self._sample is self else self._sample._lowered(optimum.weights)

    def _is_same(self, one: Array, other: Array) -> bool:
        with np.errstate(all="ignore"):
            apart = np.abs(one - other) * self._sample.scales_at(other)
        return bool(
            np.all((apart < 0.02 * self.spread) | (np.abs(one - other) <= 1e-3 * np.abs(other)))
        )

    def _distinct(self, ends: list[Array]) -> list[Array]:
        chosen: list[Array] = []
        for end in ends:
            if len(chosen) < _MOST_VALLEYS and not any(self._is_same(end, one) for one in chosen):
                chosen.append(end)
        return chosen

    def _plainest(self, bottoms: list[Array]) -> Array:
        """Of equally low ones, such as a wave's aliases: no plateau, and the gentlest."""
        heights = [self._height(one) for one in bottoms]
        bar = min(heights) * (1 + _TIE) + self._rounding
        tied = [one for one, height in zip(bottoms, heights, strict=True) if height <= bar]

        def oddness(weights: Array) -> tuple[bool, float]:
            effects = np.abs(weights) * self._sample.reach_at(weights) / self.spread
            size = np.log1p(effects).sum() + 0.3 * np.sum(weights < 0)
            return not self._sample._is_isolated(weights), float(size)

        return min(tied, key=oddness)

    def _is_isolated(self, weights: Array) -> bool:
        """Whether each weight has an effect of its own there."""
        slopes, reach = self._slopes(weights), self.reach_at(weights)
        effects = np.where(
            self.model.linear_weights, np.inf, reach * np.maximum(np.abs(weights), 1)
        )
        if not (reach > 0).all() or effects.min() < 1e-7 * self.spread:
            return False
        return bool(np.linalg.matrix_rank(slopes / reach, rtol=1e-9) == self.model.k)

    def _is_flat_fit(self, weights: Array) -> bool:
        """Whether this is a plateau on which the model does no better than a constant."""
        is_useless = self.risk(weights) >= self._constant_risk * (1 - 1e-6) > 0
        return is_useless and not (
            self._is_penalized
            or self.model.linear_weights.all()
            or self._sample._is_isolated(weights)
        )

    def _with_valleys(self, optimum: Optimum, bottoms: list[Array]) -> Optimum:
        """It gains those of the bottoms that are new, and true minima."""
        valleys, sample = list(optimum.valleys), self._sample
        for bottom in bottoms:
            known = [self._sample_bottom(optimum), *(one.weights for one in valleys)]
            if not any(self._is_same(bottom, one) for one in known) and sample._is_minimum(bottom):
                valleys.append(Valley(bottom, self.risk(bottom)))
        return (
            optimum
            if len(valleys) == len(optimum.valleys)
            else replace(optimum, valleys=tuple(valleys))
        )

    def _is_minimum(self, weights: Array) -> bool:
        """Whether it is lower than the points around it, along the fit's principal directions."""
        if not (math.isfinite(height := self.risk(weights)) and self._is_isolated(weights)):
            return False
        reach = self.reach_at(weights)
        axes = np.linalg.svd(self._slopes(weights) / reach, full_matrices=False)[2]
        nudges = 0.02 * self.spread * np.vstack([axes, -axes]) / reach
        return bool((self.risks(weights + nudges) > height).all())

    @cached_property
    def _rough_outputs(self) -> Array:
        return self.examples.loss.target.rough_outputs(self.examples.y)

    @cached_property
    def _squares(self) -> LeastSquares:
        loss = self.examples.loss
        ridge = self.penalty[0] / loss.value(1, 0, 0) if self._is_squared else 0 * self.penalty[0]
        return LeastSquares(self.model, self.examples.X, self._rough_outputs, ridge)

    @cached_property
    def _sample(self) -> "SearchedLandscape":
        if len(self.examples.y) <= self.sample_size:
            return self
        rows = sample_rows(len(self.examples.y), self.sample_size)
        return self.on_sample(self.examples.subset(rows))

    @property
    def _rounding(self) -> float:
        """A difference of risks that is too small to mean anything."""
        return 1e-14 * self._constant_risk

    @cached_property
    def _constant_risk(self) -> float:
        if self.examples.loss.shape is Shape.JOINT:
            return self.risk(np.zeros(self.model.k))
        ones = np.ones((len(self.examples.y), 1))
        return structure_of(replace(self.examples, X=ones)).constant_risk()
