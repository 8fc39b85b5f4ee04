"""A run's error, split along the Hessian's principal axes."""

import math
from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array, Indices, spread_out
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, Labels, LegendEntry, Line, Scene
from gdviz.scene.landscape.curvature import curvature_of, extremes, why_no_curvature
from gdviz.scene.studies import Studies, focused
from gdviz.text import tr

_MOST_DIRECTIONS, _MOST_POINTS = 10, 500
# Below the start's error, and above it. The same for every run, so that they can be compared.
_DECADES_DOWN, _DECADES_UP = 6, 0.7


def directions_scene(result: Result, view: View, position: int, studies: Studies) -> Scene:
    found, path = curvature_of(result), focused(result, replace(view, tab="directions"))
    lines, legend, notes, start = [], [], [], 0.0

    def across(steps: Indices) -> Array:
        return np.asarray(np.log10(np.maximum(steps, 0.5)) if view.log_time else steps, float)

    left, right = across(np.array([0, max(path.planned_steps if path else 1, 1)]))
    if found is None:
        notes.append(why_no_curvature(result))
    elif path and (curved := found.eigenvalues > 0).any():
        shown = np.unique(spread_out(0, int(curved.sum()) - 1, _MOST_DIRECTIONS))
        axes, named = found.axes[shown], extremes(found.eigenvalues[shown])
        steps = _steps(path.planned_steps, result.step_of(path, position))
        errors = np.abs((path.weights[steps] - found.at) @ axes.T)
        start = math.log10(max(errors[0].max(), 1e-280))
        heights = np.log10(np.maximum(errors, 10 ** (start - 2 * _DECADES_DOWN)))
        styles = {len(shown) - 1: Guide.FLAT, 0: Guide.STEEP}
        for i in sorted(range(len(shown)), key=named.__contains__):
            points = np.column_stack([across(steps), heights[:, i]])
            lines.append(Line(points, styles.get(i, Guide.BETWEEN)))
        legend = list(named.values())
        if len(shown) > 2:
            legend.append(LegendEntry(tr("In between"), Guide.BETWEEN))
        if not curved.all():
            notes.append(tr("Directions with no upward curvature are left out"))
    title = tr("Error by direction")
    return Scene(
        labels=Labels(
            f"{title}: {path.label}" if path else title,
            tr("iteration t"),
            tr("distance to w*"),
            "\n".join(notes),
            x_counts=True,
        ),
        frame=Frame(*span(left, right, 0.025), start - _DECADES_DOWN, start + _DECADES_UP),
        log_x=view.log_time,
        log_y=True,
        lines=lines,
        legend=legend,
        own_legend=legend,
    )


def _steps(planned: int, t: int) -> Indices:
    """Every early step, then a sample that holds still as t grows."""
    steps = np.union1d(np.arange(_MOST_POINTS // 2), spread_out(0, planned, _MOST_POINTS))
    return np.append(steps[steps < t], t)
