"""Measured time against m or d on log–log axes, beside theory's orders of growth."""

import math
from dataclasses import replace

import numpy as np

from gdviz.analysis.comparison.growth import CLAIMS, Growth, Series
from gdviz.analysis.comparison.methods import TITLES
from gdviz.experiment.view import Frame, span
from gdviz.scene.drawing import Labels, Line, Scene
from gdviz.scene.writing.comparison import STROKES
from gdviz.text import tr

# The time axis holds still while the points arrive, unless one falls outside these powers of ten.
_USUAL_DECADES = (-8.0, -1.0)


def growth_scenes(growth: Growth) -> list[Scene]:
    """One for each sweep, with the same time axis."""
    times = [
        math.log10(time)
        for series in growth.series
        for seconds in series.seconds
        for time in seconds.values()
    ]
    heights = span(min([*times, *_USUAL_DECADES]), max([*times, *_USUAL_DECADES]), 0.04)
    return [_scene(series, heights) for series in growth.series]


def growth_headings() -> list[str]:
    return [
        tr("Method"),
        tr("What is timed"),
        tr("Theory: rows read"),
        tr("Measured slope in m"),
        tr("Theory: cost in d"),
        tr("Measured slope in d"),
    ]


def growth_rows(growth: Growth, pending: str) -> dict[str, list[str]]:
    rows = {name: [str(TITLES[name]), str(claim.unit)] for name, claim in CLAIMS.items()}
    for series in growth.series:
        variable = series.sweep.variable
        for name, claim in CLAIMS.items():
            slope = series.slope(name)
            rows[name] += [
                tr(
                    "{order}, slope {power}",
                    order=claim.orders[variable],
                    power=claim.powers[variable],
                ),
                pending if slope is None else f"{round(slope, 1) + 0.0:.1f}".replace("-", "−"),
            ]
    return rows


def _scene(series: Series, heights: tuple[float, float]) -> Scene:
    sweep = series.sweep
    if sweep.variable == "m":
        title, across = tr("Time against m, with d = {d:,}", d=sweep.held), tr("examples m")
    else:
        title, across = tr("Time against d, with m = {m:,}", m=sweep.held), tr("features d")
    return Scene(
        labels=Labels(title, across, tr("seconds")),
        frame=Frame(*span(math.log10(sweep.sizes[0]), math.log10(sweep.sizes[-1]), 0.05), *heights),
        log_x=True,
        log_y=True,
        lines=[line for name in CLAIMS if series.seconds for line in _lines(series, name)],
    )


def _lines(series: Series, name: str) -> list[Line]:
    """Theory's slope at the height of the measured points, and those points."""
    measured = series.logarithms(name)
    power = CLAIMS[name].powers[series.sweep.variable]
    x, y = series.telling(name).T
    ends = measured[[0, -1], 0]
    claimed = np.column_stack([ends, power * ends + np.median(y - power * x)])
    return [
        Line(claimed, replace(STROKES[name], weight=0), dashed=True),
        Line(measured, STROKES[name], marked=True),
    ]
