"""The loss and the hyperparameters."""

from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QHBoxLayout, QToolButton

from gdviz.app.fields import LogControl
from gdviz.app.panel.section import Section
from gdviz.app.workbench import Workbench
from gdviz.core.losses import LOSSES
from gdviz.core.run import MAX_STEPS
from gdviz.experiment.settings import Settings
from gdviz.scene.race import Race
from gdviz.text import rounded_down, tr


class DescentSection(Section):
    def __init__(self, bench: Workbench, actions: dict[str, QAction]) -> None:
        super().__init__(bench, tr("Descent"))
        self.loss = self.add_choice(tr("Loss"), "loss")
        self.loss.offer((name, f"{loss.title}  {loss.formula}") for name, loss in LOSSES.items())
        self.eta = self._add_control(tr("Rate η"), "eta", whole=False)
        self.limit = self.add_note()
        self.steps = self._add_control(tr("Steps T"), "steps", whole=True)
        self.batch_size = self._add_control(tr("Batch |B|"), "batch_size", whole=True)
        buttons = QHBoxLayout()
        buttons.addStretch()
        for name in ("suggest",):
            button = QToolButton()
            button.setDefaultAction(actions[name])
            buttons.addWidget(button)
        self.form.addRow(buttons)

    def display(self, race: Race, settings: Settings) -> None:
        problem, suggestion = race.problem, race.experiment.stage.suggestion
        eta = settings.eta or 1.0
        self.loss.show_value(settings.loss)
        centre = suggestion.eta if suggestion else eta
        limit = problem.rate_limits[0] if problem.rate_limits else None
        self.eta.show_value(
            eta, centre / 300, max(3 * limit, 10 * centre) if limit else centre * 300
        )
        text = tr("GD diverges above η = {limit}", limit=rounded_down(limit)) if limit else ""
        self.set_note(self.limit, text)
        roles = QPalette.ColorRole
        self.limit.setForegroundRole(
            roles.BrightText if limit and eta > limit else roles.PlaceholderText
        )
        self.steps.show_value(settings.steps or 1, 1, MAX_STEPS)
        self.batch_size.show_value(settings.batch_size or 1, 1, problem.m)
        self.batch_size.setEnabled("minibatch" in settings.methods)

    def _add_control(self, name: str, setting: str, *, whole: bool) -> LogControl:
        control = LogControl(name, setting, self.document, whole=whole)
        self.form.addRow(name, control)
        return control
