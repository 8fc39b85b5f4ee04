import numpy as np
import pytest

from gdviz.core.spectrum import solved, spectrum


def test_badly_scaled_features_keep_their_small_eigenvalue():
    sizes = np.array([1e-5, 1e6, 1.0])
    inner = np.array([[2, 1, 0.5], [1, 2, 1], [0.5, 1, 2]])
    found = spectrum(inner * np.outer(sizes, sizes))
    assert not found.singular
    assert found.eigenvalues.prod() == pytest.approx(np.linalg.det(inner) * sizes.prod() ** 2)


def test_a_singular_hessian_gives_the_pseudoinverses_step_or_none():
    X = np.array([[1, 2, 30], [1, 3, 40], [1, 7, 80], [1, -1, 0.0]])
    hessian, gradient = X.T @ X, X.T @ [1, 5, 2, 4]
    assert spectrum(hessian).condition is None
    assert solved(hessian, gradient) == pytest.approx(np.linalg.pinv(hessian, 1e-12) @ gradient)
    assert solved(hessian, gradient + np.array([50, 0, 0])) is None


def test_a_saddle_is_indefinite_with_its_axes_in_order():
    found = spectrum(np.diag([-2.0, 3.0]))
    assert (found.indefinite, found.best_eta, list(found.eigenvalues)) == (True, None, [3, -2])
    assert np.abs(found.axes).tolist() == [[0, 1], [1, 0]]
