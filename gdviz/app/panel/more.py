"""The settings that are folded away."""

from dataclasses import replace

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.core.solvers.run import SAMPLINGS
from gdviz.experiment import typed
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings import Resolved
from gdviz.text import tr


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

    def display(self, experiment: Experiment, settings: Resolved) -> None:
        self.start.show_text(
            "; ".join(map(typed.exact, settings.start or experiment.result.start * 0))
        )
        has_data = experiment.selection is not None
        self.show_rows(has_data, self.seed, self.sampling, self.intercept)
        self.seed.show_text(str(settings.seed))
        self.sampling.show_value(settings.sampling)
        self.intercept.setChecked(settings.intercept)

    def _read_start(self, text: str) -> tuple[float, ...] | None:
        result = self.document.result
        if result is None or not text.strip():
            return None
        values = (typed.real(text),) if result.objective.k == 1 else typed.reals(text)
        return tuple(result.objective.vector(values).tolist())

    def _reframe(self) -> None:
        self.document.set_view(replace(self.document.view, frame=None))
