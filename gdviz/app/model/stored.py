"""Knows what a file holds of the open work, and so what is unsaved."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gdviz.app.model.document import Document
from gdviz.core.objectives.presets import PRESETS, TO_EDIT
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.request import SavedFile
from gdviz.experiment.settings.parts import RaceEntry
from gdviz.experiment.settings.whole import Asked, Settings
from gdviz.tables.table import Table


class StoredWork(QObject):
    saved = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.file: SavedFile | None = None
        self._request = document.shown
        """The request as its file or its lesson holds it."""

    @property
    def name(self) -> str:
        """What the window calls the work."""
        table, result = self._document.shown.table, self._document.result
        if self.file:
            return self.file.path.name
        return table.name if table else str(result.objective.title) if result else ""

    @property
    def unsaved(self) -> bool:
        """Whether the window holds work that no file does."""
        return self.would_lose(())

    @property
    def pages_unsaved(self) -> bool:
        return not self._document.wanted.deck.same_work(self._request.deck)

    def note_opened(self, experiment: Experiment) -> None:
        request, self.file = experiment.request, experiment.request.file
        given = Asked.of(imported=request.settings.race.imported)
        self._request = replace(
            request, settings=experiment.settings.pinned() if request.view else given
        )

    def note_saved(self, file: SavedFile, experiment: Experiment) -> None:
        self.file = file
        self._request = replace(
            experiment.request, settings=experiment.settings.pinned(), recovered=False
        )
        self.saved.emit()

    def would_lose(self, carried: tuple[RaceEntry, ...]) -> bool:
        """Whether opening something else would lose work, with these kept runs carried over."""
        wanted, now, stored = self._document.wanted, self._document.settings, self._request.settings
        page = wanted.deck.page
        is_reloaded = self.file and not page and wanted.table is not self._request.table
        if self.pages_unsaved or is_reloaded or self._request.recovered:
            return True
        if page and now.parts != stored.parts:
            stored = page.settings
        if self.file:
            return now.parts != stored.parts
        safe_runs = {one.run for one in (*stored.race.kept, *carried)}
        safe_paths = {one.numbers for one in stored.race.imported}
        return (
            any(one.run not in safe_runs for one in now.race.kept)
            or any(one.numbers not in safe_paths for one in now.race.imported)
            or now.columns.moved != stored.columns.moved
            or not _formulas(now, wanted.table) <= _formulas(stored, wanted.table)
            or (wanted.source is not None and wanted.source.path is None)
        )


def _formulas(settings: Settings, table: Table | None) -> set[str | None]:
    """What was typed: a function, a model, and formulas of columns."""
    texts = {
        settings.model.function,
        settings.model.formula,
        settings.columns.target,
        *(settings.columns.features or ()),
    }
    names = {column.name for column in table.columns} if table else set()
    return texts - names - {None, TO_EDIT, *(one.text for one in PRESETS.values())}
