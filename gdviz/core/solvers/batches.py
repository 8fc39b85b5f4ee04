"""Which rows each step reads. That depends only on the seed, the sampling, m, |B| and t."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.solvers.run import Run


class Batches(NamedTuple):
    """The i-th batch is rows[starts[i] : stops[i]]."""

    rows: Indices
    starts: Indices
    stops: Indices


def whole_batches(m: int, count: int) -> Batches:
    return Batches(np.arange(m), np.zeros(count, np.int64), np.full(count, m))


def batches(run: Run, m: int, first: int, count: int) -> Batches:
    """The batches of `count` steps from step `first`, which is at least 1."""
    from gdviz.core.kernels.draws import draw

    size = run.rows_per_step(m)
    if size == m:
        return whole_batches(m, count)
    if run.sampling == "random":
        edges = np.arange(0, (count + 1) * size, size)
        return Batches(draw(run.seed, m, size, first, count), edges[:-1], edges[1:])
    edges = examples_read(run, m, np.arange(first - 1, first + count))
    first_pass, last_pass = int(edges[0]) // m, int(edges[-1] - 1) // m
    if run.sampling == "shuffled":
        rows = _shuffled(run.seed, m, first_pass, last_pass - first_pass + 1)
        edges -= first_pass * m
    else:
        rows = np.arange(edges[0], edges[-1]) % m
        edges -= edges[0]
    return Batches(rows, edges[:-1], edges[1:])


def batch(run: Run, m: int, t: int) -> Indices:
    """The rows that step t reads."""
    rows, starts, stops = batches(run, m, t, 1)
    return rows[starts[0] : stops[0]]


def gradient_noise(run: Run, k: int, first: int, count: int) -> Array:
    """What stands for a batch on a typed function: an error in each slope, at each step."""
    from gdviz.core.kernels.draws import normals

    return run.deviation * normals(run.seed, k if run.deviation else 0, first, count)


def examples_read(run: Run, m: int, steps: Indices) -> Indices:
    """How many examples the run has read after each of these steps."""
    size = run.rows_per_step(m)
    if run.sampling == "random":
        return steps * size
    passes, rest = np.divmod(steps, -(-m // size))
    return np.asarray(passes * m + rest * size)


def steps_within(run: Run, m: int, examples: int) -> int:
    """How many whole steps that many examples pay for."""
    size = run.rows_per_step(m)
    if run.sampling == "random":
        return examples // size
    passes, rest = divmod(examples, m)
    return passes * -(-m // size) + rest // size


@lru_cache(maxsize=6)
def _shuffled(seed: int, m: int, first_pass: int, count: int) -> Indices:
    from gdviz.core.kernels.draws import shuffle

    return shuffle(seed, m, first_pass, count)
