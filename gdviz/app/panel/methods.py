"""Which methods race."""

from PySide6.QtWidgets import QCheckBox

from gdviz.app.panel.section import Section
from gdviz.app.widgets import SAMPLE_SIZE, sample_icon
from gdviz.app.workbench import Workbench
from gdviz.experiment.settings import Settings
from gdviz.scene.drawing import Stroke
from gdviz.scene.race import Race
from gdviz.text import tr


class MethodsSection(Section):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, tr("Methods"))
        self.boxes = {
            "gd": QCheckBox(tr("Gradient descent (GD)")),
            "sgd": QCheckBox(tr("Stochastic (SGD)")),
            "minibatch": QCheckBox(tr("Mini-batch SGD")),
        }
        for box in self.boxes.values():
            box.setIconSize(SAMPLE_SIZE)
            box.clicked.connect(self._tick)
            self.form.addRow(box)
        bench.theme_changed.connect(self._paint_samples)
        self._paint_samples()

    def display(self, race: Race, settings: Settings) -> None:
        for method, box in self.boxes.items():
            box.setChecked(method in settings.methods)

    def _paint_samples(self) -> None:
        for look, (method, box) in enumerate(self.boxes.items()):
            box.setIcon(sample_icon(Stroke.of_method(method, look), self.bench.theme))

    def _tick(self) -> None:
        ticked = (method for method, box in self.boxes.items() if box.isChecked())
        self.document.change(methods=tuple(ticked))
