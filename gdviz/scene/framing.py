"""Which part of which weights the contour plot shows."""

import math
from collections.abc import Mapping

import numpy as np

from gdviz.core.objectives.objective import Optimum
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Point

# With sides more unlike than this, equal scales would squeeze the paths into a strip.
_FLATTEST = 6.0


def axes_of(result: Result, view: View) -> tuple[int, int]:
    """The weights on the two axes. With one weight, it is named twice."""
    problem = result.objective
    if problem.k <= 2:
        return 0, problem.k - 1
    if view.axes and max(view.axes) < problem.k:
        return view.axes
    first = int(problem.symbols[0] == "w0")  # The intercept makes way.
    return first, first + 1


def frame_of(result: Result, view: View, rivals: Mapping[str, Optimum] | None = None) -> Frame:
    """The user's, or else one that holds the starts and the optima."""
    if view.frame:
        return view.frame
    axes, on_curve = axes_of(result, view), result.objective.k == 1
    with np.errstate(all="ignore"):
        frame = _curve_frame(result) if on_curve else _plane_frame(result, axes)
    frame = frame if frame.drawable else Frame(-1, 1, -1, 1)
    if on_curve or not rivals:
        return frame
    shares = frame.shares(np.array([rival.weights[list(axes)] for rival in rivals.values()]))
    low, high = np.minimum(shares.min(axis=0) - 0.1, 0), np.maximum(shares.max(axis=0) + 0.1, 1)
    wider = frame.part(*map(float, (low[0], high[0], low[1], high[1])))
    return wider if wider.drawable else frame


def equal_scales(result: Result, view: View) -> bool:
    if result.objective.k == 1:
        return False
    if view.equal_scales is not None:
        return view.equal_scales
    frame = frame_of(result, view)
    return 1 / _FLATTEST < frame.width / frame.height < _FLATTEST


def zoomed(result: Result, view: View, factor: float) -> Frame:
    """Centred on the optimum."""
    frame, half = frame_of(result, view), 0.5 / factor
    aim = result.aim.weights[list(axes_of(result, view))]
    if result.objective.k == 1:
        aim[1] = result.objective.risk(aim[:1])
    x, y = frame.shares(aim).tolist()
    closer = frame.part(x - half, x + half, y - half, y + half)
    return closer if closer.drawable else frame


def moved_start(result: Result, view: View, point: Point, frame: Frame) -> tuple[float, ...]:
    start, axes = result.start.tolist(), axes_of(result, view)
    for j, value in list(zip(axes, snapped(point, frame), strict=True))[: len(set(axes))]:
        start[j] = value
    return tuple(start)


def snapped(point: Point, frame: Frame) -> Point:
    """Rounded to what a pixel can mean."""
    x, y = (
        round(value, 3 - math.ceil(math.log10(size))) + 0.0
        for value, size in zip(point, (frame.width, frame.height), strict=True)
    )
    return x, y


def _curve_frame(result: Result) -> Frame:
    aim, start = float(result.aim.weights[0]), float(result.start[0])
    radius = max(abs(aim - other[0]) for other in result.starts) or abs(start) or 1.0
    if result.objective.convex:
        heights = span(result.aim.risk, max(1.3 * result.start_risk, result.aim.risk), 0.06)
        return Frame(*span(aim - radius, aim + radius, 0.1), *heights)
    left, right = span(aim - max(radius, 2), aim + max(radius, 2), 0.1)
    values = result.objective.risks(np.linspace(left, right, 101)[:, None])
    values = values[np.abs(values) < 1e300] if np.any(np.abs(values) < 1e300) else np.zeros(1)
    low, high = np.quantile(values, [0.01, 0.75])
    if math.isfinite(result.start_risk):
        low, high = min(low, result.start_risk), max(high, result.start_risk)
    return Frame(left, right, *span(low, high, 0.12))


def _plane_frame(result: Result, axes: tuple[int, int]) -> Frame:
    """The starts and the optimum, with room beyond the optimum for the levels to close."""
    problem, shown = result.objective, list(axes)
    aim, starts = result.aim.weights[shown], result.starts[:, shown]
    if problem.home:
        frame = Frame(*problem.home)
        if all(frame.holds(*start) for start in starts):
            return frame
    reach = np.where(result.objective.reach > 0, result.objective.reach, 1.0)[shown]
    travel = np.abs(aim - starts).max(axis=0)
    # A weight that hardly travels still needs room: as much as moves the predictions a little.
    effect = (travel * reach).max() or (np.abs(starts) * reach).max() or 1.0
    sizes = np.maximum(travel, 0.45 * effect / reach if problem.convex else 4.0)
    low = np.minimum(starts.min(axis=0) - 0.15 * sizes, aim - 0.45 * sizes)
    high = np.maximum(starts.max(axis=0) + 0.15 * sizes, aim + 0.45 * sizes)
    return Frame(*span(low[0], high[0], 0.0), *span(low[1], high[1], 0.0))
