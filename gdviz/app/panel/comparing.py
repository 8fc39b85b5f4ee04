"""The fair race, and the cloud of seeds."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.app.widgets.fields import Field
from gdviz.experiment import typed
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings import CLOCKS, Resolved, Settings
from gdviz.experiment.view import MAX_SEEDS
from gdviz.scene.studies import clouded
from gdviz.text import Refusal, tr


class ComparingSection(Section):
    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        document = self.document
        self.clock = self.add_choice(tr("Count"), lambda s, v: replace(s, clock=v))
        self.clock.offer(CLOCKS.items())
        self.clock.setToolTip(tr("Counting examples gives every run the same budget."))
        self.cloud = QCheckBox(tr("Cloud of seeds"))
        self.cloud.clicked.connect(
            lambda: document.set_view(replace(document.view, cloud=self.cloud.isChecked()))
        )
        self.seeds = Field(tr("Number of seeds"), _read_seeds, document)
        self.seeds.entered.connect(
            lambda seeds: document.set_view(replace(document.view, seeds=seeds, cloud=True))
        )
        self.form.addRow(self.cloud)
        self.form.addRow(tr("Seeds"), self.seeds)

    def in_use(self, settings: Settings) -> bool:
        return settings.clock != "steps" or self.document.view.cloud

    def display(self, experiment: Experiment, settings: Resolved) -> None:
        view = self.document.view
        self.clock.show_value(settings.clock)
        self.cloud.setChecked(view.cloud)
        self.cloud.setEnabled(clouded(experiment.result, view) is not None)
        self.seeds.show_text(str(view.seeds))


def _read_seeds(text: str) -> int:
    seeds = typed.whole(text)
    if not 2 <= seeds <= MAX_SEEDS:
        raise Refusal("A cloud has from 2 to {most} seeds.", most=MAX_SEEDS)
    return seeds
