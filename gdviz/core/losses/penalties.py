"""The penalties. Each is λ times a mix of the weights' squares and sizes, and an entry here."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array
from gdviz.core.constants import Constant
from gdviz.text import Message

STRENGTH = Constant("lambda", Message("Strength λ"), 0.1, below=1e150, may_be_zero=True)


@dataclass(frozen=True)
class Penalty:
    title: Message
    formula: str
    slope_formula: str
    squares: float = 0.0
    sizes: float = 0.0

    def factors(self, strength: float, spared: NDArray[np.bool_]) -> Array:
        """Each weight's factor for its square, and then that for its size."""
        return np.outer([self.squares, self.sizes], strength * ~spared)


PENALTIES = {
    "none": Penalty(Message("None"), "", ""),
    "ridge": Penalty(Message("Ridge"), "λ‖w‖²", "2λw", squares=1),
    "lasso": Penalty(Message("Lasso"), "λ‖w‖₁", "λ·sgn(w)", sizes=1),
}


def penalty_values(factors: Array, weights: Array) -> Array:
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(
            (np.abs(weights) * (factors[0] * np.abs(weights) + factors[1])).sum(axis=-1)
        )


def penalty_slopes(factors: Array, weights: Array) -> Array:
    return np.asarray(2 * factors[0] * weights + factors[1] * np.sign(weights))
