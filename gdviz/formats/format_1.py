"""Upgrades format 1, which could leave fields out. Its defaults are frozen here, for ever."""

from typing import Any

import msgspec

from gdviz.formats.schema import Header, Record, SavedColumn, SavedExperiment

_DESCENT = {
    "seed": 0,
    "sampling": "random",
    "start": None,
    "rule": "plain",
    "schedule": "constant",
    "constants": [],
}
_SETTINGS = _DESCENT | {
    "function": None,
    "target": None,
    "features": None,
    "loss": "squared",
    "intercept": True,
    "moved": [],
    "methods": ["gd", "sgd", "minibatch"],
    "clock": "steps",
    "budget": None,
    "kept": [],
}
_VIEW = {
    "axes": None,
    "frame": None,
    "equal_scales": None,
    "loss_scale": "log",
    "tab": "fit",
    "focus": None,
    "cloud": False,
    "seeds": 100,
    "both_optima": False,
    "show_neighbors": False,
    "neighbors": 5,
}


class _Kept(Record):
    run: dict[str, Any]
    look: int
    name: str = ""
    hidden: bool = False


class _Pace(Record):
    duration: float = 8.0
    speed: float | None = None


class _File(Header, forbid_unknown_fields=True):
    settings: dict[str, Any]
    view: dict[str, Any]
    position: int
    columns: list[SavedColumn]


def from_format_1(raw: bytes) -> SavedExperiment:
    old = msgspec.json.decode(raw, type=_File)
    settings, view = _SETTINGS | old.settings, _VIEW | old.view
    settings.pop("held_standardize", None)  # It never mattered: `standardize` is always given.
    settings["kept"] = [
        {
            "run": _DESCENT | {"batch_size": 10} | one.run,
            "colour": one.look,
            "name": one.name,
            "hidden": one.hidden,
        }
        for one in msgspec.convert(settings["kept"], list[_Kept])
    ]
    view["pace"] = msgspec.to_builtins(msgspec.convert(view.get("pace", {}), _Pace))
    fields = msgspec.structs.asdict(old) | {"settings": settings, "view": view}
    return msgspec.convert(fields, SavedExperiment)
