"""The paths over the weights: what the contour plot shows on top of its surface."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.cloud import Cloud, follows_gd
from gdviz.core.arrays import Array
from gdviz.core.solvers.solver import StepWork
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View
from gdviz.scene.drawing import (
    Guide,
    Labels,
    LegendEntry,
    Line,
    Mark,
    Point,
    Scene,
    Stroke,
    Symbol,
    Trace,
    legend_of,
)
from gdviz.scene.framing import axes_of, equal_scales, frame_of
from gdviz.scene.names import weight_name
from gdviz.scene.studies import RIVALS, Studies, clouded, focused
from gdviz.text import number, tr


@dataclass(frozen=True, eq=False)
class Swarm:
    """Many faint paths that grow together."""

    key: object
    stroke: Stroke
    points: Array
    """By path and step, (x, y)."""
    count: int


@dataclass(frozen=True, eq=False)
class Arrows:
    origin: Array
    tips: Array
    style: Stroke | Guide


@dataclass(frozen=True, kw_only=True)
class ContourScene(Scene):
    start: Point
    marks: list[Mark]
    swarm: Swarm | None
    arrows: list[Arrows]


def contour_scene(result: Result, view: View, position: int, studies: Studies) -> ContourScene:
    problem, axes, frame = (
        result.objective,
        axes_of(result, view),
        frame_of(result, view, studies.rivals),
    )
    legend, notes = (
        legend_of(result.paths),
        [str(note) for note in problem.surface_notes(result.optimum)],
    )
    swarm, lines = None, []
    arrows: list[Arrows] = []
    if studies.cloud and (noisy := clouded(result, view)):
        swarm, mean = _swarm(studies.cloud, noisy, result.step_of(noisy, position), axes)
        lines = [Line(mean, Guide.MEAN)]
        seeds = len(studies.cloud.points)
        legend.append(LegendEntry(tr("Mean of {seeds} seeds", seeds=seeds), Guide.MEAN))
        if follows_gd(problem, studies.cloud.run):
            notes.append(tr("On average, the weights follow GD"))
        else:
            notes.append(
                tr("The mean follows GD only for squared losses, random draws, plain rule")
            )
    if studies.step and (chosen := focused(result, view)):
        arrows, zoom = _arrows(studies.step, chosen, axes, frame)
        legend += _arrow_legend(studies.step, result)
        if zoom > 1:
            notes.append(tr("Arrows drawn {zoom} times as long", zoom=number(zoom)))
    marks = _marks(result, axes, studies)
    legend += [LegendEntry(mark.text, mark.symbol) for mark in marks if mark.text]
    return ContourScene(
        labels=Labels(
            str(problem.title),
            weight_name(problem, axes[0]),
            weight_name(problem, axes[1]) if problem.k > 1 else "f(w)",
            "\n".join(notes),
        ),
        frame=frame,
        equal_scales=equal_scales(result, view),
        traces=[trace_of(path, t, axes) for path, t in result.at(position)],
        lines=lines,
        legend=[*legend, LegendEntry(tr("Start"), Symbol.START)],
        start=_place(result.start, result.start_risk, axes),
        marks=marks,
        swarm=swarm,
        arrows=arrows,
    )


def trace_of(path: Trajectory, t: int, axes: tuple[int, int]) -> Trace:
    on_curve = axes[0] == axes[1]
    total = len(path.known_risk) if on_curve else path.steps + 1

    def points(part: slice) -> Array:
        weights = path.weights[part]
        heights = path.known_risk[part] if on_curve else weights[:, axes[1]]
        return np.column_stack([weights[:, axes[0]], heights])

    return Trace((path.identity, axes), Stroke.of(path), points, min(t + 1, total), total)


def _place(weights: Array, risk: float, axes: tuple[int, int]) -> Point:
    if axes[0] == axes[1]:  # Where a function is undefined, its start still needs a handle.
        return float(weights[0]), risk if math.isfinite(risk) else 0.0
    return float(weights[axes[0]]), float(weights[axes[1]])


def _marks(result: Result, axes: tuple[int, int], studies: Studies) -> list[Mark]:
    marks, best = [], result.best
    if best:
        text = tr("Optimum w*") if best.unique else tr("An optimum (not unique)")
        marks.append(Mark(_place(best.weights, best.risk, axes), Symbol.OPTIMUM, text))
        marks += [Mark((point[0], point[1]), Symbol.OPTIMUM) for point in best.others]
    for name, rival in (studies.rivals or {}).items() if result.objective.k > 1 else ():
        symbol = Symbol.SQUARES_OPTIMUM if name == "squared" else Symbol.LAD_OPTIMUM
        marks.append(Mark(_place(rival.weights, rival.risk, axes), symbol, str(RIVALS[name])))
    return marks


def _swarm(cloud: Cloud, path: Trajectory, t: int, axes: tuple[int, int]) -> tuple[Swarm, Array]:
    count = int(np.searchsorted(cloud.steps, t, side="right"))
    points, mean = cloud.points, cloud.mean
    if axes[0] == axes[1]:
        points = np.stack([points[..., 0], cloud.risks], axis=-1)
        mean = np.column_stack([mean[:, 0], cloud.mean_risk])
    return Swarm(cloud, Stroke.of(path), points, count), mean[:count]


def _arrows(
    work: StepWork, path: Trajectory, axes: tuple[int, int], frame: Frame
) -> tuple[list[Arrows], float]:
    """Each is −η times a gradient. Short ones are all lengthened by one round factor, up to 50."""
    shown = np.array([1.0, float(axes[0] != axes[1])])
    origin = np.array(
        _place(work.before, path.objective.risk(work.before) if axes[0] == axes[1] else 0, axes)
    )
    with np.errstate(all="ignore"):
        moves = [
            -work.rate * vectors[:, list(axes)] * shown
            for vectors in (work.fan, work.full_gradient[None], work.direction[None])
        ]
        lengths = np.hypot(*(np.vstack(moves) / (frame.width, frame.height)).T)
        wanted = 0.2 / max(np.quantile(lengths, 0.9), *lengths[-2:], 1e-12)
        zooms = (
            size * 10.0**power for power in range(2 if len(work.fan) else 0) for size in (1, 2, 5)
        )
        zoom = max((zoom for zoom in zooms if zoom <= wanted), default=1.0)
        styles: tuple[Stroke | Guide, ...] = (Guide.EXAMPLE, Guide.GRADIENT, Stroke.of(path))
        arrows = [Arrows(origin, origin + zoom * m, s) for m, s in zip(moves, styles, strict=True)]
    return arrows, zoom


def _arrow_legend(work: StepWork, result: Result) -> list[LegendEntry]:
    legend = [LegendEntry(tr("−η∇f, the full gradient"), Guide.GRADIENT)]
    if len(work.fan) == result.objective.terms:
        legend.append(LegendEntry(tr("−η∇ℓ of each example"), Guide.EXAMPLE))
    elif len(work.fan):
        legend.append(LegendEntry(tr("−η∇ℓ of {n} examples", n=len(work.fan)), Guide.EXAMPLE))
    return legend
