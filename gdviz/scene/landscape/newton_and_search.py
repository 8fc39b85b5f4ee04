"""Pictures of a line search and of Newton's step."""

import math
from functools import lru_cache

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.solvers.line_search import Ray
from gdviz.core.solvers.rules import SCHEDULES
from gdviz.core.solvers.solver import Solver, StepWork
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.core.spectrum import spectrum
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, Labels, LegendEntry, Line, Overlay, Ruler, Scene, Stroke
from gdviz.scene.landscape.curvature import parabola
from gdviz.scene.landscape.plane import Plane, axes_of
from gdviz.scene.studies import Studies
from gdviz.text import Refusal, number, tr

# Multiplications in a step that a frame can wait for.
_MOST_WORK = 20_000_000
# How many times as far out, or as high, as the valley is wide or deep, a rate is still shown.
_WIDEST = 8


def searching(result: Result) -> list[Trajectory]:
    return [path for path in result.paths if path.run and SCHEDULES[path.run.schedule].search]


def search_scene(result: Result, view: View, position: int, studies: Studies) -> Scene:
    """f along the step that has just been made."""
    path = min(searching(result), key=lambda one: one.slot != view.focus, default=None)
    if path is None or path.solver is None:
        raise Refusal("This plot needs a run with a line search.")
    t, too_large = max(result.step_of(path, position), 1), path.solver.work_per_step > _MOST_WORK
    work = _written_out(path.solver, t) if path.steps and not too_large else None
    title = tr("Step {t:,}", t=t) + f": {path.label}"

    def labels(note: str) -> Labels:
        return Labels(title, tr("rate ηₜ"), "f(w − ηₜΔ)", note)

    if not (work and (ray := work.ray) and ray.tried):
        note = (
            tr("There is no step to show.")
            if work is None
            else tr("f can fall by no more than rounding, so ηₜ = 0")
        )
        note = tr("This fit is too large to show its line search") if too_large else note
        return Scene(labels=labels(note), frame=Frame(0, 1, 0, 1))
    dots = _in_view(ray)
    rates = np.linspace(0, max(1.15 * dots[0, 0], 2.2 * work.rate), 121)
    values, stroke = ray.values(rates), Stroke.of(path)
    lines = [Line(np.column_stack([rates, values]), Guide.GRADIENT)]
    legend = [LegendEntry(tr("Rates tried") if len(ray.tried) > 1 else tr("Rate taken"), stroke)]
    if work.run.schedule == "backtracking":
        armijo = work.run.values(SCHEDULES["backtracking"].constants)[1]
        lines.append(Line(np.column_stack([rates, ray.enough(rates, armijo)]), Guide.SQUARES))
        legend.append(LegendEntry(tr("Low enough"), Guide.SQUARES))
    lines += [Line(dot[None], stroke, marked=True) for dot in dots]
    low = max(values[np.isfinite(values)].min(initial=dots[-1, 1]), -1e300)
    frame = Frame(*span(0, rates[-1], 0.02), *span(low, max(ray.level, *dots[:, 1]), 0.18))
    note = ""
    if hidden := len(ray.tried) - len(dots):
        note = tr("Rates tried beyond the picture: {count}", count=hidden)
    return Scene(
        labels=labels(note),
        frame=frame if frame.drawable else Frame(0, 1, 0, 1),
        lines=lines,
        rulers=[Ruler(work.rate, Guide.SETTING, number(work.rate, 3))],
        legend=legend,
        own_legend=legend,
    )


@lru_cache(maxsize=1)
def _written_out(solver: Solver, t: int) -> StepWork:
    return solver.write_out(t)


def _in_view(ray: Ray) -> Array:
    """The rates tried with their values, but for those that would flatten the valley."""
    rates = np.array([rate for rate in ray.tried if rate <= _WIDEST * ray.tried[-1]])
    values = ray.values(rates)
    depth = max(ray.level - values[-1], 0.0, ray.fall * rates[-1] / 2)
    return np.column_stack([rates, values])[values <= ray.level + _WIDEST * depth]


def newton_overlay(
    result: Result, view: View, position: int, studies: Studies, frame: Frame
) -> Overlay:
    """The level, through the step's start, of the quadratic whose centre Newton aims at."""
    work = studies.step
    if work is None or work.hessian is None:
        return Overlay()
    plane, shape = axes_of(result, view), spectrum(work.hessian)
    if plane.is_curve:
        value, bend = result.objective.risk(work.before), work.hessian[0, 0]
        outlines = [parabola(work.before[0], value, work.gradient[0], bend, frame)]
    elif shape.singular:
        return Overlay(notes=[tr("The Hessian is singular, so its quadratic has no ellipse")])
    else:
        with np.errstate(all="ignore"):
            outlines = _conic(work, work.hessian, plane, frame)
    notes = []
    if shape.eigenvalues[0] < 0:
        notes.append(tr("f curves down here, so Newton heads for a maximum"))
    elif shape.indefinite:
        notes.append(tr("The Hessian is indefinite, so Newton heads for a saddle"))
    legend = [LegendEntry(tr("Newton's quadratic"), Guide.QUADRATIC)] * bool(outlines)
    return Overlay([Line(points, Guide.QUADRATIC) for points in outlines], [], legend, notes)


def _conic(work: StepWork, hessian: Array, plane: Plane, frame: Frame) -> list[Array]:
    """An ellipse or a hyperbola. With more weights than two, the level's outline on the plane."""
    shown = plane.along(np.eye(len(hessian)))
    inverse = shown.T @ np.linalg.solve(hessian, shown)
    # In these units each semi-axis is a root of an eigenvalue, which is real or imaginary.
    units = np.array([frame.width, frame.height])
    form = float(work.gradient @ work.direction) * inverse / np.outer(units, units)
    if not np.isfinite(form).all():
        return []
    squares, axes = np.linalg.eigh(form)
    if squares[1] <= 0:
        return []
    if squares[0] >= 0:
        turns = np.linspace(0, 2 * math.pi, 241)
        branches = [np.column_stack([np.cos(turns), np.sin(turns)])]
    else:
        far = min(np.arcsinh(30 / np.sqrt(np.abs(squares).min())), 30)
        turns = np.linspace(-far, far, 241)
        branches = [np.column_stack([np.sinh(turns), side * np.cosh(turns)]) for side in (-1, 1)]
    centre = plane.project(work.before - work.direction)
    return [centre + (one * np.sqrt(np.abs(squares))) @ axes.T * units for one in branches]
