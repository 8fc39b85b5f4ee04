"""From a race to a file, in the format that its name asks for."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QGuiApplication, QImage, QPageSize, QPainter, QPdfWriter

from gdviz.experiment.view import View
from gdviz.export.animation import Film, as_pillow, frame_positions
from gdviz.export.figure import Figure, Layout
from gdviz.export.steps import require_csv_room, steps_as_csv
from gdviz.plots.plot import Output
from gdviz.progress import checkpoint
from gdviz.scene.extras import work_out_extras
from gdviz.scene.framing import axes_of
from gdviz.scene.race import Race, finish_race
from gdviz.scene.results import most_in_need, rows
from gdviz.scene.surface import surface_over
from gdviz.text import Message, Refusal
from gdviz.writing import replacing, require_writable

Result = TypeVar("Result")

FORMATS = {
    ".png": Message("PNG picture"),
    ".pdf": Message("PDF drawing"),
    ".gif": Message("GIF animation"),
    ".csv": Message("CSV of the steps"),
}


class Offload(Protocol):
    """Runs work that needs no widgets. The window does so on another thread, with progress."""

    def __call__(self, work: Callable[[], Result]) -> Result: ...


def directly(work: Callable[[], Result]) -> Result:
    return work()


@dataclass(frozen=True)
class Export:
    race: Race
    view: View
    position: int
    """Of a still picture. An animation and the CSV hold the whole race."""
    layout: Layout
    offload: Offload = directly
    _studies: dict[str, Any] = field(default_factory=dict)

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
        length, pace = self.race.experiment.timeline.length, self.view.pace
        positions = frame_positions(length, self.layout.size)
        with self._figure(Output.FILM, length) as figure:
            film = self.offload(partial(Film, self._frame(figure)))
            for done, position in enumerate(positions):
                self._go_to(figure, position)
                self.offload(partial(film.add, self._frame(figure), done / len(positions)))
        seconds = length / pace.speed if pace.speed else pace.duration
        return [self.offload(lambda: film.encode(seconds))]

    def _frame(self, figure: Figure) -> QImage:
        image = figure.image()
        while not all(plot.caught_up for plot in figure.plots):
            self.offload(checkpoint)  # Lets Cancel through while long paths are drawn.
            image = figure.image()
        return image

    def _csv(self) -> Iterable[bytes]:
        require_csv_room(self.race)
        return steps_as_csv(self.offload(lambda: finish_race(self.race)))

    @contextmanager
    def _figure(self, output: Output, position: int) -> Iterator[Figure]:
        race = self.offload(lambda: finish_race(self.race))
        tab = "fit" if self.view.tab == "rates" else self.view.tab
        view = replace(self.view, tab="rates" if self.layout.plot == "rates" else tab)
        worst = most_in_need(
            self.offload(lambda: rows(race, race.runners(race.steps_at(position))))
        )
        warning = worst.sentence if worst and worst.alarming else ""
        with Figure(race, view, self.layout, output, warning) as figure:
            self._go_to(figure, position)
            if figure.has_contour:
                axes, frame = axes_of(race, view), figure.contour.mapping.frame
                figure.contour.set_surface(self.offload(lambda: surface_over(race, axes, frame)))
            for plot in figure.plots if output is Output.STILL else ():
                self.offload(plot.thin_traces)
            yield figure

    def _go_to(self, figure: Figure, position: int) -> None:
        race = figure.race
        runners = race.runners(race.steps_at(position))
        extras = self.offload(lambda: work_out_extras(race, figure.view, runners, self._studies))
        figure.go_to(position, extras)
