"""The plots laid out afresh for a slide, with the settings beneath."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.experiment.view import View
from gdviz.plots.axes import write
from gdviz.plots.canvas import Canvas
from gdviz.plots.contour import ContourPlot
from gdviz.plots.fit import FitPlot
from gdviz.plots.loss_chart import LossPlot
from gdviz.plots.plot import Output, Plot
from gdviz.plots.rate_map import RatePlot
from gdviz.plots.theme import LIGHT, Theme, font, pen
from gdviz.scene.contour import contour_scene
from gdviz.scene.extras import Extras
from gdviz.scene.fit import fit_scene
from gdviz.scene.loss_chart import loss_scene
from gdviz.scene.names import caption
from gdviz.scene.race import Race
from gdviz.scene.rate_map import rate_scene
from gdviz.text import Message, Refusal

PLOTS = {
    "all": Message("All plots"),
    "contour": Message("Contour"),
    "loss": Message("Loss chart"),
    "fit": Message("Fit"),
    "rates": Message("Map of η"),
}
SMALLEST_SIDE, LARGEST_SIDE = 200, 8_000
# The figure is laid out at about this size and then scaled, so type suits a slide at any size.
_LAYOUT_WIDTH, _LAYOUT_HEIGHT = 1_067, 600
_MARGIN, _CAPTION, _WARNING = 10, 26, 18


@dataclass(frozen=True)
class Layout:
    plot: str = "all"
    size: tuple[int, int] = (1920, 1080)
    theme: Theme = LIGHT

    def __post_init__(self) -> None:
        if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in self.size):
            raise Refusal(
                "Each side of a picture must be from {least} to {most:,} pixels.",
                least=SMALLEST_SIDE,
                most=LARGEST_SIDE,
            )


class Figure:
    """Use it in a `with` block: it owns hidden widgets."""

    def __init__(
        self, race: Race, view: View, layout: Layout, output: Output, warning: str = ""
    ) -> None:
        """`warning` goes under the settings: a slide must not pass a failure off as a fit."""
        self._warning = warning
        self.race, self.view, self.layout = race, view, layout
        width, height = layout.size
        widest = _LAYOUT_WIDTH if layout.plot == "all" else _LAYOUT_HEIGHT
        self.scale = min(width / widest, height / _LAYOUT_HEIGHT)
        self.page = QRectF(0, 0, width / self.scale, height / self.scale)
        self.contour = ContourPlot(output)
        self._loss = LossPlot(output, legend=layout.plot == "loss")
        self._fit = FitPlot(output, legend=layout.plot == "fit")
        self._rates = RatePlot(output, legend=True)
        plots: dict[str, Plot[Any]] = {
            "contour": self.contour,
            "loss": self._loss,
            "fit": self._fit,
            "rates": self._rates,
        }
        self._canvases = {name: Canvas(plot) for name, plot in plots.items()}
        self._boxes = self._divide_page()
        self.plots = [plots[name] for name in self._boxes]
        self._caption = ""
        for name, box in self._boxes.items():
            canvas = self._canvases[name]
            canvas.set_theme(layout.theme)
            canvas.resize(box.size().toSize())
            canvas.resizeEvent(None)

    def __enter__(self) -> "Figure":
        return self

    def __exit__(self, *_: object) -> None:
        for canvas in self._canvases.values():
            canvas.deleteLater()

    @property
    def has_contour(self) -> bool:
        return "contour" in self._boxes

    def go_to(self, position: int, extras: Extras) -> None:
        race, view = self.race, self.view
        runners = race.runners(race.steps_at(position))
        self._caption = caption(race, position)
        self.contour.display(contour_scene(race, view, runners, extras))
        self._loss.display(loss_scene(race, view, runners, extras, position))
        if "fit" in self._boxes:
            self._fit.display(fit_scene(race, view, runners, extras))
        if "rates" in self._boxes:
            self._rates.display(rate_scene(race, runners, extras.rates))

    def paint(self, painter: QPainter) -> None:
        """On a painter whose units are the page's."""
        theme = self.layout.theme
        painter.fillRect(self.page, QColor(theme.paper))
        for name, box in self._boxes.items():
            self._canvases[name].scene().render(
                painter, box, QRectF(0, 0, box.width(), box.height())
            )
        painter.setPen(pen(theme.muted, 1))
        below = self.page.adjusted(_MARGIN, self.page.height() - _CAPTION - 4, -_MARGIN, -4)
        if self._warning:
            write(painter, below.translated(0, -_WARNING), self._caption, font(13))
            painter.setPen(pen(theme.alarm, 1))
        write(painter, below, self._warning or self._caption, font(13))

    def image(self) -> QImage:
        image = QImage(*self.layout.size, QImage.Format.Format_RGB32)
        image.fill(QColor(self.layout.theme.paper))
        with QPainter(image) as painter:
            painter.scale(self.scale, self.scale)
            self.paint(painter)
        return image

    def _divide_page(self) -> dict[str, QRectF]:
        width = int(self.page.width()) - 2 * _MARGIN
        height = int(self.page.height()) - _MARGIN - _CAPTION - 4 - _WARNING * bool(self._warning)
        if self.layout.plot != "all":
            return {self.layout.plot: QRectF(_MARGIN, _MARGIN, width, height)}
        left = int(0.57 * width)
        beside = ["loss", "fit"] if self.race.experiment.stage.selection else ["loss"]
        each = height // len(beside)
        return {
            "contour": QRectF(_MARGIN, _MARGIN, left, height),
            **{
                name: QRectF(_MARGIN + left, _MARGIN + i * each, width - left, each)
                for i, name in enumerate(beside)
            },
        }
