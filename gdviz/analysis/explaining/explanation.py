"""What was found out about a path, and the words for it."""

import math
from dataclasses import dataclass

from gdviz.analysis.explaining.candidates import CANDIDATES
from gdviz.core.arrays import Indices
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.run import Run
from gdviz.text import Message, number, rounded_down, subscripted, tr

_ROWS_NAMED, _RATES_NAMED = 5, 4


@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    objective: Objective
    steps: int
    explanation: str | None
    """A key of CANDIDATES, if that update reproduces every step."""
    rates: tuple[tuple[float, float], ...] = ()
    """The least and the greatest η that does: one range, or one for each weight."""
    asked_eta: float | None = None
    batch_size: int | None = None
    rows: Indices | None = None
    """For SGD, the table's row that each step read, from 1."""
    nearest: str = "gd"
    leaves_at: int | None = None
    """With no explanation, the first step that the nearest update does not reproduce."""
    stuck: tuple[int, ...] = ()
    """The weights that never move."""
    left_out: int | None = None
    """The first category's weight, if the path is that of a model without it."""
    overflows: bool = False
    grows: bool = False
    """Whether plain steps at a constant rate end at a higher risk than they began."""
    vague: bool = False
    """Whether the numbers are so coarse that it may fit, or fail to, by chance."""
    other_rule: bool = False
    """Whether it took plain steps at a constant rate, though another update was chosen."""
    right: Run | None = None
    """For a mistaken path, the right descent from the same start."""
    parts_at: int = 1
    """The first step at which the two differ."""

    @property
    def is_right(self) -> bool:
        return self.explanation is not None and CANDIDATES[self.explanation].is_right

    @property
    def eta(self) -> float | None:
        """The rate that the steps imply: the one asked for if it fits, else the roundest."""
        if self.explanation is None or len(self.rates) != 1:
            return None
        (low, high), asked = self.rates[0], self.asked_eta
        return asked if asked and low <= asked <= high else roundest(low, high)

    @property
    def title(self) -> str:
        return CANDIDATES[self.explanation].verdict if self.explanation else tr("Unexplained")

    @property
    def message(self) -> str:
        parts = [self._cause(), self._rate(), self._excess()]
        if self.left_out is not None:
            parts.append(
                tr(
                    "Its model has no weight for “{name}”, so it heads for another optimum.",
                    name=self.objective.parameters[self.left_out],
                )
            )
        if self.vague:
            parts.append(tr("The numbers have too few digits to be sure: record more."))
        if self.other_rule:
            parts.append(tr("These are plain steps at a constant rate, not those chosen here."))
        if self.overflows:
            parts.append(tr("After step {t:,} its numbers overflow.", t=self.steps))
        return " ".join(filter(None, parts))

    def __repr__(self) -> str:
        return f"<{self.explanation or 'unexplained'}, {self.steps:,} steps> {self.message}"

    def _cause(self) -> str:
        if self.explanation is None and self.leaves_at in (None, 1):
            return tr(
                "No update that gdviz knows makes this path: it leaves gradient descent at step "
                "1. Check that the data, the loss and the rule are those of your code."
            )
        if self.explanation is None:
            return tr(
                "No update that gdviz knows makes this path. The nearest is “{nearest}”, which "
                "it leaves at step {t:,}.",
                nearest=CANDIDATES[self.nearest].title,
                t=self.leaves_at,
            )
        rows = [] if self.rows is None else [str(row) for row in self.rows[: _ROWS_NAMED + 1]]
        rates = [number(roundest(*one) or 0) for one in self.rates[: _RATES_NAMED + 1]]
        symbols = [subscripted(self.objective.symbols[j]) for j in self.stuck]
        message = CANDIDATES[self.explanation].message
        values = {
            "rows": _some(rows, _ROWS_NAMED),
            "size": self.batch_size,
            "weight": _some(symbols, _RATES_NAMED),
            "rates": _some(rates, _RATES_NAMED),
        }
        return str(Message(message.template, **values))

    def _excess(self) -> str:
        """Right steps can still be too long."""
        limits = self.objective.rate_limits if self.is_right and self.grows else None
        if not (limits and self.eta and self.eta > limits[self.explanation != "gd"]):
            return ""
        limit = rounded_down(limits[self.explanation != "gd"])
        return tr("But its risk grows: on this data, η below {limit} is safe.", limit=limit)

    def _rate(self) -> str:
        eta, asked = self.eta, self.asked_eta
        if eta is None:
            return ""
        if not asked or eta == asked:
            return tr("The rate is η = {eta}.", eta=number(eta, 6))
        low, high = (end / asked for end in self.rates[0])
        fit = self.objective if isinstance(self.objective, Fit) else None
        terms = self.batch_size or self.objective.terms
        other = {"squared": 0.5, "half-squared": 2.0}.get(fit.loss.name if fit else "", math.nan)
        summed = tr("a sum over the {m:,} rows in place of their mean", m=terms)
        halved = tr("the factor 2 between (h − y)² and ½(h − y)²")
        causes = [(other, halved)]
        if terms > 1:
            causes += [(terms, summed), (terms * other, f"{summed}; {halved}")]
        for ratio, cause in causes:
            if low <= ratio <= high:
                return tr(
                    "The rate is {eta}, which is {ratio} times η = {asked}. The usual cause: "
                    "{cause}.",
                    eta=number(ratio * asked, 6),
                    ratio=number(ratio, 7),
                    asked=number(asked, 6),
                    cause=cause,
                )
        return tr(
            "The rate is {eta}, which is {ratio} times η = {asked}.",
            eta=number(eta, 6),
            ratio=number(eta / asked, 7 if abs(eta / asked - 1) < 1e-3 else 4),
            asked=number(asked, 6),
        )


def roundest(low: float, high: float) -> float | None:
    """None if the range is open, and so says nothing."""
    middle = (low + high) / 2
    shortened = (float(f"{middle:.{digits}e}") for digits in range(17))
    return next((one for one in shortened if low <= one <= high < 1e299), None)


def _some(texts: list[str], most: int) -> str:
    return ", ".join(texts[:most] + ["…"] * (len(texts) > most))
