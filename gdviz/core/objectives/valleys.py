"""Finds the lowest of a risk's valleys, and keeps a list of the others."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.losses.examples import sample_rows
from gdviz.core.objectives.terrain import Terrain
from gdviz.core.structures.guesses import Guesses
from gdviz.core.structures.optimum import Optimum, Valley
from gdviz.text import Message

_ROWS_TO_SEARCH, _MOST_VALLEYS, _MOST_ON_ALL_ROWS = 500, 10, 3
# Two valleys whose risks differ by less than this share are equally low.
_TIE = 1e-7


class Valleys:
    """Valleys are followed on the `sample` first, and on the `whole` only if they may be best."""

    def __init__(self, whole: Terrain, sample: Terrain, constant_risk: float) -> None:
        self._whole, self._sample, self._constant_risk = whole, sample, constant_risk

    def best(self) -> Optimum:
        bottoms = [self._sample.lowered(end) for end in self._rough_ends()]
        bottoms.sort(key=self._whole.height)
        lowest = bottoms
        if self._sample is not self._whole:  # It may misjudge valleys that are nearly level.
            bar = 1.5 * self._whole.height(bottoms[0])
            near = [one for one in self._distinct(bottoms) if self._whole.height(one) <= bar]
            lowest = [self._whole.lowered(one) for one in near[:_MOST_ON_ALL_ROWS]]
        best = self.bottom_near(self._plainest(lowest))
        if self._is_flat_fit(best):
            absence = Message("no weights fit better than a constant")
            return replace(best, exists=False, absence=absence)
        return self._with_valleys(best, bottoms)

    def improved(self, optimum: Optimum, points: Iterable[Array]) -> Optimum:
        """Of equally low valleys, it takes the first point's."""
        sample, slack = self._sample, _TIE if self._sample is self._whole else 0.05
        for bottom in map(sample.lowered, reversed(list(points))):
            own = self._on_sample(optimum)
            if sample.is_among(own, [bottom]):
                continue
            if not self._is_as_low(sample.height(bottom), sample.height(own), slack):
                optimum = self._with_valleys(optimum, [bottom])
            elif self._replaces(found := self.bottom_near(bottom), optimum):
                known = [own, *(one.weights for one in optimum.valleys)]
                optimum = self._with_valleys(found, known)
        return optimum

    def bottom_near(self, weights: Array) -> Optimum:
        bottom = self._whole.lowered(weights)
        risk, unique = self._whole.height(bottom), self._whole.is_isolated(bottom)
        return Optimum(bottom, risk, unique, self._constant_risk, math.isfinite(risk), exact=False)

    def _rough_ends(self) -> list[Array]:
        whole, ends = self._whole, list[Array]()
        guesses = Guesses(whole.examples.X, whole.rough_outputs)
        for rows, y in self._views():
            squares = whole.squares(rows, y)
            found = self._distinct(squares.search(guesses))
            if whole.model.k > 2 and whole.is_squared:  # No plot will show the high valleys.
                found = [
                    end
                    for end in found
                    if squares.error(end) <= 3 * squares.error(found[0]) + 1e-12
                ]
            ends += found
        return self._distinct(ends, most=len(ends))

    def _views(self) -> Iterator[tuple[Indices, Array]]:
        """The rows to search on, each time with the y to fit."""
        X, y = self._whole.examples.X, self._whole.rough_outputs
        yield (rows := sample_rows(len(y), _ROWS_TO_SEARCH)), y
        if len(y) > _ROWS_TO_SEARCH:  # A narrow peak may have none of its rows in a sample.
            standing_out = np.argsort(-np.abs(y - np.median(y)))[: _ROWS_TO_SEARCH // 5]
            yield np.union1d(rows[::2], standing_out), y
        if not self._whole.is_squared and X.shape[1] and len(y) > 10:
            yield rows, _without_outliers(X[:, 0], y)

    def _distinct(self, points: list[Array], most: int = _MOST_VALLEYS) -> list[Array]:
        chosen: list[Array] = []
        for point in points:
            if len(chosen) < most and not self._sample.is_among(point, chosen):
                chosen.append(point)
        return chosen

    def _is_as_low(self, risk: float, other: float, slack: float = _TIE) -> bool:
        return risk <= other * (1 + slack) + 1e-14 * self._constant_risk

    def _plainest(self, bottoms: list[Array]) -> Array:
        """Of equally low ones, such as a wave's aliases: no plateau, and the gentlest."""
        whole, least = self._whole, min(map(self._whole.height, bottoms))

        def oddness(weights: Array) -> tuple[bool, float]:
            effects = np.abs(weights) * whole.reach(weights) / whole.spread
            size = np.log1p(effects).sum() + 0.3 * np.sum(weights < 0)
            return not whole.is_isolated(weights), float(size)

        with np.errstate(over="ignore"):
            return min(
                (one for one in bottoms if self._is_as_low(whole.height(one), least)), key=oddness
            )

    def _replaces(self, found: Optimum, optimum: Optimum) -> bool:
        if self._is_flat_fit(found) or not self._is_as_low(found.risk, optimum.risk):
            return False
        is_elsewhere = found.unique and not self._whole.is_among(found.weights, [optimum.weights])
        return is_elsewhere or not self._is_as_low(optimum.risk, found.risk)

    def _is_flat_fit(self, found: Optimum) -> bool:
        """Whether this is a plateau on which the model does no better than a constant."""
        whole = self._whole
        is_useless = found.risk >= self._constant_risk * (1 - 1e-6) > 0
        has_plateaus = not (whole.is_penalized or whole.model.linear_weights.all())
        return is_useless and has_plateaus and not found.unique

    def _on_sample(self, optimum: Optimum) -> Array:
        is_whole = self._sample is self._whole
        return optimum.weights if is_whole else self._sample.lowered(optimum.weights)

    def _with_valleys(self, optimum: Optimum, bottoms: list[Array]) -> Optimum:
        """It gains those of the sample's bottoms that are new, and true minima."""
        sample, own, valleys = self._sample, self._on_sample(optimum), list(optimum.valleys)
        for bottom in bottoms:
            known = [own, *(one.weights for one in valleys)]
            if not sample.is_among(bottom, known) and sample.is_minimum(bottom):
                valleys.append(Valley(bottom, self._whole.height(bottom)))
        if len(valleys) == len(optimum.valleys):
            return optimum
        return replace(optimum, valleys=tuple(valleys))


def _without_outliers(x: Array, y: Array) -> Array:
    """Each y gives way to the median of five neighbours along x."""
    order, smoothed = np.argsort(x, kind="stable"), np.empty_like(y)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(y[order], 2, "reflect"), 5)
    smoothed[order] = np.median(windows, axis=1)
    return smoothed
