"""What stands in for the panel and the table during a presentation."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gdviz.app.workbench import Workbench
from gdviz.plots.axes import write
from gdviz.plots.theme import font, pen
from gdviz.scene.names import caption
from gdviz.scene.results import most_in_need
from gdviz.text import tr

_LINE = 19


class Caption(QWidget):
    """The settings, and the advice on the run that most needs it."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._zoom = bench, 1.0
        self.lines: list[str] = []
        bench.standings.updated.connect(self._refresh)
        self.hide()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round((2 * _LINE + 4) * zoom))
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._bench.theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.paper))
            painter.scale(self._zoom, self._zoom)
            for i, (line, colour) in enumerate(
                zip(self.lines, (theme.ink, theme.muted), strict=False)
            ):
                painter.setPen(pen(colour, 1))
                write(
                    painter,
                    QRectF(8, i * _LINE, self.width() / self._zoom - 16, _LINE),
                    line,
                    font(13),
                )

    def _refresh(self) -> None:
        race, playhead = self._bench.document.race, self._bench.playhead
        if race is not None and self._bench.presenting:
            row = most_in_need(self._bench.standings.rows)
            self.lines = [caption(race, playhead.position), row.sentence if row else ""]
            shown = self._bench.document.shown
            if shown and shown.origin.lesson:
                self.lines[0] = f"{tr(shown.origin.lesson.title)}:  {self.lines[0]}"
            self.update()
