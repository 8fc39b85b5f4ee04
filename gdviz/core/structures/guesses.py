"""Guesses at a typed model's weights, from the data's own positions, spans and frequencies."""

import numpy as np

from gdviz.core.arrays import Array

_MOST_POINTS_FOR_SPECTRUM, _PADDING, _PEAKS = 4_096, 8, 6


class Guesses:
    """Nothing tells what part a weight plays, so each guess is of a kind drawn at random."""

    def __init__(self, X: Array, y: Array) -> None:
        self.rng = np.random.default_rng(0)
        self._X = X if X.shape[1] else np.ones((len(y), 1))
        self._y = y
        spans = np.ptp(self._X, axis=0)
        self._spans = np.where(spans > 0, spans, 1.0)
        self._peaks = np.concatenate([_strong_frequencies(x, y) for x in self._X.T])
        standing_out = np.abs(y - np.median(y))
        total = standing_out.sum()
        self._prominence = standing_out / total if 0 < total < np.inf else None

    def draw(self, count: int) -> Array:
        rng, X = self.rng, self._X
        column = rng.integers(X.shape[1], size=count)
        span = self._spans[column]

        def sizes(least_power: float, greatest_power: float) -> Array:
            signs = rng.choice([-1, 1], count, p=[0.3, 0.7])
            return np.asarray(signs * 10 ** rng.uniform(least_power, greatest_power, count))

        def in_any_unit(frequencies: Array) -> Array:
            forms = [frequencies, 2 * np.pi * frequencies, 1 / frequencies]
            return np.asarray(np.choose(rng.integers(3, size=count), forms))

        with np.errstate(all="ignore"):
            kinds = [
                X[rng.integers(len(X), size=count), column],
                X[rng.choice(len(X), count, p=self._prominence), column],
                span * np.abs(sizes(-2, 0.3)),
                sizes(-1, 1.5) / span,
                sizes(-1, 1.5) / span ** rng.integers(1, 4, count),
                in_any_unit(rng.uniform(0.3, max(min(len(X), 200) / 2, 1), count) / span),
                in_any_unit(rng.choice(self._peaks, count)),
                sizes(-1, 1),
                rng.uniform(-np.pi, np.pi, count),
                sizes(-6, 6),
                sizes(-1, 1) * np.abs(self._y).max(),
            ]
        drawn = np.choose(rng.integers(len(kinds), size=count), kinds)
        return np.where(np.isfinite(drawn), drawn, 1.0)


@np.errstate(all="ignore")
def _strong_frequencies(x: Array, y: Array) -> Array:
    """The highest peaks of y's spectrum along x, in cycles for each unit of x."""
    places, which = np.unique(x, return_inverse=True)
    if len(places) < 4:
        return np.ones(1)
    means = np.bincount(which, y) / np.bincount(which)
    count = min(len(places), _MOST_POINTS_FOR_SPECTRUM)
    grid, spacing = np.linspace(places[0], places[-1], count, retstep=True)
    even = np.interp(grid, places, means)
    power = np.abs(np.fft.rfft(even - even.mean(), _PADDING * count))
    peaks = 1 + np.flatnonzero((power[1:-1] > power[:-2]) & (power[1:-1] >= power[2:]))
    highest = peaks[np.argsort(-power[peaks])[:_PEAKS]]
    return np.asarray(highest / (_PADDING * count * spacing)) if len(highest) else np.ones(1)
