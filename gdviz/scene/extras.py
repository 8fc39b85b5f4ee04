"""The studies that the view calls for. The window runs them as jobs, an export in turn."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from gdviz.core.arrays import Array
from gdviz.core.losses import LOSSES
from gdviz.core.objective import Optimum
from gdviz.core.optimum import solve
from gdviz.core.problem import Problem
from gdviz.experiment.view import View
from gdviz.scene.framing import axes_of
from gdviz.scene.race import Race, Runner
from gdviz.studies.cloud import Cloud, clouds
from gdviz.studies.neighbors import neighbors_curve
from gdviz.studies.rates import RateMap, rate_maps
from gdviz.studies.step import StepWork, work_out
from gdviz.text import Message

# Where a dragged point is felt least and most.
RIVALS = {"squared": Message("Least squares"), "absolute": Message("LAD")}


@dataclass(frozen=True)
class Extras:
    step: StepWork | None = None
    cloud: Cloud | None = None
    rivals: dict[str, Optimum] | None = None
    """The optima under other losses."""
    neighbors: Array | None = None
    rates: RateMap | None = None


@dataclass(frozen=True)
class Plan:
    subject: Hashable
    """While this stays, an older result may stand in until the next one comes."""
    details: Hashable
    work: Callable[[], Iterable[Any]]
    label: Message


def focused(view: View, runners: list[Runner]) -> Runner | None:
    """The run that is inspected: the user's pick, else a mini-batch, else the noisiest."""
    order = ("minibatch", "sgd", "gd")
    return min(
        runners,
        key=lambda one: (one.entry.look != view.focus, order.index(one.entry.run.method)),
        default=None,
    )


def clouded(view: View, runners: list[Runner]) -> Runner | None:
    """The run whose seeds vary: the user's pick if it is stochastic, else the noisiest."""
    return min(
        (runner for runner in runners if not runner.path.full_batch),
        key=lambda one: (one.entry.look != view.focus, one.entry.run.method != "sgd"),
        default=None,
    )


def plans(race: Race, view: View, runners: list[Runner]) -> dict[str, Plan]:
    """By the field of Extras that each fills."""
    problem, axes, wanted = race.problem, axes_of(race, view), {}
    meaning = (problem.target, problem.features, problem.k, problem.standardized)
    chosen, noisy = focused(view, runners), clouded(view, runners)
    if view.tab == "step" and chosen and chosen.path.steps:
        path, t = chosen.path, max(chosen.t, 1)
        label = Message("Working out the step")
        subject = (problem, chosen.entry.look)
        wanted["step"] = Plan(subject, (path, t), lambda: [work_out(path, t)], label)
    if view.cloud and noisy:
        run = noisy.entry.run
        wanted["cloud"] = Plan(
            (problem, axes, noisy.entry.look, race.experiment.timeline.budget),
            (run, view.seeds),
            lambda: clouds(problem, run, axes, view.seeds),
            Message("Running the seeds"),
        )
    runs = tuple(replace(entry.run, eta=1.0) for entry in race.experiment.entries if not entry.kept)
    if view.tab == "rates" and runs and race.optimum:
        bounds = race.experiment.stage.rate_range
        wanted["rates"] = Plan(
            (problem, *(run.method for run in runs)),
            (runs, bounds),
            lambda: rate_maps(problem, runs, *bounds),
            Message("Trying the rates"),
        )
    if isinstance(problem, Problem) and not problem.loss.classifies and view.both_optima:
        label = Message("Finding the exact optimum")
        wanted["rivals"] = Plan((meaning, problem.loss), problem, lambda: [_rivals(problem)], label)
    if isinstance(problem, Problem) and view.show_neighbors and len(problem.features) == 1:
        wanted["neighbors"] = Plan(
            (meaning, problem.loss.classifies),
            (problem, view.neighbors),
            lambda: [_neighbors(race, view.neighbors)],
            Message("Finding the neighbours"),
        )
    return wanted


def work_out_extras(race: Race, view: View, runners: list[Runner], known: dict[Any, Any]) -> Extras:
    """All at once. `known` keeps results from one call to the next."""
    results = {}
    for name, plan in plans(race, view, runners).items():
        if known.get(name, (None,))[0] != (plan.subject, plan.details):
            *_, last = plan.work()
            known[name] = ((plan.subject, plan.details), last)
        results[name] = known[name][1]
    return Extras(**results)


def _neighbors(race: Race, k: int) -> Array:
    problem = race.experiment.data
    y = (problem.examples.y + 1) / 2 if problem.loss.classifies else problem.examples.y
    return neighbors_curve(race.experiment.selection.inputs()[:, 0], y, k)


def _rivals(problem: Problem) -> dict[str, Optimum]:
    own = problem.loss.name.removeprefix("half-")
    others = (name for name in RIVALS if name != own)
    return {name: solve(replace(problem.examples, loss=LOSSES[name])) for name in others}
