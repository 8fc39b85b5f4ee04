"""Which methods race."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import SAMPLE_SIZE, sample_icon, tool_button
from gdviz.app.widgets.keeping import keep_run
from gdviz.core.solvers.run import METHODS
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.whole import OnControls
from gdviz.scene.drawing import Stroke
from gdviz.text import tr


class MethodsSection(Section):
    for_function = True

    def __init__(self, app: AppState) -> None:
        super().__init__(app, tr("Methods"))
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
        app.theme_changed.connect(self._paint_samples)
        self._paint_samples()

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        alone = settings.descent.is_for_gd_alone
        self.setToolTip(tr("Newton's method and the line searches are for GD alone.") * alone)
        for method, box in self.boxes.items():
            box.setChecked(method in settings.race.methods)
            box.setEnabled(not alone)
            self.keep_buttons[method].setEnabled(method in settings.race.methods)
        has_data = experiment.selection is not None
        self.show_rows(has_data or settings.descent.noise is not None, self._rows[1])
        self.show_rows(has_data, self._rows[2])

    def _keep(self, method: str, *_: object) -> None:
        keep_run(self, self.document, method)

    def _paint_samples(self) -> None:
        for slot, (method, box) in enumerate(self.boxes.items()):
            box.setIcon(sample_icon(Stroke.of_method(method, slot), self.app.theme))

    def _tick(self) -> None:
        ticked = (method for method, box in self.boxes.items() if box.isChecked())
        self.document.change(self.document.asked.having(methods=tuple(ticked)))
