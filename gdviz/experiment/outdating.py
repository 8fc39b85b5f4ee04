"""The one place that knows what an edit outdates."""

from dataclasses import replace

import numpy as np

from gdviz.core.formula.syntax import parse
from gdviz.core.objectives.losses import LOSSES
from gdviz.experiment.columns import can_be_target
from gdviz.experiment.request import Request
from gdviz.experiment.settings import Resolved, Settings
from gdviz.experiment.view import View
from gdviz.tables.table import Table


def same_objective(before: Request, after: Request) -> bool:
    def parts(asked: Settings) -> tuple[object, ...]:
        return (*_weights(asked), asked.moved, asked.scaling, asked.loss, asked.loss_constant)

    return before.table is after.table and parts(before.settings) == parts(after.settings)


def revised_view(view: View, before: Resolved, after: Resolved) -> View:
    if _weights(before) != _weights(after):
        view = replace(view, axes=None)
    elif (before.loss, before.standardize) == (after.loss, after.standardize):
        return view
    return replace(view, frame=None, equal_scales=None)


def _weights(settings: Settings) -> tuple[object, ...]:
    """What decides the weights' meaning."""
    return settings.function, settings.target, settings.features, settings.intercept


def revise(request: Request, shown: Resolved, edited: Settings) -> Settings:
    """`edited` is the request's settings after an edit, and `shown` is what the user saw."""
    table, asked = request.table, request.settings
    if table is None:
        fits = edited.start is None or len(edited.start) == parse(edited.function or "").weights
        return edited if fits else replace(edited, start=None)
    if edited.loss != asked.loss and shown.target:
        suits = can_be_target(table.column(shown.target), edited.loss)
        if not suits and any(can_be_target(column, edited.loss) for column in table.columns):
            edited = replace(edited, target=None, features=None, start=None)
        elif LOSSES[edited.loss].classifies != LOSSES[asked.loss].classifies:
            edited = replace(edited, target=shown.target)
    elif edited.features != asked.features:
        edited = replace(edited, target=edited.target or shown.target)
    if edited.features and edited.target in edited.features:
        others = tuple(name for name in edited.features if name != edited.target)
        edited = replace(edited, features=others or None)
    parts = zip(_weights(edited), _weights(asked), _weights(shown), strict=True)
    if edited.start == asked.start and any(new not in old for new, *old in parts):
        edited = replace(edited, start=None)
    if asked.scaling is None:
        # A rate or a start is meant for the weights on screen, so their scaling must now stay.
        edited = replace(edited, held_standardize=shown.standardize)
    return edited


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
