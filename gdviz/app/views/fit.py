"""The fit plot in the window."""

from dataclasses import replace

from gdviz.app.views.pane import Pane
from gdviz.app.workbench import Workbench
from gdviz.experiment.edits import move_point
from gdviz.experiment.view import Frame
from gdviz.plots.fit import FitPlot
from gdviz.scene.drawing import Point
from gdviz.scene.fit import fit_scene
from gdviz.scene.framing import frame_of, snapped
from gdviz.scene.race import Race
from gdviz.text import number, tr


class FitPane(Pane):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, FitPlot(), tr("Data and fitted lines"))
        self._held: Frame | None = None
        """The frame while a point is dragged, so that it stays under the pointer."""
        self.plot.dragged.connect(self._drag)

    def display(self, race: Race) -> None:
        if race.experiment.stage.selection is not None:
            view, extras = self.document.view, self.bench.studies.extras
            scene = fit_scene(race, view, self.playhead.runners, extras)
            self.plot.display(replace(scene, frame=self._held or scene.frame))

    def readout(self, race: Race, point: Point) -> str:
        place = f"({number(point[0])}, {number(point[1])})"
        draggable = len(race.problem.features) == 1
        return f"{place}    {tr('Drag a point to see what it does to the fit.') * draggable}"

    def _drag(self, example: int, point: Point, over: bool) -> None:
        document, race = self.document, self.document.race
        if race is None:
            return
        if self._held is None:
            self._held = self.plot.mapping.frame
            document.begin_gesture()
            frame = frame_of(race, document.view, self.bench.studies.extras.rivals)
            document.look(frame=frame, both_optima=True)
        document.change(**move_point(race.experiment, example, *snapped(point, self._held)))
        if over:
            self._held = None
            document.end_gesture()
            document.look(frame=None)
