"""From a race to a file, in the format that its name asks for."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QGuiApplication, QImage, QPageSize, QPainter, QPdfWriter

from gdviz.experiment.result import Result
from gdviz.experiment.view import View
from gdviz.export.animation import Film, as_pillow, frame_positions
from gdviz.export.figure import Figure, Layout
from gdviz.export.steps import require_csv_room, steps_as_csv
from gdviz.plots.contour import ContourPlot
from gdviz.plots.plot import Output
from gdviz.progress import checkpoint
from gdviz.scene.framing import axes_of
from gdviz.scene.results import most_in_need, rows
from gdviz.scene.studies import Studier
from gdviz.scene.surface import surface_over
from gdviz.text import Message, Refusal
from gdviz.writing import replacing, require_writable

Value = TypeVar("Value")

FORMATS = {
    ".png": Message("PNG picture"),
    ".pdf": Message("PDF drawing"),
    ".gif": Message("GIF animation"),
    ".csv": Message("CSV of the steps"),
}


class Offload(Protocol):
    """Runs work that needs no widgets. The window does so on another thread, with progress."""

    def __call__(self, work: Callable[[], Value]) -> Value: ...


def directly(work: Callable[[], Value]) -> Value:
    return work()


@dataclass(frozen=True)
class Export:
    result: Result
    view: View
    position: int
    """Of a still picture. An animation and the CSV hold the whole race."""
    layout: Layout
    offload: Offload = directly

    def save(self, path: Path, source: Path | None) -> None:
        """`source` is the open data file, which is never written."""
        writers = {".png": self._png, ".pdf": self._pdf, ".gif": self._gif, ".csv": self._csv}
        if path.suffix.lower() not in writers:
            known = ", ".join(FORMATS)
            raise Refusal("The name of the export must end in one of: {known}.", known=known)
        require_writable(path, spare=source)
        pieces = writers[path.suffix.lower()]()
        with replacing(path, spare=source) as file:
            self.offload(lambda: file.writelines(pieces))

    def image(self) -> QImage:
        with self._figure(Output.STILL, self.position) as figure:
            return figure.image()

    def _png(self) -> Iterable[bytes]:
        image, encoded = self.image(), io.BytesIO()
        self.offload(lambda: as_pillow(image).save(encoded, "PNG"))
        return [encoded.getvalue()]

    def _pdf(self) -> Iterable[bytes]:
        with self._figure(Output.STILL, self.position) as figure:
            encoded = QBuffer()
            encoded.open(QBuffer.OpenModeFlag.WriteOnly)
            writer = QPdfWriter(encoded)
            # pyqtgraph records its axes at the screen's resolution, and any other distorts them.
            resolution = round(QGuiApplication.primaryScreen().logicalDotsPerInch())
            writer.setResolution(resolution)
            writer.setCreator("gdviz")
            points = QSizeF(figure.page.size() * 72 / resolution)
            exact = QPageSize.SizeMatchPolicy.ExactMatch
            writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, matchPolicy=exact))
            writer.setPageMargins(QMarginsF())
            with QPainter(writer) as painter:
                figure.paint(painter)
        return [bytes(encoded.data().data())]

    def _gif(self) -> Iterable[bytes]:
        length, pace = self.result.timeline.length, self.view.pace
        positions = frame_positions(length, self.layout.size)
        with self._figure(Output.FILM, length, study := Studier()) as figure:
            film = self.offload(partial(Film, self._frame(figure)))
            for done, position in enumerate(positions):
                self._go_to(figure, position, study)
                self.offload(partial(film.add, self._frame(figure), done / len(positions)))
        seconds = length / pace.speed if pace.speed else pace.duration
        return [self.offload(lambda: film.encode(seconds))]

    def _frame(self, figure: Figure) -> QImage:
        image = figure.image()
        while not all(plot.caught_up for plot in figure.plots.values()):
            self.offload(checkpoint)  # Lets Cancel through while long paths are drawn.
            image = figure.image()
        return image

    def _csv(self) -> Iterable[bytes]:
        require_csv_room(self.result)
        return steps_as_csv(self.offload(self.result.finished))

    @contextmanager
    def _figure(
        self, output: Output, position: int, study: Studier | None = None
    ) -> Iterator[Figure]:
        result, plot = self.offload(self.result.finished), self.layout.plot
        # Of the tabs' studies, only the drawn plot's is wanted, and the step's arrows.
        tab = "step" if self.view.tab == "step" and plot in ("all", "contour") else plot
        view = replace(self.view, tab=tab)
        worst = most_in_need(self.offload(lambda: rows(result, position)))
        warning = worst.sentence if worst and worst.alarming else ""
        with Figure(result, view, self.layout, output, warning) as figure:
            self._go_to(figure, position, study or Studier())
            if isinstance(contour := figure.plots.get("contour"), ContourPlot):
                axes, frame = axes_of(result, view), contour.mapping.frame
                contour.set_surface(self.offload(lambda: surface_over(result, axes, frame)))
            for each in figure.plots.values() if output is Output.STILL else ():
                self.offload(each.thin_traces)
            yield figure

    def _go_to(self, figure: Figure, position: int, study: Studier) -> None:
        figure.go_to(position, self.offload(lambda: study(figure.result, figure.view, position)))
