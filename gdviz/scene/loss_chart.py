"""The risk over all examples, step by step."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array
from gdviz.scene.drawing import Labels, Scene, Stroke, Trace, legend_of
from gdviz.scene.race import Race, Runner
from gdviz.scene.view import Frame, View, span
from gdviz.text import tr

# A log axis spans at most this many powers of ten; lower values lie on its floor.
_MOST_DECADES = 12


@dataclass(frozen=True, kw_only=True)
class LossScene(Scene):
    optimum: float | None
    cursor: float


def loss_scene(race: Race, view: View, runners: list[Runner], position: int) -> LossScene:
    scale = view.loss_scale if race.optimum or view.loss_scale != "gap" else "log"
    least = race.optimum.risk if race.optimum else None
    base = least if scale == "gap" and least else 0.0
    low, high = _risk_range(race, log=scale != "linear")
    low, high = low - base, high - base
    floor = high / 10**_MOST_DECADES
    if scale != "linear" and floor > 0:
        if scale == "gap":
            low = min((path.risk_range[0] - base for path in race.paths), default=0.0)
        low, high = math.log10(max(min(low, high / 2), floor)), math.log10(high)
    else:
        scale, low, high = "linear", min(low, 0.0), high + base

    def height(risks: Array) -> Array:
        return risks if scale == "linear" else np.asarray(np.log10(np.maximum(risks - base, floor)))

    line = least is not None and (scale == "linear" or (scale == "log" and least > floor))
    length = max(race.experiment.timeline.length, 1)
    key = (scale, base, floor)
    return LossScene(
        labels=Labels(
            tr("Loss by iteration"),
            tr("iteration t"),
            "f(w) − f(w*)" if scale == "gap" else "f(w)",
        ),
        frame=Frame(*span(0, length, 0.025), span(low, high, 0.12)[0], span(low, high, 0.05)[1]),
        log_y=scale != "linear",
        traces=[_trace(race, runner, height, key) for runner in runners],
        legend=legend_of(runners),
        optimum=float(height(np.array(least))) if line else None,
        cursor=position,
    )


def _risk_range(race: Race, *, log: bool) -> tuple[float, float]:
    """Over the whole race, so that the axis holds still. A runaway leaves through the top."""
    start = race.start_risk
    least = race.optimum.risk if race.optimum else start
    low = min([least, *(path.risk_range[0] for path in race.paths)])
    high = max([start, *(path.risk_range[1] for path in race.paths)])
    usual = max(start, race.aim.constant_risk) or high
    return low, min(high, usual * (1_000 if log else 3), 1e305)


def _trace(race: Race, runner: Runner, height: Callable[[Array], Array], key: object) -> Trace:
    path, timeline = runner.path, race.experiment.timeline
    total = len(path.known_risk)

    def points(part: slice) -> Array:
        steps = np.arange(*part.indices(total))
        return np.column_stack([timeline.positions(path.run, steps), height(path.known_risk[part])])

    return Trace((path, key), Stroke.of(runner), points, min(runner.t + 1, total), total)
