"""One descent's complete settings."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral

from gdviz.text import Message, Refusal

MAX_STEPS = 1_000_000
MAX_SEED = 2**31 - 1

METHODS = {"gd": Message("GD"), "sgd": Message("SGD"), "minibatch": Message("Mini-batch")}
SAMPLINGS = {
    "random": Message("Random at each step"),
    "shuffled": Message("Shuffled for each pass"),
    "in-order": Message("In file order"),
}


def require_choice(value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise Refusal("“{value}” is not one of: {known}.", value=value, known=", ".join(choices))


def _whole(value: object, least: int, most: float) -> bool:
    return isinstance(value, Integral) and least <= int(value) <= most


@dataclass(frozen=True)
class Run:
    method: str
    eta: float
    steps: int
    seed: int = 0
    batch_size: int = 10
    sampling: str = "random"
    start: Sequence[float] | None = None

    def __post_init__(self) -> None:
        require_choice(self.method, METHODS)
        require_choice(self.sampling, SAMPLINGS)
        if not 0 < self.eta < math.inf:
            raise Refusal("The rate η must be a positive number, not {eta}.", eta=self.eta)
        if not _whole(self.steps, 0, MAX_STEPS):
            raise Refusal("The steps T must be a whole number, at most {most:,}.", most=MAX_STEPS)
        if not _whole(self.batch_size, 1, math.inf):
            raise Refusal("The batch size |B| must be a whole number, at least 1.")
        if not _whole(self.seed, 0, MAX_SEED):
            raise Refusal("The seed must be a whole number from 0 to {most}.", most=MAX_SEED)
        if self.start is not None:
            # A tuple keeps the run hashable whatever sequence was given.
            object.__setattr__(self, "start", tuple(float(value) for value in self.start))
            if not all(map(math.isfinite, self.start)):
                raise Refusal("The start must be finite numbers.")

    def rows_per_step(self, m: int) -> int:
        """The methods differ in this alone."""
        return {"gd": m, "sgd": 1, "minibatch": min(int(self.batch_size), m)}[self.method]
