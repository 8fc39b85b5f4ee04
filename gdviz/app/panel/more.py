"""The settings that are folded away."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.app.widgets.fields import Field
from gdviz.core.solvers.run import SAMPLINGS
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings import typed
from gdviz.experiment.settings.whole import CLOCKS, Resolved, Settings
from gdviz.experiment.view import MAX_SEEDS
from gdviz.scene.studies import clouded
from gdviz.text import Refusal, tr


class MoreSection(Section):
    for_function = True

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.start = self.add_field(tr("Start"), lambda s, v: replace(s, start=v), self._read_start)
        self.start.setToolTip(tr("One number for each weight, such as 0; 1.5. Empty means zeros."))
        self.start.entered.connect(self._reframe)
        self.seed = self.add_field(tr("Seed"), lambda s, v: replace(s, seed=v), typed.whole)
        self.sampling = self.add_choice(tr("Sampling"), lambda s, v: replace(s, sampling=v))
        self.sampling.offer(SAMPLINGS.items())
        self.intercept = self.add_check(tr("Intercept w₀"), lambda s, v: replace(s, intercept=v))
        document = self.document
        self.clock = self.add_choice(tr("Race by"), lambda s, v: replace(s, clock=v))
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
        self.start.show_text(
            "; ".join(map(typed.exact, settings.start or experiment.objective.vector(None)))
        )
        has_data = experiment.selection is not None
        self.show_rows(has_data, self.seed, self.sampling, self.clock, self.cloud, self.seeds)
        self.show_rows(has_data and settings.model is None, self.intercept)
        self.seed.show_text(str(settings.seed))
        self.sampling.show_value(settings.sampling)
        self.intercept.setChecked(settings.intercept)

        view = self.document.view
        self.clock.show_value(settings.clock)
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
