"""The file, its columns and their scaling."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy

from gdviz.app.model.state import AppState
from gdviz.app.panel.features import FeaturePicker
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import Choice, as_button_text, as_tooltip, plain_label, tool_button
from gdviz.core.objectives.losses import LOSSES
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.result import Result
from gdviz.experiment.settings import Resolved
from gdviz.scene.framing import axes_of
from gdviz.scene.names import coefficient_name, weight_symbol
from gdviz.text import column_title, tr


class DataSection(Section):
    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__(app, tr("Data"))
        self.file = QPushButton(tr("Open…"))
        self.file.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.file.clicked.connect(actions["open"].trigger)
        self.form.addRow(self.file)
        self.target = self.add_choice(tr("Target"), lambda s, v: replace(s, target=v))
        self.features = FeaturePicker()
        self.features.picked.connect(self.setter(lambda s, v: replace(s, features=v)))
        self.form.addRow(tr("Features"), self.features)
        self.axes = [
            Choice(name, partial(self._pick_axis, side))
            for side, name in enumerate((tr("Across"), tr("Up")))
        ]
        for choice in self.axes:
            self.form.addRow(choice.accessibleName(), choice)
        self.show_rows(False, *self.axes)
        self.standardize = self.add_check(
            tr("Standardize features"), lambda s, v: replace(s, standardize=v)
        )
        self.reason = self.add_note()
        self.count = plain_label(muted=True)
        self.count.setWordWrap(False)
        self.count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_data = tool_button(tr("Table…"), flat=True)
        self.show_data.setAccessibleName(tr("Show the table"))
        self.show_data.setToolTip(actions["data_view"].toolTip())
        self.show_data.setFixedHeight(self.fontMetrics().height())
        self.show_data.clicked.connect(actions["data_view"].trigger)
        row = QHBoxLayout()
        row.setSpacing(0)
        row.addWidget(self.count, 1)
        row.addWidget(self.show_data)
        self.form.addRow(row)

    def display(self, experiment: Experiment, settings: Resolved) -> None:
        result, selection = experiment.result, experiment.selection
        assert selection
        table = selection.table
        name = self.fontMetrics().elidedText(table.name, Qt.TextElideMode.ElideMiddle, 160)
        self.file.setText(f"{tr('Open…')}   {as_button_text(name)}")
        self.file.setToolTip(as_tooltip(table.name))
        names = [column.name for column in table.columns if column.numeric]
        classifies = LOSSES[settings.loss].classifies
        targets = (c.name for c in table.columns if c.numeric or (classifies and c.classes))
        self.target.offer((name, column_title(name, 200)) for name in targets)
        self.target.show_value(settings.target)
        others = [name for name in names if name != settings.target]
        self.features.display(others, settings.features or ())
        self._show_axes(result)
        self.standardize.setChecked(settings.standardize)
        chosen = experiment.settings.standardize and experiment.request.settings.standardize is None
        reason = tr("Ticked for you: on the raw scales, descent would be too slow.")
        self.set_note(self.reason, reason if chosen else "")
        count = tr("m = {m:,} examples, d = {d}", m=len(selection.rows), d=len(selection.features))
        if len(selection.rows) < table.rows_found:
            used = len(selection.rows)
            count = tr("{used:,} of {rows:,} rows used", used=used, rows=table.rows_found)
        self.count.setText(count)

    def _show_axes(self, result: Result) -> None:
        problem = result.objective
        self.show_rows(problem.k > 2, *self.axes)
        titles = [
            (j, f"{weight_symbol(problem, j)} ({coefficient_name(problem, j)})")
            for j in range(problem.k)
        ]
        for choice, shown in zip(self.axes, axes_of(result, self.document.view), strict=True):
            choice.offer(titles)
            choice.show_value(shown)

    def _pick_axis(self, side: int, weight: int) -> None:
        if self.document.result is not None:
            axes = list(axes_of(self.document.result, self.document.view))
            if axes[1 - side] == weight:
                axes[1 - side] = axes[side]
            axes[side] = weight
            self.document.set_view(replace(self.document.view, axes=(axes[0], axes[1]), frame=None))
