"""The plots laid out afresh for a slide, with the settings beneath."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.experiment.result import Result
from gdviz.experiment.view import View
from gdviz.plots.axes import write
from gdviz.plots.canvas import Canvas
from gdviz.plots.plot import Output, new_plot
from gdviz.plots.theme import LIGHT, Theme, font, pen
from gdviz.scene.names import caption
from gdviz.scene.registry import PLOTS
from gdviz.scene.studies import Studies
from gdviz.text import Refusal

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
        self, result: Result, view: View, layout: Layout, output: Output, warning: str = ""
    ) -> None:
        """`warning` goes under the settings: a slide must not pass a failure off as a fit."""
        self._warning = warning
        self.result, self.view, self.layout = result, view, layout
        width, height = layout.size
        widest = _LAYOUT_WIDTH if layout.plot == "all" else _LAYOUT_HEIGHT
        self.scale = min(width / widest, height / _LAYOUT_HEIGHT)
        self.page = QRectF(0, 0, width / self.scale, height / self.scale)
        self._boxes, self._caption = self._divide_page(), ""
        self.plots = {
            name: new_plot(name, output, legend=layout.plot == name) for name in self._boxes
        }
        self._canvases = {name: Canvas(plot) for name, plot in self.plots.items()}
        for name, canvas in self._canvases.items():
            canvas.set_theme(layout.theme)
            canvas.resize(self._boxes[name].size().toSize())
            canvas.resizeEvent(None)

    def __enter__(self) -> "Figure":
        return self

    def __exit__(self, *_: object) -> None:
        for canvas in self._canvases.values():
            canvas.deleteLater()

    def go_to(self, position: int, studies: Studies) -> None:
        self._caption = caption(self.result, position)
        for name, plot in self.plots.items():
            plot.display(PLOTS[name].scene(self.result, self.view, position, studies))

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
        beside = ["loss", "fit"] if self.result.data else ["loss"]
        each = height // len(beside)
        return {
            "contour": QRectF(_MARGIN, _MARGIN, left, height),
            **{
                name: QRectF(_MARGIN + left, _MARGIN + i * each, width - left, each)
                for i, name in enumerate(beside)
            },
        }
