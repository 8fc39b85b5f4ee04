"""A run's state, its sentences and its remedy, the same for the window and the command line."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from gdviz.analysis.advice import describe, offer, on_overfitting
from gdviz.analysis.changes import Change, Remedy
from gdviz.analysis.overfitting import Overfit, overfit_of
from gdviz.analysis.remedies import find_remedy
from gdviz.analysis.states import State, examine
from gdviz.core.solvers.solver import Solver
from gdviz.core.structures.optimum import Optimum
from gdviz.text import Message

_FAILED = (State.OVERSHOOTING, State.DIVERGED, State.UNDEFINED)


@dataclass(frozen=True)
class Verdict:
    state: State
    sentences: tuple[Message, ...]
    overfit: Overfit | None = None
    remedy: Remedy | None = None

    @property
    def text(self) -> str:
        return " ".join(map(str, [*self.sentences, *([offer(self.remedy)] if self.remedy else [])]))


# Every frame of playback, and of a film, asks again.
_known: WeakKeyDictionary[Solver, tuple[Optimum, Verdict]] = WeakKeyDictionary()
_remedies: WeakKeyDictionary[Solver, dict[object, Remedy | None]] = WeakKeyDictionary()


def verdict(solver: Solver, optimum: Optimum) -> Verdict:
    """It is about the whole run, which must be finished. It has no remedy yet."""
    if (known := _known.get(solver)) and known[0] is optimum:
        return known[1]
    finding = examine(solver, solver.steps, optimum)
    sentences = describe(solver, finding, optimum)
    overfit = None if finding.state in _FAILED else overfit_of(solver.trajectory())
    if overfit:
        sentences += on_overfitting(solver, overfit)
    _known[solver] = optimum, (found := Verdict(finding.state, tuple(sentences), overfit))
    return found


def remedy_for(
    solver: Solver, optimum: Optimum, *, alone: bool = False, timed: bool = False
) -> Remedy | None:
    """A run that is `alone` cannot change the data's scaling, nor a `timed` one its steps."""
    known, key = _remedies.setdefault(solver, {}), (optimum, alone, timed)
    if key not in known:
        known[key] = _remedy(solver, optimum, alone=alone, timed=timed)
    return known[key]


def _remedy(solver: Solver, optimum: Optimum, *, alone: bool, timed: bool) -> Remedy | None:
    found = verdict(solver, optimum)
    if found.overfit is None:
        return find_remedy(solver, found.state, optimum, alone=alone, timed=timed)
    if (step := found.overfit.step) <= 1 or timed:
        return None
    risk = float(solver.trajectory().risk_at(np.array([step]))[0])
    return Remedy(Change(steps=step), risk, found.overfit.least)
