"""The update rule and the schedule."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QPushButton

from gdviz.app.model.state import AppState
from gdviz.app.panel.constants import ConstantFields
from gdviz.app.panel.section import Section
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.edits import with_update
from gdviz.experiment.settings.whole import OnControls
from gdviz.text import tr


class RuleSection(Section):
    for_function = True

    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__(app)
        self.rule = self.add_choice(tr("Rule"), lambda s, v: with_update(s, v, s.descent.schedule))
        self.rule.offer((name, rule.title) for name, rule in RULES.items())
        self.of_rule = ConstantFields(self, (c for one in RULES.values() for c in one.constants))
        self.schedule = self.add_choice(
            tr("Schedule"), lambda s, v: with_update(s, s.descent.rule, v)
        )
        self.schedule.offer(
            (name, one.title if name == "constant" or one.search else one.formula())
            for name, one in SCHEDULES.items()
        )
        constants = (c for one in SCHEDULES.values() for c in one.constants)
        self.of_schedule = ConstantFields(self, constants)
        race_all = QPushButton(tr("Race all rules"))
        race_all.clicked.connect(actions["race_rules"].trigger)
        self.form.addRow(race_all)
        self.curvature = QCheckBox(tr("Show the curvature"))
        self.curvature.clicked.connect(lambda: actions["curvature"].trigger())
        self.form.addRow(self.curvature)

    def in_use(self, settings: OnControls) -> bool:
        return not settings.descent.is_plain

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        self.rule.show_value(settings.descent.rule)
        self.schedule.show_value(settings.descent.schedule)
        self.curvature.setChecked(self.document.view.curvature)
        for fields in (self.of_rule, self.of_schedule):
            fields.display(settings, experiment.settings.constants)
