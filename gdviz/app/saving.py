"""Saving the experiment, and asking before unsaved work is lost."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from gdviz.app.dialogs import ask_where_to_save
from gdviz.app.waiting import Waiting
from gdviz.app.workbench import Workbench
from gdviz.experiment.saved import SUFFIX, encode
from gdviz.text import Refusal, tr
from gdviz.writing import replacing

Button = QMessageBox.StandardButton


class Saving(QObject):
    def __init__(self, bench: Workbench, window: QWidget) -> None:
        super().__init__(window)
        self._bench, self._document, self._window = bench, bench.document, window
        bench.document.may_discard = self.may_discard

    def save(self) -> bool:
        shown = self._document.shown
        return self._write(shown.origin.saved) if shown and shown.origin.saved else self.save_as()

    def save_as(self) -> bool:
        filters = {SUFFIX: tr("Experiment, with the chosen columns only")}
        title = tr("Save the experiment: it holds the chosen columns only, and no file path")
        path = ask_where_to_save(self._bench, self._window, title, filters)
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        box = QMessageBox(self._window, icon=QMessageBox.Icon.Question)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setWindowTitle("gdviz")
        box.setText(tr("Save this experiment first? Its changes and kept runs are lost otherwise."))
        box.setStandardButtons(Button.Save | Button.Discard | Button.Cancel)
        box.setDefaultButton(Button.Save)
        answer = box.exec()
        box.deleteLater()
        return answer == Button.Discard or (answer == Button.Save and self.save())

    def _write(self, path: Path) -> bool:
        try:
            with Waiting(self._window, tr("Saving…")) as wait:
                wait.catch_up(self._document)
                return self._write_shown(path, wait)
        except Refusal as refusal:
            self._document.refused.emit(refusal)
        return False

    def _write_shown(self, path: Path, wait: Waiting) -> bool:
        document = self._document
        race, shown, view = document.race, document.shown, document.view
        if race is None or shown is None:
            return False
        position, data = document.optimizer.position, shown.origin.source

        def write() -> None:
            with replacing(path, spare=data.path if data else None) as file:
                file.write(encode(race.experiment, view, position))

        wait(write)
        document.saved_as(path, race.experiment.settings)
        self._bench.preferences.remember_file(path)
        self._bench.said.emit(tr("Saved {path}", path=path))
        return True
