"""Exporting with a preview."""

from itertools import islice

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QPalette, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from gdviz.app.files.exports import Exports
from gdviz.app.files.figure_form import FigureForm
from gdviz.app.widgets.basic import plain_label
from gdviz.export.exporting import Export
from gdviz.export.figure import Layout
from gdviz.export.steps import steps_as_csv
from gdviz.text import Refusal, tr

_ROOM = QSize(800, 450)
_TYPING_MS = 400


class Preview(QDialog):
    def __init__(self, exports: Exports, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self._exports = exports
        self.form = FigureForm(exports.app)
        self.form.setFixedWidth(310)
        self.format = self.form.format
        self.picture = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.picture.setAccessibleName(tr("Preview"))
        self.picture.setFixedSize(_ROOM)
        self.picture.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.note = plain_label()
        self.note.setFixedWidth(310)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.copy = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(self._copy)
        self.all_pages = buttons.addButton(
            tr("Export all pages") + "…", QDialogButtonBox.ButtonRole.ActionRole
        )
        self.all_pages.setVisible(bool(exports.app.pages.deck.pages))
        self.all_pages.clicked.connect(self._export_pages)
        buttons.accepted.connect(self._export)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self.deleteLater)
        self._redraw = QTimer(self, singleShot=True)
        self._redraw.timeout.connect(self.refresh)
        self.form.picked.connect(lambda: self._redraw.start(0))
        self.form.typed.connect(lambda: self._redraw.start(_TYPING_MS))
        self._drawing = False
        self._arrange(buttons)
        self._redraw.start(0)

    def refresh(self) -> None:
        if self._drawing:
            self._redraw.start(50)
            return
        suffix = self.format.value()
        self.copy.setEnabled(suffix != ".csv")
        notes = {
            ".gif": tr("The animation plays the whole race, in up to 100 frames."),
            ".csv": tr("Every step of every run, with the rows that each batch read."),
        }
        note = notes.get(suffix, tr("A paused race is drawn at its step, a playing one whole."))
        show = self._show_steps if suffix == ".csv" else self._show_picture
        self._drawing = True
        try:
            remarks = self._exports.run(show, self.form.chosen())
            self._say("\n".join([note, *(remarks or [])]))
        except Refusal as refusal:
            self._refuse(refusal)
        finally:
            self._drawing = False

    def done(self, result: int) -> None:
        if not self._drawing:  # Drawing waits in an event loop of its own, and needs this dialog.
            self._redraw.stop()
            super().done(result)

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        column, row, layout = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        column.addWidget(self.form)
        column.addWidget(self.note)
        column.addStretch()
        row.addLayout(column)
        row.addWidget(self.picture)
        layout.addLayout(row)
        layout.addWidget(buttons)

    def _say(
        self, text: str, role: QPalette.ColorRole = QPalette.ColorRole.PlaceholderText
    ) -> None:
        self.note.setText(text)
        self.note.setForegroundRole(role)

    def _refuse(self, refusal: Refusal) -> None:
        self.picture.clear()
        self._say(str(refusal), QPalette.ColorRole.BrightText)

    def _show_picture(self, export: Export) -> None:
        room = _ROOM * self.devicePixelRatio()
        size = QSize(*export.layout.pixels).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        pixmap = QPixmap.fromImage(export.image((size.width(), size.height())))
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setPixmap(pixmap)

    def _show_steps(self, export: Export) -> None:
        pieces = export.offload(lambda: list(islice(steps_as_csv(export.result.finished()), 2)))
        self.picture.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.picture.setText("\n".join(b"".join(pieces).decode().splitlines()[:25]))

    def _confirmed(self) -> Layout | None:
        try:
            layout = self.form.chosen()
        except Refusal as refusal:
            self._refuse(refusal)
            return None
        self._redraw.stop()
        self.form.remember()
        return layout

    def _copy(self) -> None:
        if layout := self._confirmed():
            self._exports.copy(layout)
            self.accept()

    def _export_pages(self) -> None:
        if layout := self._confirmed():
            self.hide()
            self._exports.ask_pages(layout)
            self.accept()

    def _export(self) -> None:
        if layout := self._confirmed():
            self.hide()
            self._exports.ask(layout, [self.format.value()])
            self.accept()
