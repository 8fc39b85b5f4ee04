"""Exporting and copying from the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gdviz.app.files.dialogs import ask_where_to_save
from gdviz.app.model.state import AppState
from gdviz.app.widgets.waiting import Waiting
from gdviz.export.exporting import FORMATS, Export, page_exports, save_pages
from gdviz.export.figure import Layout
from gdviz.text import Refusal, tr


class Exports(QObject):
    """The window's exports. A name given as a `figure` means that figure at the usual size."""

    def __init__(self, app: AppState, window: QWidget) -> None:
        super().__init__(window)
        self.app, self._window = app, window

    def ask(self, figure: Layout | str = "all", suffixes: Sequence[str] = tuple(FORMATS)) -> None:
        plot = self._layout(figure).plot
        kinds, tag = {s: FORMATS[s] for s in suffixes}, "" if plot == "all" else f"-{plot}"
        if path := ask_where_to_save(self.app, self._window, tr("Export"), kinds, tag):
            self.save(path, figure)

    def ask_pages(self, figure: Layout | str = "all") -> None:
        kinds, title = {".pdf": FORMATS[".pdf"]}, tr("Export all pages")
        if path := ask_where_to_save(self.app, self._window, title, kinds):
            self.save_pages(path, figure)

    def save_pages(self, path: Path, figure: Layout | str = "all") -> None:
        def write(shown: Export) -> None:
            request = self.app.document.shown
            exports = page_exports(request, shown.layout, shown.offload, shown.remark)
            save_pages(exports, path, request.path)

        self._report(write, figure, tr("Exported {path}", path=path))

    def save(self, path: Path, figure: Layout | str = "all") -> None:
        self._report(
            lambda export: export.save(path, self.app.document.shown.path),
            figure,
            tr("Exported {path}", path=path),
        )

    def copy(self, figure: Layout | str = "all") -> None:
        self._report(
            lambda export: QGuiApplication.clipboard().setImage(export.image()),
            figure,
            tr("The picture is on the clipboard"),
        )

    def run(self, use: Callable[[Export], object], layout: Layout) -> list[str] | None:
        """Hand `use` an export of the race: at its step if it is paused, whole if it is playing.

        Return the export's remarks, or None if it was cancelled.
        """
        document, optimizer = self.app.document, self.app.document.optimizer
        remarks: list[str] = []
        with Waiting(self._window, tr("Exporting…")) as wait:
            wait.catch_up(document)
            position = optimizer.timeline.length if optimizer.playing else optimizer.position
            if document.result is not None:
                use(Export(document.result, document.view, position, layout, wait, remarks.append))
                return remarks
        return None

    def _layout(self, figure: Layout | str) -> Layout:
        size = self.app.preferences.now.export_size
        return figure if isinstance(figure, Layout) else Layout(figure, size)

    def _report(self, use: Callable[[Export], object], figure: Layout | str, done: str) -> None:
        try:
            if (remarks := self.run(use, self._layout(figure))) is not None:
                self.app.say("  ·  ".join(dict.fromkeys([done, *remarks])))
        except Refusal as refusal:
            self.app.document.refuse(refusal)
