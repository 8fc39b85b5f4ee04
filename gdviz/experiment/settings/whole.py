"""Everything a user can set about an experiment, as one frozen value."""

from dataclasses import dataclass, replace

from gdviz.core.constants import Constant, Constants
from gdviz.core.data.data import Recipe
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import PENALTIES, STRENGTH
from gdviz.core.solvers.newton_and_search import NEEDS_CURVATURE
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.core.solvers.run import MAX_STEPS, METHODS, Run
from gdviz.experiment.paths.imported import MAX_PATHS, ImportedPath
from gdviz.text import Message, Refusal, require_choice

MAX_KEPT, MAX_QUERIES = 8, 20

CLOCKS = {
    "steps": Message("Steps"),
    "examples": Message("Examples read"),
    "passes": Message("Passes over the data"),
}

# Every adjustable number of a loss, a rule or a schedule, by name.
CONSTANTS = {
    constant.name: constant
    for group in (
        [STRENGTH],
        [loss.constant for loss in LOSSES.values() if loss.constant],
        *(rule.constants for rule in RULES.values()),
        *(schedule.constants for schedule in SCHEDULES.values()),
    )
    for constant in group
}


@dataclass(frozen=True)
class RaceEntry:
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
class Adjustments:
    """What gdviz does unasked, so that the descent gets to the optimum."""

    standardize: bool = False
    start: tuple[float, ...] | None = None
    decay_steps: float | None = None


NO_ADJUSTMENTS = Adjustments()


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
    held: Adjustments = NO_ADJUSTMENTS
    """What gdviz had chosen when η or the start was set. They are meant for that picture."""
    positive: str | None = None
    """The target's value that is set against the rest."""
    degree: int = 1
    centre: bool | None = None
    """Whether a column may be centred for its powers. Unless told, not under the user's weights."""
    penalty: str = "none"
    validation: float = 0.0
    split: str = "random"
    model: str | None = None
    """A typed formula, in place of the linear model."""
    queries: tuple[tuple[str, ...], ...] = ()
    """Values to predict for, as typed: one for each column that the model reads."""

    moved: tuple[MovedCell, ...] = ()

    methods: tuple[str, ...] = tuple(METHODS)
    eta: float | None = None
    steps: int | None = None
    batch_size: int | None = None
    seed: int = 0
    sampling: str = "random"
    start: tuple[float, ...] | None = None
    rule: str = "plain"
    schedule: str | None = None
    constants: Constants = ()
    """Values for some of CONSTANTS."""

    clock: str = "steps"
    budget: int | None = None
    """The examples that each run may read, when the clock does not count steps."""
    kept: tuple[RaceEntry, ...] = ()
    imported: tuple[ImportedPath, ...] = ()

    @property
    def adjustable(self) -> tuple[Constant, ...]:
        """The constants that are in use."""
        of_loss = None if self.function else LOSSES[self.loss].constant
        of_run = RULES[self.rule].constants + SCHEDULES[self.schedule or "constant"].constants
        return (*filter(None, [of_loss, None if self.penalty == "none" else STRENGTH]), *of_run)

    @property
    def is_steered(self) -> bool:
        """Whether η or the start is set, after which gdviz adds no adjustments."""
        return self.eta is not None or self.start is not None

    @property
    def may_centre(self) -> bool:
        if self.centre is not None:
            return self.centre
        starts = (self.start, *(one.run.start for one in self.kept))
        return not any(starts) and all(one.hidden for one in self.imported)

    def adjusted(self, adjustments: Adjustments) -> "Settings":
        """The adjustments fill in only what is open."""
        scaled = (
            adjustments.standardize and self.model is None
            if self.standardize is None
            else self.standardize
        )
        adjusted = replace(
            self, standardize=scaled, start=self.start or adjustments.start, centre=self.may_centre
        )
        if self.schedule is not None or adjustments.decay_steps is None:
            return adjusted
        constants = dict(self.constants) | {"decay-steps": adjustments.decay_steps}
        return replace(adjusted, schedule="inverse", constants=tuple(sorted(constants.items())))

    def recipe(self) -> Recipe:
        values, constant = dict(self.constants), LOSSES[self.loss].constant
        return Recipe(
            self.loss,
            self.intercept,
            bool(self.standardize),
            values.get(constant.name) if constant else None,
            self.degree,
            self.penalty,
            values.get(STRENGTH.name, Recipe.strength),
            self.validation,
            self.split,
            model=self.model,
            centre=self.degree > 1 and self.may_centre,
        )

    def check(self) -> None:
        """Refuse what no table could make sense of."""
        require_choice(self.loss, LOSSES)
        require_choice(self.clock, CLOCKS)
        require_choice(self.rule, RULES)
        require_choice(self.schedule or "constant", SCHEDULES)
        for name, value in self.constants:
            require_choice(name, CONSTANTS)
            CONSTANTS[name].checked(value)
        sizes = self.recipe().strength * PENALTIES[self.penalty].sizes
        if RULES[self.rule].curved and (sizes or LOSSES[self.loss].curvature is None):
            raise Refusal("{why}.", why=NEEDS_CURVATURE)
        if len(self.queries) > MAX_QUERIES:
            raise Refusal("gdviz predicts for at most {most} rows.", most=MAX_QUERIES)
        if self.budget is not None and not 1 <= self.budget <= MAX_STEPS:
            raise Refusal("The budget must be from 1 to {most:,} examples.", most=MAX_STEPS)
        if len(self.kept) > MAX_KEPT:
            raise Refusal("At most {most} runs can be kept. Remove one first.", most=MAX_KEPT)
        if len(self.imported) > MAX_PATHS:
            raise Refusal("At most {most} paths can be imported. Remove one first.", most=MAX_PATHS)
        if len({one.name for one in self.imported} - {""}) < len(self.imported):
            raise Refusal("Each path needs a name of its own.")
        colours = [one.colour for one in self.kept if one.colour >= len(METHODS)]
        if len({*self.methods, *colours}) < len(self.methods) + len(self.kept):
            raise Refusal("Two runs are named or marked alike.")
        if self.steps is not None and self.steps < 1:
            raise Refusal("The steps T must be at least 1.")
        for method in self.methods:
            require_choice(method, METHODS)
        self.run("gd")

    def run(self, method: str) -> Run:
        """One method's run. What is still open gets a placeholder."""
        in_use = RULES[self.rule].constants + SCHEDULES[self.schedule or "constant"].constants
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
            schedule=self.schedule or "constant",
            constants=tuple(pair for pair in self.constants if pair[0] in names),
        )


@dataclass(frozen=True)
class Resolved(Settings):
    """What was asked, with gdviz's choices for the rest."""

    standardize: bool = False
    centre: bool = False
    schedule: str = "constant"
    eta: float = 1.0
    steps: int = 1
    batch_size: int = 1
    budget: int = 1
