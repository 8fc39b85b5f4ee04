"""Exporting with a preview."""

from itertools import islice

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from gdviz.app.files.exports import Exports
from gdviz.app.model.preferences import EXPORT_SIZES
from gdviz.app.widgets.basic import Choice, plain_label
from gdviz.export.exporting import FORMATS, Export
from gdviz.export.steps import steps_as_csv
from gdviz.plots.theme import THEME_TITLES, THEMES
from gdviz.scene.registry import plots_of
from gdviz.text import tr

_ROOM = QSize(800, 450)


class Preview(QDialog):
    def __init__(self, exports: Exports, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self._exports, self._preferences = exports, exports.app.preferences
        self.format, self.plot = Choice(tr("Format")), Choice(tr("Plot"))
        self.pixels, self.theme = Choice(tr("Size")), Choice(tr("Theme"))
        self.format.offer(FORMATS.items())
        kinds = plots_of(exports.app.document.result)
        self.plot.offer(
            {"all": tr("All plots")} | {name: str(kind.title) for name, kind in kinds.items()}
        )
        self.pixels.offer((size, f"{size[0]} × {size[1]}") for size in EXPORT_SIZES)
        self.pixels.show_value(self._preferences.now.export_size)
        self.pixels.picked.connect(lambda size: self._preferences.set(export_size=size))
        self.theme.offer(THEME_TITLES.items())
        self.picture = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.picture.setAccessibleName(tr("Preview"))
        self.picture.setFixedSize(_ROOM)
        self.picture.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.note = plain_label(muted=True)
        self.note.setFixedWidth(230)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.copy = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(self._copy)
        buttons.accepted.connect(self._export)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self.deleteLater)
        self._redraw = QTimer(self, singleShot=True, interval=0)
        self._redraw.timeout.connect(self.refresh)
        self._drawing = False
        self._arrange(buttons)
        self._redraw.start()

    def refresh(self) -> None:
        if self._drawing:
            self._redraw.start(50)
            return
        suffix = self.format.value()
        for control in (self.plot, self.pixels, self.theme, self.copy):
            control.setEnabled(suffix != ".csv")
        notes = {
            ".gif": tr("The animation plays the whole race, in up to 100 frames."),
            ".csv": tr("Every step of every run, with the rows that each batch read."),
        }
        still = tr("A paused race is drawn at its step, a playing one whole.")
        self.note.setText(notes.get(suffix, still))
        room = _ROOM * self.devicePixelRatio()
        size = QSize(*self._preferences.now.export_size).scaled(
            room, Qt.AspectRatioMode.KeepAspectRatio
        )
        show = self._show_steps if suffix == ".csv" else self._show_picture
        self._drawing = True
        try:
            theme = THEMES[self.theme.value()]
            self._exports.run(show, self.plot.value(), theme, (size.width(), size.height()))
        finally:
            self._drawing = False

    def done(self, result: int) -> None:
        if not self._drawing:  # Drawing waits in an event loop of its own, and needs this dialog.
            super().done(result)

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        form = QFormLayout()
        for choice in (self.format, self.plot, self.pixels, self.theme):
            form.addRow(choice.accessibleName(), choice)
            choice.picked.connect(lambda _: self._redraw.start(0))
        form.addRow(self.note)
        row = QHBoxLayout()
        row.addLayout(form)
        row.addWidget(self.picture)
        layout = QVBoxLayout(self)
        layout.addLayout(row)
        layout.addWidget(buttons)

    def _show_picture(self, export: Export) -> None:
        pixmap = QPixmap.fromImage(export.image())
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setPixmap(pixmap)

    def _show_steps(self, export: Export) -> None:
        pieces = export.offload(lambda: list(islice(steps_as_csv(export.result.finished()), 2)))
        self.picture.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.picture.setText("\n".join(b"".join(pieces).decode().splitlines()[:25]))

    def _copy(self) -> None:
        self._exports.copy(self.plot.value(), THEMES[self.theme.value()])
        self.accept()

    def _export(self) -> None:
        self.hide()
        self._exports.ask(self.plot.value(), THEMES[self.theme.value()], [self.format.value()])
        self.accept()
