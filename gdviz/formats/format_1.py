"""Upgrades format 1, which could leave fields out. Its defaults are frozen here, for ever."""

from typing import Any

import msgspec

from gdviz.formats.record import Record
from gdviz.formats.saved_columns import ColumnOfFormat1
from gdviz.formats.schema import VERSION, Header, SavedExperiment, SavedPage

_DESCENT, _SETTINGS, _VIEW = msgspec.json.decode("""[
    {"seed": 0, "sampling": "random", "start": null, "rule": "plain", "schedule": "constant",
     "constants": []},
    {"function": null, "target": null, "features": null, "loss": "squared", "intercept": true,
     "moved": [], "methods": ["gd", "sgd", "minibatch"], "clock": "steps", "budget": null,
     "kept": [], "positive": null, "degree": 1, "penalty": "none", "validation": 0,
     "split": "random", "model": null, "queries": [], "imported": []},
    {"axes": null, "frame": null, "equal_scales": null, "loss_scale": "log", "tab": "fit",
     "focus": null, "cloud": false, "seeds": 100, "both_optima": false, "show_neighbors": false,
     "neighbors": 5, "camera": null, "tilted": false, "log_time": false, "residuals": false,
     "swept": "degree", "curvature": false, "panes": ["contour", "loss", "tabs"],
     "shared_start": false}
]""")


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
    columns: list[ColumnOfFormat1]


def from_format_1(raw: bytes | str) -> SavedExperiment:
    old = msgspec.json.decode(raw, type=_File)
    settings, view = _DESCENT | _SETTINGS | old.settings, _VIEW | old.view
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
    bare = {"title": "", "text": "", "waits": False, "algorithm": False, "advice": False}
    page = bare | {"settings": settings, "view": view, "position": old.position}
    columns = [column.upgraded() for column in old.columns]
    return SavedExperiment(old.format, VERSION, 0, (), [msgspec.convert(page, SavedPage)], columns)
