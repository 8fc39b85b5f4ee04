"""The settings that a preset function comes with."""

from gdviz.core.objectives.presets import PRESETS, TO_EDIT
from gdviz.experiment.settings.whole import Asked


def with_preset(asked: Asked) -> Asked:
    """A preset's name stands for its function, and fills in what is still open."""
    function, descent = asked.model.function, asked.descent
    if function == TO_EDIT:  # Many a function that will be typed here is flat at 0.
        return asked.having(start=descent.start or (-2.5, 3.0))
    if (preset := PRESETS.get((function or "").strip().lower())) is None:
        return asked
    asked = asked.having(function=preset.text, start=descent.start or preset.start)
    if not descent.is_plain:
        return asked
    eta = preset.eta if descent.eta is None else descent.eta
    return asked.having(eta=eta, steps=preset.steps if descent.steps is None else descent.steps)
