"""Finds, in the background, the pages that cannot be shown."""

from PySide6.QtCore import QObject, Signal

from gdviz.app.model.document import Document
from gdviz.experiment.lessons.page_faults import fault_of
from gdviz.experiment.lessons.pages import Page
from gdviz.experiment.settings.whole import Asked
from gdviz.jobs import Worker
from gdviz.tables.table import Table
from gdviz.text import Refusal

MARK = "⚠ "
Subject = tuple[Table | None, Asked]


class PageMarks(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._worker = Worker(document.jobs, self)
        self._faults: dict[Subject, Refusal | None] = {}
        self._examined: list[Subject] = []
        document.changed.connect(self._examine)

    def fault_of(self, page: Page) -> Refusal | None:
        return self._faults.get((page.table, page.settings))

    def _examine(self) -> None:
        shown = self._document.shown
        pages = [] if shown.lesson else [(page.table, page.settings) for page in shown.deck.pages]
        if pages == self._examined:
            return
        self._examined = pages
        self._faults = {one: self._faults[one] for one in pages if one in self._faults}
        self._worker.cancel()
        if unknown := [one for one in dict.fromkeys(pages) if one not in self._faults]:
            self._worker.stream(lambda: ((one, fault_of(*one)) for one in unknown), self._take)

    def _take(self, found: tuple[Subject, Refusal | None]) -> None:
        subject, fault = found
        self._faults[subject] = fault
        if fault:
            self.changed.emit()
