"""What the weights and the settings are called."""

from gdviz.core.objective import Objective
from gdviz.core.problem import Problem
from gdviz.core.rules import RULES
from gdviz.core.run import SAMPLINGS
from gdviz.experiment.labels import rate_text
from gdviz.scene.race import Race
from gdviz.text import column_title, grouped, number, shortened, subscripted, tr


def weight_symbol(problem: Objective, j: int) -> str:
    """w₀ is the intercept whether or not there is one."""
    return subscripted("w", j + (not problem.intercept))


def coefficient_name(problem: Objective, j: int, most: int = 40) -> str:
    if problem.intercept and j == 0:
        return tr("intercept")
    return column_title(problem.features[j - problem.intercept], most)


def weight_name(problem: Objective, j: int, most: int = 40) -> str:
    if not isinstance(problem, Problem):
        return weight_symbol(problem, j)
    name = coefficient_name(problem, j, most)
    if problem.standardized:
        name = tr("{name}, standardized", name=name)
    return f"{weight_symbol(problem, j)} ({name})"


def clock_reading(race: Race, position: int) -> str:
    length, clock = race.experiment.timeline.length, race.experiment.settings.clock
    if clock == "examples":
        return tr("{read:,} / {budget:,} examples", read=position, budget=length)
    if clock == "passes":
        m = race.problem.m
        return tr("{done:.2f} / {budget:.2f} passes", done=position / m, budget=length / m)
    return f"t = {grouped(position)} / {grouped(length)}"


def caption(race: Race, position: int) -> str:
    """The settings in a line, enough to make the picture again."""
    experiment, problem = race.experiment, race.problem
    settings, length = experiment.settings, experiment.timeline.length
    parts = [shortened(experiment.title, 60)]
    if isinstance(problem, Problem):
        target = column_title(problem.target, 30)
        parts = [
            tr("{file}, target {target}, m = {m:,}", file=parts[0], target=target, m=problem.m)
        ]
        parts += [tr("points moved")] * bool(settings.moved)
        parts += [tr("standardized")] * problem.standardized
        parts.append(tr("loss: {name}", name=problem.loss.title))
    if len({run.rule for run in experiment.runs}) == 1 and settings.rule != "plain":
        parts.append(str(RULES[settings.rule].title))
    if not settings.kept:  # Otherwise the legend has each run's rate.
        parts.append(rate_text(settings.run("gd")))
    values = dict(settings.constants)
    parts += [f"{one.symbol} = {number(values[one.name])}" for one in settings.adjustable]
    whole = position >= length and settings.clock == "steps"
    parts.append(f"T = {grouped(length)}" if whole else clock_reading(race, position))
    if any(run.method != "gd" for run in experiment.runs):
        parts.append(tr("seed {seed}", seed=settings.seed))
        parts += [str(SAMPLINGS[settings.sampling]).lower()] * (settings.sampling != "random")
    if race.start.any():
        parts.append(tr("start ({start})", start=shortened(", ".join(map(number, race.start)))))
    return "  ·  ".join(parts)
