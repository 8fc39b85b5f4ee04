"""Examples in the file's units, and what is to be fitted to them."""

from dataclasses import dataclass, replace
from datetime import datetime
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arguments import require, require_number
from gdviz.core.arrays import Array, Indices
from gdviz.core.formula.syntax import Node
from gdviz.core.losses.losses import LOSSES
from gdviz.core.losses.penalties import PENALTIES, STRENGTH
from gdviz.text import Message, Refusal, require_choice

MAX_DEGREE = 20
SPLITS = {"random": Message("Random rows"), "last": Message("The last rows")}


@dataclass(frozen=True)
class Variable:
    """A column that the model reads."""

    name: str
    categories: tuple[str, ...] = ()
    """If it is text, its values are places in this list."""
    epoch: datetime | None = None
    """If it is a date, its values are the days since."""


@dataclass(frozen=True, eq=False)
class Data:
    inputs: Array
    outputs: Array
    variables: tuple[Variable, ...]
    target: str
    row_numbers: Indices
    features: tuple[tuple[str, Node], ...]
    """Each by its name, as a formula of the variables."""
    classes: tuple[str, str] | None = None
    """What the lower and the higher output are called, if not by their numbers."""
    target_is_column: bool = True
    skipped: int = 0
    """How many rows from Python lacked a value. A file's are counted by its `Selection`."""

    def subset(self, rows: Indices) -> "Data":
        return replace(
            self,
            inputs=self.inputs[rows],
            outputs=self.outputs[rows],
            row_numbers=self.row_numbers[rows],
        )


@dataclass(frozen=True)
class Recipe:
    loss: str = "squared"
    intercept: bool = True
    standardize: bool = False
    constant: float | None = None
    """The loss's own."""
    degree: int = 1
    penalty: str = "none"
    strength: float = 0.1
    validation: float = 0.0
    """A share of the rows if below 1, else their number."""
    split: str = "random"
    split_seed: int = 0
    model: str | None = None
    """A typed formula, in place of the linear model."""
    centre: bool = True
    """Whether a column may be centred where floating point cannot hold its powers."""

    def __post_init__(self) -> None:
        require_choice(self.loss, LOSSES)
        require_choice(self.penalty, PENALTIES)
        require_choice(self.split, SPLITS)
        STRENGTH.checked(self.strength)
        for name in ("intercept", "standardize", "centre"):
            value = getattr(self, name)
            require(np.isscalar(value) and value in (0, 1), name, "True or False", value)
            object.__setattr__(self, name, bool(value))
        require_number(self.validation, "validation")
        require(isinstance(self.model, str | None), "model", "a formula in text", self.model)
        if not isinstance(self.degree, Integral) or not 1 <= self.degree <= MAX_DEGREE:
            raise Refusal("The degree must be a whole number from 1 to {most}.", most=MAX_DEGREE)
        if not (
            0 <= self.validation < 1
            or (self.validation >= 1 and float(self.validation).is_integer())
        ):
            raise Refusal("The validation set is a share below 1, or a whole number of rows.")
        if self.model is not None and (
            self.degree > 1 or self.standardize or LOSSES[self.loss].classifies
        ):
            raise Refusal(
                "A typed model takes a regression loss, and neither a degree nor standardizing."
            )

    def held_out(self, m: int) -> NDArray[np.bool_]:
        from gdviz.core.kernels.draws import shuffle

        share, held = self.validation, np.zeros(m, np.bool_)
        count = max(round(share * m), 1) if 0 < share < 1 else int(share)
        if count >= m:
            raise Refusal(
                "Holding out {count:,} of {m:,} rows leaves none to train on.", count=count, m=m
            )
        if count:
            held[
                slice(-count, None)
                if self.split == "last"
                else shuffle(self.split_seed, m, 0, 1)[:count]
            ] = True
        return held


def plain_data(X: Array, y: Array) -> Data:
    variables = tuple(Variable(f"x{j + 1}") for j in range(X.shape[1]))
    features = tuple((one.name, Node("column", value=j)) for j, one in enumerate(variables))
    return Data(np.asfortranarray(X), y, variables, "y", np.arange(len(y)) + 1, features)
