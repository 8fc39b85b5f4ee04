"""How each method's time grows with m and with d, measured on generated data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.comparison import fits
from gdviz.analysis.comparison.neighbors import DEFAULT_NEIGHBORS, Neighbors
from gdviz.analysis.comparison.stopwatch import one_core, timed
from gdviz.core.arrays import Array, floats
from gdviz.core.data import plain_data
from gdviz.core.models.settings import ModelSettings
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.run import Run
from gdviz.progress import checkpoint
from gdviz.text import Message

BATCH_SIZE = 32
SLOPE_POINTS = 3
"""Where a call's fixed cost hides the growth at small sizes, only this many largest ones count."""
_FIXED_COSTS = ("direct", "knn")
# Multiplications in one timing: enough to dwarf the cost of the call.
_WORK = 6_000_000
_QUERIES = 32


@dataclass(frozen=True)
class Claim:
    """What is timed, and the powers of m and of d that the lecture's table gives its cost."""

    unit: Message
    powers: dict[str, int]
    orders: dict[str, str]


def _claim(unit: Message, rows: str, m: int, d: int = 1) -> Claim:
    return Claim(unit, {"m": m, "d": d}, {"m": rows, "d": "Θ(d)" if d == 1 else "Ω(d²)"})


CLAIMS = {
    "direct": _claim(Message("the whole fit"), "m", m=1, d=2),
    "gd": _claim(Message("one step"), "m", m=1),
    "sgd": _claim(Message("one step"), "1", m=0),
    "minibatch": _claim(Message("one step, |B| = {size}", size=BATCH_SIZE), "|B|", m=0),
    "knn": _claim(Message("one prediction, K = {k}", k=DEFAULT_NEIGHBORS), "m", m=1),
    "sklearn-sgd": _claim(Message("one update"), "1", m=0),
}


@dataclass(frozen=True)
class Sweep:
    """One of m and d takes these sizes while the other is held."""

    variable: str
    sizes: tuple[int, ...]
    held: int

    def shape(self, size: int) -> tuple[int, int]:
        return (size, self.held) if self.variable == "m" else (self.held, size)


SWEEPS = (
    Sweep("m", (100, 300, 1_000, 3_000, 10_000, 30_000, 100_000), held=5),
    Sweep("d", (16, 32, 64, 125, 250, 500, 1_000), held=2_000),
)


@dataclass(frozen=True)
class Series:
    sweep: Sweep
    seconds: tuple[dict[str, float], ...] = ()
    """Each method's time at the first sizes of the sweep."""

    @property
    def complete(self) -> bool:
        return len(self.seconds) == len(self.sweep.sizes)

    def logarithms(self, name: str) -> Array:
        """Rows of (log size, log seconds), to base 10."""
        times = [seconds[name] for seconds in self.seconds]
        return floats(np.log10(np.column_stack([self.sweep.sizes[: len(times)], times])))

    def telling(self, name: str) -> Array:
        """The logarithms that show the method's growth."""
        points = self.logarithms(name)
        return points[-SLOPE_POINTS:] if name in _FIXED_COSTS else points

    def slope(self, name: str) -> float | None:
        """The p in time ∝ sizeᵖ, once every size is measured."""
        if not self.complete:
            return None
        x, y = self.telling(name).T
        return float(np.polyfit(x, y, 1)[0])


@dataclass(frozen=True)
class Growth:
    series: tuple[Series, ...]

    @property
    def complete(self) -> bool:
        return all(series.complete for series in self.series)


def unmeasured() -> Growth:
    return Growth(tuple(Series(sweep) for sweep in SWEEPS))


def measure_growth(known: Growth) -> Iterator[Growth]:
    """The measurements so far, after each size that `known` lacks."""
    all_series = list(known.series)
    total = sum(len(series.sweep.sizes) for series in all_series)
    for i, series in enumerate(known.series):
        for size in series.sweep.sizes[len(series.seconds) :]:
            checkpoint(_points(all_series) / total)
            with one_core():
                seconds = unit_seconds(generated(*series.sweep.shape(size)))
            all_series[i] = Series(series.sweep, (*all_series[i].seconds, seconds))
            yield Growth(tuple(all_series))


def generated(m: int, d: int) -> Fit:
    """Independent normal features, and a linear target with noise."""
    rng = np.random.default_rng(0)
    X = rng.standard_normal((m, d))
    return Fit(plain_data(X, X.sum(axis=1) / np.sqrt(d) + rng.standard_normal(m)), ModelSettings())


def unit_seconds(problem: Fit) -> dict[str, float]:
    """The time of each method's unit of work, as CLAIMS names it."""
    seconds = {"direct": fits.fit_direct(problem).seconds or 0.0}
    for method in ("gd", "sgd", "minibatch"):
        seconds[method] = _each_update(fits.fit_descent(problem, _run(problem, method), _idle))
    X = problem.examples.X[:, 1:]
    model = Neighbors(X, problem.examples.y, DEFAULT_NEIGHBORS)
    model.fit()
    queries = X[: max(_QUERIES, 10 * _WORK // model.cost)]
    seconds["knn"] = timed(lambda: model.predict(queries))[1] / len(queries)
    seconds["sklearn-sgd"] = _each_update(fits.fit_peer(problem, _run(problem, "sgd")))
    return seconds


def _run(problem: Fit, method: str) -> Run:
    """With a rate that is safe for generated data, and enough steps to time."""
    rows = Run(method, 1.0, 1, batch_size=BATCH_SIZE).rows_per_step(problem.m)
    steps = max(_WORK // (rows * (problem.k + 30)), 2)
    return Run(method, 0.01 / problem.k, steps, batch_size=BATCH_SIZE)


def _each_update(fit: fits.Fitted) -> float:
    assert fit.seconds is not None and fit.updates
    return fit.seconds / fit.updates


def _idle(_: float) -> None:
    """One fit's share would make the whole measurement's progress jump back."""
    checkpoint()


def _points(all_series: Sequence[Series]) -> int:
    return sum(len(series.seconds) for series in all_series)
