"""What is under the pointer, in words."""

import numpy as np

from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View
from gdviz.scene.charts.loss_chart import position_at
from gdviz.scene.drawing import Point, Trace
from gdviz.scene.fitting.space import Space
from gdviz.scene.landscape.contour import trace_of
from gdviz.scene.landscape.plane import axes_of
from gdviz.scene.studies import Studies
from gdviz.scene.writing.names import clock_reading, weight_symbol
from gdviz.text import grouped, number, tr

# As a share of the frame: about six pixels.
_NEAR = 0.012
_MOST_POINTS = 50_000


def contour_readout(result: Result, view: View, position: int, frame: Frame, at: Point) -> str:
    """On a path, that step and its true risk; elsewhere, the surface."""
    problem, axes = result.objective, axes_of(result, view)
    hits = [
        (*_nearest(trace_of(*one, axes), frame, at), i) for i, one in enumerate(result.at(position))
    ]
    distance, t, index = min(hits, default=(np.inf, 0, 0))
    if distance < _NEAR:
        path = result.paths[index]
        prefix = f"{path.label},  t = {grouped(t)}:    "
        values = axes.project(path.weights[t])
        risk = path.risk_at(np.array([t]))[0]
    elif problem.k == 1:
        prefix, values, risk = "", np.array([at[0]] * 2), problem.risk([at[0]])
    elif problem.k == 2 or result.optimum:
        prefix, values, risk = (
            "",
            np.array(at),
            axes.risks(problem, *np.array(at)[:, None]).item(),
        )
    else:
        return ""
    shown = dict(zip(axes.axes or (), values, strict=False))
    parts = [f"{weight_symbol(problem, j)} = {number(value)}" for j, value in shown.items()]
    return prefix + "    ".join([*parts, f"f(w) = {number(risk, 5)}"])


def loss_readout(result: Result, view: View, studies: Studies, at: Point) -> str:
    timeline = result.timeline
    position = position_at(result, view, at[0])
    parts = [clock_reading(result, position)]
    for path in result.paths:
        risks, t = path.known_risk, timeline.step_at(path, position)
        parts.append(f"{path.label}: {number(risks[t] if t < len(risks) else np.nan, 5)}")
    return "      ".join(parts)


def _nearest(trace: Trace, frame: Frame, at: Point) -> tuple[float, int]:
    """The distance to the nearest point that is shown, and its step."""
    if not trace.count:
        return np.inf, 0
    stride = trace.count // _MOST_POINTS + 1
    offsets = frame.shares(trace.points(slice(0, trace.count, stride))) - frame.shares(np.array(at))
    distances = np.nan_to_num(np.hypot(*np.clip(offsets, -9, 9).T), nan=np.inf)
    return float(distances.min()), int(distances.argmin()) * stride


def fit_readout(result: Result, view: View, studies: Studies, at: Point) -> str:
    draggable = result.fit is not None and Space(result.fit).is_draggable
    hint = tr("Drag a point to see what it does to the fit.") * draggable
    return f"({number(at[0])}, {number(at[1])})    {hint}"
