"""What surrounds a plot's area: its title, notes, axes and their labels.

Text is painted as it is. pyqtgraph's own labels parse HTML, and would lose a name like `a<b`.
"""

import math
from collections.abc import Callable
from functools import cached_property, partial

import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem

from gdviz.core.data import Variable
from gdviz.plots.frame.legend import Legend
from gdviz.plots.frame.ticks import Tick, count_ticks, linear_ticks, log_ticks, variable_ticks
from gdviz.plots.guarding import guarded
from gdviz.plots.lines.strokes import Mapping
from gdviz.plots.theme import Theme, font, pen
from gdviz.scene.drawing import Labels, LegendEntry, Scene

_TITLE, _NOTE, _TICKS, _LABEL, _RIGHT = 30, 17, 22, 23, 14
SPILL = 3
"""By how many pixels Qt widens the part that is to be repainted."""
Chooser = Callable[[float, float, float], list[Tick]]


class _Axis(pg.AxisItem):
    def __init__(self, side: str, parent: QGraphicsItem) -> None:
        super().__init__(side, parent=parent)
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: object) -> None:
        """Paint the axis, unless Qt asks only because the plot's area beside it was repainted."""
        if min(option.exposedRect.width(), option.exposedRect.height()) > SPILL:
            super().paint(painter, option, widget)


class Axes:
    def __init__(self, parent: QGraphicsItem) -> None:
        self.y_ticks: list[Tick] = []
        self._area = QRectF()
        self._parent = parent

    @cached_property
    def items(self) -> tuple[pg.AxisItem, pg.AxisItem]:
        """The bottom and the left axis. They are not made until there is something to measure."""
        return _Axis("bottom", self._parent), _Axis("left", self._parent)

    def arrange(
        self, content: Scene, size: QSizeF, theme: Theme, legend: list[LegendEntry]
    ) -> tuple[Mapping, QRectF]:
        """Lay out the plot. Return the mapping from its frame to its area, and the legend's box."""
        top = _TITLE + _NOTE * len(content.labels.note.splitlines())
        key = QRectF(_LABEL + 30, top - 3, size.width() - _LABEL - 32, 0)
        key.setHeight(Legend(legend, key.width()).height)
        top += int(key.height())
        height, left = max(int(size.height()) - top - _TICKS - _LABEL, 10), _LABEL + 30
        ticks = _chooser(content.log_y, content.labels.y_values)
        for _ in range(2):  # The margin follows the tick labels, which follow the frame's shape.
            width, frame = max(int(size.width()) - left - _RIGHT, 10), content.frame
            if content.equal_scales and frame.with_aspect(width / height).drawable:
                frame = frame.with_aspect(width / height)
            self.y_ticks = ticks(frame.bottom, frame.top, max(height / 42, 4))
            mapping = Mapping(frame, left, top, width, height)
            left = max(left, _LABEL + 8 * math.ceil(_widest(self.y_ticks) / 8 + 1.1))
        area = self._area = mapping.area
        bottom, side = self.items
        bottom.setHeight(_TICKS + 2)
        bottom.setGeometry(QRectF(area.left(), area.bottom(), area.width(), _TICKS + 2))
        bottom.setTicks(
            [
                _ticks_across(
                    mapping,
                    _chooser(content.log_x, content.labels.x_values, content.labels.x_counts),
                )
            ]
        )
        side.setWidth(area.left() - _LABEL + 4)
        side.setGeometry(QRectF(_LABEL - 4, area.top(), area.left() - _LABEL + 4, height))
        side.setTicks([[((y - frame.bottom) / frame.height, text) for y, text in self.y_ticks]])
        line = pen(theme.muted, 1)
        line.setCapStyle(Qt.PenCapStyle.FlatCap)  # A tick must not reach into the area.
        for axis in self.items:
            axis.setPen(line)
            axis.setTextPen(line)
            axis.setStyle(tickFont=font(12), tickLength=4, tickAlpha=255, tickTextOffset=3)
            axis.setStyle(hideOverlappingLabels=80)
        return mapping, key

    def draw_labels(self, painter: QPainter, labels: Labels, theme: Theme, margin: int) -> None:
        """Draw the title, the note and the axes' labels. `margin` stays free beside the title."""
        area = self._area
        painter.setPen(pen(theme.ink, 1))
        title = QRectF(area.left(), 3, area.width() - margin, _TITLE - 3)
        write(
            painter,
            _roomy(title, labels.title, 15),
            labels.title,
            font(15),
            Qt.AlignmentFlag.AlignLeft,
        )
        below = QRectF(area.left(), area.bottom() + _TICKS - 1, area.width(), _LABEL)
        write(painter, below, labels.x, font(13))
        painter.save()
        painter.translate(2, area.bottom() + _TICKS)
        painter.rotate(-90)
        write(painter, QRectF(0, 0, area.height() + 2 * _TICKS, _LABEL - 2), labels.y, font(13))
        painter.restore()
        painter.setPen(pen(theme.muted, 1))
        for i, note in enumerate(labels.note.splitlines()):
            box = QRectF(area.left(), _TITLE - 3 + i * _NOTE, area.width() + _RIGHT - 2, _NOTE)
            write(painter, _roomy(box, note, 12), note, font(12), Qt.AlignmentFlag.AlignLeft)


def _roomy(box: QRectF, text: str, pixels: int) -> QRectF:
    """Widen a text's box, so that a long line may begin to the left of the axes."""
    lacking = QFontMetricsF(font(pixels)).horizontalAdvance(text) * 0.9 - box.width()
    return box.adjusted(-min(max(lacking, 0), box.left() - 3), 0, 0, 0)


def _chooser(log: bool, variable: Variable | None, counts: bool = False) -> Chooser:
    if log and counts:  # Step 0 is drawn at half a step.
        return lambda *ends: (
            [(math.log10(0.5), "0")]
            + [one for one in log_ticks(*ends) if one[0] >= 0 and "." not in one[1]]
        )
    if variable:
        return partial(variable_ticks, variable)
    return log_ticks if log else count_ticks if counts else linear_ticks


def _widest(ticks: list[Tick]) -> float:
    metrics = QFontMetricsF(font(12))
    return max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)


def _ticks_across(mapping: Mapping, choose: Chooser) -> list[Tick]:
    """The horizontal ticks, as shares of the width, and no closer than their labels allow."""
    frame, width = mapping.frame, mapping.width
    widest = _widest(choose(frame.left, frame.right, width / 55))
    ticks = choose(frame.left, frame.right, width / max(widest + 20, 55))
    shares = [((x - frame.left) / frame.width, text) for x, text in ticks]
    # A label that would stick out of the plot is left off, but its tick stays.
    room = 1 + (_RIGHT - widest / 2) / width
    return [(share, text if share <= room else "") for share, text in shares]


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """Draw one line of plain text. If it does not fit, shrink it or shorten it in the middle."""
    needed = QFontMetricsF(face).horizontalAdvance(text)
    if needed > box.width():
        face = font(max(int(face.pixelSize() * box.width() / needed), face.pixelSize() - 2))
    painter.setFont(face)
    text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideMiddle, box.width() + 1)
    flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    painter.drawText(box, flags, text)
