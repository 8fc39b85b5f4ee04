"""The data in the file's units, with each run's model as it descends."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array, Indices
from gdviz.core.objectives.examples import sample_rows
from gdviz.core.objectives.problem import Problem
from gdviz.core.solvers.batches import batch
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, Labels, LegendEntry, Line, Scene, Stroke, legend_of
from gdviz.scene.studies import RIVALS, Studies, focused
from gdviz.text import Refusal, column_title, shortened, tr

# For drawing only: every number is computed from all the rows.
_MOST_DOTS, _MOST_MOVING_DOTS, _MOST_RINGS = 1_500, 400, 200


@dataclass(frozen=True, eq=False)
class Dots:
    points: Array
    stroke: Stroke


@dataclass(frozen=True, eq=False)
class Backdrop:
    """What stays while the runs move."""

    rows: Indices
    points: Array
    """Empty if each run has its own."""
    positive: NDArray[np.bool_]
    """For each point, whether it is of the positive class."""
    frame: Frame


@dataclass(frozen=True, kw_only=True)
class FitScene(Scene):
    backdrop: Backdrop
    dots: list[Dots]
    rings: Dots | None
    draggable: bool


_backdrops: WeakKeyDictionary[Problem, Backdrop] = WeakKeyDictionary()


def backdrop_of(problem: Problem) -> Backdrop:
    """Made once for each problem. That reads all the rows, so the window has a worker ask first."""
    if problem not in _backdrops:
        _backdrops[problem] = _backdrop(problem, problem.pilot.optimum.weights)
    return _backdrops[problem]


def fit_scene(result: Result, view: View, position: int, studies: Studies) -> FitScene:
    if (problem := result.data) is None:
        raise Refusal("This needs data, and a typed function has none.")
    backdrop, moving = backdrop_of(problem), _depends_on_weights(problem)
    dots, legend, rings = [], [], None
    models: list[tuple[Array, Stroke | Guide]] = []
    for name, rival in (studies.rivals or {}).items() if not moving else ():
        guide = Guide.SQUARES if name == "squared" else Guide.LAD
        models.append((rival.weights, guide))
        legend.append(LegendEntry(str(RIVALS[name]), guide))
    for path, t in sorted(result.at(position), key=lambda one: Stroke.of(one[0]).layer):
        weights, stroke = path.weights[t], Stroke.of(path)
        if moving:
            dots.append(_dots(problem, backdrop.rows, weights, stroke))
        else:
            models.append((weights, stroke))
    if result.best and not moving:
        # On top only while optima are the subject: its dashes would discolour a converged run.
        models.insert(len(models) if studies.rivals else 0, (result.best.weights, Guide.OPTIMUM))
        own = RIVALS.get(problem.loss.name) if studies.rivals else None
        legend.append(LegendEntry(f"{own}, w*" if own else tr("Optimum w*"), Guide.OPTIMUM))
    with np.errstate(all="ignore"):
        lines = [Line(_model(problem, weights, backdrop.frame), style) for weights, style in models]
    if moving:
        lines = [Line(_reference(problem, backdrop.frame), Guide.OPTIMUM)]
    if studies.neighbors is not None:
        lines.append(Line(studies.neighbors, Guide.NEIGHBORS))
        legend.append(LegendEntry(f"K-NN, K = {min(view.neighbors, problem.m)}", Guide.NEIGHBORS))
    chosen = focused(result, view)
    if chosen and chosen.run and not chosen.full_batch and (t := result.step_of(chosen, position)):
        rows = batch(chosen.run, problem.m, t)[:_MOST_RINGS]
        rings = _dots(problem, rows, chosen.weights[t], Stroke.of(chosen))
    several = (studies.rivals and not moving) or studies.neighbors is not None
    return FitScene(
        labels=_labels(result, problem, len(backdrop.rows), has_legend=bool(several)),
        frame=backdrop.frame,
        lines=lines,
        legend=[*legend_of(result.paths), *legend],
        own_legend=legend if several else [],
        backdrop=backdrop,
        dots=dots,
        rings=rings,
        draggable=len(problem.features) == 1,
    )


def _depends_on_weights(problem: Problem) -> bool:
    """With more features than a plane can show, the predictions stand in for them."""
    return len(problem.features) > (2 if problem.loss.classifies else 1)


def _dots(problem: Problem, rows: Indices, weights: Array, stroke: Stroke) -> Dots:
    points = _places(problem, rows, weights)
    if problem.loss.classifies and _depends_on_weights(problem):
        points[:, 1] += 0.06 * (stroke.weight - 1)  # A lane for each method, or one would hide all.
    return Dots(points, stroke)


def _places(problem: Problem, rows: Indices, weights: Array) -> Array:
    X, y = problem.examples.X[rows], problem.examples.y[rows]
    raw = problem.inputs[rows]
    if problem.loss.classifies:
        y = (y + 1) / 2
    if _depends_on_weights(problem):
        h = X @ weights
        return np.column_stack([h, y] if problem.loss.classifies else [y, h])
    if raw.shape[1] == 2:
        return np.asarray(raw)
    return np.column_stack([raw[:, 0] if raw.size else rows + 1.0, y])


def _backdrop(problem: Problem, aim: Array) -> Backdrop:
    moving = _depends_on_weights(problem)
    rows = sample_rows(problem.m, _MOST_MOVING_DOTS if moving else _MOST_DOTS)
    if len(rows) < problem.m:  # Thinning must not hide the outliers.
        columns = (problem.examples.y, problem.examples.X[:, -1])
        rows = np.union1d(rows, [pick(c) for c in columns for pick in (np.argmin, np.argmax)])
    points = _places(problem, rows, aim)
    low, high = points.min(axis=0), points.max(axis=0)
    if moving and not problem.loss.classifies:
        low[1], high[1] = low.min(), high.max()
    frame = Frame(*span(low[0], high[0], 0.05), *span(low[1], high[1], 0.1))
    positive = (problem.examples.y[rows] > 0) & problem.loss.classifies
    return Backdrop(rows, points[:0] if moving else points, positive, frame)


def _model(problem: Problem, weights: Array, frame: Frame) -> Array:
    """The fitted line, the probability curve or the boundary."""
    bias, *slopes = [0.0] * (not problem.intercept) + problem.coefficients(weights).tolist()
    x, slope = np.array([frame.left, frame.right]), np.float64(slopes[0] if slopes else 0)
    y = np.array([frame.bottom, frame.top])
    if not problem.loss.classifies:
        return np.column_stack([x, bias + slope * x])
    if len(slopes) == 2 and abs(slopes[1] * frame.height) > abs(slope * frame.width):
        return np.column_stack([x, -(bias + slope * x) / slopes[1]])
    if len(slopes) == 2 or problem.loss.probability is None:
        return np.column_stack([-(bias + (slopes[1] if len(slopes) == 2 else 0) * y) / slope, y])
    x = np.linspace(frame.left, frame.right, 120)
    return np.column_stack([x, [problem.loss.probability(h, 1, 0) for h in bias + slope * x]])


def _reference(problem: Problem, frame: Frame) -> Array:
    """Where the dots would lie under a perfect fit; for classes, the boundary."""
    if problem.loss.classifies:
        return np.array([[0, frame.bottom], [0, frame.top]])
    return np.array([[frame.left] * 2, [frame.right] * 2])


def _labels(result: Result, problem: Problem, drawn: int, *, has_legend: bool) -> Labels:
    names, target = [column_title(name) for name in problem.features], column_title(problem.target)
    notes = []
    if drawn < problem.m:
        notes.append(tr("{drawn:,} of {m:,} points drawn", drawn=drawn, m=problem.m))
    if result.moved:
        notes.append(tr("Points moved; the file is unchanged"))
    if not notes and not has_legend and result.best and not _depends_on_weights(problem):
        notes.append(tr("Dashed: the optimum. Ringed: the batch"))
    across = names[0] if names else tr("example")
    if not problem.loss.classifies:
        title, x, y = tr("Data and fitted lines"), across, target
        if len(names) > 1:
            title, x, y = tr("Predicted against actual"), target, tr("predicted")
        return Labels(title, x, y, ". ".join(notes))
    positive = f"{target} = {shortened(problem.classes[1], 20)}"
    title, x, y = tr("Classes and boundary"), across, positive
    if len(names) == 2:
        y = names[1]
        notes.insert(0, tr("Filled: {positive}", positive=positive))
    elif len(names) > 2:
        title, x = tr("Classes by score"), "h(x)"
    elif problem.loss.probability:
        title, y = tr("Classes and probability"), f"P({positive})"
    return Labels(title, x, y, ". ".join(notes))
