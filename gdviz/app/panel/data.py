"""The file, its columns and their scaling."""

from dataclasses import replace
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy

from gdviz.app.model.state import AppState
from gdviz.app.panel.features import FeaturePicker
from gdviz.app.panel.scatters import ScatterRows
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import Choice, as_button_text, as_tooltip, plain_label, tool_button
from gdviz.core.models.choosing import applies
from gdviz.experiment.columns.guessing import can_be_feature
from gdviz.experiment.columns.implied_loss import LOSS_FOR_CLASSES, with_target
from gdviz.experiment.columns.selection import Selection
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.result import Result
from gdviz.experiment.settings.whole import Asked, OnControls
from gdviz.scene.landscape.plane import axes_of
from gdviz.scene.writing.names import weight_name
from gdviz.text import Message, column_title, tr


class DataSection(Section):
    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__(app, tr("Data"))
        self.file = QPushButton(tr("Open…"))
        self.file.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.file.clicked.connect(actions["open"].trigger)
        self.form.addRow(self.file)
        self.target = Choice(tr("Target"), self._pick_target)
        self.target.setMaxVisibleItems(8)
        self._style_target()
        app.theme_changed.connect(self._style_target)
        self.scatters = ScatterRows(self.target)
        self.target.setItemDelegate(self.scatters)
        self.form.addRow(tr("Target"), self.target)
        self.features = FeaturePicker()
        self.features.picked.connect(self.setter(self._with_columns))
        self.form.addRow(tr("Features"), self.features)
        self.notes = self.add_note()
        self.missing = QPushButton(tr("Treat {code} as missing", code=""))
        self.missing.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.missing.clicked.connect(self._drop_code)
        self.form.addRow(self.missing)
        self._first_classes: str | None = None
        self._shown_for: object = None
        self.document.opened.connect(self._note_first_loss)
        self.document.gesture_ended.connect(self.refresh)
        self.axes = [
            Choice(name, partial(self._pick_axis, side))
            for side, name in enumerate((tr("Across"), tr("Up")))
        ]
        for choice in self.axes:
            self.form.addRow(choice.accessibleName(), choice)
        self.show_rows(False, self.missing, self.notes, *self.axes)
        self.standardize = self.add_check(
            tr("Standardize features"), lambda s, v: s.having(standardize=v)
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

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        result, selection = experiment.result, experiment.selection
        assert selection
        table, plane = selection.table, axes_of(result, self.document.view).axes
        key = (
            experiment.tuning,
            settings.model,
            settings.columns.target,
            settings.columns.features,
            plane,
            self._first_classes,
            reason := " ".join(
                map(
                    str,
                    experiment.tuning.notes(
                        experiment.request.settings, result.paths, result.optimum
                    ),
                )
            ),
        )
        # Rows that come and go here would move the slider that is being dragged below.
        if key == self._shown_for or self.document.in_gesture:
            return
        self._shown_for = key
        name = self.fontMetrics().elidedText(table.name, Qt.TextElideMode.ElideMiddle, 160)
        self.file.setText(f"{tr('Open…')}   {as_button_text(name)}")
        self.file.setToolTip(as_tooltip(table.name))
        self._show_columns(selection, settings)
        self._show_notes(selection, settings)
        self._show_axes(result)
        self.show_rows(applies("features", settings.model), self.features)
        self.show_rows(applies("standardize", settings.model), self.standardize)
        has_features = applies("features", settings.model)
        self.standardize.setText(
            tr("Standardize features") if has_features else tr("Scale the weights")
        )
        self.standardize.setChecked(settings.model.standardize)
        self.set_note(self.reason, reason)
        used = len(result.fit.data.outputs) if result.fit else 0
        count = tr(
            "m = {m:,} examples, d = {d}",
            m=result.objective.terms,
            d=len(settings.columns.features or ()),
        )
        if used < table.rows_found:
            count = tr("{used:,} of {rows:,} rows used", used=used, rows=table.rows_found)
        self.count.setText(count)

    def _style_target(self) -> None:
        """The list scrolls, below the box. A style sheet keeps the palette that it first met."""
        self.target.setStyleSheet("")
        self.target.setStyleSheet("combobox-popup: 0")

    def _show_columns(self, selection: Selection, settings: OnControls) -> None:
        columns, target = selection.table.columns, selection.target
        targets = [c for c in columns if c.numeric or 1 < len(c.categories) <= 12 or c is target]
        self.target.offer((column.name, column_title(column.name, 200)) for column in targets)
        self.target.show_value(
            settings.columns.target
            if settings.columns.target in map(attrgetter("name"), columns)
            else target.name
        )
        view = self.target.view()
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + 24, 500))
        across = [*selection.features, target]
        self.scatters.pairs = [(next((x for x in across if x is not y), y), y) for y in targets]
        others = [column for column in columns if column is not target and can_be_feature(column)]
        self.features.display(others, target, settings.columns.features or ())

    def _with_columns(self, asked: Asked, ticked: tuple[str, ...]) -> Asked:
        table, features = self.document.wanted.table, self.document.settings.columns.features or ()
        names = {column.name for column in table.columns} if table else set()
        return asked.having(features=(*ticked, *(text for text in features if text not in names)))

    def _show_notes(self, selection: Selection, settings: OnControls) -> None:
        notes = [*selection.doubts[:2], *(code.finding for code in selection.codes[:1])]
        if encoding := selection.table.account.guessed_encoding:
            text = Message(
                "Read as {encoding}. For another encoding, see Table…", encoding=encoding
            )
            notes.insert(0, text)
        if (
            settings.model.loss == LOSS_FOR_CLASSES
            and settings.columns.target == self._first_classes
        ):
            name = column_title(selection.target.name)
            notes.insert(0, Message("“{name}” has two values, so the loss is logistic.", name=name))
        if selection.guesses and len(notes) < 2 and not self.document.shown.credit:
            notes.append(Message("These columns are a guess."))
        self.set_note(self.notes, " ".join(map(str, notes)))
        self.notes.setToolTip(as_tooltip(" ".join(map(str, selection.guesses))))
        self.show_rows(bool(selection.codes), self.missing)
        if selection.codes:
            self.missing.setText(tr("Treat {code} as missing", code=selection.codes[0].text))

    def _note_first_loss(self) -> None:
        request, settings = self.document.shown, self.document.settings
        fresh = request.source and not request.credit and settings.model.loss == LOSS_FOR_CLASSES
        self._first_classes = settings.columns.target if fresh else None
        self.refresh()

    def _pick_target(self, name: str) -> None:
        document, asked = self.document, self.document.asked
        assert document.wanted.table
        edited = with_target(asked, document.wanted.table.column(name))
        if edited.model.loss != asked.model.loss and not edited.columns.positive:
            self._first_classes = name
        document.change(edited)

    def _drop_code(self) -> None:
        request, experiment = self.document.wanted, self.document.experiment
        if request.table and experiment and experiment.selection and experiment.selection.codes:
            code, source = experiment.selection.codes[0], request.source
            if source:  # So that reloading the file does the same.
                missing = (*source.options.missing, code.text)
                source = replace(source, options=replace(source.options, missing=missing))
            table = request.table.without(code.value)
            self.app.opener.use_table(replace(request, table=table, source=source))

    def _show_axes(self, result: Result) -> None:
        problem, axes = result.objective, axes_of(result, self.document.view).axes
        self.show_rows(problem.k > 2 and problem.profiles, self.axes[0])
        self.show_rows(problem.k > 2 and axes is not None, self.axes[1])
        titles = [(j, weight_name(problem, j)) for j in range(problem.k if problem.profiles else 0)]
        self.axes[0].offer([(None, tr("The plane of the paths")), *titles])
        self.axes[1].offer(titles)
        for choice, shown in zip(self.axes, axes or (None, None), strict=True):
            choice.show_value(shown)

    def _pick_axis(self, side: int, weight: int | None) -> None:
        document = self.document
        if document.result is None or weight is None:
            document.set_view(replace(document.view, tilted=True, frame=None))
            return
        axes = list(axes_of(document.result, document.view).axes or (2, 1))
        if axes[1 - side] == weight:
            axes[1 - side] = axes[side]
        axes[side] = weight
        document.set_view(replace(document.view, axes=(axes[0], axes[1]), tilted=False, frame=None))
