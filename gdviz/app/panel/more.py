"""The settings that are folded away."""

from gdviz.app.panel.section import Section
from gdviz.app.workbench import Workbench
from gdviz.core.run import SAMPLINGS
from gdviz.experiment import typed
from gdviz.experiment.settings import Settings
from gdviz.scene.race import Race
from gdviz.text import tr


class MoreSection(Section):
    for_function = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.start = self.add_field(tr("Start"), "start", self._read_start)
        self.start.setToolTip(tr("One number for each weight, such as 0; 1.5. Empty means zeros."))
        self.start.entered.connect(self._reframe)
        self.seed = self.add_field(tr("Seed"), "seed", typed.whole)
        self.sampling = self.add_choice(tr("Sampling"), "sampling")
        self.sampling.offer(SAMPLINGS.items())
        self.intercept = self.add_check(tr("Intercept w₀"), "intercept")

    def display(self, race: Race, settings: Settings) -> None:
        self.start.show_text("; ".join(map(typed.exact, settings.start or race.start * 0)))
        has_data = race.experiment.stage.selection is not None
        self.show_rows(has_data, self.seed, self.sampling, self.intercept)
        self.seed.show_text(str(settings.seed))
        self.sampling.show_value(settings.sampling)
        self.intercept.setChecked(settings.intercept)

    def _read_start(self, text: str) -> tuple[float, ...] | None:
        race = self.document.race
        if race is None or not text.strip():
            return None
        values = (typed.real(text),) if race.problem.k == 1 else typed.reals(text)
        return tuple(race.problem.vector(values).tolist())

    def _reframe(self) -> None:
        self.document.look(frame=None)
