"""The runs that were kept for comparison."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from gdviz.app.fields import Field
from gdviz.app.panel.section import Section
from gdviz.app.widgets import SAMPLE_SIZE, as_tooltip, sample_icon, tool_button
from gdviz.app.workbench import Workbench
from gdviz.experiment.edits import edit_kept, remove_kept
from gdviz.experiment.settings import MAX_KEPT, Settings
from gdviz.scene.drawing import Stroke
from gdviz.scene.race import Race
from gdviz.text import tr


class KeptRow(QWidget):
    def __init__(self, section: Section) -> None:
        super().__init__()
        self.look = 0
        self.shown = QCheckBox()
        self.shown.setAccessibleName(tr("Show this run"))
        self.shown.setIconSize(SAMPLE_SIZE)
        self.name = Field(tr("Name of this run"), str.strip, section.document)
        self.name.setMaxLength(200)
        self.remove = tool_button("×", flat=True)
        self.remove.setAccessibleName(tr("Remove this run"))
        self.remove.setToolTip(tr("Remove this run"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for widget in (self.shown, self.name, self.remove):
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)


class KeptSection(Section):
    for_function = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, tr("Kept runs"))
        self.form.setVerticalSpacing(2)
        self.rows = [KeptRow(self) for _ in range(MAX_KEPT)]
        for row in self.rows:
            row.shown.clicked.connect(partial(self._show, row))
            row.name.entered.connect(partial(self._rename, row))
            row.remove.clicked.connect(partial(self._remove, row))
            self.form.addRow(row)
        self.hide()

    def applies(self, race: Race) -> bool:
        return bool(race.experiment.settings.kept)

    def display(self, race: Race, settings: Settings) -> None:
        kept = [entry for entry in race.experiment.everyone if entry.kept]
        for row, entry in zip(self.rows, kept, strict=False):
            row.look = entry.look
            row.shown.setChecked(not entry.hidden)
            stroke = Stroke.of_method(entry.run.method, entry.look)
            row.shown.setIcon(sample_icon(stroke, self.bench.theme))
            row.name.show_text(entry.label)
            row.name.setToolTip(as_tooltip(entry.label))
        self.show_rows(True, *self.rows[: len(kept)])
        self.show_rows(False, *self.rows[len(kept) :])

    def _show(self, row: KeptRow, *_: object) -> None:
        hidden = not row.shown.isChecked()
        self.document.change(**edit_kept(self.document.settings.kept, row.look, hidden=hidden))

    def _rename(self, row: KeptRow, name: str) -> None:
        self.document.change(**edit_kept(self.document.settings.kept, row.look, name=name))

    def _remove(self, row: KeptRow, *_: object) -> None:
        self.document.change(**remove_kept(self.document.settings.kept, row.look))
