"""One descent's complete settings."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, fields
from numbers import Integral

import numpy as np

from gdviz.core.arguments import as_numbers, as_pairs, require_number
from gdviz.core.arrays import Array
from gdviz.core.constants import Constant, Constants
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.text import Message, Refusal, require_choice

MAX_STEPS = 1_000_000
MAX_SEED = 2**31 - 1

METHODS = {"gd": Message("GD"), "sgd": Message("SGD"), "minibatch": Message("Mini-batch")}
SAMPLINGS = {
    "random": Message("Random at each step"),
    "shuffled": Message("Shuffled for each pass"),
    "in-order": Message("In file order"),
}


def _whole(value: object, least: int, most: float) -> bool:
    return isinstance(value, Integral) and least <= int(value) <= most


@dataclass(frozen=True, repr=False)
class Run:
    method: str
    eta: float
    steps: int
    seed: int = 0
    batch_size: int = 10
    sampling: str = "random"
    start: tuple[float, ...] | None = None
    rule: str = "plain"
    schedule: str = "constant"
    constants: Constants = ()
    """Those of the rule and the schedule that are not left at their defaults."""

    def __post_init__(self) -> None:
        require_choice(self.method, METHODS)
        require_choice(self.sampling, SAMPLINGS)
        require_choice(self.rule, RULES)
        require_choice(self.schedule, SCHEDULES)
        # Tuples keep the run hashable, whatever mapping or sequence was given.
        object.__setattr__(self, "constants", as_pairs(self.constants))
        adjustable = {constant.name: constant for constant in self.adjustable}
        for name, value in self.constants:
            require_choice(name, adjustable)
            adjustable[name].checked(value)
        require_number(self.eta, "eta")
        if not 0 < self.eta < math.inf:
            raise Refusal("The rate η must be a positive number, not {eta}.", eta=self.eta)
        if not _whole(self.steps, 0, MAX_STEPS):
            raise Refusal("The steps T must be a whole number, at most {most:,}.", most=MAX_STEPS)
        if not _whole(self.batch_size, 1, math.inf):
            raise Refusal("The batch size |B| must be a whole number, at least 1.")
        if not _whole(self.seed, 0, MAX_SEED):
            raise Refusal("The seed must be a whole number from 0 to {most}.", most=MAX_SEED)
        if self.start is not None:
            start = as_numbers(self.start, "start").ravel().tolist()
            object.__setattr__(self, "start", tuple(start))
            if not all(map(math.isfinite, self.start)):
                raise Refusal("The start must be finite numbers.")
        # numpy's own numbers would narrow the arithmetic, and cannot be saved.
        for name, kind in {"eta": float, "steps": int, "seed": int, "batch_size": int}.items():
            object.__setattr__(self, name, kind(getattr(self, name)))

    def __repr__(self) -> str:
        method, *others = fields(self)
        values = {**vars(self), "constants": dict(self.constants) or ()}
        given = (f"{f.name}={values[f.name]!r}" for f in others if values[f.name] != f.default)
        return f"Run({values[method.name]!r}, {', '.join(given)})"

    @property
    def adjustable(self) -> tuple[Constant, ...]:
        return RULES[self.rule].constants + SCHEDULES[self.schedule].constants

    @property
    def is_plain(self) -> bool:
        """The plain rule at a constant rate, for which the limits on η hold."""
        return self.rule == "plain" and self.schedule == "constant"

    @property
    def is_for_gd_alone(self) -> bool:
        """Newton's method and the line searches need f itself, which a batch does not give."""
        return RULES[self.rule].curved or SCHEDULES[self.schedule].search is not None

    @property
    def own_rate(self) -> float | None:
        """The η to take where none is given, if the method itself settles that."""
        settles = not RULES[self.rule].remembers or not SCHEDULES[self.schedule].reads_eta
        return 1.0 if self.is_for_gd_alone and settles else None

    def require_gd(self) -> None:
        if self.is_for_gd_alone and self.method != "gd":
            raise Refusal(
                "Newton's method and the line searches read every example, so only GD applies."
            )

    def values(self, constants: Iterable[Constant]) -> list[float]:
        given = dict(self.constants)
        return [float(given.get(constant.name, constant.default or 0)) for constant in constants]

    def rule_constants(self) -> list[float]:
        """The a, b and c that every rule takes, with zeros for those it does not use."""
        return [*self.values(RULES[self.rule].constants), 0.0, 0.0, 0.0][:3]

    def rates(self, first: int, count: int) -> Array:
        """η at each of `count` steps from step `first`."""
        schedule = SCHEDULES[self.schedule]
        t = np.arange(first, first + count, dtype=np.float64)
        with np.errstate(over="ignore"):
            return schedule.rates(self.eta, t, *self.values(schedule.constants))

    def rows_per_step(self, m: int) -> int:
        """The methods differ in this alone."""
        return {"gd": m, "sgd": 1, "minibatch": min(int(self.batch_size), m)}[self.method]
