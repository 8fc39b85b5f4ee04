"""The studies that the view calls for. The window runs them as jobs, an export in turn."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from gdviz.analysis.cloud import Cloud, clouds
from gdviz.analysis.comparison.neighbors import neighbors_curve
from gdviz.analysis.rates import RateMap, rate_maps
from gdviz.core.arrays import Array
from gdviz.core.objectives.losses import LOSSES
from gdviz.core.objectives.objective import Optimum
from gdviz.core.objectives.problem import Problem
from gdviz.core.solvers.solver import StepWork
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.core.structures.choosing import structure_of
from gdviz.experiment.result import Result
from gdviz.experiment.view import View
from gdviz.scene.framing import axes_of
from gdviz.text import Message

# Where a dragged point is felt least and most.
RIVALS = {"squared": Message("Least squares"), "absolute": Message("LAD")}


@dataclass(frozen=True)
class Studies:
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


def focused(result: Result, view: View) -> Trajectory | None:
    """The run that is inspected: the user's pick, else a mini-batch, else the noisiest."""
    order = ("minibatch", "sgd", "gd")
    return min(
        result.paths,
        key=lambda one: (one.colour != view.focus, order.index(one.method)),
        default=None,
    )


def clouded(result: Result, view: View) -> Trajectory | None:
    """The run whose seeds vary: the user's pick if it is stochastic, else the noisiest."""
    noisy = (path for path in result.paths if not path.full_batch)
    return min(noisy, key=lambda one: (one.colour != view.focus, one.method != "sgd"), default=None)


def plans(result: Result, view: View, position: int) -> dict[str, Plan]:
    """By the field of Studies that each fills."""
    objective, data, axes, wanted = result.objective, result.data, axes_of(result, view), {}
    meaning = (data and data.target, objective.parameters, objective.standardized)
    chosen, noisy = focused(result, view), clouded(result, view)
    if view.tab == "step" and chosen and chosen.steps and (solver := chosen.solver):
        t, label = max(result.step_of(chosen, position), 1), Message("Working out the step")
        wanted["step"] = Plan(
            (objective, chosen.colour), (solver, t), lambda: [solver.write_out(t)], label
        )
    if view.cloud and noisy and (run := noisy.run):
        wanted["cloud"] = Plan(
            (objective, axes, noisy.colour, result.timeline.clock),
            (run, view.seeds),
            lambda: clouds(objective, run, axes, view.seeds),
            Message("Running the seeds"),
        )
    if view.tab == "rates" and result.live and result.optimum:
        runs = tuple(replace(path.run, eta=1.0) for path in result.live if path.run)
        wanted["rates"] = Plan(
            (objective, *(run.method for run in runs)),
            (runs, result.rate_range),
            lambda: rate_maps(objective, runs, *result.rate_range),
            Message("Trying the rates"),
        )
    if data and not data.loss.classifies and view.both_optima:
        label = Message("Finding the exact optimum")
        wanted["rivals"] = Plan((meaning, data.loss), data, lambda: [_rivals(data)], label)
    if data and view.show_neighbors and len(data.features) == 1:
        wanted["neighbors"] = Plan(
            (meaning, data.loss.classifies),
            (data, view.neighbors),
            lambda: [_neighbors(data, view.neighbors)],
            Message("Finding the neighbours"),
        )
    return wanted


class Studier:
    """Works the studies out at once, and again only when their plans change."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Hashable, Any]] = {}

    def __call__(self, result: Result, view: View, position: int) -> Studies:
        wanted = plans(result, view, position)
        for name, plan in wanted.items():
            if self._known.get(name, (None,))[0] != (plan.subject, plan.details):
                *_, last = plan.work()
                self._known[name] = ((plan.subject, plan.details), last)
        return Studies(**{name: self._known[name][1] for name in wanted})


def _neighbors(data: Problem, k: int) -> Array:
    y = (data.examples.y + 1) / 2 if data.loss.classifies else data.examples.y
    return neighbors_curve(data.inputs[:, 0], y, k)


def _rivals(data: Problem) -> dict[str, Optimum]:
    others = (LOSSES[name] for name in RIVALS if name != data.loss.name.removeprefix("half-"))
    return {loss.name: structure_of(replace(data.examples, loss=loss)).optimum() for loss in others}
