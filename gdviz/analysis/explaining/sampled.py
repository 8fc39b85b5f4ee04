"""Right paths that read some of the rows at each step."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from gdviz.analysis.explaining.gradients import Bounded, LinearGradients
from gdviz.analysis.explaining.replay import FASTEST, Match, Replay, rate_ranges
from gdviz.core.arrays import Array, floats
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.batches import Batches, batches
from gdviz.core.solvers.rules import RULES
from gdviz.progress import checkpoint

_MOST_SIZES, _STEPS_TO_JUDGE = 64, 20
_USUAL_SIZES = (*range(2, 33), 40, 50, 64, 100, 128, 200, 256, 500, 512, 1_000, 1_024)


def with_batches(replay: Replay, read: Callable[[int], Batches]) -> Match:
    """`read` gives the batches of that many steps."""
    found = replay.match(lambda head: head.penalized(head.full(read(head.path.steps))))
    rows, starts, stops = read(max(found.reach, 1))
    size = int((stops - starts).max())
    return replace(found, batch_size=size, rows=rows[starts] if size == 1 else None)


def one_row_each(replay: Replay) -> Iterator[Match]:
    m, run = replay.gradients.objective.terms, replace(replay.run, method="sgd")
    if m > 1:
        yield with_batches(replay, partial(batches, replace(run, sampling="in-order"), m, 1))
        yield with_batches(replay, partial(batches, run, m, 1))
        if not RULES[run.rule].normalized:
            yield _any_rows(replay)


def in_file_order(replay: Replay) -> Iterator[Match]:
    """The rows left over make a short batch, are dropped, or run on into the next pass."""
    m = replay.gradients.objective.terms
    for size in _likely_sizes(replay) if m > 2 else ():
        checkpoint()
        run = replace(replay.run, method="minibatch", sampling="in-order", batch_size=size)
        yield (short := with_batches(replay, partial(batches, run, m, 1)))
        if m % size and short.reach >= m // size:
            yield with_batches(replay, partial(batches, run, m - m % size, 1))
            yield with_batches(replay, partial(_running_on, m, size))


def _running_on(m: int, size: int, steps: int) -> Batches:
    starts = np.arange(steps) * size % m
    return Batches(np.arange(2 * m) % m, starts, starts + size)


def _likely_sizes(replay: Replay) -> list[int]:
    """Those whose first batch points along the first step, if the rule keeps that direction."""
    m, head = replay.gradients.objective.terms, replace(replay, path=replay.path.head(1))
    usual = [size for size in dict.fromkeys((replay.run.batch_size, *_USUAL_SIZES)) if 1 < size < m]
    if RULES[replay.run.rule].normalized:
        return usual
    fit = replay.gradients.objective
    assert isinstance(fit, Fit)
    path, counts = head.path, np.arange(1, m + 1)[:, None]
    X, h = replay.gradients.each(path.weights[0])
    unsure = np.abs(X) @ path.radii[0]
    low, high = (fit.examples.slopes(end)[:, None] for end in (h - unsure, h + unsure))
    terms, slack = (high + low) / 2 * X, (high - low + 1e-3 * np.abs(high)) * np.abs(X)
    means = head.penalized((terms.cumsum(axis=0) / counts, slack.cumsum(axis=0) / counts))
    least, most = rate_ranges(*means, path.weights[0] - path.weights[1], path.rounding.sum(axis=0))
    fits = least.max(axis=1) <= most.min(axis=1)
    others = (np.flatnonzero(fits[1:-1]) + 2).tolist()
    return list(dict.fromkeys([*(size for size in usual if fits[size - 1]), *others]))[:_MOST_SIZES]


def _any_rows(replay: Replay) -> Match:
    """Every step must be some row's, at a rate that all of them share."""
    from gdviz.core.kernels.jit import pointer
    from gdviz.core.kernels.replay import fitting_rows

    fit = replay.gradients.objective
    assert isinstance(fit, Fit)
    path, rows, slope = replay.path, fit.examples, pointer(fit.loss.slope)
    steps = np.stack([path.radii[:-1], *_gradient_moves(replay), *replay.penalty()], axis=1)

    def fitting(t: int, least: float, most: float) -> Array:
        checkpoint()
        (X, h), share = replay.gradients.each(path.weights[t]), path.noise
        if not isinstance(
            replay.gradients, LinearGradients
        ):  # The derivatives move with the weights too.
            moved, _ = replay.gradients.each(path.weights[t] + path.radii[t])
            share += 2 * fit.k * float((np.ptp([moved, X], axis=0).max(0) / abs(X).max(0)).max())
        return fitting_rows(slope, X, h, rows.y, rows.constant, steps[t], share, least, most)

    ranges, picks = np.array([[0.0, FASTEST]]), list[Array]()
    for t in range(path.steps):
        found = fitting(t, ranges[0, 0], ranges[-1, 1])
        shared = found[:, 1:] if len(ranges) == 1 >= len(found) else _shared(ranges, found[:, 1:])
        if not len(shared):
            break
        ranges = shared
        picks.append(found[0].copy())
    # Only the rate 0 fits every step that is lost in the rounding, and it explains nothing.
    low, high = ranges[np.argmax(ranges[:, 0] > 0)]
    choices = []
    for t, (_, least, most) in enumerate(picks):
        if t < _STEPS_TO_JUDGE or least > low or most < high:
            if not len(found := fitting(t, low, high)):  # At the very edge of the rounding.
                del picks[t:]
                break
            picks[t] = found[np.argmax(found[:, 2] - found[:, 1])]
            alike = found[:, 0].astype(np.int64)
            choices.append(bool(np.ptp(rows.X[alike], axis=0).any() or np.ptp(rows.y[alike]) > 0))
    return Match(
        len(picks) if low > 0 else 0,
        np.array([low]),
        np.array([high]),
        batch_size=1,
        rows=np.array([pick[0] for pick in picks], np.int64),
        vague=len(picks) < 3 or 4 * sum(choices[:_STEPS_TO_JUDGE]) > len(choices[:_STEPS_TO_JUDGE]),
    )


def _gradient_moves(replay: Replay) -> Bounded:
    """η times each step's gradient. A rule that is linear in g and m can be undone."""
    w, rounding, run = replay.path.weights, replay.path.rounding, replay.run
    rates = run.rates(1, len(w) - 1)[:, None]
    moves, lost = (w[:-1] - w[1:]) / rates, (rounding[:-1] + rounding[1:]) / rates
    if run.rule != "plain":
        rule, (a, b, c) = RULES[run.rule].direction, run.rule_constants()
        (by_g, kept_g, _), (by_m, kept_m, _) = rule(1, 0, 0, 1, a, b, c), rule(0, 1, 0, 1, a, b, c)
        memory, slack = np.zeros((2, w.shape[1]))
        for t in range(len(moves)):
            move, off = moves[t] / by_g, lost[t] / by_g
            moves[t], lost[t] = move - by_m / by_g * memory, off + by_m / by_g * slack
            fading = kept_m - kept_g * by_m / by_g
            memory, slack = fading * memory + kept_g * move, abs(fading) * slack + kept_g * off
    return floats(moves), floats(lost)


def _shared(disjoint: Array, others: Array) -> Array:
    """Where two sets of ranges overlap, in order."""
    if not len(others):
        return others
    starts, ends = np.sort(others, axis=0).T
    gaps = starts[1:] > ends[:-1]
    merged = np.column_stack([starts[np.append(True, gaps)], ends[np.append(gaps, True)]])
    starts, ends = np.sort(np.vstack([disjoint, merged]), axis=0).T
    return floats(np.column_stack([starts[1:], ends[:-1]])[starts[1:] <= ends[:-1]])
