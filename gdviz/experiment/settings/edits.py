"""Edits that change several settings at once."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from gdviz.analysis.remedies import Change
from gdviz.analysis.suggest import suggest
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import STRENGTH
from gdviz.core.objectives.objective import Objective
from gdviz.core.objectives.presets import PRESETS, TO_EDIT
from gdviz.core.solvers.newton_and_search import newton_obstacle
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.core.solvers.run import METHODS, Run
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.whole import MAX_KEPT, MovedCell, RaceEntry, Resolved, Settings
from gdviz.text import Refusal


def with_preset(settings: Settings) -> Settings:
    """A preset's name stands for its function, and fills in what is still open."""
    if settings.function == TO_EDIT:  # Many a function that will be typed here is flat at 0.
        return replace(settings, start=settings.start or (-2.5, 3.0))
    preset = PRESETS.get((settings.function or "").strip().lower())
    if preset is None:
        return settings
    settings = replace(settings, function=preset.text, start=settings.start or preset.start)
    if settings.rule != "plain" or settings.schedule not in (None, "constant"):
        return settings
    eta = preset.eta if settings.eta is None else settings.eta
    return replace(
        settings, eta=eta, steps=preset.steps if settings.steps is None else settings.steps
    )


def with_update(asked: Settings, rule: str, schedule: str | None) -> Settings:
    """η is chosen afresh on the way to or from Newton and the line searches, whose own is 1."""
    changed = replace(asked, rule=rule, schedule=schedule)
    same = asked.run("gd").own_rate == changed.run("gd").own_rate
    return changed if same else replace(changed, eta=None)


def set_constant(asked: Settings, name: str, value: float | None) -> Settings:
    """None goes back to the default."""
    others = [pair for pair in asked.constants if pair[0] != name]
    return replace(
        asked, constants=tuple(sorted(others if value is None else [*others, (name, value)]))
    )


def next_round_number(value: float, by: int) -> float:
    """The next one up or down the ladder 1, 1.5, 2, 3, 5, 7, 10."""
    power = math.floor(math.log10(value))
    rungs = [float(f"{size}e{power + p}") for p in (-1, 0, 1) for size in (1, 1.5, 2, 3, 5, 7)]
    beyond = (rung for rung in rungs[::by] if (rung - value) * by > 0 and 0 < rung < math.inf)
    return next(beyond, value)


def apply_remedy(experiment: Experiment, colour: int, change: Change) -> Settings:
    """To the run of this colour. All else stays as it is on screen."""
    now, asked = experiment.settings, experiment.request.settings
    if any(one.colour == colour for one in asked.kept):
        return edit_kept(asked, colour, lambda one: replace(one, run=change.applied(one.run)))
    run = change.applied(now.run("gd"))
    for name, value in change.constants:
        asked = set_constant(asked, name, value)
    asked = replace(asked, eta=run.eta, steps=run.steps, schedule=change.schedule or asked.schedule)
    return replace(
        asked,
        batch_size=change.batch_size or asked.batch_size,
        standardize=change.standardize or asked.standardize,
    )


def set_strength(asked: Settings, shown: Resolved, strength: float) -> Settings:
    """η and T keep still, so that only the penalty's effect shows."""
    return replace(set_constant(asked, STRENGTH.name, strength), eta=shown.eta, steps=shown.steps)


def keep(asked: Settings, *runs: Run) -> Settings:
    taken = {one.colour for one in asked.kept}
    colours = (colour for colour in count(len(METHODS)) if colour not in taken)
    return replace(asked, kept=(*asked.kept, *(RaceEntry(run, next(colours)) for run in runs)))


def edit_kept(
    asked: Settings, colour: int, edit: Callable[[RaceEntry], RaceEntry | None]
) -> Settings:
    """None removes it."""
    kept = (edit(one) if one.colour == colour else one for one in asked.kept)
    return replace(asked, kept=tuple(filter(None, kept)))


def race_rules(experiment: Experiment) -> Settings:
    """The first method under every rule and line search, at suggested rates. It takes a while."""
    settings, stand_in = experiment.settings, experiment.objective.stand_in
    method = settings.methods[0] if settings.methods else "gd"
    searches = [name for name, schedule in SCHEDULES.items() if schedule.search]
    schedule = "constant" if settings.schedule in searches else settings.schedule
    own = settings.rule, settings.schedule
    entrants = [*((rule, schedule) for rule in RULES), *(("plain", name) for name in searches)]
    runs = []
    for rule, name in entrants:
        like = replace(settings, rule=rule, schedule=name).run(method)
        if (rule, name) != own and _applies(like, experiment.objective):
            noisy = method != "gd"
            eta = like.own_rate or suggest(stand_in, like, None, like.steps, noisy=noisy).eta
            runs.append(replace(like, eta=eta))
    # An earlier race makes way; runs that the user named or kept under these settings stay.
    stay = tuple(
        one
        for one in settings.kept
        if one.name
        or (one.run.rule, one.run.schedule) == own
        or (one.run.rule, one.run.schedule) not in entrants
    )
    asked = replace(experiment.request.settings, kept=stay, methods=(method,))
    room = max(MAX_KEPT - len(stay), sum(not run.is_for_gd_alone for run in runs))
    # Where there is no room for all, the line searches are the first to be left out.
    return keep(asked, *runs[:room])


def _applies(run: Run, objective: Objective) -> bool:
    if run.is_for_gd_alone and run.method != "gd":
        return False
    return not (RULES[run.rule].curved and newton_obstacle(objective))


def race_rates(experiment: Experiment, others: Sequence[float]) -> Settings:
    """Every method at these rates too. An open T suits the rate that arrives first."""
    now, asked, tuning = experiment.settings, experiment.request.settings, experiment.tuning
    if (count := len(asked.kept) + len(others) * len(now.methods)) > MAX_KEPT:
        raise Refusal(
            "These rates need {count} kept runs, and the most is {most}. "
            "Give fewer, or one --method.",
            count=count,
            most=MAX_KEPT,
        )
    runs = [replace(now.run(method), eta=eta) for eta in others for method in now.methods]
    steps = asked.steps
    if steps is None:
        stand_in, rates = experiment.objective.stand_in, (now.eta, *others)
        trials = [suggest(stand_in, tuning.like, eta, None, noisy=False) for eta in rates]
        steps = min(trials, key=lambda trial: trial.rank).steps
    return keep(replace(asked, steps=steps), *(replace(run, steps=steps) for run in runs))


def move_point(experiment: Experiment, example: int, x: float, y: float) -> Settings:
    """With one feature. Everything else is pinned, so that only the point's effect shows."""
    now, selection = experiment.settings, experiment.selection
    assert selection
    assert experiment.result.fit
    row = int(experiment.result.fit.data.row_numbers[example]) - 1
    cells = [MovedCell(selection.features[0].name, row, x)]
    if not LOSSES[now.loss].classifies:
        cells.append(MovedCell(selection.target.name, row, y))
    names = [cell.column for cell in cells]
    others = [cell for cell in now.moved if cell.row != row or cell.column not in names]
    pinned = replace(experiment.request.settings, target=now.target, features=now.features)
    pinned = replace(pinned, eta=now.eta, steps=now.steps, constants=now.constants)
    return replace(pinned, moved=(*others, *cells))
