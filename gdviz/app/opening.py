"""The ways to get data into the window."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from gdviz.app.document import Origin, Snapshot
from gdviz.app.menus import Command
from gdviz.app.workbench import Workbench
from gdviz.experiment.samples import Sample
from gdviz.experiment.settings import Settings
from gdviz.tables.source import Source
from gdviz.text import Message, tr


class Opening(QObject):
    def __init__(self, bench: Workbench, window: QWidget) -> None:
        super().__init__(window)
        self._bench, self._window = bench, window
        bench.document.opened.connect(self._remember)

    def commands(self) -> list[Command]:
        """For the File menu, after Open, the recent files and the samples."""
        return []

    def ask(self) -> None:
        recent = self._bench.preferences.now.recent
        dialog = QFileDialog(
            self._window, tr("Open"), str(Path(recent[0]).parent) if recent else ""
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        tables = tr("Tables") + " (*.csv *.tsv *.txt *.dat *.data)"
        dialog.setNameFilters([tables, tr("All files") + " (*)"])
        dialog.fileSelected.connect(lambda name: self.open_path(Path(name)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def open_path(self, path: Path) -> None:
        self.open_source(Source(path), Settings())

    def open_source(self, source: Source, asked: Settings, credit: Message | None = None) -> None:
        self._bench.document.open(lambda: Snapshot(source.read(), asked, Origin(source, credit)))

    def open_sample(self, sample: Sample) -> None:
        self.open_source(Source(sample.path), sample.settings, sample.credit)

    def _remember(self) -> None:
        shown = self._bench.document.shown
        if shown and shown.origin.path and not shown.origin.credit:
            self._bench.preferences.remember_file(shown.origin.path)


def dropped_path(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
