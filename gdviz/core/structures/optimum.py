"""The lowest point of an objective, as far as it is known."""

from dataclasses import dataclass

from gdviz.core.arrays import Array
from gdviz.text import Message


@dataclass(frozen=True, eq=False)
class Valley:
    weights: Array
    risk: float


@dataclass(frozen=True, eq=False)
class Optimum:
    weights: Array
    risk: float
    unique: bool
    constant_risk: float
    """The risk of the best model that ignores the features."""
    exists: bool = True
    """If not, `weights` only says where to look, and `risk` is the infimum or NaN."""
    others: tuple[tuple[float, ...], ...] = ()
    """More points that are known to be as low."""
    exact: bool = True
    """If not, it is the best point that was found."""
    caveat: Message | None = None
    """Why it is not exact, if the user can do something about that."""
    absence: Message | None = None
    """A clause that says why there is none, if that has been proved."""
    valleys: tuple[Valley, ...] = ()
    """The bottoms of the other valleys that a search has met."""

    @property
    def is_unknown(self) -> bool:
        """Whether gdviz has neither found it nor shown that there is none."""
        return not self.exists and self.absence is None

    @property
    def visible_gap(self) -> float:
        """A fit whose risk is higher by less than this looks as good."""
        return max(0.05 * self.risk, 1e-3 * self.constant_risk)

    @property
    def jitter_bound(self) -> float:
        """A run that bounces below this risk jitters, and above it overshoots."""
        return 2 * self.risk + 0.1 * self.constant_risk
