"""Colours, type and markers. Runs differ in marker and line width as well as in colour."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontDatabase,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from gdviz.bundled import RESOURCES
from gdviz.core.arrays import Array
from gdviz.scene.drawing import Guide, Stroke, Symbol
from gdviz.text import Message

_WIDTHS = (1.3, 1.7, 2.2)
# Corners and first angle of each marker; no corners is a disc.
_MARKERS = ((0, 0), (3, 90), (4, 90), (3, 270), (5, 90), (4, 45), (3, 0), (6, 0), (3, 180))


@dataclass(frozen=True)
class Theme:
    paper: str
    ink: str
    muted: str
    faint: str
    isoline: str
    accent: str
    alarm: str
    gold: str
    guide: str
    classes: tuple[str, str]
    """The colours of the examples of two classes, the negative one first."""
    held_out: str
    """The colour of the examples that are kept out of the training."""
    bands: tuple[str, str, str]
    """The contour's colours at the lowest, middle and highest risk."""
    runs: tuple[str, ...]
    """The runs' colours, the three methods' first, after Okabe and Ito's colour-blind palette."""
    relief: tuple[str, str, str]
    """The bands of the 3D view, which need more depth to show the light."""
    relief_line: str
    dashes: tuple[tuple[float, ...], ...] = ()
    """If any, a pattern for each run, in widths of its line. Its markers then repeat along it."""
    marker_size: float = 1.0

    def colour(self, stroke: Stroke, alpha: float = 1.0) -> QColor:
        return faded(self.runs[stroke.slot % len(self.runs)], alpha)

    def pen(self, style: Stroke | Guide) -> QPen:
        if isinstance(style, Stroke) and style not in self._pens:
            line = self._pens[style] = pen(self.colour(style), _WIDTHS[style.weight])
            if self.dashes and (pattern := self.dashes[style.slot % len(self.dashes)]):
                line.setDashPattern(list(pattern))
        return QPen(self._pens[style])

    @cached_property
    def _pens(self) -> dict[Stroke | Guide, QPen]:
        """The pens of the guides, and of the runs that have been drawn."""
        dashes = Qt.PenStyle
        return {
            **dict.fromkeys(Guide, pen(self.guide, 1.2, dashes.DashLine)),
            Guide.OPTIMUM: pen(self.gold, 1.8, dashes.DashLine),
            Guide.SQUARES: pen(self.accent, 1.8, dashes.DotLine),
            Guide.LAD: pen(self.guide, 1.8, dashes.DashDotLine),
            Guide.NEIGHBORS: pen(self.runs[3], 1.8),
            Guide.MEAN: pen(self.guide, 2.4, dashes.DotLine),
            Guide.GRADIENT: pen(self.guide, 2.6),
            Guide.EXAMPLE: pen(faded(self.muted, 0.3), 1),
            Guide.STEEP: pen(self.classes[1], 2),
            Guide.FLAT: pen(self.classes[0], 2),
            Guide.BETWEEN: pen(faded(self.muted, 0.6), 1.1),
            Guide.QUADRATIC: pen(self.held_out, 2, dashes.DashLine),
            Guide.CURSOR: pen(faded(self.muted, 0.4), 1),
            Guide.REFERENCE: pen(self.muted, 1.1, dashes.DashLine),
            Guide.SETTING: pen(self.accent, 2),
            Guide.LIMIT: pen(self.alarm, 1, dashes.DashLine),
        }

    def band(self, share: float) -> QColor:
        red, green, blue = map(round, blend(self.bands, np.array([share]))[0].tolist())
        return QColor(red, green, blue)

    def mark(
        self, painter: QPainter, sample: Stroke | Symbol, at: QPointF, size: float = 1
    ) -> None:
        if (sample, size) not in self._markers:
            self._markers[sample, size] = self._marker(sample, size * self.marker_size)
        shape, edge, fill = self._markers[sample, size]
        painter.setPen(edge)
        painter.setBrush(fill)
        painter.drawPath(shape.translated(at))

    @cached_property
    def _markers(self) -> dict[tuple[Stroke | Symbol, float], tuple[QPainterPath, QPen, QBrush]]:
        return {}

    def _marker(self, sample: Stroke | Symbol, size: float) -> tuple[QPainterPath, QPen, QBrush]:
        if isinstance(sample, Stroke):
            corners, angle = _MARKERS[sample.slot % len(_MARKERS)]
            shape = _polygon(corners, angle, size * {0: 5.5, 3: 7.5}.get(corners, 6.5))
            edge, fill = pen(self.paper, 1.2 * size), self.colour(sample)
        elif sample is Symbol.OPTIMUM:
            shape = _polygon(10, 90, 10.5 * size, dent=0.45)
            edge, fill = (
                pen(self.ink if self.dashes else "#1b1b2f", 1.1),
                QColor(self.paper if self.dashes else "#ffc20a"),
            )
        elif sample is Symbol.VALLEY:
            shape = _polygon(10, 90, 7 * size, dent=0.45)
            edge, fill = pen(self.ink, 1.0), QColor(self.paper)
        elif sample is not Symbol.START:
            shape = _polygon(10, 90, 10.5 * size, dent=0.45)
            guide = Guide.LAD if sample is Symbol.LAD_OPTIMUM else Guide.SQUARES
            edge = pen(self.pen(guide).color(), 1.6)
            fill = edge.color() if sample is Symbol.LAD_OPTIMUM else QColor(self.paper)
        else:
            shape = _polygon(4, 45, 8 * size)
            edge, fill = pen(self.ink, 1.5), QColor(self.paper)
        edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return shape, edge, QBrush(fill)


LIGHT = Theme(
    paper="#ffffff",
    ink="#22252d",
    muted="#575e6b",
    faint="#e6e9ee",
    isoline="#5d7d9e",
    accent="#1a62b0",
    alarm="#b3261e",
    gold="#b88400",
    guide="#b5179e",
    classes=("#2a7fde", "#d6246e"),
    held_out="#8a4fd8",
    bands=("#fffdf0", "#dbeaf0", "#9dbcdc"),
    runs=(
        *("#1b1b3a", "#d55e00", "#009e73", "#0060b0", "#882255"),
        *("#a67c00", "#5c4bd1", "#55651c", "#e0457b", "#6b4226", "#00788a"),
    ),
    relief=("#fffbdc", "#b4dce6", "#5b8ccb"),
    relief_line="#27466b",
)
DARK = Theme(
    paper="#1c1f26",
    ink="#eceef2",
    muted="#aeb5c2",
    faint="#2f343f",
    isoline="#86a2c4",
    accent="#7db8f5",
    alarm="#ff9b8f",
    gold="#ffc20a",
    guide="#ee8fe0",
    classes=("#5aa9ff", "#ff6b9f"),
    held_out="#bf9bff",
    bands=("#44607f", "#2a3a52", "#151b28"),
    runs=(
        *("#ffffff", "#ff9142", "#2fd6a5", "#6cc3f7", "#ff8fa3"),
        *("#f0e442", "#b3a6ff", "#b5d06a", "#ffc2d6", "#d9b38c", "#5fd4e0"),
    ),
    relief=("#7b9fb3", "#4d739f", "#3c4f86"),
    relief_line="#b5cbe6",
)
PRINT = Theme(
    paper="#ffffff",
    ink="#000000",
    muted="#404040",
    faint="#e8e8e8",
    isoline="#808080",
    accent="#303030",
    alarm="#000000",
    gold="#8a8a8a",
    guide="#505050",
    classes=("#909090", "#000000"),
    held_out="#606060",
    bands=("#ffffff", "#f4f4f4", "#dedede"),
    runs=("#000000", "#484848", "#282828", "#000000", "#505050", "#202020"),
    relief=("#ffffff", "#efefef", "#c8c8c8"),
    relief_line="#505050",
    # Plain dashes come last, since the optimum's line has them.
    dashes=(
        *((), (0.5, 2.5), (4, 2.2, 0.1, 2.2), (1.5, 2.5), (9, 3), (4, 2, 0.1, 2, 0.1, 2)),
        *((8, 2.5, 2, 2.5), (0.1, 2, 0.1, 5), (3, 2, 3, 6), (12, 2, 0.1, 2), (4, 2.5)),
    ),
)

THEMES = {"light": LIGHT, "dark": DARK, "print": PRINT}
THEME_TITLES = {"light": Message("Light"), "dark": Message("Dark")}
"""The titles of the themes that the window offers."""
EXPORT_THEME_TITLES = {**THEME_TITLES, "print": Message("Print (greyscale)")}


def blend(colours: tuple[str, str, str], shares: Array) -> Array:
    """Rows of red, green and blue, at these shares of the way through the colours."""
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]).T
    return np.column_stack([np.interp(shares, (0, 0.5, 1), channel) for channel in channels])


def faded(colour: str | QColor, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def pen(colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """A pen that is not cosmetic, so that lines keep their weight at 2× and in exports."""
    made = QPen(QColor(colour))  # Choosing among the longer constructors takes PySide longer.
    made.setWidthF(width)
    made.setStyle(style)
    return made


@cache
def shipped_family() -> str:
    """The bundled font's family, which makes a picture the same even on a system with no fonts."""
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return "DejaVu Sans"


@cache
def font(pixels: int, *, bold: bool = False) -> QFont:
    """The font of this size. It is shared, so change only a copy."""
    result = QFont(shipped_family())
    result.setPixelSize(pixels)
    result.setBold(bold)
    # Hinted text changes width with the scale, and would no longer fit where it was measured.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def _polygon(corners: int, angle: float, radius: float, dent: float = 1.0) -> QPainterPath:
    path = QPainterPath()
    if not corners:
        path.addEllipse(QPointF(), radius, radius)
        return path
    turns = [math.radians(angle + 360 * i / corners) for i in range(corners)]
    points = [
        QPointF(math.cos(turn), -math.sin(turn)) * radius * (dent if i % 2 else 1.0)
        for i, turn in enumerate(turns)
    ]
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path
