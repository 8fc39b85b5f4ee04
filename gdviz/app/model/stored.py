"""Knows what a file holds of the open work, and so what is unsaved."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gdviz.app.model.document import Document
from gdviz.core.objectives.presets import PRESETS, TO_EDIT
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.request import SavedFile
from gdviz.experiment.settings.whole import RaceEntry, Settings
from gdviz.tables.table import Table


class StoredWork(QObject):
    saved = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.file: SavedFile | None = None
        self._request = document.shown
        """What the file or the lesson holds."""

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
        request = experiment.request
        given = Settings(imported=request.settings.imported)
        self.file = request.file
        self._request = replace(request, settings=experiment.settings if request.view else given)

    def note_saved(self, file: SavedFile, experiment: Experiment) -> None:
        self.file = file
        self._request = replace(experiment.request, settings=experiment.settings, recovered=False)
        self.saved.emit()

    def would_lose(self, carried: tuple[RaceEntry, ...]) -> bool:
        """If something else were opened, with these kept runs carried over."""
        wanted, now, stored = self._document.wanted, self._document.settings, self._request.settings
        is_reloaded = self.file is not None and wanted.table is not self._request.table
        if self.pages_unsaved or is_reloaded or self._request.recovered:
            return True
        if wanted.deck.page and replace(now, held=stored.held) != stored:
            stored = wanted.deck.page.settings
        if self.file:
            return vars(replace(now, held=stored.held)) != vars(stored)
        safe = {one.run for one in (*stored.kept, *carried)}
        return (
            any(one.run not in safe for one in now.kept)
            or not {one.numbers for one in now.imported} <= {one.numbers for one in stored.imported}
            or now.moved != stored.moved
            or not _formulas(now, wanted.table) <= _formulas(stored, wanted.table)
            or (wanted.source is not None and wanted.source.path is None)
        )


def _formulas(settings: Settings, table: Table | None) -> set[str | None]:
    """What was typed: a function, a model, and formulas of columns."""
    texts = {settings.function, settings.model, settings.target, *(settings.features or ())}
    names = {column.name for column in table.columns} if table else set()
    return texts - names - {None, TO_EDIT, *(one.text for one in PRESETS.values())}
