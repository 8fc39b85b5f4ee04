import numpy as np

from gdviz import Problem, Run
from gdviz.analysis.rates import rate_maps
from tests import reference


def test_the_map_of_gd_matches_the_closed_form():
    X, y = reference.data()
    design = reference.with_ones(X)
    curvatures, directions = np.linalg.eigh(design.T @ design / len(y))
    offsets = directions.T @ np.linalg.lstsq(design, y)[0]
    *_, found = rate_maps(Problem(X, y), [Run("gd", 1, 30)], 1e-4, 2)
    shrunk = (1 - 2 * found.rates[:, None] * curvatures) ** 60
    assert len(found.rates) == 100
    np.testing.assert_allclose(found.gaps[0], shrunk @ (curvatures * offsets**2), atol=1e-12)
