"""The paths that were imported from the user's own code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gdviz.app.model.state import AppState
from gdviz.app.panel.kept import KeptRow
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import as_tooltip, sample_icon
from gdviz.app.widgets.fields import Field
from gdviz.core import typed
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.paths.checking import edit_imported, slots_of
from gdviz.experiment.paths.imported import ImportedPath
from gdviz.experiment.settings.whole import OnControls
from gdviz.scene.drawing import Stroke
from gdviz.text import Refusal, tr


class PathRow(KeptRow):
    def __init__(self, section: Section) -> None:
        super().__init__(section)
        self.path = ""
        self.name.waits_for_enter = True
        self.eta = Field(tr("The η in your code"), _rate, section.document)
        self.eta.setPlaceholderText(tr("your η"))
        self.eta.setToolTip(tr("Give the η in your code, to compare it with that of the steps"))
        self.eta.setFixedWidth(self.fontMetrics().horizontalAdvance("0.000012") + 14)
        self.parts.insertWidget(2, self.eta)
        self.setTabOrder(self.name, self.eta)


class PathsSection(Section):
    def __init__(self, app: AppState) -> None:
        super().__init__(app, tr("Your paths"))
        self.form.setVerticalSpacing(2)
        self.rows: list[PathRow] = []
        self.hide()

    def applies(self, experiment: Experiment) -> bool:
        return bool(experiment.settings.race.imported)

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        paths, slots = experiment.settings.race.imported, slots_of(experiment.settings)
        while len(self.rows) < len(paths):
            self._add_row()
        methods = {check.source.name: check.path.method for check in experiment.result.checks}
        for row, one, (slot, _) in zip(self.rows, paths, slots, strict=False):
            row.path, stroke = one.name, Stroke.of_method(methods.get(one.name, "gd"), slot)
            row.shown.setChecked(not one.hidden)
            row.shown.setIcon(sample_icon(stroke, self.app.theme))
            row.name.show_text(one.name)
            row.name.setToolTip(as_tooltip(one.name))
            row.eta.show_text("" if one.eta is None else typed.exact(one.eta))
        self.show_rows(True, *self.rows[: len(paths)])
        self.show_rows(False, *self.rows[len(paths) :])

    def _add_row(self) -> None:
        self.rows.append(row := PathRow(self))
        edit = partial(self._edit, row)
        row.shown.clicked.connect(lambda: edit(lambda one: replace(one, hidden=not one.hidden)))
        row.name.entered.connect(lambda name: edit(lambda one: replace(one, name=name)))
        row.eta.entered.connect(lambda eta: edit(lambda one: replace(one, eta=eta)))
        row.remove.clicked.connect(lambda: edit(lambda _: None))
        self.form.addRow(row)

    def _edit(self, row: PathRow, edit: Callable[[ImportedPath], ImportedPath | None]) -> None:
        try:
            self.document.change(edit_imported(self.document.asked, row.path, edit))
        except Refusal as refusal:
            self.refresh()
            self.document.refuse(refusal)


def _rate(text: str) -> float | None:
    return typed.real(text) if text.strip() else None
