"""The fit plot's title, axes and notes."""

from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.result import Result
from gdviz.scene.drawing import Labels
from gdviz.scene.fitting.space import Space
from gdviz.text import column_title, shortened, tr


def fit_labels(
    result: Result,
    fit: Fit,
    space: Space,
    drawn: int,
    inspected: Trajectory | None,
    *,
    has_legend: bool,
) -> Labels:
    names, target = (
        [column_title(one.name) for one in space.variables],
        column_title(fit.target.name),
    )
    notes = [tr("Hollow: held out")] * bool(fit.held_out and space.is_flat)
    if drawn < (m := len(fit.data.outputs)):
        notes.append(tr("{drawn:,} of {m:,} points drawn", drawn=drawn, m=m))
    if result.moved:
        notes.append(tr("Points moved; the file is unchanged"))
    hints = [tr("Dashed: the optimum")] * bool(result.best and not has_legend and space.is_flat)
    hints += [tr("Ringed: the batch")] * bool(inspected and not inspected.full_batch)
    is_straight = fit.model.is_straight and fit.target.h_is_prediction
    title = tr("Data and fitted lines") if is_straight else tr("Data and fitted curves")
    x, y = names[0] if names else tr("example"), target
    positive = "".join(f"{target} = {shortened(name, 20)}" for name in fit.target.classes[-1:])
    if not fit.target.has_classes:
        if not space.is_flat:
            title, x, y = tr("Predicted against actual"), target, tr("predicted")
    elif not space.is_flat:
        title, x, y = tr("Classes by score"), "h(x)", positive
    elif len(names) == 2:
        title, y = tr("Classes and boundary"), names[1]
        notes.insert(0, tr("Squares: {positive}", positive=positive))
    elif fit.target.predicts_values:
        title, y = tr("Classes and probability"), f"P({positive})"
    else:
        title, y = tr("Classes and boundary"), positive
    along = [*space.variables, None, None] if space.is_flat else [None, None]
    return Labels(
        title, x, y, ". ".join([*notes, *hints][: max(len(notes), 2)]), along[0], along[1]
    )
