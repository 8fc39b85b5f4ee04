"""The contour plot in the window."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from gdviz.app.model.state import AppState
from gdviz.app.views.pane import Pane
from gdviz.experiment.result import Result
from gdviz.experiment.view import Frame
from gdviz.jobs import Worker
from gdviz.plots.contour import ContourPlot
from gdviz.scene.drawing import Point
from gdviz.scene.framing import axes_of, equal_scales, moved_start
from gdviz.scene.readout import contour_readout
from gdviz.scene.surface import Surface, surface_over
from gdviz.text import Message


class ContourPane(Pane):
    plot: ContourPlot

    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        self._reset = QToolButton()
        self._reset.setDefaultAction(actions["reset_view"])
        super().__init__(app, "contour", self._reset)
        self._reset.hide()
        self._worker = Worker(self.document.jobs, self, Message("Drawing the contour"))
        self._subject: object = None
        self._requested: object = None
        # Another problem's levels may stay for a blink, which spares a flicker, but no longer.
        self._expiry = QTimer(self, singleShot=True, interval=150)
        self._expiry.timeout.connect(self._clear_surface)
        self.plot.shown_frame_changed.connect(self._request_surface)
        self.plot.reframed.connect(self._reframe)
        self.plot.dragged.connect(self._drag_start)

    def display(self, result: Result) -> None:
        view = self.document.view
        super().display(result)
        self._reset.setVisible(view.frame is not None and not self.app.presenting)
        self._request_surface()

    def readout(self, result: Result, point: Point) -> str:
        view, frame = self.document.view, self.plot.mapping.frame
        return contour_readout(result, view, self.playhead.position, frame, point)

    def _request_surface(self) -> None:
        result = self.document.result
        if result is None:
            return
        axes, frame = axes_of(result, self.document.view), self.plot.mapping.frame
        subject = (result.objective, axes)
        if (subject, frame, result.optimum) == self._requested:
            return
        self._requested = (subject, frame, result.optimum)
        if subject != self._subject and not self._expiry.isActive():
            self._expiry.start()
        self._subject = subject

        def deliver(surface: Surface) -> None:
            self._expiry.stop()
            if subject != self._subject:
                self._expiry.start()
            self.plot.set_surface(surface)

        if result.optimum or result.objective.k <= 2:
            self._worker.submit(lambda: surface_over(result, axes, frame), deliver)

    def _clear_surface(self) -> None:
        self.plot.set_surface(None)

    def _reframe(self, frame: Frame) -> None:
        result = self.document.result
        if result is not None:
            equal = equal_scales(result, self.document.view)
            self.document.set_view(replace(self.document.view, frame=frame, equal_scales=equal))
            self.refresh()  # The next mouse event is measured against the new frame.

    def click(self, point: Point) -> None:
        result, content = self.document.result, self.plot.content
        if result is not None and content is not None:
            self.document.set_view(
                replace(self.document.view, frame=content.frame)
            )  # The picture holds still under the pointer.
            start = moved_start(result, self.document.view, point, self.plot.mapping.frame)
            self.document.change(replace(self.document.asked, start=start))

    def _drag_start(self, _handle: int, point: Point, over: bool) -> None:
        self.document.begin_gesture()
        self.click(point)
        if over:
            self.document.end_gesture()
