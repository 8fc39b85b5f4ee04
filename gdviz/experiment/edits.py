"""What else follows when the user changes one setting."""

from dataclasses import replace
from typing import Any

from gdviz.experiment.settings import Settings


def revise(asked: Settings, shown: Settings, changes: dict[str, Any]) -> Settings:
    """`shown` is what the user sees: `asked`, with gdviz's choices filled in."""
    revised = replace(asked, **changes)
    if "features" in changes:
        revised = replace(revised, target=revised.target or shown.target)
    elif revised.features and revised.target in revised.features:
        others = tuple(name for name in revised.features if name != revised.target)
        revised = replace(revised, features=others or None)
    if changes.keys() & {"target", "features", "intercept"} and "start" not in changes:
        revised = replace(revised, start=None)
    if asked.scaling is None:
        # A rate or a start is meant for the weights on screen, so their scaling must now stay.
        revised = replace(revised, held_standardize=bool(shown.standardize))
    return revised
