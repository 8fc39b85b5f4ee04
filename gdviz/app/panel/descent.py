"""The loss and the hyperparameters."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QHBoxLayout, QToolButton

from gdviz.app.model.state import AppState
from gdviz.app.panel.constants import ConstantFields
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import plain_label
from gdviz.app.widgets.fields import Edit, LogControl
from gdviz.core.losses.losses import LOSSES, Loss
from gdviz.core.solvers.rules import SCHEDULES
from gdviz.core.solvers.run import MAX_STEPS
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.whole import OnControls
from gdviz.scene.landscape.curvature import curvature_text
from gdviz.text import rounded_down, tr

# A longer formula goes on a line of its own.
_SHORT_FORMULA = 14
_SCROLL_BAR = 16


class DescentSection(Section):
    for_function = True

    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__(app, tr("Descent"))
        self.loss = self.add_choice(tr("Loss"), lambda s, v: s.having(loss=v))
        self.loss.offer((name, _title(loss)) for name, loss in LOSSES.items())
        self.formula = self.add_note()
        self.constants = ConstantFields(
            self, (one.constant for one in LOSSES.values() if one.constant)
        )
        self.eta = self._add_control(tr("Rate η"), lambda s, v: s.having(eta=v), whole=False)
        self.limit = plain_label(muted=True)
        suggest = QToolButton()
        suggest.setDefaultAction(actions["suggest"])
        under_rate = QHBoxLayout()
        under_rate.addWidget(self.limit, 1)
        under_rate.addWidget(suggest)
        self.form.addRow(under_rate)
        self.limit.setToolTip(tr("The steepest direction sets this limit. Press A to see it."))
        self.curvature = self.add_note()
        self.steps = self._add_control(tr("Steps T"), lambda s, v: s.having(steps=v), whole=True)
        self.budget = self._add_control(tr("Examples"), lambda s, v: s.having(budget=v), whole=True)
        self.batch_size = self._add_control(
            tr("Batch |B|"), lambda s, v: s.having(batch_size=v), whole=True
        )
        self.show_rows(False, self.budget, self.formula, self.curvature)

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        result, eta = experiment.result, settings.descent.eta
        has_data, formula = result.fit is not None, LOSSES[settings.model.loss].formula
        self.show_rows(has_data, self.loss, self.batch_size)
        self.loss.show_value(settings.model.loss)
        self.set_note(self.formula, formula if has_data and len(formula) > _SHORT_FORMULA else "")
        self.constants.display(settings, experiment.settings.constants)
        self.eta.show_value(eta, *result.rate_range)
        self.eta.setEnabled(SCHEDULES[settings.descent.schedule].reads_eta)
        limit = result.rate_limits[0] if result.rate_limits else None
        self.limit.setText(
            tr("GD diverges above {limit}", limit=rounded_down(limit)) if limit else ""
        )
        roles, beyond = QPalette.ColorRole, limit and eta > limit
        role = roles.BrightText if beyond else roles.PlaceholderText
        if role != self.limit.foregroundRole():  # Qt would repaint it anyway.
            self.limit.setForegroundRole(role)
        self._show_curvature(curvature_text(result) if self.document.view.curvature else "")
        self.show_rows(settings.race.clock == "steps", self.steps)
        self.show_rows(settings.race.clock != "steps", self.budget)
        self.steps.show_value(settings.descent.steps, 1, MAX_STEPS)
        self.budget.show_value(settings.race.budget, 1, MAX_STEPS)
        self.batch_size.show_value(settings.descent.batch_size, 1, result.objective.terms)
        self.batch_size.setEnabled("minibatch" in settings.race.methods)

    def _show_curvature(self, text: str) -> None:
        """A panel that scrolls would squeeze the wrapped lines, unless their height is kept."""
        if text != self.curvature.text():
            room = QRect(0, 0, self.form.contentsRect().width() - _SCROLL_BAR, 0)
            needed = self.curvature.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text)
            self.curvature.setMinimumHeight(needed.height() if room.width() > 150 else 0)
            self.set_note(self.curvature, text)

    def _add_control(self, name: str, edit: Edit, *, whole: bool) -> LogControl:
        control = LogControl(name, edit, self.document, whole=whole)
        self.form.addRow(name, control)
        return control


def _title(loss: Loss) -> str:
    return (
        f"{loss.title}  {loss.formula}" if len(loss.formula) <= _SHORT_FORMULA else str(loss.title)
    )
