"""A Hessian's eigenvalues and principal axes."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array

# An eigenvalue this small, once the diagonal is scaled to ones, is rounding.
_ROUNDING = 1e-14


@dataclass(frozen=True, eq=False)
class Spectrum:
    eigenvalues: Array
    """Largest first. Those that are only rounding are 0."""
    axes: Array
    """A unit row for each."""

    @property
    def indefinite(self) -> bool:
        return bool(self.eigenvalues[-1] < 0)

    @property
    def singular(self) -> bool:
        return not self.eigenvalues.all()

    @property
    def condition(self) -> float | None:
        largest, least = self.eigenvalues[[0, -1]].tolist()
        return largest / least if least > 0 else None

    @property
    def best_eta(self) -> float | None:
        """The rate at which the steepest and the flattest direction shrink alike."""
        largest, least = self.eigenvalues[[0, -1]].tolist()
        return 2 / (largest + least) if least > 0 else None


def spectrum(hessian: Array) -> Spectrum:
    """Through a square root, which keeps the small eigenvalues of badly scaled features."""
    sizes, values, vectors = _scaled(hessian)
    if values[0] < 0:
        found, columns = np.linalg.eigh(hessian)
        found[values == 0] = 0
        return Spectrum(found[::-1], columns.T[::-1])
    _, roots, axes = np.linalg.svd(np.sqrt(values)[:, None] * vectors.T * sizes)
    return Spectrum(np.where(values[::-1] > 0, roots**2, 0.0), axes)


def solved(hessian: Array, gradient: Array) -> Array | None:
    """H⁻¹g. If H is singular, the shortest Δ with HΔ = g, and None if there is none."""
    sizes, values, vectors = _scaled(hessian)
    parts, flat = vectors.T @ (gradient / sizes), values == 0
    direction = vectors[:, ~flat] @ (parts[~flat] / values[~flat]) / sizes
    if not flat.any():
        return np.asarray(direction)
    if np.abs(parts[flat]).max() > 1e-6 * np.abs(parts).max():
        return None
    null = np.linalg.qr(vectors[:, flat] / sizes[:, None])[0]
    return np.asarray(direction - null @ (null.T @ direction))


def _scaled(hessian: Array) -> tuple[Array, Array, Array]:
    """The weights' scales, and the eigenvalues (rising) and vectors in those units."""
    sizes = np.sqrt(np.abs(hessian.diagonal()))
    sizes[sizes == 0] = 1.0
    values, vectors = np.linalg.eigh(hessian / sizes / sizes[:, None])
    values[np.abs(values) <= _ROUNDING * np.abs(values).max()] = 0
    return sizes, values, vectors
