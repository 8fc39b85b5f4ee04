"""Where a fit with many valleys can hold a run, above the best fit that is known."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array
from gdviz.core.objectives.searched_landscape import SearchedLandscape
from gdviz.core.structures.optimum import Optimum

# A weight is idle if it has less than this share of the effect that it has at the best fit.
_IDLE = 1e-3


class Trap(Enum):
    VALLEY = auto()
    SADDLE = auto()
    PLATEAU = auto()


@dataclass(frozen=True)
class Ground:
    floor: float
    """The least risk that can be reached from here by going down."""
    trap: Trap | None = None


def ground_at(landscape: SearchedLandscape, weights: Array, optimum: Optimum) -> Ground:
    risk = landscape.risk(weights)
    gap = risk - optimum.risk
    if not gap > optimum.visible_gap:
        return Ground(optimum.risk)
    is_active = landscape.terrain.reach(weights) >= _IDLE * landscape.reach
    pull = _pull(landscape, weights, is_active)
    if pull < 1e-4 and _curves_down(landscape, weights, optimum):
        return Ground(risk, Trap.SADDLE)
    if pull < 0.05 and not is_active.all():
        return Ground(risk, Trap.PLATEAU)
    bottom = landscape.bottom_near(weights)
    if bottom.risk - optimum.risk < max(0.8 * gap, optimum.visible_gap):
        return Ground(bottom.risk)
    is_active = landscape.terrain.reach(bottom.weights) >= _IDLE * landscape.reach
    return Ground(bottom.risk, Trap.VALLEY if is_active.all() else Trap.PLATEAU)


def _pull(landscape: SearchedLandscape, weights: Array, is_active: NDArray[np.bool_]) -> float:
    """The share of the loss's slopes that the active weights could answer, to first order."""
    with np.errstate(all="ignore"):
        worked = landscape.worked(weights)
        wanted = np.nan_to_num(worked.slopes / np.abs(worked.slopes).max())
        columns = np.nan_to_num(worked.derivatives / landscape.reach, posinf=0, neginf=0)[
            :, is_active
        ]
    answered = columns @ np.linalg.lstsq(columns, wanted, rcond=1e-4)[0]
    return float(answered @ answered / max(wanted @ wanted, 1e-300))


def _curves_down(landscape: SearchedLandscape, weights: Array, optimum: Optimum) -> bool:
    reach = landscape.reach
    with np.errstate(all="ignore"):
        hessian = landscape.hessian(weights)
        scaled = None if hessian is None else hessian / reach / reach[:, None]
    if scaled is None or not np.isfinite(scaled).all():
        return False
    usual = landscape.steepest_curvature(optimum.weights, reach) or 1.0
    return bool(np.linalg.eigvalsh(scaled)[0] < -1e-3 * usual)
