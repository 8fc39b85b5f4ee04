"""The data in the file's units, with each run's model as it descends."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array, Indices
from gdviz.core.data import Data
from gdviz.core.losses.examples import sample_rows
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.batches import batch
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame, View, span
from gdviz.scene.drawing import Guide, LegendEntry, Line, Scene, Stroke, Symbol, legend_of
from gdviz.scene.fitting.curves import Curves, grid_lines
from gdviz.scene.fitting.labels import fit_labels
from gdviz.scene.fitting.space import Space
from gdviz.scene.studies import RIVALS, Studies, focused
from gdviz.text import Refusal, tr

# For drawing only: every number is computed from all the rows.
_MOST_DOTS, _MOST_MOVING_DOTS, _MOST_RINGS, _MOST_RESIDUALS = 1_500, 400, 200, 200


@dataclass(frozen=True, eq=False)
class Dots:
    points: Array
    stroke: Stroke


@dataclass(frozen=True, eq=False)
class Residuals:
    points: Array
    fitted: Array
    stroke: Stroke
    squared: bool


@dataclass(frozen=True, eq=False)
class Backdrop:
    """What stays while the runs move."""

    key: Hashable
    """Backdrops with equal keys look the same."""
    rows: Indices
    points: Array
    """Empty if each run has its own."""
    classes: NDArray[np.int64] | None
    """For each point, 1 for the positive class and 0 for the negative."""
    held_out: NDArray[np.bool_]
    frame: Frame
    X: Array
    """The rows as the model reads them."""
    y: Array
    grid: Array | None
    """With two inputs, a grid over the frame, as the model reads it."""


@dataclass(frozen=True, kw_only=True)
class FitScene(Scene):
    backdrop: Backdrop
    dots: list[Dots]
    rings: Dots | None
    draggable: bool
    regions: list[list[Array]]
    """The outlines of where the inspected run predicts each class."""
    residuals: Residuals | None
    predictions: list[tuple[Array, Stroke | Symbol]]


_backdrops: WeakKeyDictionary[Fit, Backdrop] = WeakKeyDictionary()


def backdrop_of(fit: Fit) -> Backdrop:
    """Made once for each fit. That reads all the rows, so the window has a worker ask first."""
    if fit not in _backdrops:
        _backdrops[fit] = _backdrop(fit)
    return _backdrops[fit]


def fit_scene(result: Result, view: View, position: int, studies: Studies) -> FitScene:
    if (fit := result.fit) is None:
        raise Refusal("This needs data, and a typed function has none.")
    space, backdrop, chosen = Space(fit), backdrop_of(fit), focused(result, view)
    runs = sorted(
        ((path.weights[t], Stroke.of(path)) for path, t in result.at(position)),
        key=lambda run: run[1].layer,
    )
    models, legend = _models(result, runs, studies) if space.is_flat else ([], [])
    with np.errstate(all="ignore"):
        predictions = _predictions(result, fit, space, runs)
        frame = _holding(
            backdrop.frame, [points for points, _ in predictions] * (backdrop.grid is None)
        )
        curves = Curves(fit, space, frame, backdrop.grid)
        lines = [Line(points, style) for weights, style in models for points in curves.of(weights)]
        dots = [_dots(fit, backdrop.X, backdrop.y, *run) for run in runs if not space.is_flat]
        rings, residuals, regions = None, None, []
        if chosen:
            t, stroke = result.step_of(chosen, position), Stroke.of(chosen)
            regions = curves.regions(weights := chosen.weights[t])
            if t and chosen.run and not chosen.full_batch:
                rows = batch(chosen.run, fit.m, t)[:_MOST_RINGS]
                rings = _dots(fit, fit.examples.X[rows], fit.examples.y[rows], weights, stroke)
                rings = (
                    Dots(_places(fit, fit.training.subset(rows)), stroke)
                    if space.is_flat
                    else rings
                )
            if view.residuals and space.is_flat and not fit.target.has_classes:
                some = np.flatnonzero(~backdrop.held_out)[:: len(backdrop.y) // _MOST_RESIDUALS + 1]
                residuals = Residuals(
                    backdrop.points[some],
                    fit.target.predictions(fit.model.predict(backdrop.X[some], weights)),
                    stroke,
                    fit.loss.is_square,
                )
    if not space.is_flat:
        corners = (
            [[0, frame.bottom], [0, frame.top]]
            if fit.target.has_classes
            else [[frame.left] * 2, [frame.right] * 2]
        )
        lines = [Line(np.array(corners), Guide.OPTIMUM)]
    if studies.neighbors is not None and len(space.variables) == 1:
        lines.append(Line(studies.neighbors, Guide.NEIGHBORS))
        legend.append(LegendEntry(f"K-NN, K = {min(view.neighbors, fit.m)}", Guide.NEIGHBORS))
    several = len(legend) > 1
    return FitScene(
        labels=fit_labels(result, fit, space, len(backdrop.rows), chosen, has_legend=several),
        frame=frame,
        lines=lines,
        legend=[*legend_of(result.paths), *legend],
        own_legend=legend if several else [],
        backdrop=backdrop,
        dots=dots,
        rings=rings,
        draggable=space.is_draggable,
        regions=regions,
        residuals=residuals,
        predictions=predictions,
    )


def _backdrop(fit: Fit) -> Backdrop:
    space, data = Space(fit), fit.data
    rows = sample_rows(len(data.outputs), _MOST_DOTS if space.is_flat else _MOST_MOVING_DOTS)
    if len(rows) < len(data.outputs):  # Thinning must not hide the outliers.
        columns = (data.outputs, *data.inputs.T[-2:])
        rows = np.union1d(rows, [pick(c) for c in columns for pick in (np.argmin, np.argmax)])
    some = replace(data.subset(rows), outputs=fit.target.encode(data.outputs[rows]))
    classes = fit.target.heights(some.outputs).astype(np.int64) if fit.target.has_classes else None
    X, destination = fit.model.read(some.inputs), fit.stand_in.optimum.weights
    points = (
        _places(fit, some)
        if space.is_flat
        else _dots(fit, X, some.outputs, destination, Stroke(0, 1)).points
    )
    low, high = (np.nan_to_num(pick(points, axis=0)) for pick in (np.min, np.max))
    if not space.is_flat and classes is None:
        low[1], high[1] = low.min(), high.max()
    margin = 0.25 if space.is_flat and space.variables and space.variables[0].categories else 0.05
    frame, grid = Frame(*span(low[0], high[0], margin), *span(low[1], high[1], 0.1)), None
    if space.is_flat and len(space.variables) == 2:
        nodes = np.stack(np.meshgrid(*grid_lines(frame)), axis=-1).reshape(-1, 2)
        with np.errstate(all="ignore"):
            grid = fit.model.read_coordinates(nodes)
    held = np.isin(some.row_numbers, fit.validation.row_numbers if fit.validation else [])
    key = (data, fit.target.has_classes, held.tobytes(), space.variables)
    return Backdrop(
        key,
        rows,
        points if space.is_flat else points[:0],
        classes,
        held,
        frame,
        X,
        some.outputs,
        grid,
    )


def _models(
    result: Result, runs: list[tuple[Array, Stroke]], studies: Studies
) -> tuple[list[tuple[Array, Stroke | Guide]], list[LegendEntry]]:
    rivals = [
        (name, one, Guide.SQUARES if name == "squared" else Guide.LAD)
        for name, one in (studies.rivals or {}).items()
    ]
    models: list[tuple[Array, Stroke | Guide]] = [
        *((one.weights, guide) for _, one, guide in rivals),
        *runs,
    ]
    legend = [LegendEntry(str(RIVALS[name]), guide) for name, _, guide in rivals]
    if (best := result.best) and result.fit:
        # On top only while optima are the subject: its dashes would discolour a converged run.
        models.insert(len(models) if rivals else 0, (best.weights, Guide.OPTIMUM))
        own = RIVALS.get(result.fit.loss.name) if rivals else None
        text = tr("Optimum w*") if best.exact else tr("Best point found")
        legend.append(LegendEntry(f"{own}, w*" if own else text, Guide.OPTIMUM))
    return models, legend


def _places(fit: Fit, data: Data) -> Array:
    coordinates, y = fit.model.coordinates(data.inputs), data.outputs
    if coordinates.shape[1] == 2:
        return coordinates
    return np.column_stack(
        [
            coordinates[:, 0] if coordinates.size else data.row_numbers,
            fit.target.heights(y),
        ]
    )


def _dots(fit: Fit, X: Array, y: Array, weights: Array, stroke: Stroke) -> Dots:
    """For more inputs than a plane can show. Classes get a lane for each method."""
    h = fit.model.predict(X, weights)
    if fit.target.has_classes:
        return Dots(
            np.column_stack([h, fit.target.heights(y) + 0.06 * (stroke.weight - 1)]), stroke
        )
    return Dots(np.column_stack([y, fit.target.predictions(h)]), stroke)


def _predictions(
    result: Result, fit: Fit, space: Space, runs: list[tuple[Array, Stroke]]
) -> list[tuple[Array, Stroke | Symbol]]:
    if not result.queries.size:
        return []
    models: list[tuple[Array, Stroke | Symbol]] = [
        *runs,
        *([(result.best.weights, Symbol.OPTIMUM)] if result.best else []),
    ]
    at = fit.model.coordinates(result.queries)
    if space.is_flat and at.shape[1] == 2:
        return [(at, Symbol.START)]
    marks: list[tuple[Array, Stroke | Symbol]] = []
    for weights, style in models:
        h = fit.model.predict(fit.model.read(result.queries), weights)
        value = fit.target.predictions(h) if fit.target.predicts_values else fit.target.places(h)
        x = at[:, 0] if space.is_flat else h if fit.target.has_classes else value
        marks.append((np.column_stack([x, value]), style))
    return marks


def _holding(frame: Frame, points: list[Array]) -> Frame:
    """The last are the optimum's, which keep still."""
    shares = np.nan_to_num(frame.shares(points[-1])) if points else np.full((1, 2), 0.5)
    low, high = (
        np.minimum(shares.min(axis=0) * 1.1 - 0.1, 0),
        np.maximum(shares.max(axis=0) * 1.1, 1),
    )
    wider = frame.part(*map(float, (low[0], high[0], low[1], high[1])))
    return wider if points and wider.drawable else frame
