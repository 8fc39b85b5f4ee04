"""A seeded split of the data into a training part and a held-out part."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, Indices, root_mean_square
from gdviz.core.examples import Examples
from gdviz.core.problem import Problem
from gdviz.experiment.experiment import Experiment
from gdviz.progress import checkpoint
from gdviz.text import Refusal

HELD_OUT_SHARE = 0.2
_FEWEST_ROWS = 3
# scikit-learn refuses infinities, and a held-out value may be any number of spreads away.
_FARTHEST = 1e300


@dataclass(frozen=True, eq=False)
class Split:
    training: Problem
    held_out: Examples
    """Scaled as the training part is."""


def shuffled_rows(m: int, seed: int) -> Indices:
    from gdviz.core.kernels.draws import shuffle

    return shuffle(seed, m, 0, 1)


def split_rows(m: int, seed: int) -> tuple[Indices, Indices]:
    """The training rows and the held-out rows, both in file order."""
    held = np.zeros(m, np.bool_)
    held[shuffled_rows(m, seed)[: round(HELD_OUT_SHARE * m)]] = True
    return np.flatnonzero(~held), np.flatnonzero(held)


def split(experiment: Experiment) -> Split:
    problem = experiment.problem
    if not isinstance(problem, Problem):
        raise Refusal("A typed function has no data to compare the methods on. Open a data file.")
    if problem.m < _FEWEST_ROWS:
        raise Refusal(
            "The comparison holds some rows out, so it needs at least {fewest} rows, not {m}.",
            fewest=_FEWEST_ROWS,
            m=problem.m,
        )
    kept, held = split_rows(problem.m, experiment.settings.seed)
    # A subset keeps the loss and its constant, so only the scaling has to be made again.
    training, held_out = problem.subset(kept), problem.examples.subset(held)
    if problem.standardized:
        training.shift, training.scale = np.zeros(problem.k), np.ones(problem.k)
        for j, column in enumerate(experiment.selection.inputs().T, problem.intercept):
            checkpoint()
            training.shift[j], training.scale[j] = _scaling(column[kept], problem.intercept)
            with np.errstate(over="ignore"):
                scaled = (column - training.shift[j]) / training.scale[j]
            scaled = np.clip(scaled, -_FARTHEST, _FARTHEST)
            training.examples.X[:, j], held_out.X[:, j] = scaled[kept], scaled[held]
    return Split(training, held_out)


def _scaling(column: Array, centre: bool) -> tuple[float, float]:
    """A feature that varies only in the held-out rows has no spread to divide by."""
    mean = float(column.mean())
    spread = float(root_mean_square(column - mean)) if column.min() < column.max() else 1.0
    return mean if centre else 0.0, spread
