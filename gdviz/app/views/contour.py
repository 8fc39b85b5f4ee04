"""The contour plot in the window."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from gdviz.app.views.pane import Pane
from gdviz.app.workbench import Workbench
from gdviz.experiment.view import Frame
from gdviz.jobs import Worker
from gdviz.plots.contour import ContourPlot
from gdviz.scene.contour import contour_scene
from gdviz.scene.drawing import Point
from gdviz.scene.framing import axes_of, equal_scales, moved_start
from gdviz.scene.race import Race
from gdviz.scene.readout import contour_readout
from gdviz.scene.surface import Surface, surface_over
from gdviz.text import Message, tr


class ContourPane(Pane):
    plot: ContourPlot

    def __init__(self, bench: Workbench, actions: dict[str, QAction]) -> None:
        self._reset = QToolButton()
        self._reset.setDefaultAction(actions["reset_view"])
        super().__init__(bench, ContourPlot(), tr("Contour of the empirical risk"), self._reset)
        self._reset.hide()
        self._worker = Worker(self.document.jobs, self, Message("Drawing the contour"))
        self._subject: object = None
        self._requested: object = None
        # Another problem's levels may stay for a blink, which spares a flicker, but no longer.
        self._expiry = QTimer(self, singleShot=True, interval=150)
        self._expiry.timeout.connect(self._clear_surface)
        self.plot.shown_frame_changed.connect(self._request_surface)
        self.plot.reframed.connect(self._reframe)
        self.plot.clicked.connect(self._move_start)
        self.plot.dragged.connect(self._drag_start)

    def display(self, race: Race) -> None:
        view = self.document.view
        self.plot.display(
            contour_scene(race, view, self.playhead.runners, self.bench.studies.extras)
        )
        self._reset.setVisible(view.frame is not None and not self.bench.presenting)
        self._request_surface()

    def readout(self, race: Race, point: Point) -> str:
        view, frame = self.document.view, self.plot.mapping.frame
        return contour_readout(race, view, self.playhead.runners, frame, point)

    def _request_surface(self) -> None:
        race = self.document.race
        if race is None:
            return
        axes, frame = axes_of(race, self.document.view), self.plot.mapping.frame
        subject = (race.problem, axes)
        if (subject, frame, race.optimum) == self._requested:
            return
        self._requested = (subject, frame, race.optimum)
        if subject != self._subject and not self._expiry.isActive():
            self._expiry.start()
        self._subject = subject

        def deliver(surface: Surface) -> None:
            self._expiry.stop()
            if subject != self._subject:
                self._expiry.start()
            self.plot.set_surface(surface)

        if race.optimum or race.problem.k <= 2:
            self._worker.submit(lambda: surface_over(race, axes, frame), deliver)

    def _clear_surface(self) -> None:
        self.plot.set_surface(None)

    def _reframe(self, frame: Frame) -> None:
        race = self.document.race
        if race is not None:
            equal = equal_scales(race, self.document.view)
            self.document.look(frame=frame, equal_scales=equal)
            self.refresh()  # The next mouse event is measured against the new frame.

    def _move_start(self, point: Point) -> None:
        race, content = self.document.race, self.plot.content
        if race is not None and content is not None:
            self.document.look(frame=content.frame)  # The picture holds still under the pointer.
            start = moved_start(race, self.document.view, point, self.plot.mapping.frame)
            self.document.change(start=start)

    def _drag_start(self, _handle: int, point: Point, over: bool) -> None:
        self.document.begin_gesture()
        self._move_start(point)
        if over:
            self.document.end_gesture()
