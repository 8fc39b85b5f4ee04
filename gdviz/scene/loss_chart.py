"""The risk over all examples, along the timeline."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.cloud import follows_gd
from gdviz.core.arrays import Array, Indices
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, Labels, Line, Ruler, Scene, Stroke, Trace, legend_of
from gdviz.scene.studies import Studies, clouded
from gdviz.text import tr

# A log axis spans at most this many powers of ten; lower values leave through the bottom.
_MOST_DECADES = 12


@dataclass(frozen=True, eq=False)
class Band:
    outline: Array
    stroke: Stroke


@dataclass(frozen=True, kw_only=True)
class LossScene(Scene):
    """Its first ruler is the cursor."""

    band: Band | None
    waits: bool
    """Whether a run stands still while it reads the examples for its next step."""


@dataclass(frozen=True)
class _Scale:
    log: bool
    base: float = 0.0
    floor: float = 0.0

    def __call__(self, risks: Array) -> Array:
        if not self.log:
            return risks
        return np.asarray(np.log10(np.maximum(risks - self.base, self.floor / 1e6)))


def clock_unit(result: Result) -> int:
    """The timeline's positions in one unit of the chart's x axis."""
    return result.objective.terms if result.timeline.clock == "passes" else 1


def loss_scene(result: Result, view: View, position: int, studies: Studies) -> LossScene:
    gap = view.loss_scale == "gap" and result.best is not None
    scale, low, high = _scale(result, log=view.loss_scale != "linear", gap=gap)
    gap, clock, unit = gap and scale.log, result.timeline.clock, clock_unit(result)
    least = result.best.risk if result.best else None
    rulers = [Ruler(position / unit, Guide.CURSOR)]
    if least is not None and not gap and (not scale.log or least > scale.floor):
        rulers.append(Ruler(float(scale(np.array(least))), Guide.REFERENCE, "f(w*)", upright=False))
    band, lines, note = None, [], ""
    if (cloud := studies.cloud) and (noisy := clouded(result, view)):
        shown = cloud.steps <= result.step_of(noisy, position)
        x = _across(result, noisy, cloud.steps[shown])
        edges = [np.column_stack([x, scale(edge[shown])]) for edge in cloud.band]
        band = Band(np.vstack([edges[0], edges[1][::-1]]), Stroke.of(noisy))
        lines = [Line(np.column_stack([x, scale(cloud.mean_risk[shown])]), Guide.MEAN)]
        note = tr("Band: 90% of the seeds. Dashed: their mean")
        if follows_gd(result.objective, cloud.run):
            note = tr("Band: 90% of the seeds. Their mean lies above GD")
    title, across = {
        "steps": (str(result.objective.chart_title), tr("iteration t")),
        "examples": (tr("Loss by examples read"), tr("examples read")),
        "passes": (tr("Loss by passes"), tr("passes over the data")),
    }[clock]
    length = max(result.timeline.length, 1) / unit
    return LossScene(
        labels=Labels(title, across, "f(w) − f(w*)" if gap else "f(w)", note),
        frame=Frame(*span(0, length, 0.025), span(low, high, 0.15)[0], span(low, high, 0.05)[1]),
        log_y=scale.log,
        traces=[_trace(result, path, t, scale) for path, t in result.at(position)],
        lines=lines,
        legend=legend_of(result.paths),
        rulers=rulers,
        band=band,
        waits=clock != "steps",
    )


def _scale(result: Result, *, log: bool, gap: bool) -> tuple[_Scale, float, float]:
    """Over the whole race, so that the axis holds still. A runaway leaves the picture."""
    starts = [result.start_risk, *(risk for path in result.paths for risk in path.known_risk[:1])]
    starts = [value for value in starts if math.isfinite(value)] or [0.0]
    least = min([*starts, *(path.risk_range[0] for path in result.paths)])
    most = max([*starts, *(path.risk_range[1] for path in result.paths)])
    usual = min(max(*map(abs, starts), result.aim.constant_risk) or 1.0, 1e302)
    base = result.best.risk if result.best else least
    top = min(most, 1_000 * usual) - base * gap
    if log and top > 1e-290 and (gap or least >= 0):
        floor = top / 10**_MOST_DECADES
        bottom = max(min(least - base if gap else base, top / 2), floor)
        return _Scale(True, base * gap, floor), math.log10(bottom), math.log10(top)
    return _Scale(False), max(min(base, 0.0), -100 * max(usual, 1)), min(most, 3 * usual)


def _across(result: Result, path: Trajectory, steps: Indices) -> Array:
    return result.timeline.positions(path, steps) / clock_unit(result)


def _trace(result: Result, path: Trajectory, t: int, scale: _Scale) -> Trace:
    clock = result.timeline.clock
    # Counting examples, the risk is a staircase: it changes only when a whole batch is read.
    corners = 1 if clock == "steps" or path.method == "sgd" else 2
    known = len(path.known_risk)
    total, count = (max(corners * (n - 1) + 1, 0) for n in (known, min(t + 1, known)))

    def points(part: slice) -> Array:
        places = np.arange(*part.indices(total))
        x = _across(result, path, (places + corners - 1) // corners)
        return np.column_stack([x, scale(path.known_risk[places // corners])])

    return Trace((path.identity, scale, clock), Stroke.of(path), points, count, total)
