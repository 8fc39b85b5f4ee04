"""The inspected run's pseudocode, under the definition of f, as Markdown with mathematics."""

from dataclasses import dataclass

from gdviz.core.formula.syntax import parse
from gdviz.core.objectives.fit import Fit
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.core.solvers.run import METHODS, Run
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.result import Result
from gdviz.experiment.view import View
from gdviz.scene.studies import focused
from gdviz.scene.writing.tex import as_markdown, as_tex, symbols_as_tex
from gdviz.text import Message, tr

_LOSSES = {
    "squared": "(h_i - y_i)^2",
    "half-squared": r"\tfrac12 (h_i - y_i)^2",
    "absolute": "|h_i - y_i|",
    "logistic": r"\ln(1 + e^{-y_i h_i})",
    "hinge": r"\max(0, 1 - y_i h_i)",
}
_PENALTIES = {"ridge": r" + \lambda \|w\|^2", "lasso": r" + \lambda \|w\|_1"}
_PENALTY_SLOPES = {"ridge": r" + 2\lambda w", "lasso": r" + \lambda\,\mathrm{sgn}(w)"}
_GRADIENTS = {
    "gd": r"\frac1m \sum_i \nabla \ell_i(w)",
    "sgd": r"\nabla \ell_i(w)",
    "minibatch": r"\frac1{|B|} \sum_{i \in B} \nabla \ell_i(w)",
}
_DRAWS = {
    ("sgd", True): Message("pick an example $i$ at random"),
    ("sgd", False): Message("take the next example $i$"),
    ("minibatch", True): Message("pick a batch $B$ at random"),
    ("minibatch", False): Message("take the next batch $B$"),
}


@dataclass(frozen=True)
class Line:
    text: str
    depth: int = 0
    stage: str = ""
    """When it is marked: at the `start`, at each `step` or at the `end`."""


@dataclass(frozen=True)
class Algorithm:
    lines: tuple[Line, ...]

    def marked(self, result: Result, view: View, position: int) -> tuple[int, ...]:
        """The lines that made the weights on screen."""
        if (path := focused(result, view)) is None:
            return ()
        t = result.step_of(path, position)
        stage = "start" if t == 0 else "end" if t >= path.planned_steps else "step"
        return tuple(place for place, line in enumerate(self.lines) if line.stage == stage)


def algorithm_of(experiment: Experiment, view: View) -> Algorithm:
    result, function = experiment.result, experiment.settings.function or ""
    lines = _risk(result.fit) if result.fit else [f"$f = {as_tex(parse(function))}$"]
    path = focused(result, view)
    steps = _pseudocode(result.fit, path.run) if path and path.run else []
    return Algorithm((*map(Line, lines), *steps))


def _risk(data: Fit) -> list[str]:
    loss, recipe = data.loss, data.recipe
    cost = f"${_LOSSES[loss.name]}$" if loss.name in _LOSSES else as_markdown(loss.formula)
    model = as_tex(parse(recipe.model)) if recipe.model else r"w^\top x_i"
    return [
        rf"$f(w) = \frac1m \sum_i \ell_i(w){_PENALTIES.get(recipe.penalty, '')}$",
        rf"$\ell_i =$ {cost},&ensp;$h_i = {model}$",
    ]


def _pseudocode(data: Fit | None, run: Run) -> list[Line]:
    start = "$w \\leftarrow 0$"
    if run.start and any(run.start):
        start = "$w$ $\\leftarrow$ " + tr("the start")
    title = [str(METHODS[run.method])] + [str(RULES[run.rule].title)] * (run.rule != "plain")
    return [
        Line(f"**{', '.join(title)}**"),
        Line(start, 0, "start"),
        Line(tr("for {steps}:", steps=r"$t = 1, \dots, T$")),
        *(Line(text, 1, "step") for text in _step(data, run)),
        Line(tr("return $w$"), 0, "end"),
    ]


def _step(data: Fit | None, run: Run) -> list[str]:
    penalty, is_plain = data.recipe.penalty if data else "none", run.rule == "plain"
    thresholds = penalty == "lasso" and is_plain
    gradient = _GRADIENTS[run.method] if data else r"\nabla f(w)"
    slope = "" if thresholds else _PENALTY_SLOPES.get(penalty, "")
    draw = _DRAWS.get((run.method, run.sampling == "random"))
    lines, rate = [str(draw)] if draw else [], r"\eta" if run.schedule == "constant" else r"\eta_t"
    if not is_plain or slope or run.schedule != "constant":
        lines.append(rf"$g \leftarrow {gradient}{slope}$")
        gradient = "g" if is_plain else r"\Delta"
    if not is_plain:
        lines += (f"${symbols_as_tex(part)}$" for part in RULES[run.rule].formula.split(";"))
    if (schedule := SCHEDULES[run.schedule]).search:
        lines.append(rf"$\eta_t$ $\leftarrow$ {as_markdown(schedule.formula())}")
    elif run.schedule != "constant":
        lines.append(rf"$\eta_t \leftarrow {symbols_as_tex(schedule.formula())}$")
    lines.append(rf"$w \leftarrow w - {rate}\, {gradient}$")
    return lines + [tr("draw $w$ towards 0 by {size}", size=rf"${rate} \lambda$")] * thresholds
