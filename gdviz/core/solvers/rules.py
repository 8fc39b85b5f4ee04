"""The update rules and the schedules, as PyTorch defines them.

A rule is a plain function that numba compiles. For one weight it takes the gradient g, its two
remembered numbers m and v, the step t and its constants, and returns (d, m, v). Then w ← w − η·d.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.constants import Constant
from gdviz.core.solvers.line_search import backtracking, exact
from gdviz.text import Message

Turned = tuple[float, float, float]


@dataclass(frozen=True)
class Rule:
    name: str
    title: Message
    formula: str
    direction: Callable[[float, float, float, float, float, float, float], Turned]
    constants: tuple[Constant, ...] = ()
    """Up to three: the function's a, b and c."""
    remembers: str = ""
    """What the formula calls m and v: u, v or both."""
    stride: float = 1.0
    """About how many times η·g its steps come to; or, if normalized, how many times η."""
    normalized: bool = False
    curved: bool = False
    """Whether Δ is then solved for with the Hessian."""


def plain(g: float, m: float, v: float, t: float, a: float, b: float, c: float) -> Turned:
    return g, m, v


def momentum(g: float, m: float, v: float, t: float, a: float, b: float, c: float) -> Turned:
    m = a * m + g
    return m, m, v


def nesterov(g: float, m: float, v: float, t: float, a: float, b: float, c: float) -> Turned:
    m = a * m + g
    return g + a * m, m, v


def adagrad(g: float, m: float, v: float, t: float, a: float, b: float, c: float) -> Turned:
    v = v + g * g
    return g / (math.sqrt(v) + a), m, v


def rmsprop(g: float, m: float, v: float, t: float, a: float, b: float, c: float) -> Turned:
    v = a * v + (1 - a) * g * g
    return g / (math.sqrt(v) + b), m, v


def adam(g: float, m: float, v: float, t: float, a: float, b: float, c: float) -> Turned:
    m = a * m + (1 - a) * g
    v = b * v + (1 - b) * g * g
    return m / (1 - a**t) / (math.sqrt(v / (1 - b**t)) + c), m, v


def _share(name: str, title: Message, default: float) -> Constant:
    return Constant(name, title, default, below=1, may_be_zero=True)


def _epsilon(default: float) -> Constant:
    return Constant("epsilon", Message("Guard ε"), default)


_MOMENTUM = _share("momentum", Message("Momentum μ"), 0.9)

RULES = {
    rule.name: rule
    for rule in (
        Rule("plain", Message("Plain"), "Δ = g", plain),
        Rule("momentum", Message("Momentum"), "u ← μu + g;  Δ = u", momentum, (_MOMENTUM,), "u", 4),
        Rule(
            "nesterov",
            Message("Nesterov"),
            "u ← μu + g;  Δ = g + μu",
            nesterov,
            (_MOMENTUM,),
            "u",
            4,
        ),
        Rule(
            "adagrad",
            Message("AdaGrad"),
            "v ← v + g²;  Δ = g / (√v + ε)",
            adagrad,
            (_epsilon(1e-10),),
            remembers="v",
            stride=0.2,
            normalized=True,
        ),
        Rule(
            "rmsprop",
            Message("RMSprop"),
            "v ← αv + (1 − α)g²;  Δ = g / (√v + ε)",
            rmsprop,
            (_share("alpha", Message("Memory α"), 0.99), _epsilon(1e-8)),
            remembers="v",
            stride=4,
            normalized=True,
        ),
        Rule(
            "adam",
            Message("Adam"),
            "u ← β₁u + (1 − β₁)g;  v ← β₂v + (1 − β₂)g²;  Δ = u/(1 − β₁ᵗ) / (√(v/(1 − β₂ᵗ)) + ε)",
            adam,
            (
                _share("beta1", Message("Memory β₁"), 0.9),
                _share("beta2", Message("Memory β₂"), 0.999),
                _epsilon(1e-8),
            ),
            remembers="uv",
            normalized=True,
        ),
        Rule("newton", Message("Newton"), "Δ = H⁻¹g", plain, curved=True),
    )
}


@dataclass(frozen=True)
class Schedule:
    name: str
    title: Message
    template: str
    rates: Callable[..., Array] = lambda eta, t, *_: np.full_like(t, eta)
    """Of η, the steps t from 1, and the constants."""
    constants: tuple[Constant, ...] = ()
    search: Callable[..., float] | None = None
    """Of f along the step, η and the constants. It finds the rate, in place of `rates`."""
    search_text: Message | None = None

    @property
    def reads_eta(self) -> bool:
        return "{eta}" in self.template

    def formula(self, eta: str = "η") -> str:
        return self.template.format(eta=eta, title=str(self.title).lower())


SCHEDULES = {
    schedule.name: schedule
    for schedule in (
        Schedule("constant", Message("Constant"), "{eta}"),
        Schedule("inverse-sqrt", Message("Decaying"), "{eta}/√t", lambda eta, t: eta / np.sqrt(t)),
        Schedule(
            "inverse",
            Message("Decaying"),
            "{eta}/(1 + (t − 1)/τ)",
            lambda eta, t, tau: eta / (1 + (t - 1) / tau),
            (Constant("decay-steps", Message("Decay τ"), 100),),
        ),
        Schedule(
            "exact",
            Message("Exact search"),
            "{title}",
            search=exact,
            search_text=Message("ηₜ: the first minimum of f(w − ηₜΔ)"),
        ),
        Schedule(
            "backtracking",
            Message("Backtracking"),
            "{eta}, {title}",
            constants=(
                Constant("shrink", Message("Shrink β"), 0.5, below=0.999),
                Constant("armijo", Message("Armijo c"), 0.1, below=1),
            ),
            search=backtracking,
            search_text=Message("ηₜ: the first of η, βη, β²η, … with f(w − ηₜΔ) ≤ f(w) − c·ηₜ·gᵀΔ"),
        ),
    )
}
