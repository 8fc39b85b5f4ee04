"""Ready experiments, each with a few sentences on what to watch and try."""

import tomllib
from dataclasses import dataclass, field
from functools import cache

import msgspec

from gdviz.bundled import RESOURCES
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View


@dataclass(frozen=True)
class Lesson:
    title: str
    text: str
    """Both in English, to be translated when shown."""
    sample: str = ""
    settings: Settings = field(default_factory=Settings)
    view: View = field(default_factory=View)
    offers_comparison: bool = False


@cache
def lessons() -> dict[str, Lesson]:
    """By name, in the order of a course."""
    stored = tomllib.loads((RESOURCES / "lessons.toml").read_text(encoding="utf-8"))
    return msgspec.convert(stored, dict[str, Lesson])
