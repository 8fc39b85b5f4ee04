"""Imported paths join an experiment: each is explained, and a mistaken one gets a right one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from gdviz.analysis.explaining.explain import explain
from gdviz.analysis.explaining.explanation import Explanation
from gdviz.analysis.explaining.precision import rounded
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.run import METHODS, Run
from gdviz.core.solvers.solver import Solver
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.paths.imported import ImportedPath
from gdviz.experiment.settings.whole import Settings
from gdviz.text import shortened, tr

_FIRST_ROWS = 20


@dataclass(frozen=True, eq=False)
class Check:
    source: ImportedPath
    like: Run
    """The update that was expected."""
    path: Trajectory
    found: Explanation
    correction_slot: int
    """Of the right descent, if one is drawn beside it."""


def with_imported(asked: Settings, paths: Sequence[ImportedPath]) -> Settings:
    """A path replaces an earlier one of its name. The data is raw unless someone says otherwise."""
    if not paths:
        return asked
    new, rates = dict[str, ImportedPath](), {one.name: one.eta for one in asked.imported}
    for path in paths:
        name = path.name if path.name not in new else f"{path.name} {len(new) + 1}"
        new[name] = replace(path, name=name, eta=path.eta or rates.get(name))
    imported = tuple(({one.name: one for one in asked.imported} | new).values())
    said = next((path.standardized for path in paths if path.standardized is not None), None)
    return replace(
        asked,
        imported=imported,
        standardize=bool(asked.standardize if said is None else said),
        steps=asked.steps or max(path.steps for path in paths),
    )


def edit_imported(
    asked: Settings, name: str, edit: Callable[[ImportedPath], ImportedPath | None]
) -> Settings:
    """None removes it."""
    paths = (edit(one) if one.name == name else one for one in asked.imported)
    return replace(asked, imported=tuple(filter(None, paths)))


def is_descent(path: ImportedPath, objective: Objective, like: Run) -> bool:
    """Whether numbers that could be data are a path: a known update makes their first steps."""
    if isinstance(objective, Fit) and objective.standardized:
        objective = objective.remade(replace(objective.recipe, standardize=False))
    head = Trajectory.unmeasured(objective, path.weights(objective)[:_FIRST_ROWS])
    if head.steps < 3 or rounded(head.weights).moves.max() <= 100:
        return False  # Some update fits anything that is so short or so coarse.
    found = explain(head, like)
    return found.explanation is not None and not found.vague


def needs_every_feature(asked: Settings) -> bool:
    """Whether a path or a prediction is too wide for the one feature that the window would take."""
    widths = [one.width - one.counts_steps - asked.intercept for one in asked.imported]
    is_wide = any(w > asked.degree for w in widths) or any(len(q) > 1 for q in asked.queries)
    return asked.features is None and is_wide


def slots_of(settings: Settings) -> list[tuple[int, int]]:
    """For each imported path and the right one beside it: those that no kept run has."""
    taken = {one.colour for one in settings.kept}
    free = (colour for colour in count(len(METHODS)) if colour not in taken)
    return [(next(free), next(free)) for _ in settings.imported]


def checks_of(
    objective: Objective, settings: Settings, earlier: Sequence[Check]
) -> Iterator[Check]:
    """`earlier` checks are of the same objective."""
    like = replace(settings.run("gd"), eta=1.0, steps=1, start=None)
    for source, (colour, beside) in zip(settings.imported, slots_of(settings), strict=True):
        if source.hidden:
            continue
        label = shortened(source.name, 60)
        alike = (one for one in earlier if replace(one.source, eta=source.eta) == source)
        known = next(alike, None)
        path = (
            known.path
            if known
            else Trajectory.given(objective, source.weights(objective), label, colour)
        )
        if known and known.like == like:
            found = known.found
        else:
            found = explain(path, like, source.batches(objective))
        if (path.colour, path.batch_size) != (colour, found.batch_size):
            path = replace(path, colour=colour, batch_size=found.batch_size)
        yield Check(source, like, path, replace(found, asked_eta=source.eta), beside)


def paths_of(check: Check, solver: Callable[[Run], Solver]) -> Iterator[Trajectory]:
    yield check.path
    if check.found.right:
        label = tr("{label}, corrected", label=check.path.label)
        right = solver(check.found.right).trajectory()
        yield replace(right, label=label, colour=check.correction_slot, kept_as=label)
