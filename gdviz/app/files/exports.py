"""Exporting and copying from the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gdviz.app.files.dialogs import ask_where_to_save
from gdviz.app.model.state import AppState
from gdviz.app.widgets.waiting import Waiting
from gdviz.export.exporting import FORMATS, Export
from gdviz.export.figure import Layout
from gdviz.plots.theme import LIGHT, Theme
from gdviz.text import Refusal, tr


class Exports(QObject):
    def __init__(self, app: AppState, window: QWidget) -> None:
        super().__init__(window)
        self.app, self._window = app, window

    def ask(
        self, plot: str = "all", theme: Theme = LIGHT, suffixes: Sequence[str] = tuple(FORMATS)
    ) -> None:
        kinds, tag = {s: FORMATS[s] for s in suffixes}, "" if plot == "all" else f"-{plot}"
        if path := ask_where_to_save(self.app, self._window, tr("Export"), kinds, tag):
            self.save(path, plot, theme)

    def save(self, path: Path, plot: str = "all", theme: Theme = LIGHT) -> None:
        def write(export: Export) -> None:
            export.save(path, self.app.document.shown.path)
            self.app.said.emit(tr("Exported {path}", path=path))

        self.run(write, plot, theme)

    def copy(self, plot: str = "all", theme: Theme = LIGHT) -> None:
        def put(export: Export) -> None:
            QGuiApplication.clipboard().setImage(export.image())
            self.app.said.emit(tr("The picture is on the clipboard"))

        self.run(put, plot, theme)

    def run(
        self,
        use: Callable[[Export], object],
        plot: str,
        theme: Theme,
        size: tuple[int, int] | None = None,
    ) -> None:
        """A paused race is drawn at its step, a playing one whole."""
        document, optimizer = self.app.document, self.app.document.optimizer
        try:
            layout = Layout(plot, size or self.app.preferences.now.export_size, theme)
            with Waiting(self._window, tr("Exporting…")) as wait:
                wait.catch_up(document)
                position = optimizer.timeline.length if optimizer.playing else optimizer.position
                if document.result is not None:
                    use(Export(document.result, document.view, position, layout, wait))
        except Refusal as refusal:
            document.refused.emit(refusal)
