"""Keeps the studies that the view calls for up to date, in the background."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from gdviz.app.model.document import Document
from gdviz.app.model.playhead import Playhead
from gdviz.jobs import Worker
from gdviz.scene.studies import Studies, plans


class StudyJobs(QObject):
    def __init__(self, document: Document, playhead: Playhead) -> None:
        super().__init__(document)
        self._document, self._playhead = document, playhead
        self._asked: dict[str, tuple[Hashable, Hashable]] = {}
        self._workers: dict[str, Worker] = {}
        self._results: dict[str, Any] = {}
        # Ahead of the views, which must never see another objective's studies.
        for signal in (playhead.moved, document.changed, document.view_changed):
            signal.connect(self.update)

    @property
    def done(self) -> Studies:
        return Studies(**self._results)

    def update(self) -> None:
        document = self._document
        if document.result is None:
            return
        wanted = plans(document.result, document.view, self._playhead.position)
        for name, (subject, _) in list(self._asked.items()):
            if name not in wanted or wanted[name].subject != subject:
                self._workers[name].cancel()
                self._results.pop(name, None)
                del self._asked[name]
        for name, plan in wanted.items():
            if self._asked.get(name) != (plan.subject, plan.details):
                self._asked[name] = (plan.subject, plan.details)
                deliver = partial(self._deliver, name)
                worker = self._workers.setdefault(name, Worker(document.jobs, self, plan.label))
                worker.stream(plan.work, deliver, document.refuse)

    def _deliver(self, name: str, result: object) -> None:
        self._results[name] = result
        self._playhead.request_frame()
