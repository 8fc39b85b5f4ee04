"""The settings that are folded away."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.app.widgets.fields import Field
from gdviz.core import typed
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.whole import SETTINGS, OnControls
from gdviz.experiment.view import MAX_SEEDS
from gdviz.scene.studies import clouded
from gdviz.text import Refusal, tr


class MoreSection(Section):
    for_function = True

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.start = self.add_field(tr("Start"), lambda s, v: s.having(start=v), self._read_start)
        self.start.setToolTip(
            tr("One number for each weight, such as 0; 1.5. Empty leaves it to gdviz.")
        )
        self.start.entered.connect(self._reframe)
        for name in (name for name, setting in SETTINGS.items() if setting.under_more):
            self.add_setting(name)
        document = self.document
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

    def in_use(self, settings: OnControls) -> bool:
        descent = settings.descent
        stops_or_strays = descent.tolerance is not None or descent.noise is not None
        return settings.race.clock != "steps" or self.document.view.cloud or stops_or_strays

    def offers(self, name: str, settings: OnControls) -> bool:
        return name != "stop_when" or settings.descent.tolerance is not None

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        self.start.show_text(
            "; ".join(map(typed.exact, settings.descent.start or experiment.objective.vector(None)))
        )
        has_seeds = experiment.selection is not None or settings.descent.noise is not None
        self.show_rows(has_seeds, self.cloud, self.seeds)
        view = self.document.view
        self.cloud.setChecked(view.cloud)
        self.cloud.setEnabled(clouded(experiment.result, view) is not None)
        self.seeds.show_text(str(view.seeds))

    def _read_start(self, text: str) -> tuple[float, ...] | None:
        result = self.document.result
        if result is None or not text.strip():
            return None
        values = (typed.real(text),) if result.objective.k == 1 else typed.reals(text)
        return tuple(result.objective.vector(values).tolist())

    def _reframe(self) -> None:
        self.document.set_view(replace(self.document.view, frame=None))


def _read_seeds(text: str) -> int:
    seeds = typed.whole(text)
    if not 2 <= seeds <= MAX_SEEDS:
        raise Refusal("A cloud has from 2 to {most} seeds.", most=MAX_SEEDS)
    return seeds
