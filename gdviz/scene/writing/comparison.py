"""The comparison of methods in words and numbers, for the window and the command line alike."""

import math
from typing import Any

from gdviz.analysis.comparison.fits import is_least_squares
from gdviz.analysis.comparison.methods import TITLES, Comparison, Outcome
from gdviz.core.losses.penalties import PENALTIES
from gdviz.experiment.result import Result
from gdviz.scene.drawing import Stroke
from gdviz.text import column_title, grouped, number, percentage, tr

STROKES = {
    "direct": Stroke(5, 2),
    "gd": Stroke.of_method("gd", 0),
    "sgd": Stroke.of_method("sgd", 1),
    "minibatch": Stroke.of_method("minibatch", 2),
    "knn": Stroke(3, 1),
    "sklearn-sgd": Stroke(4, 0),
}
MISSING = "—"

_UNITS = ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"))
_SYMBOLS = {
    "eta": "η",
    "steps": "T",
    "batch_size": "|B|",
    "neighbors": "K",
    "eta0": "eta0",
    "max_iter": "max_iter",
}


def duration(seconds: float | None) -> str:
    if seconds is None:
        return MISSING
    seconds = float(f"{seconds:.3g}")
    size, unit = next((pair for pair in _UNITS if seconds >= pair[0]), _UNITS[-1])
    return f"{number(seconds / size, 3)} {unit}"


def headings(classifies: bool = False) -> list[str]:
    """Of one or two lines each."""
    return [
        tr("Method"),
        tr("Hyperparameters"),
        tr("Examples read\nper step"),
        tr("Fit\ntime"),
        tr("Prediction\ntime per row"),
        tr("Training\nrisk"),
        tr("Held-out\nrisk"),
        *[tr("Held-out\naccuracy")] * classifies,
    ]


def title(comparison: Comparison, name: str) -> str:
    training = comparison.training
    if name == "sklearn-sgd" and training.target.has_classes:
        return "SGDClassifier"
    if name == "direct" and not is_least_squares(training):
        return str(training.reference)
    if name == "direct" and not training.quadratic:
        return tr("Direct (least squares)")
    return str(TITLES[name])


def cells(outcome: Outcome) -> list[str]:
    """Under every heading but the first."""
    seconds, risks = outcome.predict_seconds, (outcome.train_risk, outcome.test_risk)
    return [
        _hyperparameters(outcome),
        grouped(outcome.examples_per_step),
        duration(outcome.fit_seconds),
        duration(None if seconds is None else seconds / outcome.test_rows),
        *(
            "≈ " * sampled + number(math.nan if risk is None else risk, 3 if sampled else 5)
            for risk, sampled in zip(risks, outcome.sampled, strict=True)
        ),
        *([] if outcome.accuracy is None else [percentage(outcome.accuracy)]),
    ]


def summary(result: Result, comparison: Comparison) -> str:
    problem = comparison.training
    parts = [
        tr(
            "Target {target}, d = {d:,}",
            target=column_title(problem.target.name, 30),
            d=len(problem.features),
        ),
        tr("loss {formula}", formula=problem.loss.formula),
        tr(
            "m = {train:,} training rows, {test:,} held out",
            train=problem.m,
            test=comparison.test_rows,
        ),
    ]
    if problem.penalized:
        penalty, strength = PENALTIES[problem.settings.penalty], number(problem.settings.strength)
        parts.append(
            tr(
                "{penalty} with λ = {strength}, left out of the risks",
                penalty=penalty.title,
                strength=strength,
            )
        )
    if result.moved:
        parts.append(tr("points moved"))
    if problem.standardized:
        parts.append(tr("standardized on the training rows"))
    return "  ·  ".join(parts)


def notes(comparison: Comparison) -> list[str]:
    """Methods with the same note share its line."""
    owners: dict[str, list[str]] = {}
    for outcome in comparison.outcomes.values():
        for note in outcome.notes:
            owners.setdefault(str(note), []).append(title(comparison, outcome.name))
    return [f"{', '.join(names)}: {note}" for note, names in owners.items()]


def _hyperparameters(outcome: Outcome) -> str:
    values: dict[str, Any] = outcome.hyperparameters
    shown = [
        f"{symbol} = {grouped(value)}" if isinstance(value, int) else f"{symbol} = {number(value)}"
        for key, symbol in _SYMBOLS.items()
        if (value := values.get(key)) is not None
    ]
    shown += [values[key] for key in ("rule", "schedule") if key in values]
    return ", ".join(shown) or (tr("none") if outcome.name == "direct" else MISSING)
