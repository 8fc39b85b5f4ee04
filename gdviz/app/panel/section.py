"""A group of controls that shows the document's settings and asks it for changes."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGroupBox, QLabel, QWidget

from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import Choice, Fold, plain_label
from gdviz.app.widgets.fields import Edit, Field
from gdviz.core import typed
from gdviz.core.declaring import Setting
from gdviz.core.models.choosing import applies
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.whole import SETTINGS, Asked, OnControls
from gdviz.text import Message


class Section(QGroupBox):
    for_data, for_function = True, False

    def __init__(self, app: AppState, title: str = "") -> None:
        super().__init__(title)
        self.app, self.document = app, app.document
        self._unfolded = False
        self.controls: dict[str, Choice | Field | QCheckBox] = {}
        """Those that `add_setting` made, by the setting's name."""
        self.form = QFormLayout(self)
        self.form.setContentsMargins(8, 6, 8, 6)
        self.form.setVerticalSpacing(5)
        self.form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for signal in (self.document.changed, self.document.view_changed, app.theme_changed):
            signal.connect(self.refresh)
        self.document.opened.connect(self._unfold)
        self.document.changed.connect(self._unfold_if_needed)

    def in_use(self, settings: OnControls) -> bool:
        """Whether its fold should open with an experiment that has these settings."""
        return False

    def _unfold_if_needed(self) -> None:
        """A remedy or an undo may bring a setting into use."""
        if not self._unfolded and isinstance(self.parentWidget(), Fold):
            self._unfold()

    def _unfold(self) -> None:
        needed = self.in_use(self.document.settings)
        if isinstance(fold := self.parentWidget(), Fold) and needed != self._unfolded:
            fold.heading.setChecked(needed)
        self._unfolded = needed

    def refresh(self) -> None:
        if experiment := self.document.experiment:
            is_shown = self.applies(experiment)
            fold = self.parentWidget()
            (fold if isinstance(fold, Fold) else self).setVisible(is_shown)
            if is_shown and not self.isHidden():
                self._show_settings(experiment, settings := self.document.settings)
                self.display(experiment, settings)

    def showEvent(self, event: QShowEvent) -> None:
        """A folded section is left alone until it opens."""
        self.refresh()

    def applies(self, experiment: Experiment) -> bool:
        return self.for_data if experiment.selection else self.for_function

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        raise NotImplementedError

    def setter(self, edit: Edit) -> Callable[[Any], None]:
        return lambda value: self.document.change(edit(self.document.asked, value))

    def add_setting(self, name: str) -> None:
        """Add the plain control that the setting declares, which then shows its value."""
        setting = SETTINGS[name]
        label = str(setting.label)
        control: Choice | Field | QCheckBox

        def edit(asked: Asked, value: object) -> Asked:
            return asked.having(**{name: value})

        def read(text: str) -> object:
            is_cleared = not text.strip() and Asked().value(name) is None
            return None if is_cleared else (setting.read or str)(text)

        if setting.choices is not None:
            control = choice = self.add_choice(label, edit)
            choice.offer(
                {
                    key: one if isinstance(one, Message) else one.title
                    for key, one in setting.choices.items()
                }
            )
        else:
            control = (
                self.add_check(label, edit)
                if setting.is_flag
                else self.add_field(label, edit, read)
            )
        control.setToolTip(str(setting.tip or ""))
        self.controls[name] = control

    def _show_settings(self, experiment: Experiment, settings: OnControls) -> None:
        for name, control in self.controls.items():
            is_possible = _is_possible(SETTINGS[name], experiment.result.fit is not None, settings)
            self.show_rows(
                is_possible and applies(name, settings.model) and self.offers(name, settings),
                control,
            )
            value = settings.value(name)
            if isinstance(control, Choice):
                control.show_value(value)
            elif isinstance(control, Field):
                control.show_text(typed.written(value))
            else:
                control.setChecked(value)

    def offers(self, name: str, settings: OnControls) -> bool:
        """Whether the control of one of its declared settings makes sense now."""
        return True

    def add_choice(self, name: str, edit: Edit) -> Choice:
        choice = Choice(name, self.setter(edit))
        self.form.addRow(name, choice)
        return choice

    def add_field(
        self, name: str, edit: Edit, read: Callable[[str], Any], *, labelled: bool = True
    ) -> Field:

        def checked(text: str) -> Any:
            edit(self.document.asked, value := read(text))  # A refusal must reach the field.
            return value

        field = Field(name, checked, self.document)
        field.entered.connect(self.setter(edit))
        if labelled:
            self.form.addRow(name, field)
        else:
            self.form.addRow(field)
        return field

    def add_check(self, name: str, edit: Edit) -> QCheckBox:
        box, change = QCheckBox(name), self.setter(edit)
        box.clicked.connect(lambda: change(box.isChecked()))
        self.form.addRow(box)
        return box

    def add_note(self) -> QLabel:
        note = plain_label(muted=True)
        self.form.addRow(note)
        return note

    def set_note(self, note: QLabel, text: str) -> None:
        note.setText(text)
        self.show_rows(bool(text), note)

    def show_rows(self, shown: bool, *widgets: QWidget) -> None:
        for widget in widgets:
            if self.form.isRowVisible(widget) != shown:
                self.form.setRowVisible(widget, shown)


def _is_possible(setting: Setting, has_data: bool, settings: OnControls) -> bool:
    if has_data:
        return not setting.needs_function
    if setting.is_for_noise_too and settings.descent.noise is not None:
        return True
    return not (setting.needs_data or setting.is_idle_without_data)
