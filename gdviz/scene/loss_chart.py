"""The risk over all examples, along the timeline."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.formula.function import Function
from gdviz.core.run import Run
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, Labels, Line, Scene, Stroke, Trace, legend_of
from gdviz.scene.extras import Extras, clouded
from gdviz.scene.race import Race, Runner
from gdviz.studies.cloud import follows_gd
from gdviz.text import tr

# A log axis spans at most this many powers of ten; lower values leave through the bottom.
_MOST_DECADES = 12


@dataclass(frozen=True, eq=False)
class Band:
    outline: Array
    stroke: Stroke


@dataclass(frozen=True, kw_only=True)
class LossScene(Scene):
    optimum: float | None
    cursor: float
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


def clock_unit(race: Race) -> int:
    """The timeline's positions in one unit of the chart's x axis."""
    return race.problem.m if race.experiment.settings.clock == "passes" else 1


def loss_scene(
    race: Race, view: View, runners: list[Runner], extras: Extras, position: int
) -> LossScene:
    gap = view.loss_scale == "gap" and race.best is not None
    scale, low, high = _scale(race, log=view.loss_scale != "linear", gap=gap)
    gap, clock, unit = gap and scale.log, race.experiment.settings.clock, clock_unit(race)
    least = race.best.risk if race.best else None
    has_line = least is not None and not gap and (not scale.log or least > scale.floor)
    band, lines, note = None, [], ""
    if (cloud := extras.cloud) and (noisy := clouded(view, runners)):
        shown = cloud.steps <= noisy.t
        x = _across(race, cloud.run, cloud.steps[shown])
        edges = [np.column_stack([x, scale(edge[shown])]) for edge in cloud.band]
        band = Band(np.vstack([edges[0], edges[1][::-1]]), Stroke.of(noisy))
        lines = [Line(np.column_stack([x, scale(cloud.mean_risk[shown])]), Guide.MEAN)]
        note = tr("Band: 90% of the seeds. Dashed: their mean")
        if follows_gd(race.problem, cloud.run):
            note = tr("Band: 90% of the seeds. Their mean lies above GD")
    title, across = {
        "steps": (tr("Loss by iteration"), tr("iteration t")),
        "examples": (tr("Loss by examples read"), tr("examples read")),
        "passes": (tr("Loss by passes"), tr("passes over the data")),
    }[clock]
    if isinstance(race.problem, Function):
        title = tr("Value by iteration")
    length = max(race.experiment.timeline.length, 1) / unit
    return LossScene(
        labels=Labels(title, across, "f(w) − f(w*)" if gap else "f(w)", note),
        frame=Frame(*span(0, length, 0.025), span(low, high, 0.15)[0], span(low, high, 0.05)[1]),
        log_y=scale.log,
        traces=[_trace(race, runner, scale) for runner in runners],
        lines=lines,
        legend=legend_of(runners),
        optimum=float(scale(np.array(least))) if has_line else None,
        cursor=position / unit,
        band=band,
        waits=clock != "steps",
    )


def _scale(race: Race, *, log: bool, gap: bool) -> tuple[_Scale, float, float]:
    """Over the whole race, so that the axis holds still. A runaway leaves the picture."""
    starts = [race.start_risk, *(risk for path in race.paths for risk in path.known_risk[:1])]
    starts = [value for value in starts if math.isfinite(value)] or [0.0]
    least = min([*starts, *(path.risk_range[0] for path in race.paths)])
    most = max([*starts, *(path.risk_range[1] for path in race.paths)])
    usual = min(max(*map(abs, starts), race.aim.constant_risk) or 1.0, 1e302)
    base = race.best.risk if race.best else least
    top = min(most, 1_000 * usual) - base * gap
    if log and top > 1e-290 and (gap or least >= 0):
        floor = top / 10**_MOST_DECADES
        bottom = max(min(least - base if gap else base, top / 2), floor)
        return _Scale(True, base * gap, floor), math.log10(bottom), math.log10(top)
    return _Scale(False), max(min(base, 0.0), -100 * max(usual, 1)), min(most, 3 * usual)


def _across(race: Race, run: Run, steps: Indices) -> Array:
    return race.experiment.timeline.positions(run, steps) / clock_unit(race)


def _trace(race: Race, runner: Runner, scale: _Scale) -> Trace:
    path, clock = runner.path, race.experiment.settings.clock
    # Counting examples, the risk is a staircase: it changes only when a whole batch is read.
    corners = 1 if clock == "steps" or runner.entry.run.method == "sgd" else 2
    known = len(path.known_risk)
    total, count = (max(corners * (n - 1) + 1, 0) for n in (known, min(runner.t + 1, known)))

    def points(part: slice) -> Array:
        places = np.arange(*part.indices(total))
        x = _across(race, path.run, (places + corners - 1) // corners)
        return np.column_stack([x, scale(path.known_risk[places // corners])])

    return Trace((path, scale, clock), Stroke.of(runner), points, count, total)
