"""Everything a user can set about an experiment, as one frozen value."""

from dataclasses import dataclass

from gdviz.core.constants import Constant, Constants
from gdviz.core.objectives.losses import LOSSES
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.core.solvers.run import MAX_STEPS, METHODS, Run
from gdviz.text import Message, Refusal, require_choice

MAX_KEPT = 8

CLOCKS = {
    "steps": Message("Steps"),
    "examples": Message("Examples read"),
    "passes": Message("Passes over the data"),
}

# Every adjustable number of a loss, a rule or a schedule, by name.
CONSTANTS = {
    constant.name: constant
    for group in (
        [loss.constant for loss in LOSSES.values() if loss.constant],
        *(rule.constants for rule in RULES.values()),
        *(schedule.constants for schedule in SCHEDULES.values()),
    )
    for constant in group
}


@dataclass(frozen=True)
class KeptRun:
    """A run that no longer follows the panel."""

    run: Run
    colour: int
    """Which colour and marker it has. The first ones belong to the methods."""
    name: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class MovedCell:
    """A value that the user dragged. The table itself never changes."""

    column: str
    row: int
    value: float


@dataclass(frozen=True)
class Settings:
    """None leaves the choice to gdviz."""

    function: str | None = None
    """A typed function to minimize, in place of data."""
    target: str | None = None
    features: tuple[str, ...] | None = None
    loss: str = "squared"
    intercept: bool = True
    standardize: bool | None = None
    held_standardize: bool = False
    """What an open `standardize` means once η or the start is set."""

    moved: tuple[MovedCell, ...] = ()

    methods: tuple[str, ...] = tuple(METHODS)
    eta: float | None = None
    steps: int | None = None
    batch_size: int | None = None
    seed: int = 0
    sampling: str = "random"
    start: tuple[float, ...] | None = None
    rule: str = "plain"
    schedule: str = "constant"
    constants: Constants = ()
    """Values for some of CONSTANTS."""

    clock: str = "steps"
    budget: int | None = None
    """The examples that each run may read, when the clock does not count steps."""
    kept: tuple[KeptRun, ...] = ()

    @property
    def adjustable(self) -> tuple[Constant, ...]:
        """The constants that are in use."""
        of_loss = None if self.function else LOSSES[self.loss].constant
        of_run = RULES[self.rule].constants + SCHEDULES[self.schedule].constants
        return (of_loss, *of_run) if of_loss else of_run

    @property
    def loss_constant(self) -> float | None:
        constant = LOSSES[self.loss].constant
        return dict(self.constants).get(constant.name) if constant else None

    @property
    def scaling(self) -> bool | None:
        """Whether to standardize, or None if gdviz may decide."""
        if self.standardize is None and (self.eta is not None or self.start is not None):
            return self.held_standardize
        return self.standardize

    def check(self) -> None:
        """Refuse what no table could make sense of."""
        require_choice(self.loss, LOSSES)
        require_choice(self.clock, CLOCKS)
        require_choice(self.rule, RULES)
        require_choice(self.schedule, SCHEDULES)
        for name, value in self.constants:
            require_choice(name, CONSTANTS)
            CONSTANTS[name].checked(value)
        if self.budget is not None and not 1 <= self.budget <= MAX_STEPS:
            raise Refusal("The budget must be from 1 to {most:,} examples.", most=MAX_STEPS)
        if len(self.kept) > MAX_KEPT:
            raise Refusal("At most {most} runs can be kept. Remove one first.", most=MAX_KEPT)
        colours = [one.colour for one in self.kept if one.colour >= len(METHODS)]
        if len({*self.methods, *colours}) < len(self.methods) + len(self.kept):
            raise Refusal("Two runs are named or marked alike.")
        if self.steps is not None and self.steps < 1:
            raise Refusal("The steps T must be at least 1.")
        for method in ("gd", *self.methods):
            self.run(method)

    def run(self, method: str) -> Run:
        """One method's run. What is still open gets a placeholder."""
        in_use = RULES[self.rule].constants + SCHEDULES[self.schedule].constants
        names = [constant.name for constant in in_use]
        return Run(
            method,
            eta=1.0 if self.eta is None else self.eta,
            steps=1 if self.steps is None else self.steps,
            seed=self.seed,
            batch_size=1 if self.batch_size is None else self.batch_size,
            sampling=self.sampling,
            start=self.start,
            rule=self.rule,
            schedule=self.schedule,
            constants=tuple(pair for pair in self.constants if pair[0] in names),
        )


@dataclass(frozen=True)
class Resolved(Settings):
    """What was asked, with gdviz's choices for the rest."""

    standardize: bool = False
    eta: float = 1.0
    steps: int = 1
    batch_size: int = 1
    budget: int = 1
