"""The risk of a model with no known structure. It may have many valleys, which are searched."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, floats
from gdviz.core.losses.examples import Examples, sample_rows
from gdviz.core.losses.losses import LOSSES, Shape
from gdviz.core.models.model import Model
from gdviz.core.objectives.landscape import Landscape
from gdviz.core.structures.choosing import structure_of
from gdviz.core.structures.optimum import Optimum
from gdviz.core.structures.search import settled
from gdviz.core.structures.spline import refined
from gdviz.text import Message

_MOST_ROWS_TO_SEARCH = 500
_MOST_WORK_FOR_A_GRID = 2e8


class SearchedLandscape(Landscape):
    reference = Message("Best found")

    def __init__(self, model: Model, examples: Examples, penalty: Array) -> None:
        super().__init__(model, examples, penalty)
        self.work = model.work_per_row * len(examples.y) + 200

    def solve(self) -> Optimum:
        """Descend from the default start, and from the lowest of many scattered points."""
        rng, search, k = np.random.default_rng(0), self._sample, self.model.k
        sizes = 10 ** rng.uniform(-3, 1, (1_500, k))
        sizes[1_000:] *= np.abs(self.examples.y).max() ** rng.integers(0, 2, (500, k))
        points = np.vstack(
            [sizes * rng.choice([-1, 1], sizes.shape), rng.uniform(-6, 6, sizes.shape)]
        )
        lowest = points[np.argsort(np.nan_to_num(search.risks(points), nan=np.inf))[:12]]
        ends = np.array([settled(search, start) for start in (self.start, *lowest)])
        risks = np.nan_to_num(search.risks(ends), nan=np.inf)
        tied = ends[risks <= risks.min() * (1 + 1e-9)]
        return self.bottom_near(min(tied, key=lambda end: math.dist(end, self.start)))

    def bottom_near(self, weights: Array) -> Optimum:
        bottom, k = settled(self, weights), self.model.k
        slopes, risk = (
            np.nan_to_num(self.worked(bottom).derivatives).reshape(-1, k),
            self.risk(bottom),
        )
        sizes = np.abs(slopes).max(axis=0)
        unique = np.linalg.matrix_rank(slopes / np.where(sizes > 0, sizes, 1)) == k
        return Optimum(
            bottom, risk, bool(unique), self._constant_risk, math.isfinite(risk), exact=False
        )

    def fit_distances(self, weights: Array, other: Array) -> Array:
        X = self.examples.X
        towards = Examples(X, self.model.predict(X, other), LOSSES["squared"])
        return np.sqrt(self.model.mean_losses(towards, weights))

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        def exact(u: Array, v: Array) -> Array:
            return self.risks(origin + np.column_stack([u, v]) @ basis)

        if self.work * len(us) * len(vs) >= _MOST_WORK_FOR_A_GRID:
            return refined(exact, us, vs, 65)
        return exact(*(one.ravel() for one in np.meshgrid(us, vs))).reshape(len(vs), len(us))

    @cached_property
    def start(self) -> Array:
        """The model's first start where every weight has a slope and the risk is bearable."""
        starts = self.model.starts()
        if len(starts) == 1:
            return floats(starts[0])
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

    @cached_property
    def _sample(self) -> "SearchedLandscape":
        rows = sample_rows(len(self.examples.y), _MOST_ROWS_TO_SEARCH)
        return SearchedLandscape(self.model, self.examples.subset(rows), self.penalty)

    @cached_property
    def _constant_risk(self) -> float:
        if self.examples.loss.shape is Shape.JOINT:
            return self.risk(self.start)
        ones = np.ones((len(self.examples.y), 1))
        return structure_of(replace(self.examples, X=ones)).constant_risk()

    def _promise(self, start: Array) -> float:
        """The share of the squared error that the model's tangent at this start can remove."""
        worked = self._sample.worked(start)
        with np.errstate(all="ignore"):
            errors = (
                worked.y - worked.h if self.examples.loss.target.h_is_prediction else -worked.slopes
            )
            error, slopes = (
                np.nan_to_num(one / np.abs(one).max(axis=0)) for one in (errors, worked.derivatives)
            )
        removed = slopes @ np.linalg.lstsq(slopes, error)[0]
        return float(removed @ removed / max(error @ error, 1e-300))
