"""K nearest neighbours, by scikit-learn."""

from typing import Any

import numpy as np

from gdviz.core.arrays import Array
from gdviz.progress import IMPORTING, blocks
from gdviz.text import Refusal

DEFAULT_NEIGHBORS = 5
_CURVE_POINTS = 800
# In the units of `Neighbors.cost`: about a twentieth of a second.
_COST_PER_BLOCK = 200_000_000


def require_neighbors(k: int) -> None:
    if k < 1:
        raise Refusal("The number of neighbours K must be at least 1.")


def new_model(k: int, algorithm: str, *, classifies: bool = False) -> Any:
    with IMPORTING:
        from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

    return (KNeighborsClassifier if classifies else KNeighborsRegressor)(k, algorithm=algorithm)


class Neighbors:
    """K-NN as the lecture counts it: each prediction reads all m examples, with no search tree."""

    def __init__(self, X: Array, y: Array, k: int, *, classifies: bool = False) -> None:
        # scikit-learn expands ‖a − b‖² into squares, which would drown far from the origin.
        self._centre = X.mean(axis=0)
        self._X, self._y = X - self._centre, y
        self._model = new_model(k, "brute", classifies=classifies)
        m, d = X.shape
        self.cost = m * (d + 16) + 2_000 * k
        """Roughly the work of one prediction, in multiplications."""
        # Each call first goes through all the examples once, which a few rows would not repay.
        self.rows_per_block = max(_COST_PER_BLOCK // self.cost, 1 if 100 * k > m else 16)

    def fit(self) -> None:
        self._model.fit(self._X, self._y)

    def predict(self, X: Array) -> Array:
        return np.asarray(self._model.predict(X - self._centre))


def neighbors_curve(x: Array, y: Array, k: int) -> Array:
    """Rows of (x, prediction) across the range of x. A K above the number of rows means all."""
    require_neighbors(k)
    k = min(k, len(x))
    order = np.argsort(x, kind="stable")
    x, y = x[order], y[order]
    grid = np.linspace(x[0], x[-1], _CURVE_POINTS)
    # On a line, a point's neighbours are among the K rows on each side. The rest need no tree.
    near = np.zeros(len(x), np.bool_)
    for place in np.searchsorted(x, grid):
        near[max(place - k, 0) : place + k] = True
    model = new_model(k, "kd_tree").fit(x[near, None], y[near])
    parts = [model.predict(grid[part, None]) for part in blocks(len(grid), 200_000 // k)]
    return np.column_stack([grid, np.concatenate(parts)])
