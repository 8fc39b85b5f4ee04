"""The paths over the weights: what the contour plot shows on top of its surface."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.formula.function import Function
from gdviz.core.losses import Shape
from gdviz.core.problem import Problem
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
from gdviz.scene.extras import RIVALS, Extras, clouded, focused
from gdviz.scene.framing import axes_of, equal_scales, frame_of
from gdviz.scene.names import weight_name
from gdviz.scene.race import Race, Runner
from gdviz.studies.cloud import Cloud, follows_gd
from gdviz.studies.step import StepWork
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


def contour_scene(race: Race, view: View, runners: list[Runner], extras: Extras) -> ContourScene:
    problem, axes, frame = race.problem, axes_of(race, view), frame_of(race, view, extras.rivals)
    legend, notes = legend_of(runners), _notes(race)
    swarm, lines = None, []
    arrows: list[Arrows] = []
    if extras.cloud and (noisy := clouded(view, runners)):
        swarm, mean = _swarm(extras.cloud, noisy, axes)
        lines = [Line(mean, Guide.MEAN)]
        seeds = len(extras.cloud.points)
        legend.append(LegendEntry(tr("Mean of {seeds} seeds", seeds=seeds), Guide.MEAN))
        if follows_gd(problem, noisy.entry.run):
            notes.append(tr("On average, the weights follow GD"))
        else:
            notes.append(
                tr("The mean follows GD only for squared losses, random draws, plain rule")
            )
    if extras.step and (chosen := focused(view, runners)):
        arrows, zoom = _arrows(extras.step, Stroke.of(chosen), axes, frame)
        legend += _arrow_legend(extras.step, race)
        if zoom > 1:
            notes.append(tr("Arrows drawn {zoom} times as long", zoom=number(zoom)))
    marks = _marks(race, axes, extras)
    legend += [LegendEntry(mark.text, mark.symbol) for mark in marks if mark.text]
    return ContourScene(
        labels=Labels(
            race.experiment.title if isinstance(problem, Function) else tr("Empirical risk f(w)"),
            weight_name(problem, axes[0]),
            weight_name(problem, axes[1]) if problem.k > 1 else "f(w)",
            "\n".join(notes),
        ),
        frame=frame,
        equal_scales=equal_scales(race, view),
        traces=[trace_of(runner, axes) for runner in runners],
        lines=lines,
        legend=[*legend, LegendEntry(tr("Start"), Symbol.START)],
        start=_place(race.start, race.start_risk, axes),
        marks=marks,
        swarm=swarm,
        arrows=arrows,
    )


def trace_of(runner: Runner, axes: tuple[int, int]) -> Trace:
    path, on_curve = runner.path, axes[0] == axes[1]
    total = len(path.known_risk) if on_curve else path.steps + 1

    def points(part: slice) -> Array:
        weights = path.weights[part]
        heights = path.known_risk[part] if on_curve else weights[:, axes[1]]
        return np.column_stack([weights[:, axes[0]], heights])

    return Trace((path, axes), Stroke.of(runner), points, min(runner.t + 1, total), total)


def _place(weights: Array, risk: float, axes: tuple[int, int]) -> Point:
    if axes[0] == axes[1]:  # Where a function is undefined, its start still needs a handle.
        return float(weights[0]), risk if math.isfinite(risk) else 0.0
    return float(weights[axes[0]]), float(weights[axes[1]])


def _marks(race: Race, axes: tuple[int, int], extras: Extras) -> list[Mark]:
    marks, best = [], race.best
    if best:
        text = tr("Optimum w*") if best.unique else tr("An optimum (not unique)")
        marks.append(Mark(_place(best.weights, best.risk, axes), Symbol.OPTIMUM, text))
        marks += [Mark((point[0], point[1]), Symbol.OPTIMUM) for point in best.others]
    for name, rival in (extras.rivals or {}).items() if race.problem.k > 1 else ():
        symbol = Symbol.SQUARES_OPTIMUM if name == "squared" else Symbol.LAD_OPTIMUM
        marks.append(Mark(_place(rival.weights, rival.risk, axes), symbol, str(RIVALS[name])))
    return marks


def _notes(race: Race) -> list[str]:
    problem, notes = race.problem, []
    if not isinstance(problem, Problem):
        return []
    if race.optimum and not race.optimum.exists:
        notes.append(tr("The classes are separable, so there is no optimum"))
    if problem.k > 2 and problem.loss.shape is Shape.QUADRATIC:
        notes.append(tr("Each point shows the least risk over the other weights"))
    elif problem.k > 2 and notes:
        notes.append(tr("The other weights are held at a good fit; the paths are projections"))
    elif problem.k > 2:
        notes.append(tr("The other weights are held at the optimum; the paths are projections"))
    return notes


def _swarm(cloud: Cloud, runner: Runner, axes: tuple[int, int]) -> tuple[Swarm, Array]:
    count = int(np.searchsorted(cloud.steps, runner.t, side="right"))
    points, mean = cloud.points, cloud.mean
    if axes[0] == axes[1]:
        points = np.stack([points[..., 0], cloud.risks], axis=-1)
        mean = np.column_stack([mean[:, 0], cloud.mean_risk])
    return Swarm(cloud, Stroke.of(runner), points, count), mean[:count]


def _arrows(
    work: StepWork, stroke: Stroke, axes: tuple[int, int], frame: Frame
) -> tuple[list[Arrows], float]:
    """Each is −η times a gradient. Short ones are all lengthened by one round factor, up to 50."""
    shown = np.array([1.0, float(axes[0] != axes[1])])
    origin = np.array(_place(work.before, work.path.risk_at(np.array([work.t - 1]))[0], axes))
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
        styles: tuple[Stroke | Guide, ...] = (Guide.EXAMPLE, Guide.GRADIENT, stroke)
        arrows = [Arrows(origin, origin + zoom * m, s) for m, s in zip(moves, styles, strict=True)]
    return arrows, zoom


def _arrow_legend(work: StepWork, race: Race) -> list[LegendEntry]:
    legend = [LegendEntry(tr("−η∇f, the full gradient"), Guide.GRADIENT)]
    if len(work.fan) == race.problem.m:
        legend.append(LegendEntry(tr("−η∇ℓ of each example"), Guide.EXAMPLE))
    elif len(work.fan):
        legend.append(LegendEntry(tr("−η∇ℓ of {n} examples", n=len(work.fan)), Guide.EXAMPLE))
    return legend
