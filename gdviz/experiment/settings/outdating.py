"""The one place that knows what an edit outdates."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gdviz.core.losses.losses import LOSSES
from gdviz.core.objectives.function import weights_of
from gdviz.experiment.columns.modelling import named_in, read_by
from gdviz.experiment.columns.selection import can_be_target
from gdviz.experiment.paths.checking import needs_every_feature
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Adjustments, Resolved, Settings
from gdviz.experiment.view import View
from gdviz.tables.table import Table
from gdviz.text import Message, column_title


def same_objective(before: Request, after: Request) -> bool:
    def parts(asked: Settings) -> tuple[object, ...]:
        adjustments = asked.held if asked.is_steered else asked.schedule
        return (
            *_weights(asked),
            asked.moved,
            asked.positive,
            asked.recipe(),
            asked.standardize,
            adjustments,
            needs_every_feature(asked),
            max((one.steps for one in asked.imported), default=0),
        )

    return before.table is after.table and parts(before.settings) == parts(after.settings)


def same_data(before: Request, after: Request) -> bool:
    def parts(asked: Settings) -> tuple[object, ...]:
        columns = asked.target, asked.features, asked.model, needs_every_feature(asked)
        return *columns, asked.moved, asked.positive, asked.loss

    return before.table is after.table and parts(before.settings) == parts(after.settings)


def revised_view(view: View, before: Resolved, after: Resolved) -> View:
    if _weights(before) != _weights(after):
        view = replace(view, axes=None)
    elif _risk(before) == _risk(after):
        return view
    return replace(view, frame=None, equal_scales=None)


def _weights(settings: Settings) -> tuple[object, ...]:
    """What decides the weights' meaning."""
    return (
        settings.function,
        settings.target,
        settings.features,
        settings.intercept,
        settings.degree,
        settings.model,
    )


def _risk(settings: Settings) -> tuple[object, ...]:
    """What else moves the optimum by a leap."""
    return settings.loss, settings.standardize, settings.positive, settings.penalty


def revise(
    request: Request, shown: Resolved, adjustments: Adjustments, edited: Settings
) -> Settings:
    """`edited` is the request's settings after an edit, and `shown` is what the user saw."""
    table, asked = request.table, request.settings
    if table is None:
        count = len(weights_of(edited.function or "")[1])
        if count != len(weights_of(shown.function or "")[1]):
            edited = _paths_hidden(edited)
        return replace(edited, start=edited.start and (*edited.start, 1.0)[:count])
    names = [column.name for column in table.columns]
    if (edited.positive, edited.model) != (asked.positive, asked.model):
        edited = replace(edited, target=edited.target or shown.target)
    elif (
        edited.loss != asked.loss
        and edited.target == asked.target
        and shown.target
        and shown.target in names
        and not edited.positive
    ):
        suits = can_be_target(table.column(shown.target), edited.loss)
        if not suits and any(can_be_target(column, edited.loss) for column in table.columns):
            free = (one for one in table.columns if one.name not in (edited.features or ()))
            may_stay = any(can_be_target(column, edited.loss) for column in free)
            edited = replace(
                edited, target=None, features=edited.features if may_stay else None, start=None
            )
        elif LOSSES[edited.loss].classifies != LOSSES[asked.loss].classifies:
            edited = replace(edited, target=shown.target)
    elif edited.features != asked.features:
        edited = replace(edited, target=edited.target or shown.target)
    if edited.features and edited.target in edited.features:
        others = tuple(name for name in edited.features if name != edited.target)
        edited = replace(edited, features=others or None)
    if not asked.is_steered:
        edited = replace(edited, held=adjustments)
    if edited.target not in (asked.target, shown.target) or not LOSSES[edited.loss].classifies:
        edited = replace(
            edited, positive=None if edited.positive == asked.positive else edited.positive
        )
    parts = zip(_weights(edited), _weights(asked), _weights(shown), strict=True)
    if any(new not in old for new, *old in parts):
        start = None if edited.start == asked.start else edited.start
        edited = replace(edited, start=start, held=replace(edited.held, start=None), centre=None)
    elif len(edited.imported) > len(asked.imported):
        edited = replace(edited, centre=None)
    elif shown.centre and edited.centre is None and not edited.may_centre and not edited.imported:
        edited = replace(edited, centre=True)  # A start that is set now is meant for this picture.
    is_other_model = (
        edited.features not in (asked.features, shown.features) or edited.model != asked.model
    )
    if edited.queries and is_other_model and _inputs(table, edited) != _inputs(table, shown):
        edited = replace(edited, queries=())
    shapes = zip(_weights(edited)[2:], _weights(asked)[2:], _weights(shown)[2:], strict=True)
    return _paths_hidden(edited) if any(new not in old for new, *old in shapes) else edited


def lapses(edited: Settings, revised: Settings, shown: Resolved) -> Iterator[Message]:
    """What `revise` has taken from the user's own settings."""
    if (
        revised.target is None
        and revised.loss != shown.loss
        and LOSSES[revised.loss].classifies != LOSSES[shown.loss].classifies
    ):
        yield Message(
            "“{name}” does not suit this loss, so gdviz has chosen other columns.",
            name=column_title(shown.target or ""),
        )
    if edited.start and any(edited.start) and revised.start is None:
        yield Message("The start was meant for other weights, so it has been reset.")
    if edited.queries and not revised.queries:
        yield Message("The values to predict at were for other columns, so they have been cleared.")
    if any(
        new.hidden > old.hidden for new, old in zip(revised.imported, edited.imported, strict=True)
    ):
        yield Message("Your paths belong to other weights, so they are hidden.")


def _inputs(table: Table, settings: Settings) -> list[str] | None:
    """The columns that a prediction needs a value for, if they are settled."""
    features = settings.features if settings.model is None else named_in(table, settings.model)
    if features is None:
        return None
    return list(dict.fromkeys(name for text in features for name in read_by(table, text)))


def _paths_hidden(edited: Settings) -> Settings:
    """Imported paths belong to the weights that they came with, and wait until they are shown."""
    return replace(edited, imported=tuple(replace(one, hidden=True) for one in edited.imported))


def on_new_table(asked: Settings, shown: Settings, old: Table, new: Table) -> Settings:
    """For the same file read again. A moved point follows its row, if that is still there."""
    names = {column.name for column in new.columns}
    chosen = {shown.target or "", *(shown.features or ())}
    if chosen <= names and {asked.target, *(asked.features or ())} <= {None, *chosen}:
        # New rows must not make gdviz choose other columns.
        asked = replace(asked, target=shown.target, features=shown.features)
    moved = []
    for cell in asked.moved:
        alike = np.full(len(new.lines), cell.column in names)
        for name in (chosen | {cell.column}) & names:
            value, values = old.column(name).values[cell.row], new.column(name).values
            alike &= np.isnan(values) if np.isnan(value) else values == value
        if len(rows := np.flatnonzero(alike)):
            moved.append(replace(cell, row=int(rows[np.abs(rows - cell.row).argmin()])))
    return replace(asked, moved=tuple(moved))
