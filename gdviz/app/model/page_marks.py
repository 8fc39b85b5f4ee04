"""Finds, in the background, the pages that cannot be shown."""

from PySide6.QtCore import QObject, Signal

from gdviz.app.model.document import Document
from gdviz.experiment.lessons.page_faults import faults_of
from gdviz.experiment.lessons.pages import Page
from gdviz.experiment.settings.whole import Settings
from gdviz.jobs import Worker
from gdviz.text import Refusal

MARK = "⚠ "


class PageMarks(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._table = document, document.shown.table
        self._worker = Worker(document.jobs, self)
        self._faults: dict[Settings, Refusal | None] = {}
        self._examined: list[Settings] = []
        document.changed.connect(self._examine)

    def fault_of(self, page: Page) -> Refusal | None:
        return self._faults.get(page.settings)

    def _examine(self) -> None:
        shown = self._document.shown
        pages = [] if shown.lesson else [page.settings for page in shown.deck.pages]
        if shown.table is not self._table:
            self._table, self._faults = shown.table, {}
        elif pages == self._examined:
            return
        self._examined = pages
        self._faults = {one: self._faults[one] for one in pages if one in self._faults}
        self._worker.cancel()
        if unknown := [one for one in dict.fromkeys(pages) if one not in self._faults]:
            self._worker.stream(lambda: faults_of(shown.table, unknown), self._take)

    def _take(self, found: tuple[Settings, Refusal | None]) -> None:
        settings, fault = found
        self._faults[settings] = fault
        if fault:
            self.changed.emit()
