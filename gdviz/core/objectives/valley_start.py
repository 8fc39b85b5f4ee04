"""Starts that lie in the best fit's valley, with a visibly poor fit."""

import math
from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives.landscape import Landscape
from gdviz.core.structures.optimum import Optimum

# The gap that a start aims at, and the least that will do, as shares of the best constant's risk.
_AIMED_GAP, _LEAST_GAP = 0.6, 0.11
# Along a direction that is flatter than this, GD would take thousands of steps.
_FLATTEST = 1 / 150
_DIRECTIONS, _CORRECTIONS = 30, 4


class ValleyStarts:
    """They are judged on a sample of the rows, but for their gap."""

    def __init__(self, whole: Landscape, sample: Landscape, best: Optimum, spread: float) -> None:
        self._whole, self._sample, self._best, self._scales = whole, sample, best, whole.reach
        self._radii = spread * np.geomspace(0.02, 20, 80)
        self._unit = best.constant_risk or whole.risk(0 * best.weights) or 1.0
        self._outputs, self._slopes = self._linearized(best.weights)
        self._bends, self._axes = np.linalg.eigh(self._slopes.T @ self._slopes / len(self._slopes))
        self._is_steep = self._bends > _FLATTEST * self._bends[-1]

    def __iter__(self) -> Iterator[Array]:
        rng, k = np.random.default_rng(0), len(self._scales)
        for attempt in range(_DIRECTIONS if self._is_steep.any() else 0):
            # Each direction gets a fair share, so that the path has to turn. Some go less far.
            widths = np.fmax(self._bends, 1e-300) ** -(0.5, 0.25, 0.05)[attempt % 3]
            shares = rng.choice([-1, 1], k) * rng.uniform(0.6, 1.4, k) * self._is_steep
            if (start := self._up_the_side(self._axes @ (shares * widths))) is not None:
                start = self._rounded(start if self._is_steep.all() else self._aimed(start))
                if _LEAST_GAP < (self._whole.risk(start) - self._best.risk) / self._unit < 2:
                    yield start

    @np.errstate(all="ignore")
    def _up_the_side(self, way: Array) -> Array | None:
        """The point along this way at which the gap is as aimed, or the valley's side ends."""
        way = way / math.hypot(*self._slopes @ way) * math.sqrt(len(self._slopes))
        points = self._best.weights + self._radii[:, None] * way / self._scales
        gaps = (self._sample.risks(points) - self._sample.risk(self._best.weights)) / self._unit
        # Where the rise slackens, the valley's rim or a plateau is near.
        goes_on = (np.diff(gaps) > 0.04 * gaps[:-1]) & (gaps[1:] <= _AIMED_GAP) | (gaps[1:] < 0.01)
        reached = np.append(goes_on, False).argmin()
        return points[reached] if gaps[reached] > 1.2 * _LEAST_GAP else None

    def _aimed(self, start: Array) -> Array:
        """Shift it along the flat directions, so that the descent lands at the bottom."""
        flat, best, least = self._axes[:, ~self._is_steep], start, math.inf
        for _ in range(_CORRECTIONS):
            miss = flat @ (flat.T @ ((self._landing(start) - self._best.weights) * self._scales))
            if not math.hypot(*miss) < least:
                break
            best, least, start = start, math.hypot(*miss), start - miss / self._scales
        return best

    @np.errstate(all="ignore")
    def _landing(self, weights: Array) -> Array:
        """Where small steps downhill get to, before the flat directions start to count."""
        for damping in self._bends[-1] * np.geomspace(30, 2 * _FLATTEST, 60):
            outputs, slopes = self._linearized(weights)
            bends = slopes.T @ slopes / len(slopes) + damping * np.eye(len(weights))
            pull = (outputs - self._outputs) @ slopes / len(slopes)
            try:
                weights = weights - np.linalg.solve(bends, pull) / self._scales
            except np.linalg.LinAlgError:  # The way has led up a wall.
                return weights * math.nan
        return weights

    @np.errstate(all="ignore")
    def _linearized(self, weights: Array) -> tuple[Array, Array]:
        outputs, slopes = self._sample.model.derivatives(self._sample.examples.X, weights)
        return outputs, np.where(np.abs(slopes) < 1e150, slopes, 0.0) / self._scales

    def _rounded(self, start: Array) -> Array:
        """To a small share of the way, which is smaller where a miss would take long to mend."""
        way = math.hypot(*(start - self._best.weights) * self._scales)
        grains = way / (20 if self._is_steep.all() else 150) / self._scales
        digits = -np.floor(np.log10(np.minimum(grains, np.abs(start) / 2) + 1e-300))
        return np.array(
            [round(w, int(n)) + 0.0 for w, n in zip(start.tolist(), digits, strict=True)]
        )
