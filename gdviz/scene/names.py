"""What the weights and the settings are called."""

from gdviz.core.problem import Problem
from gdviz.core.run import SAMPLINGS
from gdviz.scene.race import Race
from gdviz.text import number, shortened, subscripted, tr


def weight_symbol(problem: Problem, j: int) -> str:
    """w₀ is the intercept whether or not there is one."""
    return subscripted("w", j + (not problem.intercept))


def coefficient_name(problem: Problem, j: int, most: int = 40) -> str:
    if problem.intercept and j == 0:
        return tr("intercept")
    return shortened(problem.features[j - problem.intercept], most)


def weight_name(problem: Problem, j: int) -> str:
    name = coefficient_name(problem, j)
    if problem.standardized:
        name = tr("{name}, standardized", name=name)
    return f"{weight_symbol(problem, j)} ({name})"


def caption(race: Race, position: int) -> str:
    """The settings in a line, enough to make the picture again."""
    experiment, problem = race.experiment, race.problem
    settings, length = experiment.settings, experiment.timeline.length
    parts = [
        tr(
            "{file}, target {target}, m = {m:,}",
            file=shortened(experiment.selection.table.name),
            target=shortened(problem.target, 30),
            m=problem.m,
        ),
        tr("loss {formula}", formula=problem.loss.formula),
        f"η = {number(settings.eta or 0, 6)}",
        f"T = {length:,}" if position >= length else f"t = {position:,} / {length:,}",
    ]
    if problem.standardized:
        parts.append(tr("standardized"))
    if any(run.method != "gd" for run in experiment.runs):
        parts.append(tr("seed {seed}", seed=settings.seed))
        if settings.sampling != "random":
            parts.append(str(SAMPLINGS[settings.sampling]).lower())
    if race.start.any():
        parts.append(tr("start ({start})", start=", ".join(map(number, race.start))))
    return "  ·  ".join(parts)
