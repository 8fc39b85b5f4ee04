"""What is open: a table, its settings and where they came from."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from gdviz.experiment.columns import lone_classes
from gdviz.experiment.experiment import prepare
from gdviz.experiment.lessons import Lesson
from gdviz.experiment.saved import SavedFile
from gdviz.experiment.settings import KeptRun, Settings
from gdviz.experiment.view import View
from gdviz.tables.source import Source
from gdviz.tables.table import Table
from gdviz.text import Message


@dataclass(frozen=True)
class Origin:
    source: Source | None = None
    credit: Message | None = None
    """Set for data that ships with gdviz."""
    saved: SavedFile | None = None
    """The experiment's file, as it was when it was opened."""
    lesson: Lesson | None = None

    @property
    def path(self) -> Path | None:
        """The file that was read."""
        return self.source.path if self.source else self.saved.path if self.saved else None


@dataclass(frozen=True)
class Snapshot:
    table: Table
    settings: Settings
    origin: Origin = field(default_factory=Origin)
    view: View | None = None
    """A saved experiment or a lesson brings the view that it opens with."""
    position: int | None = None
    """The step that it opens at. None plays from the start."""

    def settled(self, kept: tuple[KeptRun, ...]) -> "Snapshot":
        """Fresh data, with these kept runs. Given options settle the rest, as in `gdviz run`."""
        asked = self.settings
        if self.view is not None:
            return self
        if asked == Settings() and lone_classes(self.table):
            asked = Settings(loss="logistic")
        if asked.eta or asked.steps or asked.start:
            chosen = prepare(self.table, asked).settings
            held = bool(chosen.standardize)
            asked = replace(asked, eta=chosen.eta, steps=chosen.steps, held_standardize=held)
        return replace(self, settings=replace(asked, kept=kept if asked.function is None else ()))
