"""Something to minimize. The descent, the optimizer and the plots ask no more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arguments import as_numbers, require
from gdviz.core.arrays import Array, Indices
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
    exact: bool = True
    """If not, it is the best point that was found."""
    caveat: Message | None = None
    """Why it is not exact, if the user can do something about that."""

    @property
    def jitter_bound(self) -> float:
        """A run that bounces below this risk jitters, and above it overshoots."""
        return 2 * self.risk + 0.1 * self.constant_risk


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
class WorkedExamples:
    """Examples, and what the weights make of each."""

    rows: Indices
    X: Array
    y: Array
    h: Array
    slopes: Array
    """Of the loss. X holds the predictions' derivatives: for a linear model, the design."""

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
    is_cone = False
    """Whether it rises from its minimum like a cone rather than a bowl."""
    penalty: Array
    """Each weight's factors, as `Penalty.factors` gives them."""
    may_standardize = False
    """Whether that is still to do, and leaves the problem the same."""
    profiles = False
    """Whether its least value over all but two weights is quick to draw."""
    default_start: Array | None = None
    """None is the origin."""
    home: tuple[float, float, float, float] | None = None
    """Left, right, bottom and top of a view that is known to suit it."""
    _optimum: Optimum | None = None

    @abstractmethod
    def risks(self, weights: Array) -> Array:
        """The value at each row of `weights`."""

    @abstractmethod
    def gradient(self, weights: ArrayLike) -> Array: ...

    @abstractmethod
    def misses(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        """How far each row of weights is from having converged: at most 1 once it has."""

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
    def stand_in(self) -> "Objective":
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

    def worked(self, rows: Indices, weights: Array) -> WorkedExamples | None:
        """These terms one by one, if they are examples."""
        return None

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        """grid[j, i] is the value at origin + us[i]·basis[0] + vs[j]·basis[1]."""
        points = origin + np.stack(np.meshgrid(us, vs), axis=-1).reshape(-1, 2) @ basis
        return self.risks(points).reshape(len(vs), len(us))

    def least_risks(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        """Over these two weights, with any others at their best. That needs `profiles`."""
        return self.plane_risks(np.zeros(2), np.eye(2)[list(axes)], us, vs)

    @property
    def rows_at_once(self) -> int:
        """How many rows GD gets through in the time of one, by vector instructions."""
        return 1

    def take_steps_and_risks(self, update: Update, weights: Array, risks: Array) -> int | None:
        """Along the full gradient, with the risk before each step. None if that saves nothing."""
        return None

    def hessian(self, weights: Array) -> Array | None:
        """None where the objective has kinks in place of a curvature."""
        return None

    def standardized_twin(self) -> "Objective":
        """Only if it `may_standardize`."""
        raise NotImplementedError

    def obstacle(self, optimum: Optimum) -> Message | None:
        """What it is about the objective itself that holds a descent up."""
        return None

    def shortfalls(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        """As `misses`, for having visibly got there."""
        return self.misses(weights, start, optimum)

    def improved(self, optimum: Optimum, ends: Iterable[Array]) -> Optimum:
        """Where the optimum is only the best point found, runs may lead to a better one."""
        return optimum

    def risk(self, weights: ArrayLike) -> float:
        return float(self.risks(self.vector(weights)[None])[0])

    def coefficients(self, weights: Array) -> Array:
        """The same model in the file's units."""
        return weights

    def vector(self, weights: ArrayLike | None) -> Array:
        """None is the default start."""
        weights = self.default_start if weights is None else weights
        vector = np.zeros(self.k) if weights is None else as_numbers(weights, "Weights")
        if vector.shape != (self.k,):
            raise Refusal(
                "The start needs one number for each weight: {k}, not {given}.",
                k=self.k,
                given=vector.size,
            )
        return vector


def require_objective(given: object) -> None:
    require(isinstance(given, Objective), "problem", "a gdviz.Problem or a gdviz.Function", given)
