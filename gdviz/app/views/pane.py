"""A plot in the window."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gdviz.app.workbench import Workbench
from gdviz.plots.canvas import Canvas
from gdviz.plots.plot import Plot
from gdviz.scene.drawing import Point
from gdviz.scene.race import Race


class Pane(Canvas):
    """Follows the playhead while it can be seen, and reads out what is under the pointer."""

    def __init__(
        self, bench: Workbench, plot: Plot[Any], name: str, corner: QWidget | None = None
    ) -> None:
        super().__init__(plot, corner)
        self.bench, self.document, self.playhead = bench, bench.document, bench.playhead
        self.setAccessibleName(name)
        self.playhead.moved.connect(self.refresh)
        bench.theme_changed.connect(self._follow_theme)
        bench.presenting_changed.connect(self.refresh)
        plot.hovered.connect(self._hover)
        self._follow_theme()

    def display(self, race: Race) -> None:
        raise NotImplementedError

    def readout(self, race: Race, point: Point) -> str:
        return ""

    def refresh(self) -> None:
        if self.isVisible() and self.document.race is not None:
            self.display(self.document.race)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _follow_theme(self) -> None:
        self.set_theme(self.bench.theme)

    def _hover(self, point: Point | None) -> None:
        race = self.document.race
        self.bench.said.emit(self.readout(race, point) if race and point else "")
