"""Exporting from the window."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from gdviz.app.waiting import Waiting
from gdviz.app.workbench import Workbench
from gdviz.export.exporting import Export
from gdviz.export.figure import Layout
from gdviz.text import Refusal, tr


class Exports(QObject):
    def __init__(self, bench: Workbench, window: QWidget) -> None:
        super().__init__(window)
        self._bench, self._window = bench, window

    def ask(self, plot: str = "all") -> None:
        shown, choices = self._bench.document.shown, self._bench.preferences.now
        if shown is None:
            return
        own_file = shown.origin.path if not shown.origin.credit else None
        folder = Path(choices.export_folder or (own_file.parent if own_file else Path.home()))
        name = Path(shown.table.name).stem + ("" if plot == "all" else f"-{plot}")
        dialog = QFileDialog(self._window, tr("Export"), str(folder))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(tr("PNG picture") + " (*.png)")
        dialog.setDefaultSuffix("png")
        dialog.selectFile(f"{name}.png")
        # The export starts once the dialog has closed.
        dialog.fileSelected.connect(
            lambda chosen: QTimer.singleShot(0, self, lambda: self.save(Path(chosen), plot))
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def save(self, path: Path, plot: str) -> None:
        """A paused race is drawn at its step, a playing one whole."""
        document, preferences = self._bench.document, self._bench.preferences
        race, shown, optimizer = document.race, document.shown, document.optimizer
        if race is None or shown is None:
            return
        position = optimizer.timeline.length if optimizer.playing else optimizer.position
        try:
            layout = Layout(plot, preferences.now.export_size)
            with Waiting(self._window, tr("Exporting…")) as wait:
                Export(race, document.view, position, layout, wait).save(path, shown.origin.path)
                preferences.set(export_folder=str(path.parent))
                self._bench.said.emit(tr("Exported {path}", path=path))
        except Refusal as refusal:
            document.refused.emit(refusal)
