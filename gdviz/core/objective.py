"""Something to minimize. The descent, the optimizer and the plots ask no more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, floats
from gdviz.core.losses import Pointwise
from gdviz.text import Refusal


@dataclass(frozen=True, eq=False)
class Optimum:
    weights: Array
    risk: float
    unique: bool
    constant_risk: float
    """The risk of the best model that ignores the features."""
    exists: bool = True
    """If not, `weights` only says where to look, and `risk` is the infimum or NaN."""
    others: tuple[tuple[float, ...], ...] = ()
    """More points that are known to be as low."""

    def distance(self, risks: Array, start_risk: float) -> Array:
        """How far these risks are from the optimum: 0 there, about 1 at twice its risk."""
        scale = self.risk + 0.1 * self.constant_risk or start_risk or 1.0
        with np.errstate(over="ignore"):
            return np.maximum(risks - self.risk, 0.0) / scale


class Terms(NamedTuple):
    """What the descent loop gets its gradients from: rows under a loss, or else a field."""

    slope: Pointwise
    field: Callable[[Array, Array, Array], None]
    X: Array
    y: Array
    constant: float


class Objective(ABC):
    k: int
    """The number of weights."""
    m = 1
    """The number of examples."""
    target: str
    features: tuple[str, ...]
    intercept = False
    standardized = False
    pointed = False
    """Whether it rises from its minimum like a cone rather than a bowl."""
    may_diverge = True
    """False if its slope is bounded, and so are the steps."""
    _optimum: Optimum | None = None

    @abstractmethod
    def risks(self, weights: Array) -> Array:
        """The value at each row of `weights`."""

    @abstractmethod
    def gradient(self, weights: ArrayLike) -> Array: ...

    @abstractmethod
    def surface(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        """grid[j, i] is the value at us[i] and vs[j] of these two weights."""

    @abstractmethod
    def terms(self, *, compact: bool) -> Terms:
        """If compact, any rows that have the same mean gradient."""

    @abstractmethod
    def solve(self) -> Optimum: ...

    @property
    def optimum(self) -> Optimum:
        # Python 3.11's cached_property would make every problem wait while one is being solved.
        if self._optimum is None:
            self._optimum = self.solve()
        return self._optimum

    @cached_property
    def ceiling(self) -> Array:
        """For each weight, the size past which the risk would overflow."""
        return np.full(self.k, 1e150)

    @cached_property
    def rate_limits(self) -> tuple[float, float] | None:
        """The rate above which plain GD diverges, and the one under which SGD stays bounded."""
        return None

    def risk(self, weights: ArrayLike) -> float:
        return float(self.risks(self.vector(weights)[None])[0])

    def coefficients(self, weights: Array) -> Array:
        """The same model in the file's units."""
        return weights

    def vector(self, weights: ArrayLike | None) -> Array:
        """None is the origin."""
        vector = np.zeros(self.k) if weights is None else floats(weights)
        if vector.shape != (self.k,):
            raise Refusal(
                "The start needs one number for each weight: {k}, not {given}.",
                k=self.k,
                given=vector.size,
            )
        return vector
