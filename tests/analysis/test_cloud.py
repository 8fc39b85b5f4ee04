from dataclasses import replace

import numpy as np
import pytest

from gdviz import Problem, Run, descend
from gdviz.analysis.cloud import clouds, follows_gd
from tests import reference

X, Y = reference.data(50)


def errors_from_gd(problem, run):
    """In standard errors of the cloud's mean, at each sampled step after the start."""
    *_, cloud = clouds(problem, run, np.asarray, 200)
    gd = descend(problem, replace(run, method="gd"))
    error = cloud.points[:, 1:].std(axis=0, ddof=1) / np.sqrt(200)
    return np.abs(cloud.mean - gd.weights[cloud.steps])[1:] / error, cloud, gd


@pytest.mark.parametrize("method", ["sgd", "minibatch"])
def test_the_clouds_mean_is_gd_and_its_mean_risk_lies_above(method):
    problem, run = Problem(X, Y), Run(method, 0.04, 150)
    errors, cloud, gd = errors_from_gd(problem, run)
    assert follows_gd(problem, run)
    assert errors.max() < 4
    assert np.all((cloud.mean_risk > gd.risk[cloud.steps])[cloud.steps > 40])


def test_the_claim_is_not_made_where_it_fails():
    problem, run = Problem(X, Y, "absolute"), Run("sgd", 0.5, 150)
    assert errors_from_gd(problem, run)[0].max() > 4
    assert not follows_gd(problem, run)


def test_the_band_leaves_out_a_twentieth_of_the_seeds_on_each_side():
    problem, run = Problem(X, Y), Run("sgd", 0.04, 30)
    *_, cloud = clouds(problem, run, np.asarray, 100)
    ends = np.array([descend(problem, replace(run, seed=seed)).risk[-1] for seed in range(100)])
    low, high = cloud.band[:, -1]
    assert (np.sum(ends < low), np.sum(ends > high)) == (5, 5)
