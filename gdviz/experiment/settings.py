"""Everything a user can set about an experiment, as one frozen value."""

from dataclasses import dataclass

from gdviz.core.losses import LOSSES
from gdviz.core.run import METHODS, Run, require_choice
from gdviz.text import Refusal


@dataclass(frozen=True)
class Settings:
    """None leaves the choice to gdviz."""

    target: str | None = None
    features: tuple[str, ...] | None = None
    loss: str = "squared"
    intercept: bool = True
    standardize: bool | None = None
    held_standardize: bool = False
    """What an open `standardize` means once η or the start is set."""

    methods: tuple[str, ...] = tuple(METHODS)
    eta: float | None = None
    steps: int | None = None
    batch_size: int | None = None
    seed: int = 0
    sampling: str = "random"
    start: tuple[float, ...] | None = None

    @property
    def scaling(self) -> bool | None:
        """Whether to standardize, or None if gdviz may decide."""
        if self.standardize is None and (self.eta is not None or self.start is not None):
            return self.held_standardize
        return self.standardize

    def check(self) -> None:
        """Refuse what no table could make sense of."""
        require_choice(self.loss, LOSSES)
        if self.steps is not None and self.steps < 1:
            raise Refusal("The steps T must be at least 1.")
        for method in ("gd", *self.methods):
            self.run(method)

    def run(self, method: str) -> Run:
        """One method's run. What is still open gets a placeholder."""
        return Run(
            method,
            eta=1.0 if self.eta is None else self.eta,
            steps=1 if self.steps is None else self.steps,
            seed=self.seed,
            batch_size=1 if self.batch_size is None else self.batch_size,
            sampling=self.sampling,
            start=self.start,
        )
