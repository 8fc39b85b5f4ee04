"""The paths over the weights: what the contour plot shows on top of its surface."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.losses import Shape
from gdviz.scene.drawing import Labels, LegendEntry, Point, Scene, Stroke, Symbol, Trace, legend_of
from gdviz.scene.names import weight_name
from gdviz.scene.race import Race, Runner
from gdviz.scene.view import Frame, View, span
from gdviz.text import tr

# With sides more unlike than this, equal scales would squeeze the paths into a strip.
_FLATTEST = 6.0


@dataclass(frozen=True, kw_only=True)
class ContourScene(Scene):
    start: Point
    optimum: Point | None


def axes_of(race: Race, view: View) -> tuple[int, int]:
    """The weights on the two axes. With one weight, it is named twice."""
    problem = race.problem
    if problem.k <= 2:
        return 0, problem.k - 1
    if view.axes and max(view.axes) < problem.k:
        return view.axes
    return int(problem.intercept), problem.intercept + 1


def contour_scene(race: Race, view: View, runners: list[Runner]) -> ContourScene:
    problem, optimum, axes = race.problem, race.optimum, axes_of(race, view)
    frame = view.frame or home_frame(race, axes)
    legend = legend_of(runners)
    if optimum:
        text = tr("Optimum w*") if optimum.unique else tr("An optimum (not unique)")
        legend.append(LegendEntry(text, Symbol.OPTIMUM))
    legend.append(LegendEntry(tr("Start"), Symbol.START))
    return ContourScene(
        labels=Labels(
            tr("Empirical risk f(w)"),
            weight_name(problem, axes[0]),
            weight_name(problem, axes[1]) if problem.k > 1 else "f(w)",
            _note(race),
        ),
        frame=frame,
        equal_scales=equal_scales(race, view),
        traces=[trace_of(runner, axes) for runner in runners],
        legend=legend,
        start=_place(race.start, race.start_risk, axes),
        optimum=_place(optimum.weights, optimum.risk, axes) if optimum else None,
    )


def equal_scales(race: Race, view: View) -> bool:
    if race.problem.k == 1:
        return False
    if view.equal_scales is not None:
        return view.equal_scales
    frame = view.frame or home_frame(race, axes_of(race, view))
    return 1 / _FLATTEST < frame.width / frame.height < _FLATTEST


def home_frame(race: Race, axes: tuple[int, int]) -> Frame:
    """The start and the optimum, with room beyond the optimum for the levels to close."""
    aim, start = race.aim, race.start
    if axes[0] == axes[1]:
        radius = abs(aim.weights[0] - start[0]) or abs(start[0]) or 1.0
        across = span(aim.weights[0] - radius, aim.weights[0] + radius, 0.1)
        return Frame(*across, *span(aim.risk, max(1.3 * race.start_risk, aim.risk), 0.06))
    shown = list(axes)
    reach = np.where(race.reach > 0, race.reach, 1.0)[shown]
    travel = np.abs(aim.weights - start)[shown]
    # A weight that hardly travels still needs room: as much as moves the predictions a little.
    effect = (travel * reach).max() or (np.abs(start[shown]) * reach).max() or 1.0
    sizes = np.maximum(travel, 0.25 * effect / reach)
    sides: list[float] = []
    for j, size in zip(shown, sizes, strict=True):
        ends = [start[j] - 0.15 * size, start[j] + 0.15 * size]
        ends += [aim.weights[j] - 0.45 * size, aim.weights[j] + 0.45 * size]
        sides += span(min(ends), max(ends), 0.0)
    return Frame(*sides)


def _place(weights: Array, risk: float, axes: tuple[int, int]) -> Point:
    return float(weights[axes[0]]), risk if axes[0] == axes[1] else float(weights[axes[1]])


def trace_of(runner: Runner, axes: tuple[int, int]) -> Trace:
    path, on_curve = runner.path, axes[0] == axes[1]
    total = len(path.known_risk) if on_curve else path.steps + 1

    def points(part: slice) -> Array:
        weights = path.weights[part]
        heights = path.known_risk[part] if on_curve else weights[:, axes[1]]
        return np.column_stack([weights[:, axes[0]], heights])

    return Trace((path, axes), Stroke.of(runner), points, min(runner.t + 1, total), total)


def _note(race: Race) -> str:
    if race.problem.k <= 2:
        return ""
    if race.problem.loss.shape is Shape.QUADRATIC:
        return tr("Each point shows the least risk over the other weights")
    return tr("The other weights are held at the optimum; the paths are projections")


def moved_start(race: Race, view: View, point: Point, frame: Frame) -> tuple[float, ...]:
    """The start after a click, rounded to what a pixel can mean."""
    start = race.start.tolist()
    axes = axes_of(race, view)
    places = zip(axes, point, (frame.width, frame.height), strict=True)
    for j, value, size in list(places)[: len(set(axes))]:
        start[j] = round(value, 3 - math.ceil(math.log10(size))) + 0.0
    return tuple(start)
