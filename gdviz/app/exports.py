"""Exporting and copying from the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs import ask_where_to_save
from gdviz.app.waiting import Waiting
from gdviz.app.workbench import Workbench
from gdviz.export.exporting import FORMATS, Export
from gdviz.export.figure import Layout
from gdviz.plots.theme import LIGHT, Theme
from gdviz.text import Refusal, tr


class Exports(QObject):
    def __init__(self, bench: Workbench, window: QWidget) -> None:
        super().__init__(window)
        self.bench, self._window = bench, window

    def ask(
        self, plot: str = "all", theme: Theme = LIGHT, suffixes: Sequence[str] = tuple(FORMATS)
    ) -> None:
        kinds, tag = {s: FORMATS[s] for s in suffixes}, "" if plot == "all" else f"-{plot}"
        if path := ask_where_to_save(self.bench, self._window, tr("Export"), kinds, tag):
            self.save(path, plot, theme)

    def save(self, path: Path, plot: str = "all", theme: Theme = LIGHT) -> None:
        def write(export: Export) -> None:
            shown = self.bench.document.shown
            export.save(path, shown.origin.path if shown else None)
            self.bench.said.emit(tr("Exported {path}", path=path))

        self.run(write, plot, theme)

    def copy(self, plot: str = "all", theme: Theme = LIGHT) -> None:
        def put(export: Export) -> None:
            QGuiApplication.clipboard().setImage(export.image())
            self.bench.said.emit(tr("The picture is on the clipboard"))

        self.run(put, plot, theme)

    def run(
        self,
        use: Callable[[Export], object],
        plot: str,
        theme: Theme,
        size: tuple[int, int] | None = None,
    ) -> None:
        """A paused race is drawn at its step, a playing one whole."""
        document, optimizer = self.bench.document, self.bench.document.optimizer
        try:
            layout = Layout(plot, size or self.bench.preferences.now.export_size, theme)
            with Waiting(self._window, tr("Exporting…")) as wait:
                wait.catch_up(document)
                position = optimizer.timeline.length if optimizer.playing else optimizer.position
                if document.race is not None:
                    use(Export(document.race, document.view, position, layout, wait))
        except Refusal as refusal:
            document.refused.emit(refusal)
