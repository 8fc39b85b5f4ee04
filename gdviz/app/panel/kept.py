"""The runs that were kept for comparison."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import SAMPLE_SIZE, as_tooltip, sample_icon, tool_button
from gdviz.app.widgets.fields import Field
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.edits import edit_kept
from gdviz.experiment.settings.parts import MAX_KEPT, RaceEntry
from gdviz.experiment.settings.whole import OnControls
from gdviz.scene.drawing import Stroke
from gdviz.text import tr


class KeptRow(QWidget):
    def __init__(self, section: Section) -> None:
        super().__init__()
        self.slot = 0
        self.shown = QCheckBox()
        self.shown.setAccessibleName(tr("Show this run"))
        self.shown.setIconSize(SAMPLE_SIZE)
        self.name = Field(tr("Name of this run"), str.strip, section.document)
        self.name.setMaxLength(200)
        self.remove = tool_button("×", flat=True)
        self.remove.setAccessibleName(tr("Remove this run"))
        self.remove.setToolTip(tr("Remove this run"))
        layout = self.parts = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for widget in (self.shown, self.name, self.remove):
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)


class KeptSection(Section):
    for_function = True

    def __init__(self, app: AppState) -> None:
        super().__init__(app, tr("Kept runs"))
        self.form.setVerticalSpacing(2)
        self.rows = [KeptRow(self) for _ in range(MAX_KEPT)]
        for row in self.rows:
            row.shown.clicked.connect(partial(self._show, row))
            row.name.entered.connect(partial(self._rename, row))
            row.remove.clicked.connect(partial(self._remove, row))
            self.form.addRow(row)
        self.hide()

    def applies(self, experiment: Experiment) -> bool:
        return bool(experiment.settings.race.kept)

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        kept = experiment.settings.race.kept
        for row, one, label in zip(self.rows, kept, experiment.kept_labels, strict=False):
            row.slot = one.slot
            row.shown.setChecked(not one.hidden)
            row.shown.setIcon(
                sample_icon(Stroke.of_method(one.run.method, one.slot), self.app.theme)
            )
            row.name.show_text(label)
            row.name.setToolTip(as_tooltip(label))
        self.show_rows(True, *self.rows[: len(kept)])
        self.show_rows(False, *self.rows[len(kept) :])

    def _show(self, row: KeptRow, *_: object) -> None:
        self._edit(row, lambda one: replace(one, hidden=not row.shown.isChecked()))

    def _rename(self, row: KeptRow, name: str) -> None:
        self._edit(row, lambda one: replace(one, name=name))

    def _remove(self, row: KeptRow, *_: object) -> None:
        self._edit(row, lambda _: None)

    def _edit(self, row: KeptRow, edit: Callable[[RaceEntry], RaceEntry | None]) -> None:
        self.document.change(edit_kept(self.document.asked, row.slot, edit))
