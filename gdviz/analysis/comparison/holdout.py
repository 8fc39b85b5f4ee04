"""A seeded split of the data into a training part and a held-out part."""

from dataclasses import dataclass, replace

import numpy as np

from gdviz.core.arrays import Indices
from gdviz.core.objectives.examples import Examples
from gdviz.core.objectives.problem import Problem
from gdviz.text import Refusal

HELD_OUT_SHARE = 0.2
_FEWEST_ROWS = 3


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


def split(problem: Problem | None, seed: int) -> Split:
    if problem is None:
        raise Refusal("A typed function has no data to compare the methods on. Open a data file.")
    if problem.m < _FEWEST_ROWS:
        raise Refusal(
            "The comparison holds some rows out, so it needs at least {fewest} rows, not {m}.",
            fewest=_FEWEST_ROWS,
            m=problem.m,
        )
    kept, held = split_rows(problem.m, seed)
    training = problem.subset(kept, refit=True)
    X = training.map.design(problem.inputs[held])
    return Split(training, replace(problem.examples, X=X, y=problem.examples.y[held]))
