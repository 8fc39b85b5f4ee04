"""Changes to the settings, and what else follows from them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from gdviz.core.formula.presets import PRESETS
from gdviz.core.formula.syntax import parse
from gdviz.core.losses import LOSSES
from gdviz.core.rules import RULES
from gdviz.core.run import MAX_STEPS, METHODS, Run
from gdviz.experiment.columns import can_be_target
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings import KeptRun, MovedCell, Settings
from gdviz.experiment.suggest import suggest
from gdviz.tables.table import Table

Changes = dict[str, Any]


def revise(table: Table, asked: Settings, shown: Settings, changes: Changes) -> Settings:
    """`shown` is what the user sees: `asked`, with gdviz's choices filled in."""
    revised = replace(asked, **changes)
    if revised.function is not None:
        weights = parse(revised.function).weights
        fits = revised.start is None or len(revised.start) == weights
        return revised if fits else replace(revised, start=None)
    if "loss" in changes and shown.target:
        suits = can_be_target(table.column(shown.target), revised.loss)
        if not suits and any(can_be_target(column, revised.loss) for column in table.columns):
            changes = {**changes, "target": None}
            revised = replace(revised, target=None, features=None)
        elif LOSSES[revised.loss].classifies != LOSSES[asked.loss].classifies:
            revised = replace(revised, target=shown.target)
    if "features" in changes:
        revised = replace(revised, target=revised.target or shown.target)
    elif revised.features and revised.target in revised.features:
        others = tuple(name for name in revised.features if name != revised.target)
        revised = replace(revised, features=others or None)
    if changes.keys() & {"target", "features", "intercept"} and "start" not in changes:
        revised = replace(revised, start=None)
    if asked.scaling is None:
        # A rate or a start is meant for the weights on screen, so their scaling must now stay.
        revised = replace(revised, held_standardize=bool(shown.standardize))
    return revised


def with_preset(settings: Settings) -> Settings:
    """A preset's name stands for its function, and fills in what is still open."""
    preset = PRESETS.get((settings.function or "").strip().lower())
    if preset is None:
        return settings
    settings = replace(settings, function=preset.text, start=settings.start or preset.start)
    if settings.rule != "plain" or settings.schedule != "constant":
        return settings
    eta = preset.eta if settings.eta is None else settings.eta
    return replace(
        settings, eta=eta, steps=preset.steps if settings.steps is None else settings.steps
    )


def set_constant(asked: Settings, name: str, value: float | None) -> Changes:
    """None goes back to the default."""
    others = [pair for pair in asked.constants if pair[0] != name]
    return {"constants": tuple(sorted(others if value is None else [*others, (name, value)]))}


def next_round_number(value: float, by: int) -> float:
    """The next one up or down the ladder 1, 1.5, 2, 3, 5, 7, 10."""
    power = math.floor(math.log10(value))
    rungs = [float(f"{size}e{power + p}") for p in (-1, 0, 1) for size in (1, 1.5, 2, 3, 5, 7)]
    beyond = (rung for rung in rungs[::by] if (rung - value) * by > 0 and 0 < rung < math.inf)
    return next(beyond, value)


def let_decay(experiment: Experiment) -> Changes:
    """From the same η to about a tenth of it, over enough steps to cover the same ground."""
    settings = experiment.settings
    steps = min(5 * (settings.steps or 1), MAX_STEPS)
    decay = set_constant(experiment.asked, "decay-steps", max(steps // 10, 1))
    return {"schedule": "inverse", "eta": settings.eta, "steps": steps, **decay}


def keep(kept: Sequence[KeptRun], *runs: Run) -> Changes:
    taken = {one.look for one in kept}
    looks = (look for look in count(len(METHODS)) if look not in taken)
    return {"kept": (*kept, *(KeptRun(run, next(looks)) for run in runs))}


def edit_kept(kept: Sequence[KeptRun], look: int, **changes: Any) -> Changes:
    return {"kept": tuple(replace(one, **changes) if one.look == look else one for one in kept)}


def remove_kept(kept: Sequence[KeptRun], look: int) -> Changes:
    return {"kept": tuple(one for one in kept if one.look != look)}


def race_rules(experiment: Experiment) -> Changes:
    """The first method under every rule, each at a rate suggested for it. This takes a while."""
    settings, pilot = experiment.settings, experiment.stage.pilot
    method = settings.methods[0] if settings.methods else "gd"
    runs = []
    for rule in RULES:
        if rule != settings.rule:
            like = replace(settings, rule=rule).run(method)
            eta = suggest(pilot, like, None, like.steps, noisy=method != "gd").eta
            runs.append(replace(like, eta=eta))
    # An earlier race makes way; runs that the user named or kept under this rule stay.
    stay = [one for one in settings.kept if one.name or one.run.rule == settings.rule]
    return {**keep(stay, *runs), "methods": (method,)}


def move_point(experiment: Experiment, example: int, x: float, y: float) -> Changes:
    """With one feature. Everything else is pinned, so that only the point's effect shows."""
    settings, selection = experiment.settings, experiment.selection
    row = int(selection.rows[example])
    cells = [MovedCell(selection.features[0].name, row, x)]
    if not experiment.data.loss.classifies:
        cells.append(MovedCell(selection.target.name, row, y))
    names = [cell.column for cell in cells]
    others = [cell for cell in settings.moved if cell.row != row or cell.column not in names]
    pinned = ("target", "features", "eta", "steps", "start", "constants")
    return {"moved": (*others, *cells), **{name: getattr(settings, name) for name in pinned}}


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
