"""The loss chart in the window."""

from gdviz.app.views.pane import Pane
from gdviz.app.widgets import Choice
from gdviz.app.workbench import Workbench
from gdviz.experiment.view import LOSS_SCALES
from gdviz.plots.loss_chart import LossPlot
from gdviz.scene.drawing import Point
from gdviz.scene.loss_chart import clock_unit, loss_scene
from gdviz.scene.race import Race
from gdviz.scene.readout import loss_readout
from gdviz.text import tr


class LossPane(Pane):
    def __init__(self, bench: Workbench) -> None:
        self.scale_choice = Choice(
            tr("Scale of the loss chart"), lambda scale: bench.document.look(loss_scale=scale)
        )
        self.scale_choice.offer(LOSS_SCALES.items())
        self.scale_choice.fit_contents()
        self.scale_choice.setToolTip(tr("Gap shows f(w) − f(w*) on a log scale."))
        super().__init__(bench, LossPlot(), tr("Loss chart"), self.scale_choice)
        self.plot.clicked.connect(self._seek)

    def display(self, race: Race) -> None:
        view, playhead = self.document.view, self.playhead
        self.scale_choice.setHidden(self.bench.presenting)
        self.scale_choice.show_value(view.loss_scale)
        extras = self.bench.studies.extras
        self.plot.display(loss_scene(race, view, playhead.runners, extras, playhead.position))

    def readout(self, race: Race, point: Point) -> str:
        return loss_readout(race, self.playhead.runners, point)

    def _seek(self, point: Point) -> None:
        if self.document.race is not None:
            self.document.optimizer.seek(round(point[0] * clock_unit(self.document.race)))
