"""Which methods race."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from gdviz.app.panel.section import Section
from gdviz.app.widgets import SAMPLE_SIZE, sample_icon, tool_button
from gdviz.app.workbench import Workbench
from gdviz.core.run import METHODS
from gdviz.experiment.edits import keep
from gdviz.experiment.settings import Settings
from gdviz.scene.drawing import Stroke
from gdviz.scene.race import Race
from gdviz.text import tr


class MethodsSection(Section):
    for_function = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, tr("Methods"))
        self.boxes = {
            "gd": QCheckBox(tr("Gradient descent")),
            "sgd": QCheckBox(tr("Stochastic (SGD)")),
            "minibatch": QCheckBox(tr("Mini-batch SGD")),
        }
        self.keep_buttons = {method: tool_button(tr("Keep")) for method in self.boxes}
        self._rows = [QWidget() for _ in self.boxes]
        self.form.setVerticalSpacing(2)
        for row, (method, box) in zip(self._rows, self.boxes.items(), strict=True):
            box.setIconSize(SAMPLE_SIZE)
            box.clicked.connect(self._tick)
            button = self.keep_buttons[method]
            button.setAutoRaise(True)
            button.setAccessibleName(tr("Keep {method}", method=METHODS[method]))
            button.setToolTip(tr("Freeze this run, to compare it with the next settings"))
            button.clicked.connect(partial(self._keep, method))
            layout = QHBoxLayout(row)
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
            layout.addWidget(box, 1)
            layout.addWidget(button)
            self.form.addRow(row)
        bench.theme_changed.connect(self._paint_samples)
        self._paint_samples()

    def display(self, race: Race, settings: Settings) -> None:
        for method, box in self.boxes.items():
            box.setChecked(method in settings.methods)
            self.keep_buttons[method].setEnabled(method in settings.methods)
        self.show_rows(race.experiment.stage.selection is not None, *self._rows[1:])

    def _keep(self, method: str, *_: object) -> None:
        settings = self.document.settings
        self.document.change(**keep(settings.kept, settings.run(method)))

    def _paint_samples(self) -> None:
        for look, (method, box) in enumerate(self.boxes.items()):
            box.setIcon(sample_icon(Stroke.of_method(method, look), self.bench.theme))

    def _tick(self) -> None:
        ticked = (method for method, box in self.boxes.items() if box.isChecked())
        self.document.change(methods=tuple(ticked))
