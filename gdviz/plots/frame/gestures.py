"""The mouse over a plot's area. pyqtgraph's view box turns drags and the wheel into ranges."""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal


class Gestures(pg.ViewBox):
    """A plot's mouse gestures. It spans the unit square, so no huge number upsets its transform."""

    reframed = Signal(float, float, float, float)
    """The part of the unit square to show: left, right, bottom, top."""
    hovered = Signal(object)
    """The pointer's pixel in the parent, or None when it leaves."""
    clicked = Signal(QPointF)
    dragged = Signal(int, QPointF, bool)
    """The handle, the pixel, and whether the drag is over."""
    turned = Signal(float, float)
    """How many pixels the pointer has dragged to the right, and downwards."""
    zoomed = Signal(float)

    def __init__(self, parent: Any, handle_at: Callable[[QPointF], int | None]) -> None:
        super().__init__(parent, enableMenu=False, enableMouse=False, defaultPadding=0.0)
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self._handle_at = handle_at
        self._held: int | None = None
        self.turning = False
        """Whether drags and the wheel move a camera, in place of the frame."""
        self.setRange(xRange=(0, 1), yRange=(0, 1))
        self.sigRangeChangedManually.connect(self._report_range)

    def _report_range(self) -> None:
        (left, right), (bottom, top) = self.viewRange()
        self.setRange(xRange=(0, 1), yRange=(0, 1))
        self.reframed.emit(left, right, bottom, top)

    def hoverEvent(self, event: Any) -> None:
        pixel = None if event.isExit() else self.mapToParent(event.pos())
        if pixel is not None and self._handle_at(pixel) is not None:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.unsetCursor()
        self.hovered.emit(pixel)

    def mouseClickEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            event.accept()
            self.clicked.emit(self.mapToParent(event.pos()))

    def wheelEvent(self, event: Any, axis: int | None = None) -> None:
        if self.turning:
            event.accept()
            self.zoomed.emit(1.15 ** (event.delta() / 120))
        else:
            super().wheelEvent(event, axis)

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if event.isStart():
            left = event.button() == Qt.MouseButton.LeftButton
            self._held = self._handle_at(self.mapToParent(event.buttonDownPos())) if left else None
        if self._held is None and self.turning:
            event.accept()
            self.turned.emit(*(event.pos() - event.lastPos()))
        elif self._held is None:
            super().mouseDragEvent(event, axis)
        else:
            event.accept()
            self.dragged.emit(self._held, self.mapToParent(event.pos()), event.isFinish())
