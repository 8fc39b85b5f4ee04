from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from gdviz import Run
from gdviz.core.solvers.batches import batch, examples_read, steps_within


def splitmix(state, n):
    z = (state + (n + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def test_draws_are_splitmix64_so_they_repeat_on_any_machine():
    assert splitmix(0, 0) == 0xE220A8397B1DCDAF
    drawn = [batch(Run("sgd", 1, 1, seed=5), 97, t)[0] for t in range(1, 30)]
    assert drawn == [(splitmix(splitmix(5, 0), t) >> 11) * 97 >> 53 for t in range(1, 30)]


def test_every_set_of_distinct_rows_is_equally_likely():
    run = Run("minibatch", 1, 1, batch_size=3)
    counts = Counter(frozenset(batch(run, 6, t)) for t in range(1, 4001))
    assert {len(rows) for rows in counts} == {3}
    assert len(counts) == 20
    assert chisquare(list(counts.values())).pvalue > 0.001


def test_each_shuffled_pass_meets_every_row_once_in_a_new_order():
    run = Run("minibatch", 1, 1, batch_size=4, sampling="shuffled")
    passes = [np.concatenate([batch(run, 10, t + i) for i in range(3)]) for t in (1, 4)]
    assert [sorted(rows) for rows in passes] == [list(range(10))] * 2
    assert passes[0].tolist() != passes[1].tolist()


@pytest.mark.parametrize("sampling", ["random", "shuffled", "in-order"])
def test_examples_read_counts_the_batches(sampling):
    run = Run("minibatch", 1, 1, batch_size=4, sampling=sampling)
    read = np.cumsum([len(batch(run, 10, t)) for t in range(1, 15)])
    assert examples_read(run, 10, np.arange(1, 15)).tolist() == read.tolist()
    assert [steps_within(run, 10, n) for n in range(40)] == [sum(read <= n) for n in range(40)]
