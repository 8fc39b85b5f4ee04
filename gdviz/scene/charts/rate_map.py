"""The final gap to the optimum against the rate."""

import math

import numpy as np

from gdviz.core.solvers.run import METHODS
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.result import Result
from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, Labels, Line, Point, Ruler, Scene, Stroke, legend_of
from gdviz.scene.studies import Studies
from gdviz.text import number, tr

# Below the start's gap, and above it. Lower and higher gaps leave the picture.
_DECADES_DOWN, _DECADES_UP = 9, 1.5


def rate_scene(result: Result, view: View, position: int, studies: Studies) -> Scene:
    live, rates = result.live, studies.rates
    left, right = map(math.log10, result.rate_range)
    lines, rulers, bottom, top = [], [], -1.0, 1.0
    if rates is not None:
        usual = rates.start_gap if 1e-280 < rates.start_gap < 1e300 else 1.0
        start, top = math.log10(usual), math.log10(usual) + _DECADES_UP
        rulers.append(Ruler(start, Guide.REFERENCE, tr("at the start"), upright=False))
        heights = np.log10(np.clip(rates.gaps, usual / 10 ** (2 * _DECADES_DOWN), 1e305))
        bottom = min(float(np.fmin.reduce(heights, axis=None, initial=top)), start - 1)
        bottom = max(bottom, start - _DECADES_DOWN)
        for path, row in zip(live, heights, strict=False):
            points = np.column_stack([np.log10(rates.rates), row])
            lines.append(Line(points[~np.isnan(row)], Stroke.of(path)))
        lines.sort(key=lambda line: line.style.weight if isinstance(line.style, Stroke) else 0)
    if limits := result.rate_limits:
        rulers.append(Ruler(math.log10(limits[0]), Guide.LIMIT, tr("GD diverges")))
        if any(not path.full_batch for path in live):
            rulers.append(Ruler(math.log10(limits[1]), Guide.REFERENCE, tr("SGD is safe")))
    if result.descent:
        rulers.append(Ruler(math.log10(result.descent.eta), Guide.SETTING, "η"))
    unknown = not result.objective.convex and result.best is None
    return Scene(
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
        rulers=rulers,
    )


def rate_readout(result: Result, view: View, studies: Studies, at: Point) -> str:
    if (rates := studies.rates) is None:
        return ""
    i = np.abs(np.log10(rates.rates) - at[0]).argmin()
    ends = zip(rates.runs, rates.gaps[:, i], strict=True)
    gaps = [f"{METHODS[run.method]}: {number(gap, 3)}" for run, gap in ends]
    return "      ".join([f"η = {number(rates.rates[i], 3)}", *gaps, tr("Click to set η.")])


def pick_rate(asked: Asked, experiment: Experiment, view: View, at: Point) -> Asked:
    return asked.having(eta=float(f"{10 ** min(at[0], 308):.2g}"))
