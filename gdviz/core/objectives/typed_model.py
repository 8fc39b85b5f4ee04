"""A typed model, such as a*exp(b*time). Its risk may have many valleys."""

import math
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import WORK_PER_CHUNK, Array, Indices, floats
from gdviz.core.data.data import Data, Recipe
from gdviz.core.formula.bytecode import bytecode, evaluate, folded
from gdviz.core.formula.derivatives import derivative, second_derivatives
from gdviz.core.formula.syntax import Node, parse, refuse_unknown, typeset
from gdviz.core.losses.examples import Examples, sample_rows
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import penalty_slopes
from gdviz.core.objectives.fit import Fit, huber_width
from gdviz.core.objectives.objective import Batches, Optimum, Update, WorkedExamples, whole_batches
from gdviz.core.structures.choosing import structure_of
from gdviz.core.structures.search import settled
from gdviz.core.structures.spline import refined
from gdviz.progress import blocks
from gdviz.text import Message, Refusal, listed

MAX_WEIGHTS = 12
_SIZES = (1.0, 0.5, 0.1, -0.1, 1e-2, -1e-2, 1e-3, 1e-4, 1e-6, -1.0, 10.0)
_MOST_ROWS_TO_SEARCH = 500


class TypedFit(Fit):
    reference = Message("Best found")

    def __init__(self, data: Data, recipe: Recipe) -> None:
        super().__init__(data, recipe)
        tree, self.symbols = _bound(recipe.model or "", [one.name for one in data.variables])
        self.parameters, self.title = (
            self.symbols,
            Message("Empirical risk of {formula}", formula=typeset(recipe.model or "")),
        )
        if self.k > 1 and not data.variables:
            raise Refusal(
                "The model reads no column: {names} would all be weights.",
                names=listed(self.symbols),
            )
        self._tree, self._value = tree, bytecode([tree])
        self._code = bytecode([tree, *(derivative(tree, j) for j in range(self.k))], guard=tree)
        self.work = 4 * len(self._code) * self.m + 200
        self._complete(self._huber_width)
        self.default_start = self._lively_start()

    def with_data(self, data: Data, recipe: Recipe) -> "TypedFit":
        return TypedFit(data, recipe)

    def read(self, inputs: Array) -> Array:
        return floats(inputs)

    def predict(self, X: Array, weights: Array) -> Array:
        return np.asarray(evaluate(self._value, weights, X)[0])

    def mean_losses(self, examples: Examples, weights: Array) -> Array:
        from gdviz.core.kernels.interpreter import execute
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.risk import model_risk

        risks, value, X = np.empty(len(weights)), pointer(self.loss.value), examples.X
        for part in blocks(len(weights), WORK_PER_CHUNK // self.work):
            risks[part] = model_risk(
                execute, self._value, value, X, examples.y, examples.constant, floats(weights[part])
            )
        return risks

    def fit_distances(self, weights: Array, other: Array) -> Array:
        towards = replace(self.examples, y=self.predict(self.examples.X, other))
        return np.sqrt(self._under("squared").mean_losses(towards, weights))

    def gradient(self, weights: ArrayLike) -> Array:
        weights = self.vector(weights)
        worked = self.worked(np.arange(self.m), weights)
        with np.errstate(all="ignore"):
            return worked.slopes / self.m @ worked.X + penalty_slopes(self.penalty, weights)

    def hessian(self, weights: Array) -> Array | None:
        if self.loss.curvature is None or self.penalty[1].any():
            return None
        worked, k = self.worked(np.arange(self.m), weights), self.k
        bends = evaluate(self._bends, weights, self.examples.X, k * k) @ worked.slopes
        own = (worked.X.T * self.examples.curvatures(worked.h)) @ worked.X
        return np.asarray((own + bends.reshape(k, k)) / self.m + np.diag(2 * self.penalty[0]))

    @cached_property
    def _bends(self) -> Array:
        return bytecode(second_derivatives(self._tree, self.k))

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        if self.work * len(us) * len(vs) < 2e8:
            return super().plane_risks(origin, basis, us, vs)
        return refined(
            lambda u, v: self.risks(origin + np.column_stack([u, v]) @ basis), us, vs, 65
        )

    def take_steps(self, batches: Batches | None, update: Update, weights: Array) -> int:
        from gdviz.core.kernels.interpreter import execute
        from gdviz.core.kernels.jit import pointer
        from gdviz.core.kernels.loop import descend_model

        rows, starts, stops = batches or whole_batches(self.m, len(update.rates))
        X, y, c, slope = (
            self.examples.X,
            self.examples.y,
            self.examples.constant,
            pointer(self.loss.slope),
        )
        return descend_model(
            execute,
            self._code,
            slope,
            X,
            y,
            c,
            rows,
            starts,
            stops,
            *update,
            self.penalty,
            self.ceiling,
            weights,
        )

    def worked(self, rows: Indices, weights: Array) -> WorkedExamples:
        examples = self.examples.subset(rows)
        h, *derivatives = evaluate(self._code, weights, examples.X, self.k + 1)
        return WorkedExamples(rows, np.column_stack(derivatives), examples.y, h, examples.slopes(h))

    def solve(self) -> Optimum:
        """From the default start, and from the lowest of many scattered points."""
        rng, search = np.random.default_rng(0), self._on(sample_rows(self.m, _MOST_ROWS_TO_SEARCH))
        sizes = 10 ** rng.uniform(-3, 1, (1_500, self.k))
        sizes[1_000:] *= np.abs(self.examples.y).max() ** rng.integers(0, 2, (500, self.k))
        points = np.vstack(
            [sizes * rng.choice([-1, 1], sizes.shape), rng.uniform(-6, 6, sizes.shape)]
        )
        lowest = points[np.argsort(np.nan_to_num(search.risks(points), nan=np.inf))[:12]]
        ends = [settled(search, start) for start in (self.vector(None), *lowest)]
        risks = np.nan_to_num(search.risks(np.array(ends)), nan=np.inf)
        tied = [
            end for end, risk in zip(ends, risks, strict=True) if risk <= risks.min() * (1 + 1e-9)
        ]
        best = settled(self, min(tied, key=lambda end: math.dist(end, self.vector(None))))
        constant_risk = structure_of(replace(self.examples, X=np.ones((self.m, 1)))).constant_risk()
        return self._reference(best, constant_risk)

    def improved(self, optimum: Optimum, ends: Iterable[Array]) -> Optimum:
        """Of equally low valleys, it takes the first run's."""
        for end in reversed(list(ends)):
            found = settled(self, end)
            elsewhere = self.misses(found[None], self.vector(None), optimum)[0] > 0.01
            if self.risk(found) < optimum.risk * (1 + (1e-9 if elsewhere else -1e-9)):
                optimum = self._reference(found, optimum.constant_risk)
        return optimum

    def _reference(self, weights: Array, constant_risk: float) -> Optimum:
        slopes, risk = np.nan_to_num(self.worked(np.arange(self.m), weights).X), self.risk(weights)
        sizes = np.abs(slopes).max(axis=0)
        unique = np.linalg.matrix_rank(slopes / np.where(sizes > 0, sizes, 1)) == self.k
        return Optimum(weights, risk, bool(unique), constant_risk, math.isfinite(risk), exact=False)

    def _lively_start(self) -> Array:
        """Where every weight has a slope, as at zeros it seldom has. Twins start apart."""
        starts = np.outer(_SIZES, 1 + np.arange(self.k) / 4).round(8)
        risks, bearable = self.risks(starts), 10 * self.examples.losses(0 * self.examples.y).mean()
        lively = [
            i
            for i, start in enumerate(starts)
            if np.isfinite(risks[i]) and np.all(np.abs(self.gradient(start)) > 0)
        ]
        # On a plateau the slopes come from a few rows, and can remove little of the error.
        promise = {i: self._promise(starts[i]) for i in lively if risks[i] <= bearable}
        lively = [i for i in lively if promise.get(i, 1) >= 0.7 * max(promise.values(), default=0)]
        return floats(starts[min(lively, key=lambda i: max(risks[i], bearable), default=0)])

    def _promise(self, start: Array) -> float:
        """The share of the squared error that the model's tangent at this start can remove."""
        worked = self.worked(sample_rows(self.m, _MOST_ROWS_TO_SEARCH), start)
        with np.errstate(all="ignore"):
            error, slopes = (
                np.nan_to_num(one / np.abs(one).max(axis=0))
                for one in (worked.y - worked.h, worked.X)
            )
        removed = slopes @ np.linalg.lstsq(slopes, error)[0]
        return float(removed @ removed / max(error @ error, 1e-300))

    def _on(self, rows: Indices) -> "TypedFit":
        recipe = replace(self.recipe, validation=0, constant=self.examples.constant or None)
        return self if len(rows) == self.m else TypedFit(self.training.subset(rows), recipe)

    def _under(self, loss: str) -> "TypedFit":
        other = copy(self)
        other.loss = LOSSES[loss]
        return other

    def _huber_width(self, X: Array) -> float:
        lad = self.remade(replace(self.recipe, loss="absolute", penalty="none"))
        return huber_width(lad.predict(X, lad.optimum.weights) - lad.examples.y, lad.examples.y)


def _bound(text: str, columns: Sequence[str]) -> tuple[Node, tuple[str, ...]]:
    """Names that are not columns are the weights, in alphabetical order."""
    tree, places = parse(text), {name.casefold(): j for j, name in enumerate(columns)}
    others = [name for name in tree.names() if name.name.casefold() not in places]
    for name in others:
        if name.kind == "quoted":
            refuse_unknown(name, columns)
    weights = tuple(
        sorted({name.name for name in others}, key=lambda name: (name.casefold(), name))
    )
    if not 1 <= len(weights) <= MAX_WEIGHTS:
        raise Refusal(
            "A model needs from 1 to {most} weights: names that are not columns, such as a.",
            most=MAX_WEIGHTS,
        )

    def meaning(name: Node) -> Node:
        if name.name in weights:
            return Node("weight", value=weights.index(name.name))
        return Node("column", value=places[name.name.casefold()])

    return folded(tree.bound(meaning)), weights
