"""The curvature at a minimum, and the rates that theory draws from it."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.run import Run
from gdviz.core.spectrum import Spectrum, solved, spectrum


@dataclass(frozen=True, eq=False)
class Curvature(Spectrum):
    at: Array
    uniform: bool
    """Whether it is the same everywhere, as that of a quadratic is."""


def curvature_at(objective: Objective, weights: Array) -> Curvature | None:
    with np.errstate(all="ignore"):
        hessian = objective.hessian(weights)
    if hessian is None or not np.isfinite(hessian).all():
        return None
    uniform = objective.quadratic
    if not objective.convex:
        probes = weights + np.random.default_rng(0).normal(size=(4, objective.k)) * 30
        with np.errstate(all="ignore"):
            others = np.array([objective.hessian(probe) for probe in probes])
        uniform = np.allclose(others, hessian, rtol=1e-9, atol=0)
    found = spectrum(hessian)
    return Curvature(found.eigenvalues, found.axes, weights, uniform)


def minimum_near(objective: Objective, weights: Array) -> Array | None:
    """Where Newton's steps settle, if the function curves upward all the way there."""
    for _ in range(30):
        hessian, gradient = objective.hessian(weights), objective.gradient(weights)
        if hessian is None or not np.isfinite([*hessian, gradient]).all():
            return None
        if spectrum(hessian).indefinite or (step := solved(hessian, gradient)) is None:
            return None
        if np.abs(step).max() <= 1e-12 * (1 + np.abs(weights).max()):
            return np.asarray(weights - step)
        weights = weights - step
    return None


def gap_factor(curvature: Curvature, run: Run) -> float | None:
    """By how much a step of GD multiplies the gap in the long run, where theory says so."""
    bends = curvature.eigenvalues[curvature.eigenvalues > 0]
    if not (curvature.uniform and len(bends)) or curvature.indefinite:
        return None
    if (run.rule, run.schedule) == ("plain", "exact"):
        return float((bends[0] - bends[-1]) / (bends[0] + bends[-1])) ** 2
    if run.schedule != "constant" or run.rule not in ("plain", "momentum", "nesterov"):
        return None
    # Along each axis the error obeys e ← b·e − c·(the e before), so it goes as a root's powers.
    mu = run.rule_constants()[0]
    with np.errstate(all="ignore"):
        kept = 1 - run.eta * bends
        b, c = ((1 + mu) * kept, mu * kept) if run.rule == "nesterov" else (kept + mu, mu)
        root = np.sqrt((b * b - 4 * c).astype(complex))
        return float(np.square(np.abs([b + root, b - root]).max() / 2))
