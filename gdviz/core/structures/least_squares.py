"""The valleys of a typed model's squared error. Other losses start from them."""

from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.models.model import Model
from gdviz.core.structures.guesses import Guesses
from gdviz.progress import IMPORTING, blocks, checkpoint

# The search is bounded by these counts, so that it finds the same on every machine.
_FIRST_DRAWS, _FIRST_POLISHED = 1_500, 12
_ROUNDS, _REDRAWS, _POLISHED_IN_ROUND = 4, 400, 5
_ROUGH_LOOKS, _FINE_LOOKS = 40, 1_500
_NO_VALUE = 1e100


class LeastSquares:
    """`ridge` has each weight's factor for its square, beside the mean squared error."""

    def __init__(self, model: Model, X: Array, y: Array, ridge: Array) -> None:
        self._model, self._X, self._y = model, X, y
        self._size = float(np.abs(y).max()) or 1.0
        self._roots = np.sqrt(ridge * len(y))
        # MINPACK needs as many residuals as weights.
        self._is_padded = bool(ridge.any()) or len(y) < model.k

    def error(self, weights: Array) -> float:
        return float(np.sum(self._residuals(weights) ** 2))

    def polished(self, start: Array, looks: int = _FINE_LOOKS) -> Array:
        """By Levenberg and Marquardt's method. It is never higher than the start."""
        with IMPORTING:
            from scipy.optimize import least_squares

        if not np.isfinite(start).all():
            return start
        with np.errstate(all="ignore"):
            tolerance = 1e-7 if looks <= _ROUGH_LOOKS else 1e-14
            found = least_squares(
                self._residuals,
                start,
                self._slopes,
                method="lm",
                x_scale="jac",
                max_nfev=looks,
                ftol=tolerance,
                xtol=tolerance,
                gtol=tolerance,
            )
        is_lower = np.isfinite(found.x).all() and 2 * found.cost <= self.error(start)
        return np.asarray(found.x) if is_lower else start

    def search(self, guesses: Guesses) -> list[Array]:
        """Roughly the bottoms of the valleys that were met, the lowest first."""
        k, searched = self._model.k, np.flatnonzero(~self._model.linear_weights)
        if not len(searched):
            return list(self._lowest_first(np.zeros((1, k))))
        points = self._lowest_first(guesses.draw(_FIRST_DRAWS * k).reshape(-1, k))
        # The very lowest often share one valley, so some of the others are followed too.
        chosen = [*points[:_FIRST_POLISHED], *points[_FIRST_POLISHED : len(points) // 2 : 100]]
        ends = sorted((self.polished(one, _ROUGH_LOOKS) for one in chosen), key=self.error)
        for _ in range(min(len(searched) - 1, _ROUNDS)):
            points = np.tile(ends[0], (_REDRAWS, 1))
            for redrawn in (slice(None), slice(_REDRAWS // 3, None)):
                rows = np.arange(_REDRAWS)[redrawn]
                points[rows, guesses.rng.choice(searched, len(rows))] = guesses.draw(len(rows))
            chosen = list(self._lowest_first(points)[: 4 * _POLISHED_IN_ROUND : 4])
            ends = sorted(
                [*ends, *(self.polished(one, _ROUGH_LOOKS) for one in chosen)], key=self.error
            )
        return sorted([*ends, *self._gentler(ends[0], guesses)], key=self.error)

    def _gentler(self, best: Array, guesses: Guesses) -> Iterator[Array]:
        """A weight that swings the fit faster than the rows can follow may be another's alias."""
        effects = np.abs(self._slopes(best)).max(axis=0) * np.abs(best)
        for j in np.flatnonzero(effects > 0.3 * len(self._y)):
            points = np.tile(best, (_REDRAWS, 1))
            points[:, j] = guesses.draw(_REDRAWS)
            for point in self._lowest_first(points)[:_POLISHED_IN_ROUND]:
                yield self.polished(point, _ROUGH_LOOKS)

    def _lowest_first(self, points: Array) -> Array:
        """These points, with the weights that enter linearly at their best."""
        points = np.where(self._model.linear_weights, 0.0, points)
        errors = np.concatenate(
            [self._solve_linear(points[part]) for part in blocks(len(points), 100)]
        )
        return np.asarray(points[np.argsort(errors, kind="stable")])

    @np.errstate(all="ignore")
    def _solve_linear(self, points: Array) -> Array:
        """It fills in the points' linear weights, and returns their errors."""
        linear = self._model.linear_weights
        outputs = [self._model.derivatives(self._X, point) for point in points]
        rest = (self._y - np.array([h for h, _ in outputs])) / self._size
        columns = np.array([slopes.T for _, slopes in outputs])[:, linear]
        sizes = np.abs(columns).max(axis=2, keepdims=True)
        is_defined = np.isfinite(sizes).all(axis=(1, 2)) & (np.abs(rest).max(axis=1) < _NO_VALUE)
        sizes = np.where(sizes > 1e-150, sizes, np.inf)
        columns, rest = columns / sizes, rest[:, :, None]
        columns[~is_defined], rest[~is_defined] = 0, 0
        gram = columns @ columns.transpose(0, 2, 1) + 1e-11 * len(self._y) * np.eye(linear.sum())
        solved = np.linalg.solve(gram, columns @ rest)
        points[:, linear] = np.nan_to_num(solved * self._size / sizes)[:, :, 0]
        errors = np.square(rest - columns.transpose(0, 2, 1) @ solved).sum(axis=(1, 2))
        errors += np.square(points * self._roots / self._size).sum(axis=1)
        return np.where(is_defined, np.fmin(errors, np.inf), np.inf)

    @np.errstate(all="ignore")
    def _residuals(self, weights: Array) -> Array:
        checkpoint()
        errors = self._model.predict(self._X, weights) - self._y
        if self._is_padded:
            errors = np.append(errors, self._roots * weights)
        return np.fmax(np.fmin(errors / self._size, _NO_VALUE), -_NO_VALUE)

    def _slopes(self, weights: Array) -> Array:
        slopes = self._model.derivatives(self._X, weights)[1]
        if self._is_padded:
            slopes = np.vstack([slopes, np.diag(self._roots)])
        slopes = slopes / self._size
        return np.where(np.abs(slopes) < _NO_VALUE, slopes, 0.0)
