"""The adjustable numbers of a loss, an update rule or a schedule."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from gdviz.core.arguments import require_number
from gdviz.text import Message, Refusal, number, require_choice

# By name. Pairs, not a dict, so that settings stay hashable.
Constants = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Constant:
    name: str
    """As on the command line."""
    title: Message
    default: float | None
    """None takes it from the data."""
    below: float = math.inf
    may_be_zero: bool = False

    @property
    def symbol(self) -> str:
        """The title ends in it."""
        return self.title.template.split()[-1]

    def checked(self, value: float) -> float:
        require_number(value, self.name)
        if 0 < value < self.below or (value == 0 and self.may_be_zero):
            return float(value)
        bounds = f"0 {'≤' if self.may_be_zero else '<'} {self.name}"
        bounds += f" < {number(self.below)}" if self.below < math.inf else ""
        raise Refusal("{value} is out of range: {bounds}.", value=value, bounds=bounds)


def with_constant(constants: Constants, name: str, value: float | None) -> Constants:
    """None goes back to the default."""
    others = [pair for pair in constants if pair[0] != name]
    return tuple(sorted(others if value is None else [*others, (name, value)]))


def check_constants(constants: Constants, known: Mapping[str, Constant]) -> None:
    for name, value in constants:
        require_choice(name, known)
        known[name].checked(value)
