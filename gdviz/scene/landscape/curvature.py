"""The curvature at the optimum: in words, and as axes on the contour."""

import math
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from gdviz.analysis.curvature import Curvature, curvature_at, minimum_near
from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective
from gdviz.core.structures.optimum import Optimum
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View
from gdviz.scene.drawing import Guide, LegendEntry, Line, Overlay
from gdviz.scene.landscape.framing import equal_scales
from gdviz.scene.landscape.plane import axes_of
from gdviz.scene.studies import Studies
from gdviz.text import number, rounded_down, tr

# A scene cannot wait for more weights than this, or for more multiplications.
_MOST_WEIGHTS, _MOST_WORK = 300, 1_000_000_000

_of_fits: WeakKeyDictionary[Optimum, Curvature | None] = WeakKeyDictionary()


def curvature_of(result: Result) -> Curvature | None:
    """At the optimum. For a function, at the minimum that the first run is nearest to."""
    objective, best = result.objective, result.best
    if result.fit:
        if best is None or _too_large(objective):
            return None
        if best not in _of_fits:
            _of_fits[best] = curvature_at(objective, best.weights)
        return _of_fits[best]
    if best is None:
        return _of_function(objective, tuple(result.destination.weights))
    end = result.paths[0].weights[-1] if result.paths else result.start
    minima = (tuple(best.weights), *best.others)
    return _of_function(objective, min(minima, key=lambda one: math.dist(one, end)))


@lru_cache(maxsize=8)
def _of_function(function: Objective, near: tuple[float, ...]) -> Curvature | None:
    minimum = minimum_near(function, np.array(near))
    return None if minimum is None else curvature_at(function, minimum)


def _too_large(objective: Objective) -> bool:
    return objective.k > _MOST_WEIGHTS or objective.k * objective.work > _MOST_WORK


def why_no_curvature(result: Result) -> str:
    if result.optimum is None:
        return tr("The curvature waits for the optimum")
    if result.best is None:
        return tr("No minimum is known at which to measure the curvature")
    if _too_large(result.objective):
        return tr("This fit is too large to show its curvature")
    return tr("This loss or penalty has kinks in place of a curvature")


def curvature_text(result: Result) -> str:
    """For the panel."""
    if (found := curvature_of(result)) is None:
        return why_no_curvature(result) + "."
    steep, flat = found.eigenvalues[[0, -1]].tolist()
    if found.indefinite:
        return tr("The Hessian is indefinite here: f curves down along some direction.")
    lines = [f"λmax = {number(steep, 3)},  λmin = {number(flat, 3)}"]
    if found.condition and found.best_eta:
        lines.append(f"κ = λmax/λmin = {number(found.condition, 3)}")
        # Rounded to the nearest, it could lie past the limit.
        lines.append(
            tr("Plain GD's best η = 2/(λmax + λmin) = {eta}", eta=rounded_down(found.best_eta))
        )
    else:
        lines.append(tr("The Hessian is singular: f is flat along some direction, so κ is ∞."))
    if result.objective.scales is not None:
        return "\n".join(
            [*lines[: 1 + bool(found.condition)], tr("These are of the unscaled weights.")]
        )
    if steep > 0 and math.isfinite(2 / steep):
        lines.append(
            tr(
                "Above 2/λmax = {limit}, each plain step overshoots the steepest direction "
                "by more than the last.",
                limit=rounded_down(2 / steep),
            )
        )
    if not found.uniform:
        lines.append(tr("This holds only near the minimum."))
    return "\n".join(lines)


def extremes(eigenvalues: Array) -> dict[int, LegendEntry]:
    """The steepest and the flattest direction, by their places."""
    steep, flat = (number(value, 3) for value in eigenvalues[[0, -1]])
    if len(eigenvalues) == 1:
        return {0: LegendEntry(tr("Curvature f″ = {value}", value=steep), Guide.STEEP)}
    return {
        0: LegendEntry(tr("Steepest, λmax = {value}", value=steep), Guide.STEEP),
        len(eigenvalues) - 1: LegendEntry(tr("Flattest, λmin = {value}", value=flat), Guide.FLAT),
    }


def parabola(at: float, value: float, slope: float, bend: float, frame: Frame) -> Array:
    """A curve's local quadratic, across the frame and beyond."""
    x = np.linspace(frame.at(-1, 0)[0], frame.at(2, 0)[0], 301)
    with np.errstate(all="ignore"):
        return np.column_stack([x, value + (x - at) * (slope + bend / 2 * (x - at))])


def axes_overlay(
    result: Result, view: View, position: int, studies: Studies, frame: Frame
) -> Overlay:
    if not view.curvature:
        return Overlay()
    if (found := curvature_of(result)) is None:
        return Overlay(notes=[why_no_curvature(result)])
    plane, overlay = axes_of(result, view), Overlay()
    centre = plane.project(found.at)
    for i, entry in extremes(found.eigenvalues).items():
        along = plane.along(found.axes[i])
        if plane.is_curve:
            least = result.objective.risk(found.at)
            points = parabola(centre[0], least, 0, found.eigenvalues[0], frame)
        elif np.abs(along).max() > 1e-6:  # Otherwise it points straight out of the picture.
            reach = 2 + np.abs(frame.shares(centre)).max()
            along = along * reach / np.abs(along / (frame.width, frame.height)).max()
            points = centre + np.linspace(-1, 1, 241)[:, None] * along
        else:
            continue
        overlay.lines.append(Line(points, Guide.FLAT if i else Guide.STEEP))
        overlay.legend.append(entry)
    if result.objective.k > 2:
        overlay.notes.append(tr("The Hessian's axes are projections"))
    elif not (plane.is_curve or equal_scales(result, view)):
        overlay.notes.append(tr("The Hessian's axes look perpendicular only at equal scales"))
    return overlay
