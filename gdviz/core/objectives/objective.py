"""Something to minimize. The descent, the optimizer and the plots ask no more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, floats
from gdviz.core.constants import Constant
from gdviz.text import Message, Refusal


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


class Update(NamedTuple):
    """How the compiled loops turn gradients into steps."""

    rule: Callable[..., tuple[float, float, float]]
    plain: bool
    constants: Array
    memory: Array
    """The rule's two numbers for each weight. The loop changes it."""
    first: int
    rates: Array


class Batches(NamedTuple):
    """The i-th batch is rows[starts[i] : stops[i]]."""

    rows: Indices
    starts: Indices
    stops: Indices


def whole_batches(m: int, count: int) -> Batches:
    return Batches(np.arange(m), np.zeros(count, np.int64), np.full(count, m))


@dataclass(frozen=True, eq=False)
class Worked:
    """Examples, and what the weights make of each."""

    rows: Indices
    X: Array
    y: Array
    h: Array
    slopes: Array

    def gradients(self, part: slice = slice(None)) -> Array:
        return self.slopes[part, None] * self.X[part]


class Objective(ABC):
    """The mean of some terms: one for each example, or a typed function alone."""

    symbols: tuple[str, ...]
    """Of the weights, such as w0."""
    parameters: tuple[str, ...]
    """Their names."""
    title: Message
    chart_title: Message
    """Of its values, step by step."""
    reference: Message
    """How its optimum is found."""
    terms = 1
    work = 1
    """Roughly the multiplications that one value or one full gradient takes."""
    constants: tuple[tuple[Constant, float], ...] = ()
    standardized = False
    convex = False
    """Whether it is known to be, so that any descent heads for the optimum."""
    quadratic = False
    pointed = False
    """Whether it rises from its minimum like a cone rather than a bowl."""
    home: tuple[float, float, float, float] | None = None
    """Left, right, bottom and top of a view that is known to suit it."""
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
    def take_steps(self, batches: Batches | None, update: Update, weights: Array) -> int:
        """Fill weights[1:], along the full gradient if there are no batches. Return how many."""

    @abstractmethod
    def solve(self) -> Optimum: ...

    @property
    def k(self) -> int:
        return len(self.symbols)

    @property
    def optimum(self) -> Optimum:
        # Python 3.11's cached_property would make every problem wait while one is being solved.
        if self._optimum is None:
            self._optimum = self.solve()
        return self._optimum

    @property
    def pilot(self) -> "Objective":
        """Itself, or a stand-in that is quick to descend and to solve."""
        return self

    @cached_property
    def ceiling(self) -> Array:
        """For each weight, the size past which the risk would overflow."""
        return np.full(self.k, 1e150)

    @cached_property
    def reach(self) -> Array:
        """How much each weight moves the predictions, for each unit of its own."""
        return np.ones(self.k)

    @cached_property
    def rate_limits(self) -> tuple[float, float] | None:
        """The rate above which plain GD diverges, and the one under which SGD stays bounded."""
        return None

    def worked(self, rows: Indices, weights: Array) -> Worked | None:
        """These terms one by one, if they are examples."""
        return None

    def surface_notes(self, optimum: Optimum | None) -> list[Message]:
        return []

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
