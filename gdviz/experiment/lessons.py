"""Ready experiments, each with a few sentences on what to watch and try."""

import tomllib
from dataclasses import dataclass, field
from functools import cache

import msgspec

from gdviz.bundled import RESOURCES
from gdviz.core.run import require_choice
from gdviz.experiment.experiment import NO_TABLE
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.saved import Prepared
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View
from gdviz.tables.reading import read_table


@dataclass(frozen=True)
class Lesson:
    title: str
    text: str
    """Both in English, to be translated when shown."""
    sample: str = ""
    settings: Settings = field(default_factory=Settings)
    view: View = field(default_factory=View)
    offers_comparison: bool = False

    def load(self) -> Prepared:
        paths = {sample.name: sample.path for sample in SAMPLES}
        table = read_table(paths[self.sample]) if self.sample else NO_TABLE
        return Prepared(table, self.settings, self.view, None)


@cache
def lessons() -> dict[str, Lesson]:
    """By name, in the order of a course."""
    stored = tomllib.loads((RESOURCES / "lessons.toml").read_text(encoding="utf-8"))
    return msgspec.convert(stored, dict[str, Lesson])


def lesson_named(name: str) -> Lesson:
    require_choice(name, lessons())
    return lessons()[name]
