"""The final gap to the optimum against the rate."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.core.formula.function import Function
from gdviz.experiment.view import Frame, span
from gdviz.scene.drawing import Labels, Line, Scene, Stroke, legend_of
from gdviz.scene.race import Race, Runner
from gdviz.studies.rates import RateMap
from gdviz.text import tr

# Below the start's gap, and above it. Lower and higher gaps leave the picture.
_DECADES_DOWN, _DECADES_UP = 9, 1.5


@dataclass(frozen=True, kw_only=True)
class RateScene(Scene):
    eta: float
    limit: float | None
    """Above it, GD diverges."""
    safe: float | None
    """Under it, SGD stays bounded."""
    start: float | None


def rate_scene(race: Race, runners: list[Runner], rates: RateMap | None) -> RateScene:
    experiment, problem = race.experiment, race.problem
    live = [runner for runner in runners if not runner.entry.kept]
    left, right = map(math.log10, experiment.stage.rate_range)
    lines, start, bottom, top = [], None, -1.0, 1.0
    if rates is not None:
        usual = rates.start_gap if 1e-280 < rates.start_gap < 1e300 else 1.0
        start, top = math.log10(usual), math.log10(usual) + _DECADES_UP
        heights = np.log10(np.clip(rates.gaps, usual / 10 ** (2 * _DECADES_DOWN), 1e305))
        bottom = min(float(np.fmin.reduce(heights, axis=None, initial=top)), start - 1)
        bottom = max(bottom, start - _DECADES_DOWN)
        for runner, row in zip(live, heights, strict=False):
            points = np.column_stack([np.log10(rates.rates), row])
            lines.append(Line(points[~np.isnan(row)], Stroke.of(runner)))
        lines.sort(key=lambda line: line.style.weight if isinstance(line.style, Stroke) else 0)
    limits = experiment.stage.rate_limits
    noisy = any(not runner.path.full_batch for runner in live)
    unknown = isinstance(problem, Function) and race.best is None
    return RateScene(
        labels=Labels(
            tr("Where each rate ends"),
            tr("rate η"),
            tr("final ‖∇f‖") if unknown else tr("final gap"),
        ),
        frame=Frame(*span(left, right, 0.02), span(bottom, top, 0.06)[0], top),
        log_x=True,
        log_y=True,
        lines=lines,
        legend=legend_of(live),
        eta=math.log10(experiment.settings.eta or 1),
        limit=math.log10(limits[0]) if limits else None,
        safe=math.log10(limits[1]) if limits and noisy else None,
        start=start,
    )
