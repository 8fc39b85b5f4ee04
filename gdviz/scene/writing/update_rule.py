"""A run's update in symbols, for the Step tab and the pseudocode alike."""

from dataclasses import dataclass

from gdviz.core.losses.penalties import PENALTIES
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.rules import RULES
from gdviz.core.solvers.run import Run

_MEANS = {"gd": "(1/m) Σ ", "sgd": "", "minibatch": "(1/|B|) Σ "}


@dataclass(frozen=True)
class Statement:
    text: str
    is_prose: bool = False


def rate_symbol(run: Run) -> str:
    return "η" if run.schedule == "constant" else "ηₜ"


def update_rule(run: Run, fit: Fit | None, *, spelled_out: bool) -> list[Statement]:
    """If it is `spelled_out`, the loss's slope stands in place of ∇ℓ."""
    rate, search = rate_symbol(run), run.rate_schedule.search_text
    is_direct = run.rule == "plain" and search is None
    penalty = PENALTIES[fit.settings.penalty if fit and fit.penalized else "none"]
    thresholds = is_direct and penalty.sizes > 0
    added = "" if thresholds else penalty.slope_formula
    factor, gradient = "", "∇f(w)"
    if fit and spelled_out:
        notation, loss, mean = fit.model.notation, fit.loss, _MEANS[run.method]
        slope = loss.slope_formula.format(
            h=notation.output, raised=notation.raised, r=f"{notation.output} − y"
        )
        if is_direct and not (mean or added):  # The factor goes before η, as in the LMS rule.
            factor, gradient = loss.slope_factor, f"{slope} · {notation.derivative}"
        else:
            gradient = f"{mean}{loss.slope_factor}{slope} · {notation.derivative}"
    elif fit:
        gradient = f"{_MEANS[run.method]}∇ℓᵢ(w)"
    if run.deviation:
        added = "σz"
    is_scaled = fit is not None and fit.scales is not None and not RULES[run.rule].curved
    if is_direct and is_scaled:
        rate = f"({rate}/s²)"
    if added:
        gradient = f"({gradient} + {added})"
    if is_direct:
        step = Statement(f"w ← w − {factor}{rate} · {gradient}")
        return [step, Statement(f"w ← sgn(w) · max(|w| − {rate}λ, 0)")] if thresholds else [step]
    statements = [Statement(f"g = {gradient}"), Statement(RULES[run.rule].formula)]
    if is_scaled:
        statements[1:] = [Statement("g ← g/s"), statements[1], Statement("Δ ← Δ/s")]
    if search:
        statements.append(Statement(str(search), is_prose=True))
    return [*statements, Statement(f"w ← w − {rate} · Δ")]
