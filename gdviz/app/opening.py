"""The ways to get data into the window."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from gdviz.app.data_view.dialog import DataView
from gdviz.app.menus import Command
from gdviz.app.ready import open_saved
from gdviz.app.snapshot import Origin, Snapshot
from gdviz.app.workbench import Workbench
from gdviz.experiment.samples import Sample
from gdviz.experiment.saved import is_saved
from gdviz.experiment.settings import Settings
from gdviz.tables.options import Question
from gdviz.tables.source import Source
from gdviz.tables.table import Table
from gdviz.text import Message, Refusal, tr

_PATTERNS = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xlsm *.xls *.ods *.gdviz"


class Opening(QObject):
    def __init__(self, bench: Workbench, window: QWidget) -> None:
        super().__init__(window)
        self._bench, self._window = bench, window
        self._attempt: tuple[Origin, Settings] | None = None
        """What is being read, in case it raises a question."""
        bench.document.opened.connect(self._remember)
        bench.document.refused.connect(self._put_question)

    def commands(self) -> list[Command]:
        """For the File menu, after Open, the recent files and the samples."""
        return [
            Command("paste", tr("Paste a &table"), self.paste, ["Ctrl+V"]),
            Command(
                "reload",
                tr("Reload"),
                self.reload,
                ["F5"],
                mac_keys=["Ctrl+R", "F5"],
                enabled=self._has_file,
            ),
            Command(
                "data_view",
                tr("Show the &data…"),
                self.show_data,
                ["Ctrl+D"],
                enabled=self._has_table,
                tip=tr("See how the table was read, and which lines were left out and why"),
            ),
        ]

    def ask(self) -> None:
        recent = self._bench.preferences.now.recent
        dialog = QFileDialog(
            self._window, tr("Open"), str(Path(recent[0]).parent) if recent else ""
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        tables = tr("Tables and experiments") + f" ({_PATTERNS})"
        dialog.setNameFilters([tables, tr("All files") + " (*)"])
        dialog.fileSelected.connect(lambda name: self.open_path(Path(name)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def open_path(self, path: Path) -> None:
        if is_saved(path):
            open_saved(self._bench.document, path)
        else:
            self.open_source(Source(path), Settings())

    def open_source(self, source: Source, asked: Settings, credit: Message | None = None) -> None:
        origin = Origin(source, credit)
        self._attempt = origin, asked
        self._bench.document.open(lambda: Snapshot(source.read(), asked, origin))

    def open_sample(self, sample: Sample) -> None:
        self.open_source(Source(sample.path), sample.settings, sample.credit)

    def paste(self) -> None:
        clipboard = QApplication.clipboard()
        data = clipboard.mimeData()
        if data is not None and (path := dropped_path(data)):  # A file, copied in a file manager.
            self.open_path(path)
        elif (text := clipboard.text()).strip():
            self.open_source(Source(None, pasted=text), Settings())
        else:
            refusal = Refusal("There is no text to paste. Copy the cells of a table first.")
            self._bench.document.refused.emit(refusal)

    def reload(self) -> None:
        wanted = self._bench.document.wanted
        if wanted and wanted.origin.source:
            self._attempt = wanted.origin, wanted.settings
            self._bench.document.reload(wanted.origin.source)

    def show_data(self) -> None:
        if shown := self._bench.document.shown:
            self._view(shown.origin, shown.settings, shown.table)

    def _has_file(self) -> bool:
        shown = self._bench.document.shown
        return bool(shown and shown.origin.source and shown.origin.source.path)

    def _has_table(self) -> bool:
        shown = self._bench.document.shown
        return bool(shown and shown.table.columns)

    def _view(self, origin: Origin, settings: Settings, table: Table | None = None) -> DataView:
        for earlier in self._window.findChildren(DataView):
            earlier.reject()
        view = DataView(self._window, self._bench.document.jobs, origin, settings, table)
        view.chosen.connect(self._use)
        view.open()
        return view

    def _use(self, snapshot: Snapshot) -> None:
        document, source = self._bench.document, snapshot.origin.source
        now = document.wanted.origin.source if document.wanted else None
        if source and now and replace(source, options=now.options) == now:
            document.use_table(snapshot.table, source, snapshot.settings)
        else:
            document.open(lambda: snapshot)

    def _put_question(self, refusal: Refusal) -> None:
        if not isinstance(refusal, Question):
            return
        tried = self._bench.document.rejected
        if tried and any(column.question is refusal for column in tried.table.columns):
            self._view(tried.origin, tried.settings, tried.table).ask(refusal)
        elif self._attempt:
            self._view(*self._attempt).ask(refusal)

    def _remember(self) -> None:
        self._attempt = None
        shown = self._bench.document.shown
        if shown and shown.origin.path and not shown.origin.credit:
            self._bench.preferences.remember_file(shown.origin.path)


def dropped_path(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
