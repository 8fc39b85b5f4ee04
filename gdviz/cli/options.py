"""The options that the settings declare."""

import argparse
from collections.abc import Callable, Mapping
from typing import Any

from gdviz.cli.option_type import option_type
from gdviz.core import typed
from gdviz.experiment.settings.whole import PART_OF, SETTINGS


def flag_of(name: str) -> str:
    """The option of a setting or a constant."""
    public = SETTINGS[name].public_name if name in SETTINGS else None
    return "--" + (public or name).replace("_", "-")


def add_declared(add: Callable[..., object], *parts: str) -> None:
    """An option that is not given is None, so that a saved experiment keeps its own value."""
    for name, setting in SETTINGS.items():
        if PART_OF[name] not in parts or setting.help is None:
            continue
        how: dict[str, Any] = {"choices": setting.choices}
        if setting.is_flag:
            how = {"action": argparse.BooleanOptionalAction}
        elif setting.read:
            how = {"type": option_type(setting.read), "metavar": setting.metavar or "X"}
        add(flag_of(name), dest=name, help=setting.help, **how)


def arguments_for(values: Mapping[str, object]) -> list[str]:
    """The options that set these settings and constants."""
    return [
        flag_of(name) if value is True else f"{flag_of(name)}={typed.written(value, ',')}"
        for name, value in values.items()
    ]
